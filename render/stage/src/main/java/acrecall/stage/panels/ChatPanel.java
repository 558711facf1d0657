package acrecall.stage.panels;

import acrecall.codec.annotations.ObjectId;
import acrecall.codec.state.State;
import acrecall.content.layout.PanelLayout;
import acrecall.content.layout.PanelLayouts;
import acrecall.protocol.options.OptionId;
import acrecall.sim.event.SocialCommand;
import acrecall.sim.rules.commands.ChatAction;
import acrecall.sim.rules.commands.ChatCommandParser;
import acrecall.sim.rules.commands.WindowAction;
import acrecall.stage.input.ChatSettings;
import acrecall.stage.input.Input;
import acrecall.stage.input.InputActions;
import acrecall.stage.input.PanelSize;
import acrecall.stage.ui.PanelContext;
import acrecall.stage.ui.Resizable;
import acrecall.stage.ui.UiPanel;
import acrecall.stage.widget.TextField;
import acrecall.stage.widget.Widget;
import acrecall.stage.widget.WidgetTree;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The main chat window: its tabs, the lines of the selected one, and the input line. It keeps what
 * all chat windows share.
 */
@State
final class ChatPanel extends UiPanel implements Resizable {
  private static final int MAX_TYPED = 255;
  private static final int SELECTED_TAB = -1;
  private static final PanelSize MINIMUM_SIZE = new PanelSize(300, 100);
  private static final PanelLayout TAB_BAR = PanelLayouts.named("chattabs");
  private static final List<String> CHANNELS =
      List.of("Say", "Fellow", "Alleg.", "Gen.", "Trade", "LFG");
  private static final List<String> PREFIXES =
      List.of("", "/fellow ", "/a ", "/general ", "/trade ", "/lfg ");

  final TextField input = textField("input");
  final ChatViews views = new ChatViews();
  final ChatFormatter formatter = new ChatFormatter();
  final ChatTranscript transcript = new ChatTranscript("chat.lines");
  int channel;
  boolean tall;

  /**
   * The view in which the coming {@code /clear} or {@code /title} was typed. A macro's is for the
   * selected tab.
   */
  int commandView = SELECTED_TAB;

  /** The last character that was played. */
  @ObjectId int character;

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
  public @Nullable PanelLayout header() {
    return views.configured ? TAB_BAR : null;
  }

  @Override
  public @Nullable Resizable resizable() {
    return views.configured ? this : null;
  }

  @Override
  public PanelSize size(PanelContext ui) {
    return views.settings.size();
  }

  @Override
  public PanelSize minimumSize() {
    return MINIMUM_SIZE;
  }

  @Override
  public void resize(PanelSize size, PanelContext ui) {
    tall = false;
    views.use(views.settings.withSize(size));
  }

  @Override
  public void saveSize(PanelContext ui) {
    views.save(ui);
  }

  @Override
  public void present(WidgetTree widgets, PanelContext ui) {
    ChatTabBar.present(widgets, this, ui);
    transcript.present(widgets, views.tab, input, ui);
    widgets
        .text("channel", channelName())
        .tip("Where plain lines go")
        .click(() -> channel = (channel + 1) % CHANNELS.size());
    presentInput(widgets, input, transcript, views.tab, ui).text("Press Enter to chat");
    widgets.at("taller").tip("Taller or shorter").click(() -> tall = !tall);
  }

  /** Sets up the input line of any chat window, and returns its field. */
  Widget presentInput(
      WidgetTree widgets, TextField field, ChatTranscript lines, int view, PanelContext ui) {
    Runnable send = () -> send(field, lines, view, ui);
    widgets.at("send").defaultCaption("Send").click(send);
    return widgets.field(field, MAX_TYPED, send).fromEnd();
  }

  @Override
  public boolean perform(String action, PanelContext ui) {
    switch (action) {
      case InputActions.CHAT -> ui.focus(input);
      case InputActions.REPLY -> beginLine("/reply ", input, ui);
      case InputActions.RETELL -> beginLine("/retell ", input, ui);
      case InputActions.REPLY_PATRON -> beginLine("/pr ", input, ui);
      case InputActions.REPLY_MONARCH -> beginLine("/mr ", input, ui);
      case InputActions.TELL_SELECTED -> {
        if (ui.objects().isCreature(ui.selected())) {
          beginTell(ui.world().possessions().nameOf(ui.selected()), ui);
        } else {
          ui.print("Select someone to speak to.");
        }
      }
      case InputActions.NEXT_CHAT_TAB -> selectTab(views.nextTab(), ui);
      default -> {
        return false;
      }
    }
    return true;
  }

  @Override
  public boolean onInput(Input input, PanelContext ui) {
    if (input instanceof Input.TimeOfDay(int seconds)) {
      formatter.setClock(seconds, ui.world().clock().tick());
    } else if (input instanceof Input.ChatConfigured(ChatSettings settings)) {
      views.configure(settings);
    }
    return transcript.onInput(input, views.tab, ui);
  }

  @Override
  public void onEvent(PanelContext ui) {
    int player = ui.world().player();
    if (player != 0 && player != character) {
      character = player;
      views.unread = 0;
      input.set("");
      transcript.reset(ui);
    }
    views.markUnread(ui.world().chat());
  }

  @Override
  public void onWindowCommand(ChatAction.ForWindow command, PanelContext ui) {
    int typedIn = commandView == SELECTED_TAB ? views.tab : commandView;
    commandView = SELECTED_TAB;
    if (command.action() == WindowAction.CLEAR_CHAT) {
      views.clear(view -> view == typedIn || !command.argument().isEmpty(), ui.world().chat());
    } else if (command.action() == WindowAction.SET_CHAT_TITLE) {
      views.change(typedIn, view -> view.withTitle(command.argument()), ui);
    }
  }

  String channelName() {
    return CHANNELS.get(channel);
  }

  List<ChatFormatter.Entry> entries(int view, PanelContext ui) {
    return formatter.entries(views.get(view), views.firstLines.get(view), ui);
  }

  void selectTab(int tab, PanelContext ui) {
    views.selectTab(tab);
    transcript.reset(ui);
  }

  void beginTell(String name, PanelContext ui) {
    beginTell(name, input, ui);
  }

  static void beginTell(String name, TextField field, PanelContext ui) {
    beginLine("/tell " + name + ", ", field, ui);
  }

  private static void beginLine(String start, TextField field, PanelContext ui) {
    field.set(start);
    ui.focus(field);
  }

  private void send(TextField field, ChatTranscript lines, int view, PanelContext ui) {
    String line = field.take().strip();
    if (line.isEmpty()) {
      return;
    }
    ui.state().editor.remember(line);
    lines.reset(ui);
    ChatAction.ForWindow command = ChatCommandParser.forWindow(ui.world(), line);
    if (command != null
        && (command.action() == WindowAction.CLEAR_CHAT
            || command.action() == WindowAction.SET_CHAT_TITLE)) {
      commandView = view;
    }
    ui.sendCommand(
        new SocialCommand.Type(
            "/@:*".indexOf(line.charAt(0)) >= 0 ? line : PREFIXES.get(channel) + line));
    if (ui.world().character().has(OptionId.STAY_IN_CHAT_MODE_AFTER_SENDING_MESSAGE)) {
      ui.focus(field);
    }
  }
}
