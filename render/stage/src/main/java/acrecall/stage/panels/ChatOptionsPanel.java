package acrecall.stage.panels;

import acrecall.codec.state.State;
import acrecall.protocol.options.OptionId;
import acrecall.sim.chat.AsciiTransliterator;
import acrecall.sim.chat.Chat;
import acrecall.sim.event.CharacterCommand;
import acrecall.stage.input.ChatColour;
import acrecall.stage.input.ChatLineKind;
import acrecall.stage.input.ChatSettings;
import acrecall.stage.input.ChatView;
import acrecall.stage.ui.PanelContext;
import acrecall.stage.ui.UiPanel;
import acrecall.stage.widget.ListItem;
import acrecall.stage.widget.TextField;
import acrecall.stage.widget.UiColours;
import acrecall.stage.widget.WidgetTree;
import java.util.stream.IntStream;

/**
 * Edits the title and the filter of each chat tab and window, and the colour of each kind of line.
 */
@State
final class ChatOptionsPanel extends UiPanel {
  final TextField name = textField("name");
  boolean open;

  /** The tab or window that is being edited. */
  int view;

  ChatOptionsPanel() {
    super("chatoptions");
  }

  /** Opens it at a tab or window, or closes it if it is there. */
  void toggle(int wanted, PanelContext ui) {
    if (open && view == wanted) {
      close(ui);
    } else {
      open = true;
      select(wanted, ui);
      ui.raise(name());
    }
  }

  @Override
  public boolean isShown(PanelContext ui) {
    return open && ui.isPlaying();
  }

  @Override
  public boolean close(PanelContext ui) {
    rename(ui);
    open = false;
    return true;
  }

  @Override
  public void present(WidgetTree widgets, PanelContext ui) {
    ChatViews views = views(ui);
    ChatView edited = views.get(view);
    boolean timestamps = ui.world().character().has(OptionId.DISPLAY_TIMESTAMPS);
    widgets.rows(
        "views",
        IntStream.range(0, views.settings.views().size()).boxed().toList(),
        index -> viewRow(index, ui));
    widgets.field(name, Chat.MAX_TITLE_CHARS, () -> rename(ui)).text(edited.title());
    widgets.button("open", view != 0, () -> views.toggle(view, ui)).highlighted(edited.open());
    widgets.rows("kinds", ChatLineKind.ALL, kind -> kindRow(kind, ui));
    widgets.at("all").click(() -> views.change(view, old -> old.withKinds(ChatView.ALL_KINDS), ui));
    widgets.at("none").click(() -> views.change(view, old -> old.withKinds(0), ui));
    widgets.at("colours").click(() -> change(views.settings.withUsualColours(), ui));
    widgets
        .button(
            "timestamps",
            true,
            new CharacterCommand.SetOption(OptionId.DISPLAY_TIMESTAMPS, !timestamps))
        .highlighted(timestamps);
  }

  private ListItem viewRow(int index, PanelContext ui) {
    ChatView shown = views(ui).get(index);
    String place = index < ChatSettings.TABS ? "Tab" : "Window " + (index - ChatSettings.TABS + 1);
    return new ListItem(place + ": " + shown.title())
        .tip(shown.title())
        .colour(shown.open() ? 0 : UiColours.DIM)
        .highlighted(index == view)
        .click(() -> select(index, ui));
  }

  private ListItem kindRow(ChatLineKind kind, PanelContext ui) {
    ChatViews views = views(ui);
    int rgb = views.settings.rgbOf(kind);
    return new ListItem(kind.label)
        .value(ChatColour.nameOf(rgb).replace('-', ' '))
        .colour(views.settings.colourOf(kind))
        .ticked(views.get(view).shows(kind))
        .click(() -> views.change(view, old -> old.withKinds(old.kinds() ^ kind.bit()), ui))
        .step(places -> change(views.settings.withColour(kind, ChatColour.step(rgb, places)), ui));
  }

  private void select(int index, PanelContext ui) {
    rename(ui);
    view = index;
  }

  /** Gives the edited tab or window the title that has been typed, if any. */
  private void rename(PanelContext ui) {
    String title = AsciiTransliterator.nearest(name.take());
    if (!title.isBlank()) {
      views(ui).change(view, old -> old.withTitle(title), ui);
    }
  }

  private static void change(ChatSettings settings, PanelContext ui) {
    views(ui).use(settings);
    views(ui).save(ui);
  }

  private static ChatViews views(PanelContext ui) {
    return ui.panel(ChatPanel.class).views;
  }
}
