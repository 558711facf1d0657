package acrecall.stage.ui;

import static java.util.Objects.requireNonNull;

import acrecall.codec.annotations.ObjectId;
import acrecall.codec.state.State;
import acrecall.stage.input.Input;
import acrecall.stage.input.KeyCodes;
import acrecall.stage.widget.TextField;
import acrecall.stage.widget.Widget;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tracks the text field that has the keyboard focus, and edits its text. */
@State
public final class TextEditor {
  public static final int MAX_HISTORY = 100;

  /** The field's key; empty while no field has the focus. */
  String field = "";

  /** Its text is only placeholders, which can be added and taken back at the end. */
  boolean secret;

  int caret;
  int anchor;
  List<String> history = List.of();

  /** The character that typed the history. */
  @ObjectId int historyOwner;

  /** How far back in the input history the field's text is from. */
  int recalled;

  public boolean hasFocus() {
    return !field.isEmpty();
  }

  public boolean hasSelection() {
    return caret != anchor;
  }

  public boolean isSecret() {
    return secret;
  }

  public Input.FieldState fieldState(PanelRegistry panels) {
    return new Input.FieldState(field, panels.textOf(field), caret, anchor);
  }

  boolean has(String key) {
    return field.equals(key);
  }

  /** Focuses a field, with the caret at the end of its text. */
  void focus(TextField target, boolean isSecret) {
    field = target.key();
    secret = isSecret;
    recalled = 0;
    moveTo(target.text().length(), false);
  }

  void blur() {
    field = "";
    secret = false;
    moveTo(0, false);
  }

  /** Another character does not get the last one's lines. */
  void setCharacter(int character) {
    if (character != historyOwner) {
      historyOwner = character;
      history = List.of();
      recalled = 0;
    }
  }

  /** Adds a line to the history that the up arrow recalls. */
  public void remember(String line) {
    history =
        Stream.concat(Stream.of(line), history.stream().filter(old -> !old.equals(line)))
            .limit(MAX_HISTORY)
            .toList();
    recalled = 0;
  }

  public void selectAll(String text) {
    anchor = 0;
    moveTo(text.length(), true);
  }

  void moveTo(int place, boolean selecting) {
    caret = place;
    anchor = selecting ? anchor : place;
  }

  /** The widget is the shown one with the state's key, if there is one. */
  void restore(Input.FieldState state, @Nullable Widget widget) {
    if (widget == null || widget.field == null) {
      blur();
      return;
    }
    widget.field.set(state.text());
    if (!has(widget.key)) {
      focus(widget.field, widget.secret);
    }
    moveTo(Math.clamp(state.anchor(), 0, state.text().length()), false);
    moveTo(Math.clamp(state.caret(), 0, state.text().length()), true);
  }

  /** A panel may have changed the text. */
  public void clampCaret(PanelRegistry panels) {
    int length = hasFocus() ? panels.textOf(field).length() : 0;
    if (caret > length || anchor > length) {
      moveTo(length, false);
    }
  }

  /** Replaces what is selected. */
  void insert(String typed, Widget widget) {
    String old = widget.typed();
    String before = old.substring(0, Math.min(caret, anchor));
    String after = old.substring(Math.max(caret, anchor));
    String clean = typed.replaceAll("\\p{Cntrl}+", " ");
    clean =
        clean.substring(
            0,
            Math.clamp(
                (long) widget.maxLength - before.length() - after.length(), 0, clean.length()));
    requireNonNull(widget.field).set(before + clean + after);
    moveTo(before.length() + clean.length(), false);
  }

  void press(Input.Key key, Widget widget, UiHost host) {
    String text = widget.typed();
    boolean selecting = (key.modifiers() & KeyCodes.SHIFT) != 0;
    boolean control = (key.modifiers() & (KeyCodes.CONTROL | KeyCodes.ALT)) == KeyCodes.CONTROL;
    if (secret && key.key() != KeyCodes.BACKSPACE) {
      return;
    }
    switch (key.key()) {
      case KeyCodes.LEFT ->
          moveTo(
              caret != anchor && !selecting ? Math.min(caret, anchor) : next(text, -1, control),
              selecting);
      case KeyCodes.RIGHT ->
          moveTo(
              caret != anchor && !selecting ? Math.max(caret, anchor) : next(text, 1, control),
              selecting);
      case KeyCodes.HOME -> moveTo(0, selecting);
      case KeyCodes.END -> moveTo(text.length(), selecting);
      case KeyCodes.BACKSPACE, KeyCodes.DELETE -> {
        if (caret == anchor) {
          moveTo(next(text, key.key() == KeyCodes.DELETE ? 1 : -1, control), true);
        }
        insert("", widget);
      }
      case KeyCodes.UP, KeyCodes.DOWN -> {
        if (widget.fromEnd) {
          recalled =
              Math.clamp(recalled + (key.key() == KeyCodes.UP ? 1L : -1L), 0, history.size());
          selectAll(text);
          insert(recalled == 0 ? "" : history.get(recalled - 1), widget);
        }
      }
      default -> {
        if (control) {
          useClipboard(host.controls().keyboard().chordKey(key), text, widget, host);
        }
      }
    }
  }

  private void useClipboard(int letter, String text, Widget widget, UiHost host) {
    if (letter == 'A') {
      selectAll(text);
    } else if ((letter == 'C' || letter == 'X') && caret != anchor) {
      host.requestHost(
          new HostRequest.Copy(text.substring(Math.min(caret, anchor), Math.max(caret, anchor))));
      if (letter == 'X') {
        insert("", widget);
      }
    }
  }

  /** One character or one word away from the caret. */
  private int next(String text, int way, boolean byWord) {
    int at = Math.clamp((long) caret + way, 0, text.length());
    while (byWord
        && at > 0
        && at < text.length()
        && !(text.charAt(at - 1) == ' ' && text.charAt(at) != ' ')) {
      at += way;
    }
    return at;
  }
}
