package acrecall.sim.properties;

import acrecall.codec.Pairs;
import acrecall.codec.state.State;
import acrecall.codec.state.Tracked;
import acrecall.protocol.character.PlayerDescription;
import acrecall.protocol.magic.SpellNotice;
import acrecall.protocol.options.OptionBits;
import acrecall.protocol.options.OptionChange;
import acrecall.protocol.options.OptionEdits;
import acrecall.protocol.options.PlayerOptions;
import acrecall.protocol.options.Shortcut;
import acrecall.protocol.properties.Attribute;
import acrecall.protocol.properties.AttributeId;
import acrecall.protocol.properties.Vital;
import acrecall.protocol.properties.VitalId;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The player's character. Retail sends some of its properties ahead of its description. */
@State
public final class PlayerSheet extends Tracked {
  /** Retail has about 6,300. */
  private static final int MAX_SPELLS = 16_384;

  final PropertySheet properties = new PropertySheet();
  final ActiveEnchantments enchantments = new ActiveEnchantments();

  /** In the order of their numbers. */
  List<Integer> spells = List.of();

  PlayerOptions options = PlayerOptions.withEmptySpellBars().build();
  boolean described;

  public PropertySheet properties() {
    return properties;
  }

  public ActiveEnchantments enchantments() {
    return enchantments;
  }

  public List<Integer> spells() {
    return spells;
  }

  public boolean knows(int spell) {
    return Collections.binarySearch(spells, spell) >= 0;
  }

  /** With the shortcuts, the spell bars and the components to buy. */
  public PlayerOptions options() {
    return options;
  }

  /** By {@link OptionId}. */
  public boolean has(int option) {
    return OptionBits.isOn(options, option);
  }

  /** The object in a slot of the shortcut bar, or 0. */
  public int shortcut(int slot) {
    return Stream.ofNullable(options.shortcuts())
        .flatMap(List::stream)
        .filter(each -> each.slot() == slot)
        .mapToInt(Shortcut::object)
        .findFirst()
        .orElse(0);
  }

  public void change(OptionChange change) {
    options = OptionEdits.apply(options, change);
    changed();
  }

  public void onServerMessage(SpellNotice notice, long tick) {
    switch (notice) {
      case SpellNotice.SpellLearned(int spell) ->
          setSpells(Stream.concat(spells.stream(), Stream.of(spell)));
      case SpellNotice.SpellForgotten(int spell) ->
          setSpells(spells.stream().filter(known -> known != spell));
      default -> enchantments.onServerMessage(notice, tick);
    }
  }

  private void setSpells(Stream<Integer> known) {
    spells = known.distinct().limit(MAX_SPELLS).sorted().toList();
    changed();
  }

  public EffectiveStats effectiveStats() {
    return new EffectiveStats(this, enchantments);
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
    var book = description.abilities().spellbook();
    setSpells(book == null ? Stream.empty() : book.entries().stream().map(Pairs.Pair::key));
    options = description.options();
    described = true;
    changed();
  }
}
