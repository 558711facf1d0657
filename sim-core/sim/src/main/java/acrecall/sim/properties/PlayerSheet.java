package acrecall.sim.properties;

import acrecall.codec.state.State;
import acrecall.codec.state.Tracked;
import acrecall.protocol.character.PlayerDescription;
import acrecall.protocol.properties.Attribute;
import acrecall.protocol.properties.AttributeId;
import acrecall.protocol.properties.Vital;
import acrecall.protocol.properties.VitalId;
import org.jspecify.annotations.Nullable;

/** The player's character. Retail sends some of its properties ahead of its description. */
@State
public final class PlayerSheet extends Tracked {
  final PropertySheet properties = new PropertySheet();
  final ActiveEnchantments enchantments = new ActiveEnchantments();
  boolean described;

  public PropertySheet properties() {
    return properties;
  }

  public ActiveEnchantments enchantments() {
    return enchantments;
  }

  public Prowess prowess() {
    return new Prowess(this);
  }

  public boolean isDescribed() {
    return described;
  }

  /** A vital's maximum without spells or gear; null until the attribute behind it is known. */
  public @Nullable Integer baseMaximum(int vitalId) {
    boolean health = vitalId <= VitalId.HEALTH;
    Vital vital = properties.vital(vitalId);
    Attribute source =
        properties.attribute(
            vitalId >= VitalId.MAX_MANA ? AttributeId.SELF : AttributeId.ENDURANCE);
    if (vital == null || source == null) {
      return null;
    }
    int points = source.innate() + source.ranks();
    return vital.innate() + vital.ranks() + (health ? (points + 1) / 2 : points);
  }

  public void describe(PlayerDescription description, long tick) {
    enchantments.describe(description.abilities().enchantments(), tick);
    properties.describe(description.properties(), description.abilities());
    described = true;
    changed();
  }
}
