package acrecall.weenies;

import acrecall.codec.Hex;
import acrecall.protocol.objects.Appearance;
import acrecall.protocol.properties.AttributeId;
import acrecall.protocol.properties.VitalId;
import acrecall.protocol.space.Position;
import acrecall.text.NumberText;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SequencedMap;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes a catalog as SQL for ACE's world database, laid out as ACE-World's files are. */
public final class AceSqlWriter {
  private static final int MAX_CANDIDATES_LISTED = 5;
  private static final int MAX_CLASS_NAME = 100;
  private static final int DESTINATION_SHOP = 4;

  /** The probability that ACE-World gives an item's spells. */
  private static final int ITEM_SPELL_PROBABILITY = 2;

  private record Row(String values, String comment) {}

  private final WeenieCatalog catalog;
  private final boolean replace;
  private final Appendable out;
  private long rows;

  /** With {@code replace}, each weenie and instance is deleted before it is inserted. */
  public AceSqlWriter(WeenieCatalog catalog, boolean replace, Appendable out) {
    this.catalog = catalog;
    this.replace = replace;
    this.out = out;
  }

  /** Returns how many rows the SQL inserts. */
  public long write() throws IOException {
    out.append(
            SqlText.comment(
                "Exported by AC Recall for ACE's world database. Each comment ends with where its value was first seen."))
        .append("\n\nSET NAMES utf8mb4;\nSTART TRANSACTION;\n\n");
    for (MergedWeenie weenie : catalog.weenies.values()) {
      weenie(weenie);
    }
    for (var instance : catalog.instances.entrySet()) {
      instance(instance.getKey(), instance.getValue().ranked());
    }
    out.append("COMMIT;\n");
    return rows;
  }

  private void weenie(MergedWeenie weenie) throws IOException {
    out.append(
            SqlText.comment(
                "==== "
                    + catalog.nameOf(weenie.classId)
                    + ", from "
                    + NumberText.count(weenie.objects(), "object")
                    + " ===="))
        .append("\n\n");
    if (replace) {
      out.append("DELETE FROM `weenie` WHERE `class_Id` = " + weenie.classId + ";\n\n");
    }
    Map<WeenieKey.Table, List<MergedWeenie.Property>> tables = new EnumMap<>(WeenieKey.Table.class);
    for (MergedWeenie.Property property : weenie.properties()) {
      if (property.isTypical()) {
        tables.computeIfAbsent(property.key().table(), _ -> new ArrayList<>()).add(property);
      } else {
        out.append(
                SqlText.comment(
                    "Left out, since most objects lack it: "
                        + property.key().path()
                        + provenance(property)))
            .append("\n\n");
      }
    }
    for (var table : tables.entrySet()) {
      table(weenie, table.getKey(), table.getValue());
    }
  }

  private void table(
      MergedWeenie weenie, WeenieKey.Table table, List<MergedWeenie.Property> properties)
      throws IOException {
    if (table == WeenieKey.Table.APPEARANCE) {
      appearance(weenie.classId, properties.getFirst());
      return;
    }
    String target =
        switch (table) {
          case TYPE -> into("weenie", "class_Id class_Name type");
          case INT, INT64, BOOL, FLOAT, STRING ->
              intoProperties(table.name().toLowerCase(Locale.ROOT), "type value");
          case DATA_ID -> intoProperties("d_i_d", "type value");
          case ATTRIBUTE -> intoProperties("attribute", "type init_Level level_From_C_P c_P_Spent");
          case VITAL ->
              intoProperties(
                  "attribute_2nd", "type init_Level level_From_C_P c_P_Spent current_Level");
          case SPELL -> intoProperties("spell_book", "spell probability");
          case STOCK ->
              intoProperties(
                  "create_list",
                  "destination_Type weenie_Class_Id stack_Size palette shade try_To_Bond");
          case APPEARANCE -> throw new AssertionError(table);
        };
    insert(
        target,
        properties.stream()
            .map(
                one ->
                    new Row(
                        weenie.classId + ", " + values(weenie, one), title(one) + provenance(one)))
            .toList());
  }

  private static String values(MergedWeenie weenie, MergedWeenie.Property property) {
    WeenieKey key = property.key();
    Object value = property.value();
    return switch (key.table()) {
      case TYPE -> SqlText.string(className(weenie)) + ", " + value;
      case STOCK -> DESTINATION_SHOP + ", " + padded(key.id(), 5) + ", -1, 0, 0, False";
      case SPELL -> padded(key.id(), 5) + ", " + ITEM_SPELL_PROBABILITY;
      case ATTRIBUTE -> padded(key.id(), 3) + ", " + padded(unsigned(value), 3) + ", 0, 0";
      case VITAL ->
          padded(key.id(), 3)
              + ", "
              + padded(Math.max(0, unsigned(value) - fromAttribute(weenie, key.id())), 5)
              + ", 0, 0, "
              + unsigned(value);
      case STRING -> padded(key.id(), 3) + ", " + SqlText.string((String) value);
      case BOOL -> padded(key.id(), 3) + ((Boolean) value ? ", True " : ", False");
      case FLOAT -> padded(key.id(), 3) + ", " + padded(SqlText.number((Number) value), 7);
      default -> padded(key.id(), 3) + ", " + padded(key.plain(value), 10);
    };
  }

  /** ACE adds this to a vital's initial level. Half of an odd Endurance is rounded up. */
  private static long fromAttribute(MergedWeenie weenie, int vital) {
    Object level =
        weenie.value(
            WeenieKey.Table.ATTRIBUTE.key(
                vital == VitalId.MAX_MANA ? AttributeId.SELF : AttributeId.ENDURANCE));
    return level == null
        ? 0
        : vital == VitalId.MAX_HEALTH ? (unsigned(level) + 1) / 2 : unsigned(level);
  }

