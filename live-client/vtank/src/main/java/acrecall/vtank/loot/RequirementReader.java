package acrecall.vtank.loot;

import static java.util.Objects.requireNonNullElse;

import acrecall.regex.BoundedRegex;
import acrecall.regex.RegexException;
import acrecall.vtank.LineReader;
import acrecall.vtank.loot.DecalKeys.DecalKey;
import acrecall.vtank.loot.Requirement.Unsupported;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** Reads each kind of requirement, and gives it VTClassic's meaning. */
final class RequirementReader {
  private static final int MAX_TOTAL_PATTERN_SIZE = 2_000_000;

  /** What a pattern that was refused may have cost to compile. */
  private static final int REFUSED_PATTERN_SIZE = 50_000;

  private static final Predicate<LootCandidate> MELEE = ofClass(ObjectClass.MELEE_WEAPON);
  private static final Predicate<LootCandidate> MISSILE = ofClass(ObjectClass.MISSILE_WEAPON);

  private interface Comparison {
    boolean holds(double actual, double wanted);
  }

  private final LineReader in;
  private final Map<String, BoundedRegex> patterns = new HashMap<>();
  private final Map<String, RegexException> refusals = new HashMap<>();
  private int patternSize;

  RequirementReader(LineReader in) {
    this.in = in;
  }

  /** Whether a type has patterns, and so is best tested last. */
  static boolean isSlow(int type) {
    return type == 0 || type == 1 || type == 9;
  }

  /** Null, with nothing read, for a type that VTClassic lacks. */
  @Nullable Requirement read(int type) {
    try {
      return switch (type) {
        case 0 -> spellsMatching(in.text("a pattern"), "", 1);
        case 1 -> textMatching(in.text("a pattern"), key());
        case 2 -> intKey((actual, wanted) -> actual <= wanted);
        case 3 -> intKey((actual, wanted) -> actual >= wanted);
        case 4 -> doubleKey((actual, wanted) -> (float) actual <= (float) wanted);
        case 5 -> doubleKey((actual, wanted) -> (float) actual >= (float) wanted);
        case 6 -> damagePercentage();
        case 7 -> objectClass(in.integer("an object class"));
        case 8 -> atLeast(LootCandidate::looksMagical, figures -> figures.item().spells.size());
        case 9 ->
            spellsMatching(
                in.text("a pattern"),
                in.text("a pattern to exclude"),
                in.integer("a count of spells"));
        case 10 -> atLeast(MELEE, BuffedFigures::unbuffedMinDamage);
        case 11 -> intKey((actual, wanted) -> ((int) actual & (int) wanted) > 0);
        case 12 -> intKey((actual, wanted) -> actual == wanted);
        case 13 -> intKey((actual, wanted) -> actual != wanted);
        case 14 -> ColourRange.read(in).inSlots(_ -> true);
        case 15 -> ColourRange.read(in).inArmourPart(in.text("a part of armour").strip());
        case 16 -> colourInSlot(ColourRange.read(in), in.count("a colour's slot"));
        case 17 -> paletteInSlot(in.count("a colour's slot"), in.integer("a palette"));
        case 1000 -> buffedSkill(in.integer("a skill's level"), in.integer("a skill"));
        case 1001 -> freeSlots(in.integer("a count of free slots"));
        case 1002 -> level(in.integer("a level"), Integer.MAX_VALUE);
        case 1003 -> level(Integer.MIN_VALUE, in.integer("a level"));
        case 1004 ->
            baseSkill(
                in.integer("a skill"),
                in.integer("a skill's level"),
                in.integer("a skill's level"));
        case 2000 -> atLeast(MELEE.or(MISSILE), BuffedFigures::medianDamage);
        case 2001 -> atLeast(MISSILE, BuffedFigures::missileDamage);
        case 2003 -> buffedInt(value(), key());
        case 2005 -> buffedDouble(value(), key());
        case 2006 -> atLeast(MELEE.or(MISSILE), BuffedFigures::tinkeredDamage);
        case 2007 -> atLeast(_ -> true, BuffedFigures::totalRatings);
        case 2008 -> tinkerableTo(value(), value(), value());
        default -> null;
      };
    } catch (RegexException e) {
      return new Unsupported(String.valueOf(e.getMessage()));
    }
  }

  private int key() {
    return in.integer("a property's key");
  }

  private double value() {
    return in.decimal("a value to compare with");
  }

  private Requirement intKey(Comparison comparison) {
    int wanted = in.integer("a value to compare with");
    int key = key();
    return compare(key, DecalKeys.ofInt(key), comparison, wanted);
  }

  private Requirement doubleKey(Comparison comparison) {
    double wanted = value();
    int key = key();
    return compare(key, DecalKeys.ofDouble(key), comparison, wanted);
  }

  /** A value that an item lacks is 0. */
  private static <T extends Number> Requirement compare(
      int number, @Nullable DecalKey<T> key, Comparison comparison, double wanted) {
    if (key == null) {
      return unknownKey(number);
    }
    return item -> {
      T actual = key.of(item);
      return actual == null && !key.described() && !item.appraised
          ? Truth.NEEDS_APPRAISAL
          : Truth.of(comparison.holds(actual == null ? 0 : actual.doubleValue(), wanted));
    };
  }

  private static Requirement unknownKey(int key) {
    return new Unsupported("Decal's key " + key + " is not supported");
  }

