package acrecall.weenies;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Compares the classes that two catalogs both have.
 *
 * @param classes how many those are
 * @param properties how many of their properties both sides show, or show to be absent
 */
public record WeenieDiff(int classes, int properties, List<Difference> differences) {
  /** One side's value, which is the commonest if its sightings vary. */
  public record Side(Object value, SourceRecord source, boolean varies) {}

  /** A side is null if its objects lack the property. */
  public record Difference(
      int classId, String name, WeenieKey key, @Nullable Side a, @Nullable Side b) {}

  public static WeenieDiff between(WeenieCatalog a, WeenieCatalog b) {
    int classes = 0;
    int properties = 0;
    List<Difference> differences = new ArrayList<>();
    for (MergedWeenie inA : a.weenies.values()) {
      MergedWeenie inB = b.weenies.get(inA.classId);
      if (inB == null) {
        continue;
      }
      classes++;
      for (WeenieKey key : comparableKeys(inA, inB)) {
        properties++;
        Side one = side(inA.property(key));
        Side other = side(inB.property(key));
        if (!agree(one, other)) {
          differences.add(new Difference(inA.classId, inA.name(), key, one, other));
        }
      }
    }
    return new WeenieDiff(classes, properties, differences);
  }

  /** What only one side appraised, or asked a vendor for, says nothing of the other. */
  private static List<WeenieKey> comparableKeys(MergedWeenie a, MergedWeenie b) {
    return Stream.concat(knownTo(b, a), knownTo(a, b)).distinct().sorted(WeenieKey.ORDER).toList();
  }

  private static Stream<WeenieKey> knownTo(MergedWeenie other, MergedWeenie own) {
    return own.properties().stream()
        .filter(
            one ->
                other.property(one.key()) != null || other.lacking(one.key(), one.evidence()) > 0)
        .map(MergedWeenie.Property::key);
  }

  private static @Nullable Side side(MergedWeenie.@Nullable Property property) {
    return property == null || !property.isTypical()
        ? null
        : new Side(property.value(), property.source(), property.varies());
  }

  /** One server may keep as a float what another keeps as a double. */
  private static boolean agree(@Nullable Side a, @Nullable Side b) {
    if (a == null || b == null) {
      return a == null && b == null;
    }
    return (a.value instanceof Double one && b.value instanceof Double other)
        ? one.floatValue() == other.floatValue()
        : a.value.equals(b.value);
  }
}
