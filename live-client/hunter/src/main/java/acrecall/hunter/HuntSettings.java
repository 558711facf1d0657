package acrecall.hunter;

import acrecall.plugin.Game;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What the player has chosen. Names are in lower case.
 *
 * @param buffs empty for the best of each family
 * @param restock how many to carry of items by name, besides what the hunt began with
 */
record HuntSettings(
    String profile,
    String route,
    double range,
    List<String> prey,
    List<String> avoid,
    String weapon,
    String spell,
    List<String> buffs,
    double healBelow,
    Map<String, Integer> restock,
    Set<Expendable> expendable) {

  /** The kinds of item that are sold or salvaged only if the player says so. */
  enum Expendable {
    CARRIED,
    TINKERED,
    INSCRIBED
  }

  /** Throws {@link IllegalArgumentException} for a setting that is wrong. */
  static HuntSettings read(Game game) {
    String profile = text(game, "profile");
    if (profile.isEmpty()) {
      throw new IllegalArgumentException(
          "it needs a loot profile. Name a .utl file in the setting 'profile'.");
    }
    return new HuntSettings(
        profile,
        text(game, "route"),
        number(game, "range", 40, 150),
        words(game, "prey"),
        words(game, "avoid"),
        text(game, "weapon"),
        text(game, "spell"),
        words(game, "buffs"),
        number(game, "heal-below", 60, 99) / 100,
        restock(game),
        expendable(game));
  }

  private static String text(Game game, String name) {
    return game.setting(name).orElse("").strip();
  }

  private static List<String> words(Game game, String name) {
    return Stream.of(text(game, name).toLowerCase(Locale.ROOT).split(","))
        .map(String::strip)
        .filter(word -> !word.isEmpty())
        .toList();
  }

  private static double number(Game game, String name, int usual, int most) {
    String text = text(game, name);
    Matcher figure = Pattern.compile("(\\d{1,3}) ?[m%]?").matcher(text);
    if (text.isEmpty()) {
      return usual;
    }
    if (!figure.matches() || Integer.parseInt(figure.group(1)) > most) {
      throw new IllegalArgumentException(
          "the setting '"
              + name
              + "' is a whole number from 0 to "
              + most
              + ", not '"
              + text
              + "'.");
    }
    return Integer.parseInt(figure.group(1));
  }

  private static Map<String, Integer> restock(Game game) {
    Map<String, Integer> amounts = new TreeMap<>();
    for (String entry : words(game, "restock")) {
      Matcher parts = Pattern.compile("(\\d{1,4}) +(.+)").matcher(entry);
      if (!parts.matches()) {
        throw new IllegalArgumentException(
            "the setting 'restock' takes amounts and names, as in '2 Healing Kit, 100 Arrow', not '"
                + entry
                + "'.");
      }
      amounts.put(parts.group(2), Integer.valueOf(parts.group(1)));
    }
    return amounts;
  }

  private static Set<Expendable> expendable(Game game) {
    return words(game, "expendable").stream()
        .map(
            word ->
                Stream.of(Expendable.values())
                    .filter(kind -> kind.name().equalsIgnoreCase(word))
                    .findFirst()
                    .orElseThrow(
                        () ->
                            new IllegalArgumentException(
                                "the setting 'expendable' takes carried, tinkered and inscribed, not '"
                                    + word
                                    + "'.")))
        .collect(Collectors.toSet());
  }

  static String lower(String name) {
    return name.toLowerCase(Locale.ROOT);
  }
}
