package acrecall.sim.appraisal;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.codec.Pairs;
import acrecall.protocol.appraisal.AppraisalCodec;
import acrecall.protocol.appraisal.CreatureAppraisalCodec;
import acrecall.protocol.appraisal.WeaponAppraisal;
import acrecall.protocol.inventory.AmmoType;
import acrecall.protocol.inventory.EquipSlot;
import acrecall.protocol.inventory.MaterialType;
import acrecall.protocol.magic.EquipmentSet;
import acrecall.protocol.magic.SpellLayer;
import acrecall.protocol.objects.ObjectFlag;
import acrecall.protocol.objects.WeenieDescriptionCodec;
import acrecall.protocol.properties.AttributeId;
import acrecall.protocol.properties.BoolProperty;
import acrecall.protocol.properties.CreatureType;
import acrecall.protocol.properties.FloatProperty;
import acrecall.protocol.properties.Gender;
import acrecall.protocol.properties.Heritage;
import acrecall.protocol.properties.Int64Property;
import acrecall.protocol.properties.IntProperty;
import acrecall.protocol.properties.SkillId;
import acrecall.protocol.properties.StringProperty;
import acrecall.sample.ids.SampleIds;
import acrecall.sample.places.SampleLocations;
import acrecall.sim.Scene;
import acrecall.sim.World;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

/** The properties that no capture has, and the wording of those that need sums. */
class AppraisalReportTest {
  private static final World WORLD = Scene.inSampleWorld(SampleLocations.green(0, 0, 0)).world();

  private final AppraisalCodec.Builder appraisal = AppraisalCodec.builder().object(1).success(true);
  private final WeenieDescriptionCodec.Builder description =
      WeenieDescriptionCodec.builder().name("Ring").icon(0x06000000);

  @Test
  void tinkeredLoot() {
    description.material(MaterialType.GOLD);
    appraisal
        .ints(
            table(
                Map.of(
                    IntProperty.ITEM_WORKMANSHIP,
                    8,
                    IntProperty.NUM_TIMES_TINKERED,
                    3,
                    IntProperty.EQUIPMENT_SET_ID,
                    EquipmentSet.SOLDIERS,
                    IntProperty.GEAR_CRIT_DAMAGE,
                    2,
                    IntProperty.IMBUED_EFFECT2,
                    0x200,
                    IntProperty.SLAYER_CREATURE_TYPE,
                    CreatureType.PHYNTOS_WASP,
                    IntProperty.APPRAISAL_LONG_DESC_DECORATION,
                    7,
                    IntProperty.GEM_COUNT,
                    2,
                    IntProperty.GEM_TYPE,
                    MaterialType.RUBY)))
        .floats(table(Map.of(FloatProperty.WEAPON_MAGIC_DEFENSE, 1.015)))
        .strings(
            table(
                Map.of(
                    StringProperty.TINKER_NAME,
                    "Bran",
                    StringProperty.LONG_DESC,
                    "Gold Ring of Focus")));

    assertThat(report().title()).isEqualTo("Gold Ring");
    assertThat(lines())
        .containsExactly(
            "Material: Gold",
            "Workmanship: Utterly flawless (8)",
            "Times tinkered: 3",
            "Last tinkered by: Bran",
            "Set: Soldier's",
            "Critical damage rating: 2",
            "Magic defence bonus: +1.5%",
            "Properties: Phyntos Wasp slayer, Fire Rending, Cannot be imbued further",
            "Utterly flawless Gold Ring of Focus, set with 2 Rubies");
  }

  @Test
  void everyRequirementIsNamed() {
    appraisal
        .ints(
            table(
                Map.of(
                    IntProperty.WIELD_REQUIREMENTS,
                    4,
                    IntProperty.WIELD_SKILL_TYPE,
                    AttributeId.FOCUS,
                    IntProperty.WIELD_DIFFICULTY,
                    250,
                    IntProperty.WIELD_REQUIREMENTS4,
                    9,
                    IntProperty.WIELD_SKILL_TYPE4,
                    IntProperty.SOCIETY_RANK_ELDWEB,
                    IntProperty.WIELD_DIFFICULTY4,
                    301,
                    IntProperty.USE_REQUIRES_LEVEL,
                    50,
                    IntProperty.APPRAISAL_ITEM_SKILL,
                    SkillId.RUN,
                    IntProperty.ITEM_SKILL_LEVEL_LIMIT,
                    120,
                    IntProperty.MIN_LEVEL,
                    20)))
        .bools(table(Map.of(BoolProperty.APPRAISAL_HAS_ALLOWED_WIELDER, true)))
        .strings(table(Map.of(StringProperty.CRAFTSMAN_NAME, "Bran")));

    assertThat(lines())
        .containsExactly(
            "Restricted to: Level 20 or above",
            "Wielding requires: Bran",
            "Wielding requires: base Focus 250",
            "Wielding requires: standing with the Eldrytch Web 301",
            "Using requires: level 50",
            "Activating requires: Run 120");
  }

