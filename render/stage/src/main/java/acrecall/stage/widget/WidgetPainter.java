package acrecall.stage.widget;

import acrecall.content.layout.LayoutConstants;
import acrecall.stage.draw.Colours;
import acrecall.stage.draw.Rect;
import acrecall.stage.widget.WidgetStyles.ButtonState;
import acrecall.stage.widget.WidgetStyles.Style;
import org.jspecify.annotations.Nullable;

/** Paints widgets, and allocates nothing. */
public final class WidgetPainter {
  private static final int TICK_BOX = 12;

  /** A colour with none of these has under a quarter of full red, green and blue. */
  private static final int BRIGHT_BITS = 0xC0C0C0;

  /** The player's current interaction with the widgets. */
  public interface Interaction {
    String typedIn(Widget field);

    String textOf(ListItem row);

    /** Returns -1 for a field without the focus. */
    int caretIn(Widget field);

    /** The other end of the selected text. */
    int anchor();

    int scrollOf(Widget list);

    boolean isPressed(Widget widget);
  }

  private final Interaction interaction;
  private @Nullable Widget hovered;
  private int hoveredIndex;
  private final Rect area = new Rect();

  public WidgetPainter(Interaction interaction) {
    this.interaction = interaction;
  }

  public void hover(@Nullable Widget widget, int index) {
    hovered = widget;
    hoveredIndex = index;
  }

  /** Dark text has no outline, which would make it unreadable. Retail's is black on parchment. */
  public static void outlined(
      UiCanvas canvas, FontMetrics font, String text, float x, float top, int colour) {
    canvas.text(
        font,
        text,
        0,
        text.length(),
        (float) Math.round(x),
        (float) Math.round(top),
        colour,
        (colour & BRIGHT_BITS) == 0 ? 0 : UiColours.BLACK);
  }

  /** Takes the position of the widget's panel. */
  public void paint(UiCanvas canvas, Widget widget, float left, float top) {
    paint(canvas, widget, left, top, ButtonState.REST);
  }

  private void paint(
      UiCanvas canvas, Widget widget, float left, float top, ButtonState fromParent) {
    ButtonState state = widget.role == Widget.Role.BUTTON ? stateOf(widget) : fromParent;
    Style style = widget.fixedStyle != null ? widget.fixedStyle : widget.styles.in(state);
    if (widget.holdsPart ? !widget.shown : style.hidden()) {
      return;
    }
    float x = left + widget.x;
    float y = top + widget.y;

    canvas.clip(x, y, widget.width, widget.height);
    if (style.fill() != 0) {
      canvas.fill(x, y, widget.width, widget.height, style.fill());
    }
    if (style.picture() != 0) {
      canvas.tile(style.picture(), x, y, widget.width, widget.height, Colours.WHITE);
    }
    if (style.edge() != 0) {
      canvas.frame(x, y, widget.width, widget.height, style.edge());
    }
    for (int i = 0; i < widget.children.size(); i++) {
      paintChild(
          canvas,
          widget,
          widget.children.get(i),
          left,
          top,
          style.passToChildren() ? state : ButtonState.REST);
    }
    if (widget.painter != null) {
      widget.painter.paint(canvas, area.sized(x, y, widget.width, widget.height));
    }
    switch (widget.role) {
      case FIELD -> field(canvas, widget, x, y, style.textColour());
      case ROWS, GRID -> list(canvas, widget, x, y, style.textColour());
      case SLIDER ->
          canvas.fill(
              x + (float) Math.round(widget.fraction * (widget.width - 8)),
              y + 1,
              8,
              widget.height - 2f,
              UiColours.GOLD);
      case PLAIN, BUTTON -> caption(canvas, widget, x, y, style);
    }
    canvas.unclip();
  }

  /**
   * A meter that is taller than it is wide fills from the bottom. A slider's own parts are replaced
   * by our thumb.
   */
  private void paintChild(
      UiCanvas canvas, Widget parent, Widget child, float left, float top, ButtonState state) {
    if (parent.node.type() == LayoutConstants.METER
        && child.node.id() == LayoutConstants.METER_FILL) {
      float across = parent.height > parent.width ? 1 : parent.fraction;
      float up = parent.height > parent.width ? parent.fraction : 1;
      canvas.clip(
          left + parent.x,
          top + parent.y + parent.height * (1 - up),
          parent.width * across,
          parent.height * up);
      paint(canvas, child, left, top, state);
      canvas.unclip();
    } else if (parent.role != Widget.Role.SLIDER || child.holdsPart) {
      paint(canvas, child, left, top, state);
    }
  }

