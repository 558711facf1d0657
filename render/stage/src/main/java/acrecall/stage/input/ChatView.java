package acrecall.stage.input;

import acrecall.codec.wire.U8;
import acrecall.codec.wire.Wire;
import acrecall.sim.chat.Chat;

/**
 * A tab of the main chat window, or a floating chat window.
 *
 * @param kinds the bits of the {@link ChatLineKind}s that it shows
 * @param size of a floating window
 */
@Wire
public record ChatView(String title, int kinds, @U8 boolean open, PanelSize size) {
  public static final int ALL_KINDS = -1;

  /** Keeps the title to what a line of the settings can hold. */
  public ChatView {
    title = title.replace('"', '\'').replaceAll("[^ -~]", "?");
    title = title.substring(0, Math.min(title.length(), Chat.MAX_TITLE_CHARS)).strip();
  }

  public boolean shows(ChatLineKind kind) {
    return (kinds & kind.bit()) != 0;
  }

  public ChatView withTitle(String other) {
    return new ChatView(other, kinds, open, size);
  }

  public ChatView withKinds(int others) {
    return new ChatView(title, others, open, size);
  }

  public ChatView withOpen(boolean on) {
    return new ChatView(title, kinds, on, size);
  }

  public ChatView withSize(PanelSize other) {
    return new ChatView(title, kinds, open, other);
  }
}
