package acrecall.stage.panels;

import acrecall.codec.annotations.ObjectId;
import acrecall.codec.state.State;
import acrecall.content.layout.PanelLayout;
import acrecall.content.layout.PanelLayouts;
import acrecall.stage.input.ChatSettings;
import acrecall.stage.input.Input;
import acrecall.stage.input.InputActions;
import acrecall.stage.input.PanelSize;
import acrecall.stage.ui.PanelContext;
import acrecall.stage.ui.Resizable;
import acrecall.stage.ui.UiPanel;
import acrecall.stage.widget.TextField;
import acrecall.stage.widget.WidgetTree;

/** One of retail's four floating chat windows, with a filter and an input line of its own. */
@State
final class FloatingChatPanel extends UiPanel implements Resizable {
  static final String NAMES = "chatwindow[1-" + ChatSettings.WINDOWS + "]";

  /** As retail's. */
  private static final PanelSize MINIMUM_SIZE = new PanelSize(150, 76);

  private static final int SPACING = 108;

  /** From 0. */
  final int index;

  final TextField input = textField("input");
  final ChatTranscript transcript = new ChatTranscript(name() + ".lines");

  /** The last character that was played. */
  @ObjectId int character;

  FloatingChatPanel(int index) {
    super("chatwindow" + (index + 1));
    this.index = index;
  }

  /** They stand one under another. */
  @Override
  public PanelLayout panelLayout() {
    return PanelLayouts.named("chatwindow").withName(name()).lowered(index * SPACING);
  }

  @Override
  public boolean isShown(PanelContext ui) {
    return ui.world().session().phase().hasCharacter() && views(ui).isShown(view());
  }

  @Override
  public Resizable resizable() {
    return this;
  }

  @Override
  public PanelSize size(PanelContext ui) {
    return views(ui).get(view()).size();
  }

  @Override
  public PanelSize minimumSize() {
    return MINIMUM_SIZE;
  }

  @Override
  public void resize(PanelSize size, PanelContext ui) {
    views(ui).use(views(ui).settings.withView(view(), old -> old.withSize(size)));
  }

  @Override
  public void saveSize(PanelContext ui) {
    views(ui).save(ui);
  }

  @Override
  public void present(WidgetTree widgets, PanelContext ui) {
    ChatPanel chat = ui.panel(ChatPanel.class);
    widgets.text("title", chat.views.get(view()).title());
    // Escape leaves it open, as it does the main window.
    widgets.at("close").click(() -> chat.views.toggle(view(), ui));
    widgets
        .at("options")
        .tip("Filter and colours")
        .click(() -> ui.panel(ChatOptionsPanel.class).toggle(view(), ui));
    transcript.present(widgets, view(), input, ui);
    chat.presentInput(widgets, input, transcript, view(), ui).text(chat.channelName());
  }

  @Override
  public boolean perform(String action, PanelContext ui) {
    boolean own = action.equals(InputActions.CHAT_WINDOWS.get(index));
    if (own) {
      views(ui).toggle(view(), ui);
    }
    return own;
  }

  @Override
  public boolean onInput(Input input, PanelContext ui) {
    return transcript.onInput(input, view(), ui);
  }

  @Override
  public void onEvent(PanelContext ui) {
    int player = ui.world().player();
    if (player != 0 && player != character) {
      character = player;
      input.set("");
      transcript.reset(ui);
    }
  }

  private int view() {
    return ChatSettings.TABS + index;
  }

  private static ChatViews views(PanelContext ui) {
    return ui.panel(ChatPanel.class).views;
  }
}
