package acrecall.sim.properties;

import acrecall.protocol.magic.EnchantmentFlag;
import acrecall.protocol.properties.Attribute;
import acrecall.protocol.properties.AttributeId;
import acrecall.protocol.properties.IntProperty;
import acrecall.protocol.properties.Skill;
import acrecall.protocol.properties.SkillId;
import acrecall.protocol.properties.Training;
import acrecall.protocol.properties.Vital;
import acrecall.protocol.properties.VitalId;
import acrecall.sim.movement.MovementRates;
import java.util.Objects;

/** A character's effective attributes and skills, after its spells, augmentations and load. */
public record EffectiveStats(PlayerSheet sheet, ActiveEnchantments enchantments) {
  private static final int WEAK_ATTRIBUTE = 10;

  public int attribute(int id) {
    Attribute attribute = sheet.properties.attribute(id);
    if (attribute == null) {
      return 0;
    }
    int base = attribute.innate() + attribute.ranks();
    float now =
        base * enchantments.factor(EnchantmentFlag.ATTRIBUTE, id)
            + enchantments.bonus(EnchantmentFlag.ATTRIBUTE, id);
    return Math.max(base >= WEAK_ATTRIBUTE ? WEAK_ATTRIBUTE : 1, Math.round(now));
  }

  /** A skill, given the points that its attributes contribute. */
  public int skill(int id, int fromAttributes) {
    Skill skill = sheet.properties.skill(id);
    int training = skill == null ? Training.UNTRAINED : skill.training();
    int base =
        fromAttributes
            + (skill == null ? 0 : skill.innate() + skill.ranks())
            + intProperty(IntProperty.LUM_AUG_ALL_SKILLS)
            + (training >= Training.TRAINED ? intProperty(IntProperty.ENLIGHTENMENT) : 0);
    float now =
        base * enchantments.factor(EnchantmentFlag.SKILL, id) * enchantments.vitae()
            + 5 * intProperty(IntProperty.AUGMENTATION_JACK_OF_ALL_TRADES)
            + (training == Training.SPECIALIZED
                ? 2 * intProperty(IntProperty.LUM_AUG_SKILLED_SPEC)
                : 0)
            + enchantments.bonus(EnchantmentFlag.SKILL, id);
    return Math.max(0, Math.round(now));
  }

  /** Movement must work without the data files, so this formula and the jump's are built in. */
  int runSkill() {
    return skill(SkillId.RUN, attribute(AttributeId.QUICKNESS));
  }

  int jumpSkill() {
    return skill(
        SkillId.JUMP,
        (attribute(AttributeId.STRENGTH) + attribute(AttributeId.COORDINATION) + 1) / 2);
  }

  public int capacity() {
    return MovementRates.capacity(
        attribute(AttributeId.STRENGTH),
        intProperty(IntProperty.AUGMENTATION_INCREASED_CARRYING_CAPACITY));
  }

  /** The load as a share of the capacity. */
  public float burden() {
    return MovementRates.burden(capacity(), intProperty(IntProperty.ENCUMBRANCE_VAL));
  }

  public float runRate() {
    return MovementRates.runRate(unlessExhausted(runSkill()), burden());
  }

  /** Upward, in metres a second. */
  public float jumpSpeed(float power) {

    return MovementRates.jumpSpeed(unlessExhausted(jumpSkill()), burden(), power);
  }

  private int unlessExhausted(int skill) {
    Vital stamina = sheet.properties.vital(VitalId.MAX_STAMINA);
    return stamina != null && stamina.current() == 0 ? 0 : skill;
  }

  private int intProperty(int property) {
    return Objects.requireNonNullElse(sheet.properties.intValue(property), 0);
  }
}
