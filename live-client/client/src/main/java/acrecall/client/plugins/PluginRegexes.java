package acrecall.client.plugins;

import acrecall.plugin.RegexMatch;
import acrecall.regex.BoundedRegex;
import acrecall.regex.StepBudget;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.TreeMap;
import java.util.function.LongConsumer;

/** Runs one plugin's regular expressions, and caches the latest. */
final class PluginRegexes {
  static final int STEPS_AN_INSTRUCTION = 4;
  private static final int MAX_CACHED = 32;
  private static final int REFUSAL_INSTRUCTIONS = 50_000;

  private final SequencedMap<String, BoundedRegex> cache = new LinkedHashMap<>();
  private final LongConsumer charge;

  PluginRegexes(LongConsumer charge) {
    this.charge = charge;
  }

  Optional<RegexMatch> find(String pattern, String text) {
    BoundedRegex regex = compiled(pattern);
    StepBudget budget = new StepBudget(BoundedRegex.MAX_STEPS);
    try {
      return Optional.ofNullable(regex.find(text, budget)).map(match -> copy(regex, match, text));
    } finally {
      charge.accept(budget.spent() / STEPS_AN_INSTRUCTION);
    }
  }

  private BoundedRegex compiled(String pattern) {
    BoundedRegex regex = cache.get(pattern);
    if (regex == null) {
      try {
        regex = new BoundedRegex(pattern);
      } finally {
        charge.accept(regex == null ? REFUSAL_INSTRUCTIONS : regex.size());
      }
    }
    cache.putLast(pattern, regex);
    if (cache.size() > MAX_CACHED) {
      cache.pollFirstEntry();
    }
    return regex;
  }

  private static RegexMatch copy(BoundedRegex regex, BoundedRegex.Match match, String text) {
    List<String> groups = match.groups();
    Map<String, String> named = new TreeMap<>();
    for (int i = 1; i < groups.size(); i++) {
      if (!Character.isDigit(regex.groupNames().get(i).charAt(0))) {
        named.put(regex.groupNames().get(i), groups.get(i));
      }
    }
    return new RegexMatch(
        groups.getFirst(),
        text.substring(0, match.start()),
        text.substring(match.end()),
        groups.subList(1, groups.size()),
        named);
  }
}