  @Test
  void anItemsLevelFollowsItsExperienceUpToItsLast() {
    appraisal.ints(table(Map.of(IntProperty.ITEM_MAX_LEVEL, 3, IntProperty.ITEM_XP_STYLE, 2)));

    appraisal.int64s(
        table(Map.of(Int64Property.ITEM_BASE_XP, 1000L, Int64Property.ITEM_TOTAL_XP, 2999L)));
    assertThat(lines()).containsExactly("Item level: 1 / 3", "Item experience: 2,999 / 3,000");
    appraisal.int64s(
        table(Map.of(Int64Property.ITEM_BASE_XP, 1000L, Int64Property.ITEM_TOTAL_XP, 7000L)));
    assertThat(lines()).containsExactly("Item level: 3 / 3", "Item experience: 7,000 / 7,000");
  }

  @Test
  void aBowHasARangeAndAmmunition() {
    description.validSlots(EquipSlot.MISSILE_WEAPON).ammoType(AmmoType.ARROW);
    appraisal.weapon(new WeaponAppraisal(0, 45, SkillId.MISSILE_WEAPONS, 0, 0, 2.3, 1, 24.9, 1, 0));

    assertThat(lines())
        .endsWith(
            "Damage: +0",
            "Damage bonus: +130%",
            "Speed: Average (45)",
            "Range: 65 yards",
            "Ammunition: Arrows");
  }

  @Test
  void anItemsOwnSpellsAreApartFromThoseCastOnItAndAFailureHidesBoth() {
    appraisal.spells(
        List.of(
            new SpellLayer(SampleIds.FLAME_BOLT, 0), new SpellLayer(SampleIds.ARMOR_SELF, 0x8000)));

    assertThat(lines())
        .contains(
            "Spell: " + WORLD.spellCatalog().nameOf(SampleIds.FLAME_BOLT),
            "Enchantment: Barkskin",
            "Barkskin: " + WORLD.spellCatalog().spell(SampleIds.ARMOR_SELF).description());
    appraisal.success(false);
    assertThat(lines()).containsExactly("Spells: Unknown", "You can make out no more.");
  }

  @Test
  void aPlayerHasAHeritageATitleAndAnAllegiance() {
    description.name("Ayla").objectFlags(ObjectFlag.PLAYER | ObjectFlag.PLAYER_KILLER);
    appraisal
        .success(false)
        .creature(CreatureAppraisalCodec.builder().health(30).maxHealth(120).build())
        .ints(
            table(
                Map.of(
                    IntProperty.GENDER,
                    Gender.FEMALE,
                    IntProperty.HERITAGE_GROUP,
                    Heritage.GHARUNDIM,
                    IntProperty.ALLEGIANCE_RANK,
                    2,
                    IntProperty.FACTION1_BITS,
                    4,
                    IntProperty.SOCIETY_RANK_RADBLO,
                    101,
                    IntProperty.AGE,
                    90_060)))
        .strings(
            table(
                Map.of(
                    StringProperty.TEMPLATE,
                    "Archer",
                    StringProperty.ALLEGIANCE_NAME,
                    "The Tide",
                    StringProperty.MONARCHS_TITLE,
                    "Baron Bran")));

    assertThat(report().title()).isEqualTo("Shayka Ayla");
    assertThat(lines())
        .containsExactly(
            "Heritage: Female Gharu'ndim",
            "Title: Archer",
            "Status: Player killer",
            "Allegiance: The Tide",
            "Monarch: Baron Bran",
            "Society: Radiant Blood, Adept",
            "Health: 25%",
            "Time in Dereth: 1d 1h 1m",
            "You can make out no more.");
  }

  private AppraisalReport report() {
    return AppraisalReport.of(WORLD, appraisal.build(), description.build());
  }

  private List<String> lines() {
    return report().lines().stream()
        .map(line -> AppraisalText.join(": ", line.label(), line.text()))
        .toList();
  }

  private static <V> Pairs<Integer, V> table(Map<Integer, V> values) {
    return Pairs.of(16, new TreeMap<>(values));
  }
}
