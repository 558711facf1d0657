package acrecall.stage.input;

import static acrecall.stage.input.ChatLineKind.ALLEGIANCE;
import static acrecall.stage.input.ChatLineKind.COMBAT;
import static acrecall.stage.input.ChatLineKind.EMOTES;
import static acrecall.stage.input.ChatLineKind.FELLOWSHIP;
import static acrecall.stage.input.ChatLineKind.GENERAL;
import static acrecall.stage.input.ChatLineKind.LFG;
import static acrecall.stage.input.ChatLineKind.MAGIC;
import static acrecall.stage.input.ChatLineKind.MY_ATTACKS;
import static acrecall.stage.input.ChatLineKind.OLTHOI;
import static acrecall.stage.input.ChatLineKind.PATRON;
import static acrecall.stage.input.ChatLineKind.ROLEPLAY;
import static acrecall.stage.input.ChatLineKind.SENT_PATRON;
import static acrecall.stage.input.ChatLineKind.SENT_TELLS;
import static acrecall.stage.input.ChatLineKind.SOCIETY;
import static acrecall.stage.input.ChatLineKind.SPEECH;
import static acrecall.stage.input.ChatLineKind.SPELL_WORDS;
import static acrecall.stage.input.ChatLineKind.TELLS;
import static acrecall.stage.input.ChatLineKind.TRADE;

import acrecall.codec.wire.Wire;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * The chat's tabs, windows and colours.
 *
 * @param views the tabs, and then the floating windows
 * @param colours as RGB, in the order of {@link ChatLineKind}
 * @param size of the main window
 */
@Wire
public record ChatSettings(List<ChatView> views, List<Integer> colours, PanelSize size) {
  public static final int TABS = 5;
  public static final int WINDOWS = 4;

  /** The floating windows have retail's filters. */
  private static final List<ChatView> USUAL_VIEWS =
      List.of(
          new ChatView("All", ChatView.ALL_KINDS, true, PanelSize.USUAL),
          view(
              "Talk",
              true,
              SPEECH,
              EMOTES,
              TELLS,
              SENT_TELLS,
              FELLOWSHIP,
              ALLEGIANCE,
              PATRON,
              SENT_PATRON),
          view("Global", true, GENERAL, TRADE, LFG, ROLEPLAY, SOCIETY, OLTHOI),
          view("Fight", true, COMBAT, MY_ATTACKS, MAGIC, SPELL_WORDS),
          view("Tells", false, TELLS, SENT_TELLS),
          view("Speech, tells", false, SPEECH, EMOTES, TELLS, SENT_TELLS),
          view("Allegiance", false, ALLEGIANCE, PATRON, SENT_PATRON),
          view("Fellowship", false, FELLOWSHIP),
          view("Channels", false, GENERAL, TRADE, LFG, ROLEPLAY));

  private static final List<Integer> USUAL_COLOURS =
      ChatLineKind.ALL.stream().map(kind -> kind.usualColour.rgb).toList();

  public static final ChatSettings DEFAULT =
      new ChatSettings(USUAL_VIEWS, USUAL_COLOURS, PanelSize.USUAL);

  /** A recording can hold lists of any length. The first tab is always open. */
  public ChatSettings {
    views = completed(views, USUAL_VIEWS);
    views = replaced(views, 0, views.getFirst().withOpen(true));
    colours = completed(colours, USUAL_COLOURS);
  }

  public int rgbOf(ChatLineKind kind) {
    return colours.get(ChatLineKind.ALL.indexOf(kind));
  }

  /** Opaque, for drawing. */
  public int colourOf(ChatLineKind kind) {
    return 0xFF000000 | rgbOf(kind);
  }

  public ChatSettings withView(int index, UnaryOperator<ChatView> change) {
    return new ChatSettings(replaced(views, index, change.apply(views.get(index))), colours, size);
  }

  public ChatSettings withColour(ChatLineKind kind, int rgb) {
    return new ChatSettings(views, replaced(colours, ChatLineKind.ALL.indexOf(kind), rgb), size);
  }

  public ChatSettings withUsualColours() {
    return new ChatSettings(views, USUAL_COLOURS, size);
  }

  public ChatSettings withSize(PanelSize other) {
    return new ChatSettings(views, colours, other);
  }

  private static ChatView view(String title, boolean open, ChatLineKind... kinds) {
    return new ChatView(
        title, Arrays.stream(kinds).mapToInt(ChatLineKind::bit).sum(), open, PanelSize.USUAL);
  }

  private static <T> List<T> completed(List<T> given, List<T> usual) {
    return Stream.concat(given.stream(), usual.stream().skip(given.size()))
        .limit(usual.size())
        .toList();
  }

  private static <T> List<T> replaced(List<T> list, int index, T value) {
    List<T> copy = new ArrayList<>(list);
    copy.set(index, value);
    return List.copyOf(copy);
  }
}
