package acrecall.stage.panels;

import acrecall.codec.state.Derived;
import acrecall.codec.state.State;
import acrecall.content.records.rules.TabooTable;
import acrecall.protocol.chat.TextType;
import acrecall.protocol.options.OptionId;
import acrecall.sim.chat.Chat;
import acrecall.sim.event.Event;
import acrecall.sim.event.SocialCommand;
import acrecall.stage.input.Input;
import acrecall.stage.input.InputActions;
import acrecall.stage.ui.PanelContext;
import acrecall.stage.ui.UiPanel;
import acrecall.stage.widget.ListItem;
import acrecall.stage.widget.TextField;
import acrecall.stage.widget.UiColours;
import acrecall.stage.widget.WidgetTree;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The chat log and its input line. A click on a line begins a tell to its speaker. */
@State
final class ChatPanel extends UiPanel {
  private static final int MAX_TYPED = 255;
  private static final int SECONDS_A_DAY = 86_400;
  private static final List<String> CHANNELS =
      List.of("Say", "Fellow", "Alleg.", "Gen.", "Trade", "LFG");
  private static final List<String> PREFIXES =
      List.of("", "/fellow ", "/a ", "/general ", "/trade ", "/lfg ");

  final TextField input = textField("input");
  int channel;
  boolean tall;

  /**
   * The player's clock at tick 0. Until the host gives it, a timestamp is the time since the start.
   */
  int startSecondOfDay;

  @Derived private @Nullable LanguageFilter filter;

  /** The lines of the log after the filter, which is too slow to run on all of them each time. */
  @Derived private Map<Chat.Line, Chat.Line> filtered = Map.of();

  ChatPanel() {
    super("chat");
  }

  @Override
  public boolean isShown(PanelContext ui) {
    return ui.world().session().phase().hasCharacter();
  }

  @Override
  public int extraHeight(PanelContext ui) {
    return tall ? 288 : 0;
  }

  @Override
  public void present(WidgetTree widgets, PanelContext ui) {
    List<ListItem> lines = linesToShow(ui).stream().map(line -> row(line, ui)).toList();
    widgets.at("lines").wrapped(lines).fromEnd();
    widgets
        .text("channel", CHANNELS.get(channel))
        .tip("Where plain lines go")
        .click(() -> channel = (channel + 1) % CHANNELS.size());
    widgets.field(input, MAX_TYPED, () -> send(ui)).text("Press Enter to chat").fromEnd();
    widgets.at("send").defaultCaption("Send").click(() -> send(ui));
    widgets.at("taller").tip("Taller or shorter").click(() -> tall = !tall);
  }

  @Override
  public boolean perform(String action, PanelContext ui) {
    if (action.equals(InputActions.REPLY)) {
      input.set("/reply ");
    } else if (!action.equals(InputActions.CHAT)) {
      return false;
    }
    ui.focus(input);
    return true;
  }

  @Override
  public boolean onInput(Input input, PanelContext ui) {
    if (input instanceof Input.TimeOfDay(int seconds)) {
      startSecondOfDay =
          Math.floorMod(
              seconds - ui.world().clock().tick() / Event.TICKS_PER_SECOND, SECONDS_A_DAY);
    }
    return false;
  }

  /** The player's clock at a tick, in seconds since midnight. */
  int secondOfDayAt(long tick) {
    return Math.floorMod(startSecondOfDay + tick / Event.TICKS_PER_SECOND, SECONDS_A_DAY);
  }

  private List<Chat.Line> linesToShow(PanelContext ui) {
    List<Chat.Line> lines = ui.world().chat().lines();
    if (!ui.world().character().has(OptionId.FILTER_LANGUAGE)) {
      return lines;
    }
    filtered =
        lines.stream()
            .distinct()
            .collect(
                Collectors.toMap(
                    line -> line,
                    line -> filtered.containsKey(line) ? filtered.get(line) : filter(line, ui)));
    return lines.stream().map(filtered::get).toList();
  }

  private Chat.Line filter(Chat.Line line, PanelContext ui) {
    if (filter == null) {
      filter = new LanguageFilter(ui.host().content().record(TabooTable.ID, TabooTable.class));
    }
    return new Chat.Line(
        line.tick(),
        line.medium(),
        line.type(),
        line.speaker(),
        line.speakerName(),
        line.channel(),
        filter.apply(line.text()));
  }

  void beginTell(String name, PanelContext ui) {
    input.set("/tell " + name + ", ");
    ui.focus(input);
  }

  private void send(PanelContext ui) {
    String line = input.take().strip();
    if (line.isEmpty()) {
      return;
    }
    ui.state().editor.remember(line);
    ui.resetScroll("chat.lines");
    ui.sendCommand(
        new SocialCommand.Type(
            "/@:*".indexOf(line.charAt(0)) >= 0 ? line : PREFIXES.get(channel) + line));
    if (ui.world().character().has(OptionId.STAY_IN_CHAT_MODE_AFTER_SENDING_MESSAGE)) {
      ui.focus(input);
    }
  }

  private ListItem row(Chat.Line line, PanelContext ui) {
    int player = ui.world().player();
    int second = secondOfDayAt(line.tick());
    String time =
        ui.world().character().has(OptionId.DISPLAY_TIMESTAMPS)
            ? String.format(
                Locale.ROOT, "%02d:%02d:%02d ", second / 3600, second / 60 % 60, second % 60)
            : "";
    ListItem row = new ListItem(time + line.wordedFor(player)).colour(colourOf(line));
    row.maskedText = time + line.maskedFor(player);
    return line.speakerName().isEmpty() || line.speaker() == player
        ? row
        : row.click(() -> beginTell(line.speakerName(), ui));
  }

  private static int colourOf(Chat.Line line) {
    return switch (line.medium()) {
      case SPEECH -> 0xFFFFFFFF;
      case TELL -> 0xFFFFF060;
      case EMOTE -> 0xFFC8C8C0;
      case CHANNEL -> 0xFFB0D8F0;
      case SERVER ->
          switch (line.type()) {
            case TextType.COMBAT, TextType.COMBAT_ENEMY -> UiColours.BAD;
            case TextType.COMBAT_SELF -> 0xFFFFB090;
            case TextType.MAGIC, TextType.SPELLCASTING -> 0xFF78C0FF;
            case TextType.OUTGOING_TELL -> 0xFFD8D070;
            case TextType.SYSTEM -> 0xFFFFA8FF;
            case TextType.ADVANCEMENT -> 0xFF60E8E0;
            default -> UiColours.GOOD;
          };
    };
  }
}
