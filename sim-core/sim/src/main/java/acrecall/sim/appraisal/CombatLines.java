package acrecall.sim.appraisal;

import acrecall.protocol.appraisal.ArmorHighlight;
import acrecall.protocol.appraisal.ArmorProtection;
import acrecall.protocol.appraisal.ResistanceHighlight;
import acrecall.protocol.appraisal.WeaponAppraisal;
import acrecall.protocol.appraisal.WeaponHighlight;
import acrecall.protocol.inventory.AmmoType;
import acrecall.protocol.inventory.Coverage;
import acrecall.protocol.inventory.EquipSlot;
import acrecall.protocol.objects.WeenieDescription;
import acrecall.protocol.properties.FloatProperty;
import acrecall.protocol.properties.IntProperty;
import acrecall.protocol.properties.SkillId;
import acrecall.protocol.properties.Training;
import acrecall.sim.World;
import acrecall.sim.appraisal.AppraisalLine.Tone;
import java.math.BigDecimal;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;

/** An item's figures as a weapon, a caster, a shield or armour. */
record CombatLines(World world, AppraisedObject item, LineCollector out) {
  private record Protection(String label, float factor, int highlight) {}

  private record BodyArea(String name, int coverage) {}

  private static final List<String> WEAPON_TYPES =
      List.of(
          "",
          "Unarmed Weapon",
          "Sword",
          "Axe",
          "Mace",
          "Spear",
          "Dagger",
          "Staff",
          "Bow",
          "Crossbow",
          "Thrown");
  private static final List<BodyArea> BODY_AREAS =
      List.of(
          new BodyArea("Head", Coverage.HEAD),
          new BodyArea("Chest", Coverage.UNDERWEAR_CHEST | Coverage.OUTERWEAR_CHEST),
          new BodyArea("Abdomen", Coverage.UNDERWEAR_ABDOMEN | Coverage.OUTERWEAR_ABDOMEN),
          new BodyArea("Upper Arms", Coverage.UNDERWEAR_UPPER_ARMS | Coverage.OUTERWEAR_UPPER_ARMS),
          new BodyArea("Lower Arms", Coverage.UNDERWEAR_LOWER_ARMS | Coverage.OUTERWEAR_LOWER_ARMS),
          new BodyArea("Hands", Coverage.HANDS),
          new BodyArea("Upper Legs", Coverage.UNDERWEAR_UPPER_LEGS | Coverage.OUTERWEAR_UPPER_LEGS),
          new BodyArea("Lower Legs", Coverage.UNDERWEAR_LOWER_LEGS | Coverage.OUTERWEAR_LOWER_LEGS),
          new BodyArea("Feet", Coverage.FEET));

  /** The bit after {@link ArmorHighlight}'s, which retail's client reads and ACE never sets. */
  private static final int NETHER_HIGHLIGHT = 0x100;

  /** A failed appraisal has this for a weapon's damage and speed. */
  private static final int HIDDEN = -1;

  private static final double GRAVITY = 9.8;
  private static final double YARDS_PER_METRE = 1.094;
  private static final double MAX_RANGE_YARDS = 85;

  /** The share of a caster's elemental bonus that retail shows against players. */
  private static final double SHARE_AGAINST_PLAYERS = 0.25;

  void add() {
    WeaponAppraisal weapon = item.appraisal().weapon();
    // A caster has a weapon's figures too, all of them meaningless.
    if (weapon != null && item.validSlots() != EquipSlot.HELD) {
      addWeapon(weapon);
    }
    addAmmunition();
    out.add(
        "Melee defence bonus",
        AppraisalText.bonus(item.findFloat(FloatProperty.WEAPON_DEFENSE)),
        weaponTone(WeaponHighlight.MELEE_DEFENSE));
    out.add(
        "Missile defence bonus",
        AppraisalText.bonus(item.findFloat(FloatProperty.WEAPON_MISSILE_DEFENSE)));
    out.add(
        "Magic defence bonus",
        AppraisalText.bonus(item.findFloat(FloatProperty.WEAPON_MAGIC_DEFENSE)));
    addCaster();
    out.startSection();
    addArmour();
  }