  @SuppressWarnings("ReferenceEquality")
  private ButtonState stateOf(Widget button) {
    boolean over = button == hovered;
    if (!button.enabled) {
      return ButtonState.GHOSTED;
    }
    if (over && interaction.isPressed(button)) {
      return button.highlighted ? ButtonState.HIGHLIGHT_PRESSED : ButtonState.PRESSED;
    }
    if (over) {
      return button.highlighted ? ButtonState.HIGHLIGHT_ROLLOVER : ButtonState.ROLLOVER;
    }
    return button.highlighted ? ButtonState.HIGHLIGHT : ButtonState.REST;
  }

  private static void caption(UiCanvas canvas, Widget widget, float x, float y, Style style) {
    float indent = 0;
    if (widget.node.type() == LayoutConstants.CHECK_BOX) {
      indent = TICK_BOX + Widget.PADDING;
      if (style.picture() == 0 && widget.children.isEmpty()) {
        tickBox(canvas, x, y + (widget.height - TICK_BOX) / 2f, widget.highlighted);
      }
    }
    if (!widget.text.isEmpty()) {
      FontMetrics font = widget.bold ? widget.font.bold() : widget.font;
      float room = (float) widget.width - font.width(widget.text);
      float start =
          widget.alignment == LayoutConstants.CENTRED
              ? Math.max(0, room / 2)
              : widget.alignment == LayoutConstants.RIGHT_ALIGNED ? room : indent;
      outlined(
          canvas,
          font,
          widget.text,
          x + start,
          y + (widget.height - widget.font.height()) / 2f,
          widget.textColour != 0 ? widget.textColour : style.textColour());
    }
  }

  private void field(UiCanvas canvas, Widget widget, float x, float y, int textColour) {
    String typed = interaction.typedIn(widget);
    int caret = interaction.caretIn(widget);
    FontMetrics font = widget.font;
    float start = x + Widget.PADDING - widget.shiftFor(typed, Math.max(0, caret));
    float top = y + (float) Math.round((widget.height - font.height()) / 2f);
    if (caret >= 0) {
      int at = font.width(typed, 0, caret);
      int other = font.width(typed, 0, interaction.anchor());
      canvas.fill(
          start + Math.min(at, other),
          top,
          (float) Math.abs(at - other),
          font.height(),
          UiColours.HIGHLIGHT);
      canvas.fill(start + at, top + 1, 1, font.height() - 2f, UiColours.GOLD);
    }
    canvas.text(
        font,
        caret < 0 && typed.isEmpty() ? widget.text : typed,
        start,
        top,
        caret < 0 && typed.isEmpty() ? UiColours.DIM : textColour);
  }

  @SuppressWarnings("ReferenceEquality")
  private void list(UiCanvas canvas, Widget widget, float x, float y, int textColour) {
    int columns = widget.columns();
    int firstRow = widget.firstRow(interaction.scrollOf(widget));
    int most = widget.maxScroll();
    float rowWidth = (float) widget.width - (most > 0 ? Widget.SCROLL_BAR_WIDTH : 0);
    for (int i = 0; i < widget.visibleRows() * columns; i++) {
      int index = firstRow * columns + i;
      int row = i / columns;
      float top = y + row * widget.rowHeight;
      ListItem item = widget.item(index);
      if (widget.role == Widget.Role.GRID) {
        square(canvas, widget.font, item, x + (i % columns) * Widget.ICON_SIZE, top);
      } else if (item != null) {
        if (item.highlighted
            || (widget == hovered && index == hoveredIndex && item.onClick != null)) {
          canvas.fill(
              x,
              top,
              rowWidth,
              widget.rowHeight,
              item.highlighted ? UiColours.HIGHLIGHT : UiColours.HOVER);
        }
        if (item.boxed) {
          canvas.fill(x, top, rowWidth, widget.rowHeight, UiColours.BLACK);
          canvas.frame(x, top, rowWidth, widget.rowHeight, UiColours.LINE);
        }
        if (item.progress >= 0) {
          canvas.fill(x, top + 1, rowWidth, widget.rowHeight - 2f, UiColours.SHADE);
          canvas.fill(
              x,
              top + 1,
              rowWidth * Math.min(1, item.progress),
              widget.rowHeight - 2f,
              UiColours.HIGHLIGHT);
        }
        row(canvas, widget, item, x, top, rowWidth, item.colour != 0 ? item.colour : textColour);
      }
    }
    if (most > 0) {
      float thumb =
          Math.max(
              12, (float) widget.height * widget.visibleRows() / (most + widget.visibleRows()));
      canvas.fill(x + rowWidth, y, Widget.SCROLL_BAR_WIDTH, widget.height, UiColours.SHADE);
      canvas.fill(
          x + rowWidth,
          y + (widget.height - thumb) * firstRow / most,
          Widget.SCROLL_BAR_WIDTH,
          thumb,
          UiColours.DIM);
    }
  }

