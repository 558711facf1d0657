package acrecall.sim.appraisal;

import acrecall.codec.Pairs;
import acrecall.protocol.appraisal.Appraisal;
import acrecall.protocol.magic.SpellLayer;
import acrecall.protocol.objects.WeenieDescription;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An appraisal's properties, with the description of its object, which may have gone. An absent
 * property reads as 0, false or empty.
 */
record AppraisedObject(Appraisal appraisal, @Nullable WeenieDescription description) {
  @Nullable Integer findInt(int property) {
    return find(appraisal.ints(), property);
  }

  int intValue(int property) {
    return Objects.requireNonNullElse(findInt(property), 0);
  }

  long longValue(int property) {
    return Objects.requireNonNullElse(find(appraisal.int64s(), property), 0L);
  }

  @Nullable Double findFloat(int property) {
    return find(appraisal.floats(), property);
  }

  @Nullable Boolean findBool(int property) {
    return find(appraisal.bools(), property);
  }

  boolean is(int property) {
    return Boolean.TRUE.equals(findBool(property));
  }

  String text(int property) {
    return Objects.requireNonNullElse(find(appraisal.strings(), property), "");
  }

  @Nullable Integer findDataId(int property) {
    return find(appraisal.dataIds(), property);
  }

  List<SpellLayer> spells() {
    return Objects.requireNonNullElse(appraisal.spells(), List.of());
  }

  boolean hasFlag(int objectFlags) {
    return description != null && (description.objectFlags() & objectFlags) != 0;
  }

  /** A house's hook is appraised as the item that hangs on it. */
  boolean holdsOnHook(int hookedItemFlags) {
    return appraisal.hook() != null && (appraisal.hook().flags() & hookedItemFlags) != 0;
  }

  int validSlots() {
    return appraisal.hook() != null
        ? appraisal.hook().validSlots()
        : description == null ? 0 : Objects.requireNonNullElse(description.validSlots(), 0);
  }

  int ammoType() {
    return appraisal.hook() != null
        ? appraisal.hook().ammoType()
        : description == null ? 0 : Objects.requireNonNullElse(description.ammoType(), 0);
  }

  private static <V> @Nullable V find(@Nullable Pairs<Integer, V> table, int property) {
    return table == null ? null : table.get(property);
  }
}