  private void addWeapon(WeaponAppraisal weapon) {
    boolean missile = (item.validSlots() & EquipSlot.MISSILE_WEAPON) != 0;
    boolean launcher = missile && item.ammoType() != 0;
    if (weapon.skill() != SkillId.NONE) {
      int type = item.intValue(IntProperty.WEAPON_TYPE);
      String skill = world.stats().nameOf(weapon.skill());
      out.add(
          "Skill",
          skill,
          type > 0 && type < WEAPON_TYPES.size()
              ? skill + " (" + WEAPON_TYPES.get(type) + ")"
              : skill,
          Tone.PLAIN);
    }
    addDamage(weapon, launcher);
    int elemental = item.intValue(IntProperty.ELEMENTAL_DAMAGE_BONUS);
    out.addIf(
        elemental > 0,
        "Elemental damage bonus",
        elemental + ", " + AppraisalText.damageType(weapon.damageType()));
    out.add(
        "Damage bonus",
        launcher && !item.appraisal().success()
            ? AppraisalText.UNKNOWN
            : AppraisalText.bonus(weapon.damageModifier()),
        weaponTone(WeaponHighlight.DAMAGE_MOD));
    if (item.validSlots() != EquipSlot.MISSILE_AMMO) {
      String band =
          AppraisalText.band(
              weapon.speed(),
              List.of(11, 31, 50, 80),
              "Very Fast",
              "Fast",
              "Average",
              "Slow",
              "Very Slow");
      out.add(
          "Speed",
          weapon.speed(),
          weapon.speed() == HIDDEN ? AppraisalText.UNKNOWN : band + " (" + weapon.speed() + ")",
          weaponTone(WeaponHighlight.SPEED));
    }
    out.addIf(
        missile, "Range", item.appraisal().success() ? rangeOf(weapon) : AppraisalText.UNKNOWN);
    out.add(
        "Attack bonus",
        AppraisalText.bonus(weapon.offense()),
        weaponTone(WeaponHighlight.ATTACK_SKILL));
  }

  /** A launcher's damage is added to its ammunition's, and takes that one's type. */
  private void addDamage(WeaponAppraisal weapon, boolean launcher) {
    double least = weapon.damage() * (1 - weapon.variance());
    String rest = weapon.damage() + ", " + AppraisalText.damageType(weapon.damageType());
    String text;
    if (weapon.damage() == HIDDEN || !Double.isFinite(least)) {
      text = AppraisalText.UNKNOWN;
    } else if (launcher) {
      text = "+" + weapon.damage();
    } else if (weapon.variance() == 0) {
      text = rest;
    } else {
      text =
          BigDecimal.valueOf(Math.round(least * 100), 2).stripTrailingZeros().toPlainString()
              + " - "
              + rest;
    }
    out.add(
        "Damage",
        Math.round(least) + " - " + rest,
        text,
        weaponTone(WeaponHighlight.DAMAGE | WeaponHighlight.DAMAGE_VARIANCE));
  }

  /** How far a shot at 45 degrees carries. From 10 yards on, retail rounds it down to fives. */
  private static String rangeOf(WeaponAppraisal weapon) {
    double yards =
        Math.min(
            MAX_RANGE_YARDS,
            weapon.maxVelocity() * weapon.maxVelocity() / GRAVITY * YARDS_PER_METRE);
    return (yards < 10 ? (int) Math.ceil(yards) : (int) yards / 5 * 5)
        + " yards"
        + (weapon.velocityEstimated() != 0 ? " at Strength 100" : "");
  }

  private void addAmmunition() {
    boolean launcher = (item.validSlots() & EquipSlot.MISSILE_WEAPON) != 0;
    out.add(
        launcher ? "Ammunition" : "Ammunition for",
        switch (item.ammoType()) {
          case AmmoType.ARROW, AmmoType.ARROW_CRYSTAL, AmmoType.ARROW_CHORIZITE ->
              launcher ? "Arrows" : "Bows";
          case AmmoType.BOLT, AmmoType.BOLT_CRYSTAL, AmmoType.BOLT_CHORIZITE ->
              launcher ? "Quarrels" : "Crossbows";
          case AmmoType.ATLATL, AmmoType.ATLATL_CRYSTAL, AmmoType.ATLATL_CHORIZITE ->
              launcher ? "Atlatl darts" : "Atlatls";
          default -> "";
        });
  }

