package acrecall.vtank.loot;

import acrecall.protocol.inventory.ItemType;
import acrecall.protocol.inventory.MaterialType;
import acrecall.protocol.objects.WeenieDescription;
import acrecall.protocol.objects.WeenieDescriptionCodec;
import acrecall.regex.StepBudget;
import acrecall.sim.properties.KnownProperties;
import acrecall.vtank.LineReader;
import acrecall.vtank.loot.LootCandidate.Dye;
import acrecall.vtank.loot.LootCandidate.Spell;
import java.util.List;
import java.util.Map;

/** Profiles as VTClassic writes them, and an item to judge. */
final class LootFixtures {
  /**
   * Of level 50, with 7 free slots, 3 of every item, and a skill 34 of 200 that is buffed to 240.
   */
  private static final LootCandidate.Looter LOOTER =
      new LootCandidate.Looter() {
        @Override
        public int level() {
          return 50;
        }

        @Override
        public int freeMainPackSlots() {
          return 7;
        }

        @Override
        public int skill(int id, boolean buffed) {
          return id != 34 ? 0 : buffed ? 240 : 200;
        }

        @Override
        public int carriedBefore(int item, String name) {
          return 3;
        }
      };

  private LootFixtures() {}

  static LootRules read(String text) {
    return LootProfileReader.read(new LineReader("my.utl", text));
  }

  static String profile(String... rules) {
    return "UTL\n1\n" + rules.length + "\n" + String.join("", rules);
  }

  /** Each requirement is its type and its values, with semicolons between them. */
  static String rule(String name, int action, String... requirements) {
    StringBuilder header = new StringBuilder(name + "\n\n0;" + action);
    StringBuilder bodies = new StringBuilder();
    for (String requirement : requirements) {
      String[] parts = requirement.split(";", 2);
      String body = parts[1].replace(';', '\n') + "\n";
      header.append(';').append(parts[0]);
      bodies.append(body.replace("\n", "\r\n").length()).append('\n').append(body);
    }
    return header + "\n" + bodies;
  }

  static WeenieDescriptionCodec.Builder swordDescription() {
    return WeenieDescriptionCodec.builder()
        .name("Long Sword")
        .classId(351)
        .icon(0x06001234)
        .iconUnderlay(0x06005B0C)
        .type(ItemType.MELEE_WEAPON)
        .value(5000)
        .material(MaterialType.IRON)
        .workmanship(7.1f)
        .iconEffects(1)
        .validSlots(0x100000);
  }

  static LootCandidate unappraised(WeenieDescriptionCodec.Builder builder) {
    WeenieDescription it = builder.build();
    var item =
        new LootCandidate(
            1,
            it,
            new KnownProperties().add(it),
            LOOTER,
            new StepBudget(LootRules.MAX_STEPS_AN_ITEM));
    item.dyes = List.of(new Dye(0x04000123, 0xFF0000), new Dye(0x04000456, 0x0000C8));
    return item;
  }

  /** Damage 20 to 40, 10% to attack and defence, and two tinkers left besides an imbue. */
  static LootCandidate sword() {
    LootCandidate item = unappraised(swordDescription());
    item.appraised = true;
    item.hasWeaponFigures = true;
    item.properties.ints.putAll(
        Map.of(44, 40, 48, 44, 171, 7, 204, 2, 370, 1, 376, 2, 377, 50, 379, 4));
    item.properties.floats.putAll(Map.of(22, 0.5, 62, 1.1, 29, 1.1, 63, 1.3, 144, 0.1));
    item.properties.strings.put(16, "A fine blade");
    item.spells =
        List.of(
            new Spell(2586, "Major Blood Thirst"),
            new Spell(1616, "Blood Drinker VI"),
            new Spell(2591, "Major Heart Thirst"),
            new Spell(3200, "Major Hermetic Link"),
            new Spell(2592, "Major Impenetrability"));
    return item;
  }
}
