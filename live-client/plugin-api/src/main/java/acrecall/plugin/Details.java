package acrecall.plugin;

import java.util.List;
import java.util.Map;

/**
 * All that is known of an object. The maps hold its properties by ACE's names, such as {@code
 * ArmorLevel}, from its description, its appraisal and later updates.
 *
 * @param appraised until it is, most properties and the spells are missing
 * @param types such as {@code MeleeWeapon}
 * @param flags such as {@code Retained}
 * @param workmanship 0 for none, and a mean for a bag of salvage
 * @param slots where it can be worn or held, such as {@code HeadWear}
 * @param spells its own
 * @param enchantments those that were cast on it
 */
public record Details(
    long id,
    boolean appraised,
    List<String> types,
    List<String> flags,
    double workmanship,
    List<String> slots,
    List<Colour> colours,
    List<View.Spell> spells,
    List<View.Spell> enchantments,
    Map<String, Long> ints,
    Map<String, Double> floats,
    Map<String, Boolean> bools,
    Map<String, String> strings,
    Map<String, Long> dataIds,
    Map<String, Long> objectIds) {
  /**
   * One dyed part: a range of a palette, counted in eights of colours.
   *
   * @param rgb the colour in the middle of the range, as 0xRRGGBB; -1 without data files
   */
  public record Colour(long palette, int offset, int length, int rgb) {}
}