  private void addCaster() {
    Double conversion = item.findFloat(FloatProperty.MANA_CONVERSION_MOD);
    if (conversion != null) {
      out.add(
          "Mana conversion bonus",
          AppraisalText.bonus(1 + conversion),
          casterTone(ResistanceHighlight.MANA_CONVERSION_MOD));
    }
    Double factor = item.findFloat(FloatProperty.ELEMENTAL_DAMAGE_MOD);
    Integer type = item.findInt(IntProperty.DAMAGE_TYPE);
    if (factor != null && type != null) {
      Tone tone = casterTone(ResistanceHighlight.ELEMENTAL_DAMAGE_MOD);
      out.add("Spell damage bonus", AppraisalText.damageType(type), tone);
      out.add(
          "Against monsters", Objects.requireNonNullElse(AppraisalText.bonus(factor), "0%"), tone);
      out.add(
          "Against players",
          Objects.requireNonNullElse(
              AppraisalText.bonus(1 + (factor - 1) * SHARE_AGAINST_PLAYERS), "0%"),
          tone);
    }
  }

  private void addArmour() {
    Integer level = item.findInt(IntProperty.ARMOR_LEVEL);
    Tone tone = armourTone(ArmorHighlight.ARMOR_LEVEL);
    out.add("Armour level", level, tone);
    if ((item.validSlots() & EquipSlot.SHIELD) != 0) {
      // A shield counts up to the Shield skill, or half of it for one who is not specialized.
      int limit =
          world.stats().skill(SkillId.SHIELD)
              / (world.stats().training(SkillId.SHIELD) == Training.SPECIALIZED ? 1 : 2);
      out.add(
          "With your Shield skill",
          level == null ? AppraisalText.UNKNOWN : Integer.toString(Math.min(level, limit)),
          tone);
    }
    ArmorProtection armour = item.appraisal().armor();
    if (armour != null && level != null) {
      for (Protection each : protectionsOf(armour)) {
        long points = Math.round(level * (double) each.factor);
        String band =
            AppraisalText.band(
                Math.round(each.factor * 1000),
                List.of(1, 400, 800, 1200, 1600, 2000),
                "None",
                "Poor",
                "Below Average",
                "Average",
                "Above Average",
                "Excellent",
                "Unparalleled");
        out.add(each.label, points, band + " (" + points + ")", armourTone(each.highlight));
      }
    }
    WeenieDescription description = item.description();
    int coverage = description == null ? 0 : Objects.requireNonNullElse(description.coverage(), 0);
    out.add(
        "Covers",
        BODY_AREAS.stream()
            .filter(area -> (area.coverage & coverage) != 0)
            .map(BodyArea::name)
            .collect(Collectors.joining(", ")));
  }

  private static List<Protection> protectionsOf(ArmorProtection armour) {
    return List.of(
        new Protection("Slashing", armour.slash(), ArmorHighlight.SLASHING_PROTECTION),
        new Protection("Piercing", armour.pierce(), ArmorHighlight.PIERCING_PROTECTION),
        new Protection("Bludgeoning", armour.bludgeon(), ArmorHighlight.BLUDGEONING_PROTECTION),
        new Protection("Fire", armour.fire(), ArmorHighlight.FIRE_PROTECTION),
        new Protection("Cold", armour.cold(), ArmorHighlight.COLD_PROTECTION),
        new Protection("Acid", armour.acid(), ArmorHighlight.ACID_PROTECTION),
        new Protection("Lightning", armour.lightning(), ArmorHighlight.LIGHTNING_PROTECTION),
        new Protection("Nether", armour.nether(), NETHER_HIGHLIGHT));
  }

  private Tone weaponTone(int bits) {
    return Tone.of(item.appraisal().weaponChanged(), item.appraisal().weaponImproved(), bits);
  }

  private Tone armourTone(int bits) {
    return Tone.of(item.appraisal().armorChanged(), item.appraisal().armorImproved(), bits);
  }

  private Tone casterTone(int bits) {
    return Tone.of(
        item.appraisal().resistancesChanged(), item.appraisal().resistancesImproved(), bits);
  }
}
