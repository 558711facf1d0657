package acrecall.vtank.loot;

import acrecall.plugin.LootVerdict.LootAction;
import acrecall.vtank.LineReader;
import acrecall.vtank.loot.Requirement.Unsupported;
import java.util.ArrayList;
import java.util.List;

/** Reads a {@code .utl} file, of version 0 or 1. */
public final class LootProfileReader {
  private static final int MAX_RULES = 20_000;
  private static final int MAX_REQUIREMENTS = 200;
  private static final int DISABLED = 9999;
  private static final int KEEP_UP_TO = 10;

  /** By number. The five after these are for other plugins, and VTClassic leaves their items. */
  private static final List<LootAction> ACTIONS =
      List.of(
          LootAction.LEAVE, LootAction.KEEP, LootAction.SALVAGE, LootAction.SELL, LootAction.READ);

  private final LineReader in;
  private final RequirementReader requirements;
  private final List<String> warnings = new ArrayList<>();
  private int version;

  private LootProfileReader(LineReader in) {
    this.in = in;
    requirements = new RequirementReader(in);
  }

  /** Throws {@code BadInputException}, with the line, for a broken file. */
  public static LootRules read(LineReader in) {
    return new LootProfileReader(in).profile();
  }

  private LootRules profile() {
    if (in.peek().equalsIgnoreCase("UTL")) {
      in.text("UTL");
      version = in.integer("the format's version", 0, 1);
    } else if (!in.peek().matches("[0-9]+")) {
      throw in.unexpected(in.text("'UTL'"), "'UTL', with which a loot profile begins");
    }
    List<LootRule> rules = new ArrayList<>();
    for (int count = in.integer("the count of rules", 0, MAX_RULES); rules.size() < count; ) {
      rules.add(rule());
    }
    SalvageCombining combining = null;
    while (in.hasMore()) {
      String name = in.text("a block's name").strip();
      int line = in.line();
      int length = in.count("the length of a block after the " + rules.size() + " rules");
      if (name.equalsIgnoreCase("SalvageCombine") && combining == null) {
        combining = SalvageCombining.read(in);
      } else {
        skip(length, "block");
        warnings.add("line " + line + ": the block " + LineReader.quote(name) + " is not used");
      }
    }
    return new LootRules(
        version, rules, combining == null ? SalvageCombining.DEFAULT : combining, warnings);
  }

  private LootRule rule() {
    String name = in.text("a rule's name");
    int line = in.line();
    String expression = version == 0 ? "" : in.text("a rule's expression");
    String header = in.text("a rule's action");
    String[] fields = header.split(";", -1);
    if (fields.length < 2 || fields.length > 2 + MAX_REQUIREMENTS) {
      throw in.unexpected(
          header,
          "a rule's priority, action and at most "
              + MAX_REQUIREMENTS
              + " requirements, as in 0;1;7");
    }
    // The priority has no effect: rules count in the order of the file.
    List<Integer> numbers =
        List.of(fields).stream()
            .map(field -> in.integer(field, "a rule's priority, action or requirement"))
            .toList();
    int action = numbers.get(1);
    int keepUpTo =
        action == KEEP_UP_TO ? Math.max(0, in.integer("how many to keep")) : LootRule.NO_LIMIT;
    List<Requirement> all = new ArrayList<>();
    boolean enabled = readRequirements(numbers.subList(2, numbers.size()), all);
    if (!expression.isBlank()) {
      all.add(new Unsupported("custom expressions are not supported"));
    }
    boolean known = action >= 0 && action < ACTIONS.size();
    if (enabled) {
      String prefix = "line " + line + ": the rule " + LineReader.quote(name);
      List<String> reasons =
          all.stream()
              .filter(Unsupported.class::isInstance)
              .map(each -> ((Unsupported) each).reason())
              .distinct()
              .toList();
      if (!reasons.isEmpty()) {
        warnings.add(prefix + " cannot be judged: " + String.join("; ", reasons));
      }
      if (!known && action != KEEP_UP_TO) {
        warnings.add(
            prefix
                + " has the action "
                + action
                + ", which is not supported, so its items are left");
      }
    }
    LootAction meant =
        known ? ACTIONS.get(action) : action == KEEP_UP_TO ? LootAction.KEEP : LootAction.LEAVE;
    return new LootRule(name, line, meant, keepUpTo, enabled, List.copyOf(all));
  }

  /** Gives whether the rule is enabled, which the file holds as one more requirement. */
  private boolean readRequirements(List<Integer> types, List<Requirement> into) {
    boolean enabled = true;
    for (int type : types) {
      // As in VTClassic, the length serves only to skip what is not known.
      int length = version == 0 ? 0 : in.count("a requirement's length");
      if (type == DISABLED) {
        enabled &= !in.flag("whether the rule is disabled");
        continue;
      }
      Requirement requirement = requirements.read(type);
      if (requirement == null && version == 0) {
        throw in.error(
            "a requirement of the unknown type "
                + type
                + " follows, and a file of version 0 does not give its length");
      }
      if (requirement == null) {
        skip(length, "requirement");
        requirement = new Unsupported("the requirement type " + type + " is not known");
      }
      into.add(RequirementReader.isSlow(type) ? into.size() : 0, requirement);
    }
    return enabled;
  }

  /** A length counts two characters for each line's end, whichever end the file now has. */
  private void skip(int length, String what) {
    int line = in.line();
    long left = length;
    while (left > 0) {
      left -= in.text("the rest of a " + what).length() + 2;
    }
    if (left < 0) {
      throw in.error(
          "the length "
              + length
              + " that line "
              + line
              + " gives a "
              + what
              + " ends within this line");
    }
  }
}
