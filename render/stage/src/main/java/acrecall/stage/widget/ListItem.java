package acrecall.stage.widget;

import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** One row of a list, or one square of a grid. */
public final class ListItem {
  public final String text;

  /** The text with any password masked, at the same length. */
  public String maskedText;

  public String value = "";
  public String tip = "";
  public int colour;
  public Icon icon = Icon.NONE;
  public boolean highlighted;

  /** Its row looks like a text field. */
  public boolean boxed;

  /** The filled fraction of a row's bar, or the darkened one of a square; below 0 it has none. */
  public float progress = -1;

  /** How full the pack in a square is; below 0 it has no such bar. */
  public float fullness = -1;

  /** For a row of wrapped text: which paragraph it is from, and where in that it starts. */
  public int paragraph;

  public int start;

  /** The part of its text that is selected. */
  public int selectedFrom;

  public int selectedTo;

  public @Nullable Boolean ticked;
  public @Nullable DragPayload payload;
  public @Nullable Runnable onClick;
  public @Nullable Runnable onDoubleClick;
  public @Nullable Runnable onRightClick;

  /** Is given -1 or 1 by the arrows on either side of its value. */
  public @Nullable IntConsumer onStep;

  public ListItem(String text) {
    this.text = text;
    maskedText = text;
  }

  public ListItem value(Object shown) {
    value = String.valueOf(shown);
    return this;
  }

  public ListItem tip(String words) {
    tip = words;
    return this;
  }

  public ListItem colour(int textColour) {
    colour = textColour;
    return this;
  }

  public boolean hasIcon() {
    return icon.picture() != 0;
  }

  public ListItem icon(Icon pictures) {
    icon = pictures;
    return this;
  }

  public ListItem highlighted(boolean on) {
    highlighted = on;
    return this;
  }

  public ListItem boxed() {
    boxed = true;
    return this;
  }

  public ListItem ticked(boolean on) {
    ticked = on;
    return this;
  }

  public ListItem draggable(@Nullable DragPayload dragged) {
    payload = dragged;
    return this;
  }

  public ListItem click(Runnable callback) {
    onClick = callback;
    return this;
  }

  public ListItem doubleClick(Runnable callback) {
    onDoubleClick = callback;
    return this;
  }

  public ListItem rightClick(Runnable callback) {
    onRightClick = callback;
    return this;
  }

  public ListItem step(IntConsumer callback) {
    onStep = callback;
    return this;
  }
}
