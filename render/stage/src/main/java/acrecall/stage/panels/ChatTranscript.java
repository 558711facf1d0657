package acrecall.stage.panels;

import acrecall.codec.state.State;
import acrecall.stage.input.Input;
import acrecall.stage.input.KeyCodes;
import acrecall.stage.ui.HostRequest;
import acrecall.stage.ui.PanelContext;
import acrecall.stage.widget.ListItem;
import acrecall.stage.widget.TextField;
import acrecall.stage.widget.Widget;
import acrecall.stage.widget.WidgetTree;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The list of lines in one chat window: selecting and copying its text, and keeping its place while
 * it is scrolled back.
 */
@State
final class ChatTranscript {
  /**
   * A gap between characters, by the number of its line, so that new lines and resizing leave it
   * where it is.
   */
  record Position(long line, int offset) {
    /**
     * Where it falls in a line's text, which is at the start or the end for a position in another
     * line.
     */
    int offsetIn(ChatFormatter.Entry entry) {
      int length = entry.text().length();
      return line < entry.number() ? 0 : line > entry.number() ? length : Math.min(offset, length);
    }
  }

  /** The key of its widget. */
  final String key;

  /** Where the mouse button went down. */
  @Nullable Position anchor;

  /** Where it was dragged to; null while nothing is selected. */
  @Nullable Position caret;

  /** How many lines there were at the last scroll, and when it left the end. */
  long countAtScroll;

  long countAtEnd;

  ChatTranscript(String key) {
    this.key = key;
  }

  /** Takes the field in which a click on a name begins a tell. */
  void present(WidgetTree widgets, int view, TextField input, PanelContext ui) {
    ChatPanel chat = ui.panel(ChatPanel.class);
    List<ChatFormatter.Entry> entries = chat.entries(view, ui);
    Widget list =
        widgets
            .at("lines")
            .wrapped(entries.stream().map(entry -> paragraph(entry, chat)).toList())
            .fromEnd();
    Widget unread = widgets.at("unread").shown(false);
    Consumer<String> tell = name -> ChatPanel.beginTell(name, input, ui);
    if (!chat.views.configured) {
      for (ListItem row : list.items) {
        String speaker = entries.get(row.paragraph).speaker();
        row.onClick = speaker.isEmpty() ? null : () -> tell.accept(speaker);
      }
      return;
    }
    list.selector = new Selector(entries, tell);
    list.onScroll = () -> onScroll(ui);
    for (ListItem row : list.items) {
      ChatFormatter.Entry entry = entries.get(row.paragraph);
      row.selectedFrom = Math.clamp((long) selectedFrom(entry) - row.start, 0, row.text.length());
      row.selectedTo = Math.clamp((long) selectedTo(entry) - row.start, 0, row.text.length());
      list.rowsSinceScroll += entry.number() >= countAtScroll ? 1 : 0;
    }
    unread
        .shown(
            ui.state().scrollOf(key) > 0
                && list.maxScroll() > 0
                && entries.getLast().number() >= countAtEnd)
        .tip("There are new lines below")
        .click(() -> ui.resetScroll(key));
  }

  /** Copies the selection at Ctrl+C, and returns whether it did. Any click ends the selection. */
  boolean onInput(Input input, int view, PanelContext ui) {
    if (!(input instanceof Input.Key pressed) || !pressed.down()) {
      return false;
    }
    if (pressed.key() == KeyCodes.MOUSE_LEFT) {
      deselect();
    }
    if (caret == null
        || (pressed.modifiers() & (KeyCodes.CONTROL | KeyCodes.ALT)) != KeyCodes.CONTROL
        || ui.host().controls().keyboard().chordKey(pressed) != 'C'
        || ui.state().editor.hasSelection()) {
      return false;
    }
    String text =
        ui.panel(ChatPanel.class).entries(view, ui).stream()
            .map(entry -> entry.maskedText().substring(selectedFrom(entry), selectedTo(entry)))
            .filter(part -> !part.isEmpty())
            .collect(Collectors.joining("\n"))
            .replaceAll("[\\p{Cc}&&[^\\n]]", " ");
    if (!text.isEmpty()) {
      ui.host().requestHost(new HostRequest.Copy(text));
    }
    return true;
  }

  /** Goes to the end, with nothing selected. */
  void reset(PanelContext ui) {
    deselect();
    ui.resetScroll(key);
  }

  private void deselect() {
    anchor = null;
    caret = null;
  }

  private void onScroll(PanelContext ui) {
    countAtScroll = ui.world().chat().count();
    countAtEnd = ui.state().scrollOf(key) == 0 ? countAtScroll : countAtEnd;
  }

  private int selectedFrom(ChatFormatter.Entry entry) {
    return anchor == null || caret == null
        ? 0
        : Math.min(anchor.offsetIn(entry), caret.offsetIn(entry));
  }

  private int selectedTo(ChatFormatter.Entry entry) {
    return anchor == null || caret == null
        ? 0
        : Math.max(anchor.offsetIn(entry), caret.offsetIn(entry));
  }

  private static ListItem paragraph(ChatFormatter.Entry entry, ChatPanel chat) {
    ListItem paragraph =
        new ListItem(entry.text()).colour(chat.views.settings.colourOf(entry.kind()));
    paragraph.maskedText = entry.maskedText();
    return paragraph;
  }

  private final class Selector implements Widget.TextSelector {
    private final List<ChatFormatter.Entry> entries;
    private final Consumer<String> tell;

    Selector(List<ChatFormatter.Entry> entries, Consumer<String> tell) {
      this.entries = entries;
      this.tell = tell;
    }

    @Override
    public void press(ListItem row, int column) {
      anchor = positionOf(row, column);
    }

    @Override
    public void dragTo(ListItem row, int column) {
      caret = positionOf(row, column);
    }

    @Override
    public void click() {
      for (ChatFormatter.Entry entry : entries) {
        if (anchor != null && anchor.line == entry.number() && !entry.speaker().isEmpty()) {
          int inName = anchor.offset - entry.speakerStart();
          if (inName >= 0 && inName <= entry.speaker().length()) {
            tell.accept(entry.speaker());
          }
        }
      }
    }

    private Position positionOf(ListItem row, int column) {
      return new Position(entries.get(row.paragraph).number(), row.start + column);
    }
  }
}
