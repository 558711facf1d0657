package acrecall.sim.appraisal;

import acrecall.protocol.properties.BoolProperty;
import acrecall.protocol.properties.CreatureType;
import acrecall.protocol.properties.DataIdProperty;
import acrecall.protocol.properties.FloatProperty;
import acrecall.protocol.properties.Int64Property;
import acrecall.protocol.properties.IntProperty;
import acrecall.sim.World;
import java.util.List;
import java.util.stream.IntStream;

/** An item's set, ratings, imbues and other special properties. */
record TraitLines(World world, AppraisedObject item, LineCollector out) {
  private record Rating(String label, int property) {}

  private static final List<Rating> RATINGS =
      List.of(
          new Rating("Damage rating", IntProperty.GEAR_DAMAGE),
          new Rating("Damage resistance rating", IntProperty.GEAR_DAMAGE_RESIST),
          new Rating("Critical rating", IntProperty.GEAR_CRIT),
          new Rating("Critical damage rating", IntProperty.GEAR_CRIT_DAMAGE),
          new Rating("Critical resistance rating", IntProperty.GEAR_CRIT_RESIST),
          new Rating("Critical damage resistance rating", IntProperty.GEAR_CRIT_DAMAGE_RESIST),
          new Rating("Healing boost rating", IntProperty.GEAR_HEALING_BOOST),
          new Rating("Nether resistance rating", IntProperty.GEAR_NETHER_RESIST),
          new Rating("Life resistance rating", IntProperty.GEAR_LIFE_RESIST),
          new Rating("PK damage rating", IntProperty.GEAR_PK_DAMAGE_RATING),
          new Rating("PK damage resistance rating", IntProperty.GEAR_PK_DAMAGE_RESIST_RATING),
          new Rating("Overpower", IntProperty.GEAR_OVERPOWER),
          new Rating("Overpower resistance", IntProperty.GEAR_OVERPOWER_RESIST),
          new Rating("Vitality", IntProperty.GEAR_MAX_HEALTH));

  /** By bit. The highest bit is Phantasmal. */
  private static final List<String> IMBUES =
      List.of(
          "Critical Strike",
          "Crippling Blow",
          "Armour Rending",
          "Slash Rending",
          "Pierce Rending",
          "Bludgeon Rending",
          "Acid Rending",
          "Cold Rending",
          "Lightning Rending",
          "Fire Rending",
          "+1 Melee Defence",
          "+1 Missile Defence",
          "+1 Magic Defence",
          "",
          "Nether Rending");

  /** The attack types of two and three blows, in either hand. */
  private static final int MULTI_STRIKE = 0x79E0;

  private static final int UNENCHANTABLE_RESISTANCE = 9999;
  private static final int DAMAGE_REDUCING_CLOAK = 2;

  // How the cost of an item's levels grows.
  private static final int FIXED_COST = 1;
  private static final int DOUBLING_COST = 2;
  private static final int MAX_ITEM_LEVEL = 1000;

  void addSetAndRatings() {
    out.add("Set", AppraisalText.equipmentSet(item.intValue(IntProperty.EQUIPMENT_SET_ID)));
    for (Rating rating : RATINGS) {
      out.addIf(item.intValue(rating.property) > 0, rating.label, item.intValue(rating.property));
    }
    addItemLevel();
    out.addIf(
        item.intValue(IntProperty.CLOAK_WEAVE_PROC) == DAMAGE_REDUCING_CLOAK,
        "Cloak",
        "May reduce an attack by 200 damage");
  }

  private void addItemLevel() {
    long base = item.longValue(Int64Property.ITEM_BASE_XP);
    int most = Math.min(item.intValue(IntProperty.ITEM_MAX_LEVEL), MAX_ITEM_LEVEL);
    int style = item.intValue(IntProperty.ITEM_XP_STYLE);
    if (base <= 0 || most <= 0 || style <= 0) {
      return;
    }
    long earned = item.longValue(Int64Property.ITEM_TOTAL_XP);
    int level = 0;
    long cost = base;
    long next = base;
    while (earned >= next && ++level < most) {
      cost += style == FIXED_COST ? 0 : style == DOUBLING_COST ? cost : base;
      next += cost;
    }
    out.add("Item level", level + " / " + most);
    out.add("Item experience", AppraisalText.count(earned) + " / " + AppraisalText.count(next));
  }