  private Requirement textMatching(String pattern, int number) {
    DecalKey<String> key = DecalKeys.ofString(number);
    if (key == null) {
      return unknownKey(number);
    }
    BoundedRegex regex = compile(pattern);
    return item ->
        key.described() || item.appraised
            ? search(regex, requireNonNullElse(key.of(item), ""), item)
            : Truth.NEEDS_APPRAISAL;
  }

  /** VTClassic needs one spell even where the count is 0. */
  private Requirement spellsMatching(String pattern, String exclusion, int count) {
    BoundedRegex wanted = compile(pattern);
    BoundedRegex unwanted = exclusion.isBlank() ? null : compile(exclusion);
    int least = Math.max(1, count);
    return afterAppraisal(
        LootCandidate::looksMagical,
        item -> {
          int certain = 0;
          int possible = 0;
          for (LootCandidate.Spell spell : item.spells) {
            Truth counts = spellCounts(spell.name(), wanted, unwanted, item);
            certain += counts == Truth.YES ? 1 : 0;
            possible += counts == Truth.NO ? 0 : 1;
          }
          return certain < least && possible >= least ? Truth.UNKNOWN : Truth.of(certain >= least);
        });
  }

  private static Truth spellCounts(
      @Nullable String name,
      BoundedRegex wanted,
      @Nullable BoundedRegex unwanted,
      LootCandidate item) {
    if (name == null) {
      return item.cannotJudge("the data files that name the item's spells are missing");
    }
    Truth found = search(wanted, name, item);
    if (found == Truth.NO || unwanted == null) {
      return found;
    }
    Truth excluded = search(unwanted, name, item);
    return found.and(excluded == Truth.UNKNOWN ? excluded : Truth.of(excluded == Truth.NO));
  }

  private static Truth search(BoundedRegex regex, String text, LootCandidate item) {
    try {
      return Truth.of(regex.isFoundIn(text, item.budget));
    } catch (RegexException e) {
      return item.cannotJudge(String.valueOf(e.getMessage()));
    }
  }

  private BoundedRegex compile(String pattern) {
    RegexException refusal = refusals.get(pattern);
    if (refusal != null) {
      throw refusal;
    }
    BoundedRegex regex = patterns.get(pattern);
    if (regex == null) {
      if (patternSize > MAX_TOTAL_PATTERN_SIZE) {
        throw in.error("the profile's patterns are too large together, or too many are broken");
      }
      try {
        regex = new BoundedRegex(pattern);
      } catch (RegexException e) {
        patternSize += REFUSED_PATTERN_SIZE;
        refusals.put(pattern, e);
        throw e;
      }
      patternSize += regex.size();
      patterns.put(pattern, regex);
    }
    return regex;
  }

  /** VTClassic still reads this one, and no item meets it. */
  private Requirement damagePercentage() {
    value();
    return _ -> Truth.NO;
  }

  private static Requirement objectClass(int number) {
    if (number < 0 || number >= ObjectClass.BY_NUMBER.size()) {
      return new Unsupported("the object class " + number + " is not known");
    }
    ObjectClass wanted = ObjectClass.BY_NUMBER.get(number);
    return item -> Truth.of(item.objectClass == wanted);
  }

  private static Requirement colourInSlot(ColourRange range, int slot) {
    return range.inSlots(each -> each == slot);
  }

  private static Requirement paletteInSlot(int slot, int palette) {
    return item ->
        Truth.of(
            slot < item.dyes.size() && ((item.dyes.get(slot).palette() ^ palette) & 0xFFFFFF) == 0);
  }

  private static Requirement buffedSkill(int least, int skill) {
    return item -> Truth.of(item.looter.skill(skill, true) >= least);
  }

  private static Requirement baseSkill(int skill, int least, int most) {
    return item -> isWithin(item.looter.skill(skill, false), least, most);
  }

  private static Requirement level(int least, int most) {
    return item -> isWithin(item.looter.level(), least, most);
  }

  private static Requirement freeSlots(int least) {
    return item -> Truth.of(item.looter.freeMainPackSlots() >= least);
  }

  private static Truth isWithin(int value, int least, int most) {
    return Truth.of(value >= least && value <= most);
  }

  private Requirement atLeast(
      Predicate<LootCandidate> likely, ToDoubleFunction<BuffedFigures> figure) {
    double least = value();
    return afterAppraisal(
        likely, item -> Truth.of(figure.applyAsDouble(new BuffedFigures(item)) >= least));
  }

  private static Requirement buffedInt(double least, int key) {
    return DecalKeys.ofInt(key) == null
        ? unknownKey(key)
        : afterAppraisal(
            _ -> true, item -> Truth.of(new BuffedFigures(item).intValue(key) >= least));
  }

  private static Requirement buffedDouble(double least, int key) {
    return DecalKeys.ofDouble(key) == null
        ? unknownKey(key)
        : afterAppraisal(
            _ -> true,
            item -> Truth.of((float) new BuffedFigures(item).doubleValue(key) >= (float) least));
  }

  private static Requirement tinkerableTo(double damage, double defence, double attack) {
    return afterAppraisal(
        MELEE, item -> Truth.of(new BuffedFigures(item).canBeTinkeredTo(damage, defence, attack)));
  }

  /** The predicate chooses the items that VTClassic would appraise for it. */
  private static Requirement afterAppraisal(
      Predicate<LootCandidate> likely, Requirement requirement) {
    return item ->
        item.appraised
            ? requirement.test(item)
            : likely.test(item) ? Truth.NEEDS_APPRAISAL : Truth.UNLIKELY;
  }

  private static Predicate<LootCandidate> ofClass(ObjectClass wanted) {
    return item -> item.objectClass == wanted;
  }
}