  private static void square(
      UiCanvas canvas, FontMetrics font, @Nullable ListItem item, float x, float y) {
    canvas.frame(x, y, Widget.ICON_SIZE, Widget.ICON_SIZE, UiColours.LINE);
    if (item == null) {
      return;
    }
    canvas.icon(item.icon, x, y, Colours.WHITE);
    if (!item.hasIcon()) {
      canvas.text(
          font,
          item.text,
          x + (float) Math.round((Widget.ICON_SIZE - font.width(item.text)) / 2f),
          y + 7,
          UiColours.LINE);
    }
    if (item.progress > 0) {
      float covered = (float) Math.ceil(Widget.ICON_SIZE * Math.min(1, item.progress));
      canvas.fill(x, y + Widget.ICON_SIZE - covered, Widget.ICON_SIZE, covered, UiColours.COOLDOWN);
    }
    if (item.fullness >= 0) {
      float room = Widget.ICON_SIZE - 4f;
      float filled = (float) Math.ceil(room * Math.min(1, item.fullness));
      canvas.fill(x + 1, y + 1, 5, room + 2, UiColours.BLACK);
      canvas.fill(x + 2, y + 2, 3, room, UiColours.LINE);
      canvas.fill(
          x + 2,
          y + 2 + room - filled,
          3,
          filled,
          item.fullness < 1 ? UiColours.GOOD : UiColours.BAD);
    }
    if (item.highlighted) {
      canvas.frame(x, y, Widget.ICON_SIZE, Widget.ICON_SIZE, UiColours.GOLD);
    }
    FontMetrics bold = font.bold();
    outlined(
        canvas,
        bold,
        item.value,
        x + Math.max(0, Widget.ICON_SIZE - 1 - bold.width(item.value)),
        y + Widget.ICON_SIZE + 2 - font.height(),
        Colours.WHITE);
  }

  private void row(
      UiCanvas canvas,
      Widget widget,
      ListItem item,
      float x,
      float y,
      float width,
      int textColour) {
    FontMetrics font = widget.font;
    float top = y + (float) Math.round((widget.rowHeight - font.height()) / 2f);
    float start = x + Widget.PADDING;
    if (item.hasIcon()) {
      canvas.icon(item.icon, x + 1, y + 1, Colours.WHITE);
      start += Widget.ICON_SIZE + 2;
    } else if (item.ticked != null) {
      tickBox(canvas, start, y + (widget.rowHeight - TICK_BOX) / 2f, item.ticked);
      start += TICK_BOX + Widget.PADDING;
    }
    float valueStart = x + width - Widget.PADDING - font.width(item.value);
    float textEnd = item.value.isEmpty() ? x + width : valueStart - Widget.PADDING;
    if (item.onStep != null) {
      float end = x + widget.width - Widget.SCROLL_BAR_WIDTH;
      textEnd = end - 2 * Widget.ARROW - Widget.STEPPED_VALUE;
      valueStart =
          textEnd
              + Widget.ARROW
              + (float) Math.round((Widget.STEPPED_VALUE - font.width(item.value)) / 2f);
      canvas.text(font, "<", textEnd + 6, top, UiColours.GOLD);
      canvas.text(font, ">", end - Widget.ARROW + 6, top, UiColours.GOLD);
    }
    canvas.text(font, item.value, valueStart, top, textColour);
    canvas.clip(start, y, textEnd - start, widget.rowHeight);
    if (item.selectedFrom < item.selectedTo) {
      String text = interaction.textOf(item);
      canvas.fill(
          start + font.width(text, 0, item.selectedFrom),
          y,
          font.width(text, item.selectedFrom, item.selectedTo),
          widget.rowHeight,
          UiColours.HIGHLIGHT);
    }
    canvas.text(font, interaction.textOf(item), start, top, textColour);
    canvas.unclip();
  }

  private static void tickBox(UiCanvas canvas, float x, float y, boolean on) {
    canvas.frame(x, y, TICK_BOX, TICK_BOX, UiColours.DIM);
    if (on) {
      canvas.fill(x + 3, y + 3, TICK_BOX - 6, TICK_BOX - 6, UiColours.GOLD);
    }
  }
}
