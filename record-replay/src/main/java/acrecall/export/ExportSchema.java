package acrecall.export;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * The tables of an export. Every row begins with {@link #PLACE}; ids and cells are text, as in
 * JSON.
 */
public enum ExportSchema {
  MESSAGES(
      "time TEXT, direction TEXT, kind TEXT, name TEXT, object ID, decoded INTEGER, fields TEXT",
      "kind, name, object"),
  OBJECTS(
      "object ID, name TEXT, weenie_class INTEGER, type TEXT, value INTEGER, container ID, wielder ID, vendor ID, cell ID, x REAL, y REAL, z REAL",
      "object, name, weenie_class"),
  PROPERTIES(
      "object ID, source TEXT, type TEXT, name TEXT, value ANY, number INTEGER", "object, name"),
  POSITIONS(
      "object ID, source TEXT, landblock ID, cell ID, x REAL, y REAL, z REAL, heading REAL",
      "object, landblock"),
  CHAT(
      "medium TEXT, type TEXT, speaker ID, speaker_name TEXT, channel TEXT, text TEXT",
      "speaker_name"),
  PACKETS(
      "direction TEXT, server TEXT, bytes INTEGER, sequence INTEGER, flags TEXT, ack INTEGER, fragments INTEGER, checksum TEXT, skipped TEXT, requested TEXT, rejected TEXT",
      "sequence"),
  LOST_PACKETS(
      "direction TEXT, server TEXT, sequence INTEGER, requests INTEGER, resends INTEGER, seen INTEGER",
      "sequence"),
  COMBAT(
      "attacker ID, attacker_name TEXT, attacker_class INTEGER, target ID, target_name TEXT, target_class INTEGER, outcome TEXT, weapon ID, weapon_name TEXT, spell_name TEXT, damage_type TEXT, amount INTEGER, critical INTEGER, body_part TEXT",
      "attacker_name, target_name"),
  CASTS(
      "caster ID, caster_name TEXT, caster_class INTEGER, target ID, target_name TEXT, target_class INTEGER, event TEXT, spell INTEGER, spell_name TEXT, words TEXT",
      "caster_name"),
  LOOT(
      "container ID, container_name TEXT, container_class INTEGER, creature_name TEXT, creature_class INTEGER, item ID, name TEXT, weenie_class INTEGER, stack_size INTEGER, value INTEGER",
      "creature_name, weenie_class"),
  VENDOR_STOCK(
      "vendor ID, vendor_name TEXT, vendor_class INTEGER, buy_rate REAL, sell_rate REAL, currency_class INTEGER, item ID, name TEXT, weenie_class INTEGER, stack_size INTEGER, value INTEGER, amount INTEGER",
      "vendor_name, weenie_class"),
  SPAWNS(
      "object ID, name TEXT, weenie_class INTEGER, type TEXT, static INTEGER, landblock ID, cell ID, x REAL, y REAL, z REAL, heading REAL",
      "weenie_class, landblock");

  /** The file, the number of the message in it, and when that came. */
  static final String PLACE =
      "file TEXT, message INTEGER, record INTEGER, tick INTEGER, seconds REAL";

  /** A row of one table. */
  record Row(ExportSchema exportTable, List<@Nullable Object> cells) {}

  private final String own;
  private final String indexed;

  ExportSchema(String own, String indexed) {
    this.own = own;
    this.indexed = indexed;
  }

  String title() {
    return name().toLowerCase(Locale.ROOT);
  }

  String declaration() {
    // A column with no type keeps "007" as text and 7 as a number.
    return (PLACE + ", " + own).replace(" ID", " TEXT").replace(" ANY", "");
  }

  /** Whether a column holds ids, cells or landblocks as hex text. */
  boolean isId(String column) {
    return (", " + own + ",").contains(", " + column + " ID,");
  }

  List<String> columns() {
    return Arrays.stream(declaration().split(", ")).map(column -> column.split(" ", 2)[0]).toList();
  }

  List<String> indexed() {
    return List.of(indexed.split(", "));
  }
}
