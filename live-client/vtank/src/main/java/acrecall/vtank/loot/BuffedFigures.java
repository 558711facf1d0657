package acrecall.vtank.loot;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import acrecall.protocol.properties.FloatProperty;
import acrecall.protocol.properties.IntProperty;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * An appraised item's figures with its own cantrips, and with the tinkering that it can still take.
 */
record BuffedFigures(LootCandidate item) {
  private static final int MAX_TINKERS = 10;
  private static final int BEST_BLOOD_DRINKER = 24;
  private static final double CRITICAL_CHANCE = 0.1;
  private static final double GRANITE_FACTOR = 0.8;
  private static final double BONUS_A_TINKER = 0.01;

  /** By key, and then by spell. */
  private static final Map<Integer, Map<Integer, Integer>> INT_CANTRIPS =
      Map.of(
          DecalKeys.MAX_DAMAGE, Map.of(2598, 2, 2586, 4, 4661, 7, 6089, 10),
          IntProperty.ARMOR_LEVEL, Map.of(2604, 20, 2592, 40, 4667, 60, 6095, 80));

  /** Those of mana conversion multiply, and the others add. */
  private static final Map<Integer, Map<Integer, Double>> DOUBLE_CANTRIPS =
      Map.of(
          FloatProperty.ELEMENTAL_DAMAGE_MOD, Map.of(3251, .01, 3250, .03, 4670, .05, 6098, .07),
          DecalKeys.ATTACK_BONUS, Map.of(2603, .03, 2591, .05, 4666, .07, 6094, .09),
          FloatProperty.WEAPON_DEFENSE,
              Map.of(2600, .03, 3985, .04, 2588, .05, 4663, .07, 6091, .09),
          FloatProperty.MANA_CONVERSION_MOD,
              Map.of(3201, 1.05, 3199, 1.10, 3202, 1.15, 3200, 1.20, 6086, 1.25, 6087, 1.30));

  /** A figure that the item lacks is 0, whatever its cantrips. */
  int intValue(int key) {
    Integer base = requireNonNull(DecalKeys.ofInt(key)).of(item);
    Map<Integer, Integer> bonuses = INT_CANTRIPS.getOrDefault(key, Map.of());
    return base == null
        ? 0
        : base + item.spells.stream().mapToInt(spell -> bonuses.getOrDefault(spell.id(), 0)).sum();
  }

  double doubleValue(int key) {
    Double base = requireNonNull(DecalKeys.ofDouble(key)).of(item);
    if (base == null) {
      return 0;
    }
    double value = base;
    for (LootCandidate.Spell spell : item.spells) {
      Double bonus = DOUBLE_CANTRIPS.getOrDefault(key, Map.of()).get(spell.id());
      if (bonus != null) {
        value = key == FloatProperty.MANA_CONVERSION_MOD ? value * bonus : value + bonus;
      }
    }
    return value;
  }

  double unbuffedMinDamage() {
    return lowest(
        requireNonNullElse(requireNonNull(DecalKeys.ofInt(DecalKeys.MAX_DAMAGE)).of(item), 0));
  }

  double medianDamage() {
    int highest = intValue(DecalKeys.MAX_DAMAGE);
    return (lowest(highest) + highest) / 2;
  }

  private double lowest(int highest) {
    return highest - doubleValue(DecalKeys.VARIANCE) * highest;
  }

  /** Three percent of a launcher's modifier count as one point. */
  double missileDamage() {
    return intValue(DecalKeys.MAX_DAMAGE)
        + (doubleValue(DecalKeys.DAMAGE_BONUS) - 1) * 100 / 3
        + intValue(IntProperty.ELEMENTAL_DAMAGE_BONUS);
  }

  /** The seven ratings from damage to healing boost, and vitality. */
  int totalRatings() {
    return IntStream.rangeClosed(IntProperty.GEAR_DAMAGE, IntProperty.GEAR_HEALING_BOOST)
            .map(item::intProperty)
            .sum()
        + item.intProperty(IntProperty.GEAR_MAX_HEALTH);
  }

  double tinkeredDamage() {
    return damageAfter(tinkersLeft());
  }

  /** Tinkers go to defence and to attack as far as needed, and the rest to damage. */
  boolean canBeTinkeredTo(double damage, double defence, double attack) {
    int left = tinkersLeft();
    double defenceNow = doubleValue(FloatProperty.WEAPON_DEFENSE);
    double attackNow = doubleValue(DecalKeys.ATTACK_BONUS);
    for (; left > 0 && defenceNow < defence; left--) {
      defenceNow += BONUS_A_TINKER;
    }
    for (; left > 0 && attackNow < attack; left--) {
      attackNow += BONUS_A_TINKER;
    }
    return defenceNow >= defence && attackNow >= attack && damageAfter(left) >= damage;
  }

  /** One is set aside for an imbue. An item with no material takes none. */
  private int tinkersLeft() {
    int used = Math.max(0, item.intProperty(IntProperty.NUM_TIMES_TINKERED));
    int imbue = item.intProperty(IntProperty.IMBUED_EFFECT) == 0 ? 1 : 0;
    return item.intProperty(IntProperty.MATERIAL_TYPE) == 0 ? 0 : MAX_TINKERS - used - imbue;
  }

  /** Each tinker is iron or granite, whichever gains more. */
  private double damageAfter(int tinkers) {
    int highest = intValue(DecalKeys.MAX_DAMAGE) + BEST_BLOOD_DRINKER;
    double variance = doubleValue(DecalKeys.VARIANCE);
    for (int i = 0; i < tinkers; i++) {
      if (meanDamage(highest + 1, variance) >= meanDamage(highest, variance * GRANITE_FACTOR)) {
        highest++;
      } else {
        variance *= GRANITE_FACTOR;
      }
    }
    return meanDamage(highest, variance);
  }

  private static double meanDamage(int highest, double variance) {
    return highest * ((1 - CRITICAL_CHANCE) * (2 - variance) / 2 + CRITICAL_CHANCE * 2);
  }
}