  /** No message has the class name. This is the form that ACE gives to a weenie without one. */
  private static String className(MergedWeenie weenie) {
    String name =
        "ace"
            + weenie.classId
            + "-"
            + weenie.name().toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]", "");
    return name.substring(0, Math.min(name.length(), MAX_CLASS_NAME));
  }

  private String title(MergedWeenie.Property property) {
    WeenieKey key = property.key();
    String label = key.label(property.value());
    return switch (key.table()) {
      case TYPE -> label + " (inferred)";
      case STOCK -> "Create " + catalog.nameOf(key.id()) + " for Shop";
      case SPELL -> "Spell";
      default -> label == null ? key.name() : key.name() + " - " + label;
    };
  }

  /** The schema has one row for a part or a texture, and in a client the last change wins. */
  private void appearance(int classId, MergedWeenie.Property property) throws IOException {
    Appearance look = (Appearance) property.value();
    insertChanges(
        intoProperties("palette", "sub_Palette_Id offset length"),
        property,
        look.recolours(),
        one -> one,
        one -> classId + ", " + Hex.of(one.palette()) + ", " + one.offset() + ", " + one.length());
    insertChanges(
        intoProperties("texture_map", "index old_Id new_Id"),
        property,
        look.textures(),
        one -> List.of(one.part(), one.from()),
        one ->
            classId
                + ", "
                + padded(one.part(), 2)
                + ", "
                + Hex.of(one.from())
                + ", "
                + Hex.of(one.to()));
    insertChanges(
        intoProperties("anim_part", "index animation_Id"),
        property,
        look.parts(),
        Appearance.PartSwap::part,
        one -> classId + ", " + padded(one.part(), 2) + ", " + Hex.of(one.mesh()));
  }

  private <T> void insertChanges(
      String target,
      MergedWeenie.Property look,
      List<T> changes,
      Function<T, Object> uniqueKey,
      Function<T, String> values)
      throws IOException {
    SequencedMap<Object, T> last = new LinkedHashMap<>();
    changes.forEach(one -> last.putLast(uniqueKey.apply(one), one));
    List<Row> list = new ArrayList<>();
    last.values()
        .forEach(
            one ->
                list.add(
                    new Row(
                        values.apply(one), list.isEmpty() ? "Appearance" + provenance(look) : "")));
    insert(target, list);
  }

  private void instance(int guid, List<ValueTally.Candidate<LandblockInstance>> candidates)
      throws IOException {
    LandblockInstance instance = candidates.getFirst().value();
    Position at = instance.position();
    if (replace) {
      out.append("DELETE FROM `landblock_instance` WHERE `guid` = " + Hex.of(guid) + ";\n\n");
    }
    insert(
        into(
            "landblock_instance",
            "guid weenie_Class_Id obj_Cell_Id origin_X origin_Y origin_Z angles_W angles_X angles_Y angles_Z is_Link_Child"),
        List.of(
            new Row(
                Hex.of(guid)
                    + ", "
                    + padded(instance.classId(), 5)
                    + ", "
                    + place(at, ", ")
                    + ", False",
                catalog.nameOf(instance.classId())
                    + provenance(
                        candidates,
                        0,
                        one -> "class " + one.classId() + " at " + place(one.position(), " ")))));
  }

  private static String place(Position at, String separator) {
    return Stream.of(
            at.origin().x(),
            at.origin().y(),
            at.origin().z(),
            at.rotation().w(),
            at.rotation().x(),
            at.rotation().y(),
            at.rotation().z())
        .map(SqlText::number)
        .collect(Collectors.joining(separator, Hex.of(at.cell()) + separator, ""));
  }

  private static String provenance(MergedWeenie.Property property) {
    return provenance(property.candidates(), property.lacking(), property.key()::describe);
  }

  private static <T> String provenance(
      List<ValueTally.Candidate<T>> candidates, int lacking, Function<T, String> describe) {
    if (candidates.size() == 1 && lacking == 0) {
      return " | " + candidates.getFirst().first();
    }
    StringJoiner all = new StringJoiner(", ", " | sightings disagree: ", "");
    candidates.stream()
        .limit(MAX_CANDIDATES_LISTED)
        .forEach(
            one ->
                all.add(
                    describe.apply(one.value()) + " in " + one.count() + " (" + one.first() + ")"));
    if (candidates.size() > MAX_CANDIDATES_LISTED) {
      all.add(NumberText.count(candidates.size() - MAX_CANDIDATES_LISTED, "other value"));
    }
    return (lacking == 0 ? all : all.add("absent in " + lacking)).toString();
  }

  private static String intoProperties(String table, String columns) {
    return into("weenie_properties_" + table, "object_Id " + columns);
  }

  private static String into(String table, String columns) {
    return "INSERT INTO `" + table + "` (`" + columns.replace(" ", "`, `") + "`)";
  }

  private void insert(String target, List<Row> list) throws IOException {
    if (list.isEmpty()) {
      return;
    }
    rows += list.size();
    out.append(
        list.stream()
            .map(
                row ->
                    "("
                        + row.values
                        + ")"
                        + (row.comment.isEmpty() ? "" : " " + SqlText.comment(row.comment)))
            .collect(Collectors.joining("\n     , ", target + "\nVALUES ", ";\n\n")));
  }

  private static long unsigned(Object value) {
    return Integer.toUnsignedLong((Integer) value);
  }

  private static String padded(Object value, int width) {
    String text = value.toString();
    return " ".repeat(Math.max(0, width - text.length())) + text;
  }
}
