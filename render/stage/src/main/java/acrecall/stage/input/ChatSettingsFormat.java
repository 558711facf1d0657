package acrecall.stage.input;

import acrecall.codec.BadInputException;
import acrecall.sim.chat.Chat;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The names and values that {@link ChatSettings} have in the settings file. */
public final class ChatSettingsFormat {
  public static final String PREFIX = "chat.";

  private static final Pattern SIZE = Pattern.compile("(\\d{1,5})\\s*,\\s*(\\d{1,5})");
  private static final int ALL_BITS = ChatLineKind.ALL.stream().mapToInt(ChatLineKind::bit).sum();

  private ChatSettingsFormat() {}

  /** Each value by its name, in the order of a file. */
  public static Map<String, String> format(ChatSettings settings) {
    Map<String, String> values = new LinkedHashMap<>();
    values.put(PREFIX + "size", format(settings.size()));
    for (int i = 0; i < settings.views().size(); i++) {
      ChatView view = settings.views().get(i);
      values.put(prefixOf(i) + "title", '"' + view.title() + '"');
      values.put(prefixOf(i) + "shows", formatKinds(view));
      if (i > 0) {
        values.put(prefixOf(i) + "open", view.open() ? "on" : "off");
      }
      if (i >= ChatSettings.TABS) {
        values.put(prefixOf(i) + "size", format(view.size()));
      }
    }
    for (ChatLineKind kind : ChatLineKind.ALL) {
      values.put(colourName(kind), ChatColour.nameOf(settings.rgbOf(kind)));
    }
    return values;
  }

  /**
   * The settings with one value changed. Throws {@link BadInputException} for a bad name or value.
   */
  public static ChatSettings parse(ChatSettings settings, String name, String value) {
    if (!format(settings).containsKey(name)) {
      throw new BadInputException("there is no setting '" + name + "'");
    }
    for (ChatLineKind kind : ChatLineKind.ALL) {
      if (name.equals(colourName(kind))) {
        return settings.withColour(kind, parseColour(name, value));
      }
    }
    for (int i = 0; i < settings.views().size(); i++) {
      if (name.startsWith(prefixOf(i))) {
        return settings.withView(i, view -> parse(view, name, value));
      }
    }
    return settings.withSize(parseSize(name, value));
  }

  private static ChatView parse(ChatView view, String name, String value) {
    return switch (name.substring(name.lastIndexOf('.') + 1)) {
      case "title" -> {
        if (!view.withTitle(value).title().equals(value)) {
          throw bad(
              name, "up to " + Chat.MAX_TITLE_CHARS + " ASCII characters other than \"", value);
        }
        yield view.withTitle(value);
      }
      case "shows" -> view.withKinds(parseKinds(name, value));
      case "open" ->
          switch (value.toLowerCase(Locale.ROOT)) {
            case "on" -> view.withOpen(true);
            case "off" -> view.withOpen(false);
            default -> throw bad(name, "on or off", value);
          };
      default -> view.withSize(parseSize(name, value));
    };
  }

  private static String prefixOf(int view) {
    return PREFIX
        + (view < ChatSettings.TABS
            ? "tab" + (view + 1)
            : "window" + (view - ChatSettings.TABS + 1))
        + ".";
  }

  private static String colourName(ChatLineKind kind) {
    return PREFIX + "colour." + kind.settingName();
  }

  private static String format(PanelSize size) {
    return size.width() + ", " + size.height();
  }

  private static PanelSize parseSize(String name, String value) {
    Matcher size = SIZE.matcher(value);
    if (!size.matches()) {
      throw bad(name, "a width and a height, as in 600, 200, or 0, 0 for the usual size", value);
    }
    return new PanelSize(Integer.parseInt(size.group(1)), Integer.parseInt(size.group(2)));
  }

  private static String formatKinds(ChatView view) {
    int kinds = view.kinds() & ALL_BITS;
    return kinds == ALL_BITS ? "all" : kinds == 0 ? "none" : namesOf(view::shows);
  }

  private static String namesOf(Predicate<ChatLineKind> filter) {
    return ChatLineKind.ALL.stream()
        .filter(filter)
        .map(ChatLineKind::settingName)
        .collect(Collectors.joining(", "));
  }

  private static int parseKinds(String name, String value) {
    int kinds = 0;
    for (String word : value.toLowerCase(Locale.ROOT).split("\\s*,\\s*", -1)) {
      kinds |=
          switch (word) {
            case "all" -> ChatView.ALL_KINDS;
            case "none" -> 0;
            default ->
                ChatLineKind.ALL.stream()
                    .filter(kind -> kind.settingName().equals(word))
                    .findFirst()
                    .orElseThrow(
                        () -> bad(name, "all, none, or some of " + namesOf(_ -> true), word))
                    .bit();
          };
    }
    return kinds;
  }

  private static int parseColour(String name, String value) {
    if (value.matches("\\p{XDigit}{6}")) {
      return Integer.parseInt(value, 16);
    }
    return Arrays.stream(ChatColour.values())
        .map(colour -> colour.rgb)
        .filter(rgb -> ChatColour.nameOf(rgb).equalsIgnoreCase(value))
        .findFirst()
        .orElseThrow(
            () -> bad(name, "a colour such as orange, or FFA040 with no # before it", value));
  }

  private static BadInputException bad(String name, String expected, String value) {
    return new BadInputException(name + " is " + expected + ", not '" + value + "'");
  }
}
