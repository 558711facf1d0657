package acrecall.sample.tables;

import acrecall.codec.Pairs;
import acrecall.content.records.rules.SpellComponentTable;
import acrecall.content.records.rules.SpellTable;
import acrecall.content.records.ui.DualEnumIDMap;
import acrecall.content.records.ui.IdTable;
import acrecall.protocol.inventory.ItemType;
import acrecall.protocol.movement.MotionCommand;
import acrecall.protocol.objects.EffectType;
import acrecall.sample.ids.SampleIds;
import java.util.List;
import java.util.SequencedMap;
import java.util.TreeMap;

/** A few spells under retail's numbers, with components and words of the island's own. */
public final class SampleSpells {
  private static final int WAR = 1;
  private static final int LIFE = 2;
  private static final int ITEM = 3;
  private static final int CREATURE = 4;
  private static final int PROJECTILE = 2;
  private static final int BOOST = 3;
  private static final int RECALL = 6;
  private static final int RESISTED = 1;
  private static final int BENEFICIAL = 4;
  private static final int ON_SELF = BENEFICIAL | 8;
  private static final int FLIES = 0x100;
  private static final int SCARAB = 1;
  private static final int HERB = 2;
  private static final int POWDER = 3;
  private static final int POTION = 4;
  private static final int TALISMAN = 5;
  private static final int TAPER = 6;

  /** The map from each component to its item. */
  private static final int COMPONENT_ITEMS = 0x27000002;

  /** Retail's numbers, and the weenie classes that servers have for them. */
  private static final List<Component> COMPONENTS =
      List.of(
          new Component(1, 691, "Tin Scarab", SCARAB, MotionCommand.MAGIC_POWER_UP01, ""),
          new Component(7, 774, "Sea Holly", HERB, 0, "Oru"),
          new Component(8, 775, "Sweet Gale", HERB, 0, "Melu"),
          new Component(9, 778, "Black Thorn", HERB, 0, "Zarn"),
          new Component(25, 782, "Shell Dust", POWDER, 0, "Ta"),
          new Component(37, 753, "Brine", POTION, 0, "ven"),
          new Component(49, 749, "Birch Charm", TALISMAN, MotionCommand.MAGIC_SELF_HEART, ""),
          new Component(50, 742, "Oak Charm", TALISMAN, MotionCommand.MAGIC_HEAL, ""),
          new Component(51, 752, "Bone Charm", TALISMAN, MotionCommand.MAGIC_HARM, ""),
          new Component(52, 747, "Pine Charm", TALISMAN, MotionCommand.MAGIC_BLAST, ""),
          new Component(53, 627, "Driftwood Charm", TALISMAN, MotionCommand.MAGIC_PORTAL, ""),
          new Component(188, 20631, "Tallow Taper", TAPER, 0, ""));

  private record Component(
      int id, int weenieClass, String name, int type, int gesture, String word) {}

  private final SequencedMap<Integer, SpellTable.Spell> spells = new TreeMap<>();

  private SampleSpells() {}

  public static SpellTable spells() {
    SampleSpells all = new SampleSpells();
    all.add(
        SampleIds.STRENGTH_SELF,
        "Vigour",
        "Adds 10 to your Strength.",
        CREATURE,
        SpellTable.ENCHANTMENT,
        ON_SELF,
        EffectType.ATTRIB_UP_RED,
        7,
        49);
    all.add(
        SampleIds.HEAL_OTHER,
        "Mend Other",
        "Gives another 15 points of health.",
        LIFE,
        BOOST,
        BENEFICIAL,
        EffectType.HEALTH_UP_RED,
        8,
        50);
    all.add(
        SampleIds.HEAL_SELF,
        "Mend Self",
        "Gives you 15 points of health.",
        LIFE,
        BOOST,
        ON_SELF,
        EffectType.HEALTH_UP_RED,
        8,
        49);
    all.add(
        SampleIds.HARM_OTHER,
        "Wither",
        "Takes 8 points of health from another.",
        LIFE,
        BOOST,
        RESISTED,
        EffectType.HEALTH_DOWN_RED,
        9,
        51);
    all.add(
        SampleIds.ARMOR_SELF,
        "Barkskin",
        "Adds 20 to your armour.",
        LIFE,
        SpellTable.ENCHANTMENT,
        ON_SELF,
        EffectType.SHIELD_UP_GREY,
        7,
        49);
    all.add(
        SampleIds.FLAME_BOLT,
        "Ember",
        "Throws a bolt of fire.",
        WAR,
        PROJECTILE,
        RESISTED | FLIES,
        0,
        9,
        52);
    all.add(
        SampleIds.LIFESTONE_RECALL,
        "Homeward",
        "Takes you to your lifestone.",
        ITEM,
        RECALL,
        ON_SELF,
        EffectType.PORTAL_ENTRY,
        7,
        53);
    all.add(
        SampleIds.VITAE,
        "Vitae",
        "Death has weakened you. Earning experience mends it.",
        CREATURE,
        SpellTable.ENCHANTMENT,
        0,
        0,
        7,
        49);
    return new SpellTable(SpellTable.ID, Pairs.of(16, all.spells), new Pairs<>(1, List.of()));
  }

  private void add(
      int id,
      String name,
      String description,
      int school,
      int kind,
      int flags,
      int effect,
      int herb,
      int talisman) {
    boolean onSelf = (flags & ON_SELF) == ON_SELF;
    spells.put(
        id,
        new SpellTable.Spell(
            name,
            description,
            school,
            0x0600E300 + spells.size(),
            spells.size() + 1,
            flags,
            10,
            onSelf ? 0 : 30,
            onSelf ? 0 : 0.2f,
            1,
            1,
            1,
            0.01f,
            kind,
            id,
            kind == SpellTable.ENCHANTMENT
                ? new SpellTable.Lasting(id == SampleIds.VITAE ? -1 : 1800, 0, -666)
                : null,
            null,
            // ACE cannot cast a formula of this version with fewer than five.
            List.of(1, herb, 25, 37, talisman, 0, 0, 0),
            0,
            effect,
            0,
            0,
            0,
            spells.size(),
            ItemType.CREATURE,
            0));
  }

  public static SpellComponentTable components() {
    SequencedMap<Integer, SpellComponentTable.Component> all = new TreeMap<>();
    for (Component each : COMPONENTS) {
      all.put(
          each.id,
          new SpellComponentTable.Component(
              each.name,
              each.type - 1,
              componentIcon(each.name),
              each.type,
              each.gesture,
              each.gesture == 0 ? 0 : 0.6f,
              each.word,
              0.1f));
    }
    return new SpellComponentTable(SpellComponentTable.ID, Pairs.of(16, all));
  }

  public static int componentIcon(String name) {
    return 0x0600E400 + component(name).id;
  }

  public static int componentClass(String name) {
    return component(name).weenieClass;
  }

  private static Component component(String name) {
    return COMPONENTS.stream().filter(each -> each.name.equals(name)).findFirst().orElseThrow();
  }

  public static DualEnumIDMap componentItems() {
    SequencedMap<Integer, Integer> items = new TreeMap<>();
    COMPONENTS.forEach(each -> items.put(each.id, each.weenieClass));
    return new DualEnumIDMap(
        COMPONENT_ITEMS,
        new IdTable(Pairs.of(0, items), Pairs.empty()),
        new IdTable(Pairs.empty(), Pairs.empty()));
  }
}
