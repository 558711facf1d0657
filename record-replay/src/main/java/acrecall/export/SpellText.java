package acrecall.export;

import acrecall.protocol.combat.DamageType;
import acrecall.protocol.combat.DamageTypeNames;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A server's sentence about a spell, parsed. No other message gives a spell's damage. The wording
 * is ACE's, which follows retail's.
 *
 * @param caster null for the player
 * @param target null for the player
 * @param spell null if it was resisted
 * @param damage null if it did none
 */
record SpellText(
    @Nullable String caster,
    @Nullable String target,
    @Nullable String spell,
    @Nullable Integer damage,
    int damageType,
    boolean critical) {
  /** Bounds the patterns' backtracking. */
  private static final int MAX_LENGTH = 300;

  /** Only the verb tells a projectile's damage type. */
  private static final Map<Integer, String> VERBS =
      Map.of(
          DamageType.SLASH, "mangle|slash|cut|scratch",
          DamageType.PIERCE, "gore|impale|stab|nick",
          DamageType.BLUDGEON, "crush|smash|bash|graze",
          DamageType.FIRE, "incinerate|burn|scorch|singe",
          DamageType.COLD, "freeze|frost|chill|numb",
          DamageType.ACID, "dissolve|corrode|sear|blister",
          DamageType.ELECTRIC, "blast|jolt|shock|spark",
          DamageType.NETHER, "eradicate|wither|twist|scar",
          DamageType.HEALTH, "deplete|siphon|exhaust|drain");

  private static final Pattern PREFIXES =
      Pattern.compile("^(?:Critical hit! +|Overpower! +|Sneak Attack! +)*");

  /** The first that matches counts. A sentence with an {@code amount} is about damage. */
  private static final List<Pattern> SENTENCES =
      Stream.of(
              "You (?<verb>[a-z]+) <target> for <amount> with <spell>\\.(?: Your .*)?",
              "<caster> (?<verb>[a-z]+) you for <amount> with <spell>\\.(?: Your .*)?",
              "With <spell> you drain <amount> of <vital> from <target>\\.",
              "With <spell> you restore \\d+ points? of \\w+ to <target>\\.",
              "<caster> casts <spell> and drains <amount> of your <vital>\\.",
              "<caster> casts? <spell> and (?:restores?|drain) \\d+ points? of your \\w+\\.",
              "You lose <amount> of <vital> due to <caster> casting <spell> on you",
              "You (?:gain|lose) \\d+ points? of \\w+ due to casting <spell> on <target>",
              "You gain \\d+ points? of \\w+ due to <caster> casting <spell> on you",
              "<target> resists your spell",
              "You resist the spell cast by <caster>",
              "<caster> casts? <spell> on (?:your )?<target>(?:, (?:refreshing|surpassing|but) .*| and (?:dispel|lose|fail).*)?")
          .map(
              sentence ->
                  Pattern.compile(
                      sentence
                          .replaceAll("<(caster|target|spell)>", "(?<$1>.+?)")
                          .replace("<amount>", "(?<amount>\\d{1,9}) points?")
                          .replace("<vital>", "(?<vital>health|stamina|mana)")))
          .toList();

  static @Nullable SpellText parse(String line) {
    if (line.length() > MAX_LENGTH) {
      return null;
    }
    String text = PREFIXES.matcher(line.strip()).replaceFirst("");
    for (Pattern sentence : SENTENCES) {
      Matcher found = sentence.matcher(text);
      if (found.matches()) {
        String amount = group(found, "amount");
        return new SpellText(
            nameOf(group(found, "caster")),
            nameOf(group(found, "target")),
            group(found, "spell"),
            amount == null ? null : Integer.valueOf(amount),
            damageTypeOf(group(found, "vital"), group(found, "verb")),
            line.startsWith("Critical hit!"));
      }
    }
    return null;
  }

  private static @Nullable String group(Matcher found, String name) {
    return found.namedGroups().containsKey(name) ? found.group(name) : null;
  }

  private static @Nullable String nameOf(@Nullable String word) {
    return word == null || word.matches("You|you|yourself") ? null : word;
  }

  private static int damageTypeOf(@Nullable String vital, @Nullable String verb) {
    if (vital != null) {
      return DamageTypeNames.NAMES.valueOf(vital).orElseThrow();
    }
    return VERBS.entrySet().stream()
        .filter(type -> verb != null && verb.matches("(?:" + type.getValue() + ")(?:e?s)?"))
        .map(Map.Entry::getKey)
        .findFirst()
        .orElse(DamageType.UNDEF);
  }
}
