package acrecall.sim.properties;

import acrecall.codec.state.Table;
import acrecall.content.records.RecordSource;
import acrecall.content.records.rules.AttributeFormula;
import acrecall.content.records.rules.ExperienceTable;
import acrecall.content.records.rules.SkillTable;
import acrecall.protocol.magic.EnchantmentFlag;
import acrecall.protocol.properties.Attribute;
import acrecall.protocol.properties.AttributeId;
import acrecall.protocol.properties.Int64Property;
import acrecall.protocol.properties.IntProperty;
import acrecall.protocol.properties.Skill;
import acrecall.protocol.properties.SkillId;
import acrecall.protocol.properties.SkillIdNames;
import acrecall.protocol.properties.Training;
import acrecall.protocol.properties.Vital;
import acrecall.protocol.properties.VitalId;
import acrecall.sim.chat.MessageText;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A character's skills, vitals and experience, computed from the data files' tables. A null cost is
 * not known, or past the last rank.
 */
public record CharacterStats(
    PlayerSheet sheet, ActiveEnchantments enchantments, @Nullable RecordSource records) {
  private static final List<Integer> MELEE =
      List.of(
          SkillId.HEAVY_WEAPONS,
          SkillId.LIGHT_WEAPONS,
          SkillId.FINESSE_WEAPONS,
          SkillId.TWO_HANDED_COMBAT,
          SkillId.DUAL_WIELD);
  private static final List<Integer> MAGIC =
      List.of(
          SkillId.CREATURE_ENCHANTMENT,
          SkillId.ITEM_ENCHANTMENT,
          SkillId.LIFE_MAGIC,
          SkillId.WAR_MAGIC,
          SkillId.VOID_MAGIC);
  private static final int WEAK_VITAL = 5;

  /** The same character with no spell on it, and no vitae. */
  public CharacterStats base() {
    return new CharacterStats(sheet, new ActiveEnchantments(), records);
  }

  public int level() {
    return intProperty(IntProperty.LEVEL);
  }

  public int skillCredits() {
    return intProperty(IntProperty.AVAILABLE_SKILL_CREDITS);
  }

  public long totalExperience() {
    return Objects.requireNonNullElse(
        sheet.properties.int64s.get(Int64Property.TOTAL_EXPERIENCE), 0L);
  }

  public long unspentExperience() {
    return Objects.requireNonNullElse(
        sheet.properties.int64s.get(Int64Property.AVAILABLE_EXPERIENCE), 0L);
  }

  public long luminance() {
    return Objects.requireNonNullElse(
        sheet.properties.int64s.get(Int64Property.AVAILABLE_LUMINANCE), 0L);
  }

  /** 0 until the character can earn any. */
  public long maximumLuminance() {
    return Objects.requireNonNullElse(
        sheet.properties.int64s.get(Int64Property.MAXIMUM_LUMINANCE), 0L);
  }

  /** The total at which a level is reached. */
  public @Nullable Long experienceFor(int level) {
    ExperienceTable table = experience();
    return table == null || level < 0 || level >= table.levels().size()
        ? null
        : table.levels().get(level);
  }

  public int attribute(int id) {
    return effective().attribute(id);
  }

  /** By either of the vital's ids. */
  public int current(int vital) {
    Vital known = sheet.properties.vital(vital);
    return known != null ? known.current() : 0;
  }

  /** With spells, vitae and gear. The formulas never changed in retail, and so are built in. */
  public int maximum(int vital) {
    int id = (vital - 1) | 1;
    Vital own = sheet.properties.vital(id);
    if (own == null) {
      return 0;
    }

    int total =
        own.innate()
            + own.ranks()
            + vitalFromAttributes(id, attribute(AttributeId.ENDURANCE), attribute(AttributeId.SELF))
            + (id == VitalId.MAX_HEALTH
                ? 2 * intProperty(IntProperty.ENLIGHTENMENT)
                    + intProperty(IntProperty.GEAR_MAX_HEALTH)
                : 0);

    float now =
        total * enchantments.factor(EnchantmentFlag.SECOND_ATT, id) * enchantments.vitae()
            + enchantments.bonus(EnchantmentFlag.SECOND_ATT, id);
    return Math.max(total >= WEAK_VITAL ? WEAK_VITAL : 1, Math.round(now));
  }

  /** What the attributes give to a vital's maximum, by the maximum's id. */
  public static int vitalFromAttributes(int id, int endurance, int self) {
    int points = id == VitalId.MAX_MANA ? self : endurance;
    return id == VitalId.MAX_HEALTH ? (points + 1) / 2 : points;
  }

  /** The ids of the skills that the character has, trained or not. */
  public List<Integer> skills() {
    Table<Skill> skills = sheet.properties.skills;
    return IntStream.range(0, skills.size())
        .filter(i -> skills.valueAt(i).training() != Training.INACTIVE)
        .mapToObj(i -> (int) skills.keyAt(i))
        .toList();
  }

  /** A skill without its attributes or any spell, on which the range of a spell depends. */
  public int skillRanks(int skill) {
    Skill known = sheet.properties.skill(skill);
    return known != null ? known.innate() + known.ranks() : 0;
  }

  public int training(int skill) {
    Skill known = sheet.properties.skill(skill);
    return known != null ? known.training() : Training.INACTIVE;
  }

  /** Its name, icon, description and prices. */
  public SkillTable.@Nullable Skill skillRecord(int skill) {
    SkillTable table = records == null ? null : records.record(SkillTable.ID, SkillTable.class);
    return table == null ? null : table.skills().get(skill);
  }

  public String nameOf(int skill) {
    SkillTable.Skill facts = skillRecord(skill);
    return facts != null ? facts.name() : MessageText.of(SkillIdNames.NAMES, skill);
  }

  /** Without the skill table, all but Run and Jump lack the attributes' contribution. */
  public int skill(int id) {
    if (id == SkillId.RUN || id == SkillId.JUMP) {
      return id == SkillId.RUN ? effective().runSkill() : effective().jumpSkill();
    }
    int points =
        10
            * intProperty(
                MELEE.contains(id)
                    ? IntProperty.AUGMENTATION_SKILLED_MELEE
                    : MAGIC.contains(id)
                        ? IntProperty.AUGMENTATION_SKILLED_MAGIC
                        : id == SkillId.MISSILE_WEAPONS
                            ? IntProperty.AUGMENTATION_SKILLED_MISSILE
                            : 0);
    SkillTable.Skill facts = skillRecord(id);
    if (facts != null && training(id) >= facts.minLevel() && facts.formula().divisor() != 0) {
      AttributeFormula formula = facts.formula();
      points +=
          Math.round(
              (float)
                      (formula.bonus()
                          + formula.factor1() * attribute(formula.attribute1())
                          + formula.factor2() * attribute(formula.attribute2()))
                  / formula.divisor());
    }
    return effective().skill(id, points);
  }

  public @Nullable Long attributeCost(int id) {
    return attributeCost(id, 1);
  }

  /** The experience for so many ranks more; null if it cannot go that high. */
  public @Nullable Long attributeCost(int id, int more) {
    ExperienceTable table = experience();
    Attribute own = sheet.properties.attribute(id);
    return table == null || own == null
        ? null
        : cost(table.attributes(), own.ranks() + more, own.experienceSpent());
  }

  public @Nullable Long vitalCost(int id) {
    return vitalCost(id, 1);
  }

  public @Nullable Long vitalCost(int id, int more) {
    ExperienceTable table = experience();
    Vital own = sheet.properties.vital(id);
    return table == null || own == null
        ? null
        : cost(table.vitals(), own.ranks() + more, own.experienceSpent());
  }

  public @Nullable Long skillCost(int id) {
    return skillCost(id, 1);
  }

  public @Nullable Long skillCost(int id, int more) {
    ExperienceTable table = experience();
    Skill own = sheet.properties.skill(id);
    return table == null || own == null || own.training() < Training.TRAINED
        ? null
        : cost(
            own.training() == Training.TRAINED ? table.trainedSkills() : table.specializedSkills(),
            own.ranks() + more,
            own.experienceSpent());
  }

  private static @Nullable Long cost(List<Integer> totals, int rank, int spent) {
    return rank < 1 || rank >= totals.size()
        ? null
        : Integer.toUnsignedLong(totals.get(rank)) - Integer.toUnsignedLong(spent);
  }

  private EffectiveStats effective() {
    return new EffectiveStats(sheet, enchantments);
  }

  private @Nullable ExperienceTable experience() {
    return records == null ? null : records.record(ExperienceTable.ID, ExperienceTable.class);
  }

  private int intProperty(int property) {
    return Objects.requireNonNullElse(sheet.properties.intValue(property), 0);
  }
}