  void addProperties() {
    int imbues =
        IntStream.of(
                IntProperty.IMBUED_EFFECT,
                IntProperty.IMBUED_EFFECT2,
                IntProperty.IMBUED_EFFECT3,
                IntProperty.IMBUED_EFFECT4,
                IntProperty.IMBUED_EFFECT5)
            .map(item::intValue)
            .reduce(0, (a, b) -> a | b);
    int slain = item.intValue(IntProperty.SLAYER_CREATURE_TYPE);
    int cleft = item.intValue(IntProperty.RESISTANCE_MODIFIER_TYPE);
    out.add(
        "Properties",
        AppraisalText.join(
            ", ",
            slain == CreatureType.HUMAN
                ? "Bael'Zharon's Hate"
                : when(slain != 0, AppraisalText.creatureType(slain, world.content()) + " slayer"),
            when((item.intValue(IntProperty.ATTACK_TYPE) & MULTI_STRIKE) != 0, "Multi-Strike"),
            AppraisalText.join(
                ", ",
                IntStream.range(0, IMBUES.size())
                    .mapToObj(bit -> when((imbues >>> bit & 1) != 0, IMBUES.get(bit)))
                    .toArray(String[]::new)),
            when(imbues < 0, "Phantasmal"),
            when(has(FloatProperty.ABSORB_MAGIC_DAMAGE), "Magic Absorbing"),
            when(
                item.intValue(IntProperty.RESIST_MAGIC) >= UNENCHANTABLE_RESISTANCE,
                "Unenchantable"),
            when(item.intValue(IntProperty.ATTUNED) > 0, "Attuned"),
            switch (item.intValue(IntProperty.BONDED)) {
              case -2 -> "Destroyed on Death";
              case -1 -> "Dropped on Death";
              case 1 -> "Bonded";
              default -> "";
            },
            when(item.is(BoolProperty.RETAINED), "Retained"),
            when(has(FloatProperty.CRITICAL_MULTIPLIER), "Crushing Blow"),
            when(has(FloatProperty.CRITICAL_FREQUENCY), "Biting Strike"),
            when(has(FloatProperty.IGNORE_ARMOR), "Armour Cleaving"),
            when(
                has(FloatProperty.RESISTANCE_MODIFIER) && cleft != 0,
                "Resistance Cleaving (" + AppraisalText.damageType(cleft) + ")"),
            when(item.findDataId(DataIdProperty.PROC_SPELL) != null, "Cast on Strike"),
            when(item.is(BoolProperty.IVORYABLE), "Ivoryable"),
            when(item.is(BoolProperty.DYABLE), "Dyeable"),
            when(item.is(BoolProperty.AUTOWIELD_LEFT), "Tethered to the left hand"),
            when(Boolean.FALSE.equals(item.findBool(BoolProperty.IS_SELLABLE)), "Cannot be sold"),
            when(imbues != 0, "Cannot be imbued further")));
    int cleaves = item.intValue(IntProperty.CLEAVING);
    out.addIf(cleaves > 1, "Cleave", cleaves + " enemies in front");
    out.addIf(
        item.intValue(IntProperty.UNIQUE) > 0,
        "Most that you can carry",
        item.intValue(IntProperty.UNIQUE));
    out.addIf(
        item.intValue(IntProperty.RARE_ID) > 0, "Rare", "#" + item.intValue(IntProperty.RARE_ID));
    out.addIf(
        item.is(BoolProperty.RARE_USES_TIMER),
        "Rare timer",
        "No other timed rare for 3 minutes after this one");
  }

  private boolean has(int floatProperty) {
    return item.findFloat(floatProperty) != null;
  }

  private static String when(boolean wanted, String text) {
    return wanted ? text : "";
  }
}
