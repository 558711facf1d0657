package acrecall.vtank.loot;

import acrecall.plugin.LootVerdict;
import acrecall.plugin.LootVerdict.LootAction;
import acrecall.regex.StepBudget;
import acrecall.sim.InventoryQueries;
import acrecall.sim.World;
import acrecall.sim.objects.GameObject;
import acrecall.vtank.LineReader;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A loot profile. The first rule that an item meets decides, but an item is never sold or salvaged
 * where an earlier rule might have said otherwise.
 */
public final class LootRules {
  /** For all the patterns that one item is tested with. */
  public static final int MAX_STEPS_AN_ITEM = 1_000_000;

  private static final LootRule NO_MATCH =
      new LootRule("", 0, LootAction.LEAVE, LootRule.NO_LIMIT, true, List.of());

  /** A rule that the item may or may not meet. */
  private record Undecided(LootRule rule, Truth truth, String doubt) {}

  private final int version;
  private final List<LootRule> rules;
  private final SalvageCombining combining;
  private final List<String> warnings;

  LootRules(int version, List<LootRule> rules, SalvageCombining combining, List<String> warnings) {
    this.version = version;
    this.rules = List.copyOf(rules);
    this.combining = combining;
    this.warnings = List.copyOf(warnings);
  }

  public int version() {
    return version;
  }

  public int size() {
    return rules.size();
  }

  /** How many rules that are enabled have this action. */
  public int count(LootAction action) {
    return (int) rules.stream().filter(rule -> rule.enabled() && rule.action() == action).count();
  }

  public int disabled() {
    return (int) rules.stream().filter(rule -> !rule.enabled()).count();
  }

  public SalvageCombining combining() {
    return combining;
  }

  /** Each begins with its line. */
  public List<String> warnings() {
    return warnings;
  }

  /** What the player has, and then what else is known that could be picked up. */
  public static List<Integer> itemsIn(World world) {
    InventoryQueries own = world.possessions();
    Stream<Integer> loose =
        world.objects().present().stream()
            .map(GameObject::id)
            .filter(id -> world.inventory().holdingOf(id).wielder() == 0);
    return Stream.concat(Stream.concat(own.equipment().stream(), own.packed().stream()), loose)
        .distinct()
        .filter(id -> Stream.ofNullable(own.describe(id)).anyMatch(InventoryQueries::isPortable))
        .toList();
  }

  /** Null for an object that is not known. */
  public @Nullable LootVerdict judge(World world, int item) {
    return judge(world, item, new StepBudget(MAX_STEPS_AN_ITEM));
  }

  public @Nullable LootVerdict judge(World world, int item, StepBudget budget) {
    LootCandidate candidate = LootCandidate.of(world, item, budget);
    return candidate == null ? null : judge(candidate);
  }

  LootVerdict judge(LootCandidate item) {
    List<Undecided> undecided = new ArrayList<>();
    for (LootRule rule : rules) {
      Truth truth = rule.test(item);
      if (truth == Truth.YES) {
        return decide(item, rule, undecided);
      }
      if (truth != Truth.NO) {
        undecided.add(new Undecided(rule, truth, item.doubt));
      }
    }
    return decide(item, NO_MATCH, undecided);
  }

  private static LootVerdict decide(LootCandidate item, LootRule met, List<Undecided> earlier) {
    Undecided unjudged = null;
    for (Undecided each : earlier) {
      if (each.rule.actsLike(met)) {
        continue;
      }
      if (each.truth == Truth.NEEDS_APPRAISAL || (each.truth == Truth.UNLIKELY && met.disposes())) {
        return verdict(item, met.disposes() ? NO_MATCH : met, true, "");
      }
      if (each.truth == Truth.UNKNOWN
          && (unjudged == null || (unjudged.rule.disposes() && !each.rule.disposes()))) {
        unjudged = each;
      }
    }
    if (unjudged == null) {
      return verdict(item, met, false, "");
    }
    String warning =
        "the rule "
            + LineReader.quote(unjudged.rule.name())
            + " at line "
            + unjudged.rule.line()
            + " cannot be judged: "
            + unjudged.doubt;
    return verdict(
        item, met.disposes() && !unjudged.rule.disposes() ? unjudged.rule : met, false, warning);
  }

  private static LootVerdict verdict(
      LootCandidate item, LootRule rule, boolean needsAppraisal, String warning) {
    boolean hasEnough =
        rule.keepUpTo() != LootRule.NO_LIMIT
            && item.looter.carriedBefore(item.id, item.description.name()) >= rule.keepUpTo();
    return new LootVerdict(
        hasEnough ? LootAction.LEAVE : rule.action(),
        rule.name(),
        needsAppraisal,
        Math.max(0, rule.keepUpTo()),
        item.protection(),
        warning);
  }
}
