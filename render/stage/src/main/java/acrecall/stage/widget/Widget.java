package acrecall.stage.widget;

import acrecall.content.layout.LayoutConstants;
import acrecall.content.layout.LayoutNode;
import acrecall.content.records.RecordSource;
import acrecall.stage.draw.Rect;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.function.IntConsumer;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/** An element of a layout, with the content and callbacks that its panel has set. */
public final class Widget {
  public static final int ICON_SIZE = 32;
  public static final int SCROLL_BAR_WIDTH = 6;
  public static final int PADDING = 4;

  /** The widths of a stepped row's arrows, and of its value between them. */
  public static final int ARROW = 18;

  public static final int STEPPED_VALUE = 110;

  /** The behaviour that a panel has given it, whatever its type in the layout. */
  public enum Role {
    PLAIN,
    BUTTON,
    FIELD,
    SLIDER,
    ROWS,
    GRID
  }

  /** A custom drawing callback, called each frame. It must not allocate. */
  public interface Painter {
    void paint(UiCanvas canvas, Rect area);
  }

  /** A click callback that gets the position from the widget's top left. */
  public interface PointCallback {
    void at(float x, float y);
  }

  /** Gives the tooltip for a position from the widget's top left. */
  public interface PointTip {
    String at(float x, float y);
  }

  /** Takes the mouse's gestures over a list whose text can be selected. */
  public interface TextSelector {
    /** The button has gone down before a character of a row. */
    void press(ListItem row, int column);

    void dragTo(ListItem row, int column);

    /** The button has gone up where it went down. */
    void click();
  }

  /** Its panel's name and its own, as in {@code chat.input}. */
  public final String key;

  public final LayoutNode node;

  /** Within its panel. */
  public final int x;

  public int y;
  private final int layoutY;
  public final int width;
  public final int height;
  public final FontMetrics font;
  final List<Widget> children = new ArrayList<>();
  final WidgetStyles styles;
  final int alignment;
  private final String caption;

  public Role role = Role.PLAIN;
  public boolean shown;
  public boolean enabled;
  public String tip = "";
  public List<ListItem> items = List.of();

  /** A list that is scrolled from its end, as chat is. */
  public boolean fromEnd;

  /** How many rows such a list has gained since it was scrolled back. They do not move its view. */
  public int rowsSinceScroll;

  public @Nullable TextField field;
  public int maxLength;
  public boolean secret;
  public boolean digitsOnly;
  public @Nullable Runnable onClick;
  public @Nullable PointCallback onClickAt;
  public @Nullable PointTip tipAt;
  public @Nullable IntConsumer onWheel;
  public @Nullable TextSelector selector;

  /** Runs just before the player scrolls it. */
  public @Nullable Runnable onScroll;

  public @Nullable DoubleConsumer onSlide;
  public @Nullable ObjIntConsumer<DragPayload> onDrop;

  /** Whether it is a part or contains one. */
  boolean holdsPart;

  boolean highlighted;
  boolean bold;
  public String text = "";
  float fraction;
  int rowHeight;
  @Nullable Painter painter;

  /** The look that its panel has chosen, in place of a button's states. */
  WidgetStyles.@Nullable Style fixedStyle;

  /** In place of the layout's, unless it is 0. */
  int textColour;

  Widget(
      String key,
      LayoutNode node,
      int x,
      int y,
      UiAssets uiAssets,
      RecordSource records,
      int stateFromParent) {
    this.key = key;
    this.node = node;
    this.x = x;
    this.y = y;
    layoutY = y;
    width = node.width();
    height = node.height();
    int fontId = node.word(0, LayoutConstants.FONT);
    font = uiAssets.font(fontId != 0 ? fontId : FontMetrics.DEFAULT_FONT);
    alignment = node.word(0, LayoutConstants.ALIGNMENT);
    caption = node.caption(records);
    styles = new WidgetStyles(node, stateFromParent);
  }

  void reset() {
    y = layoutY;
    role = Role.PLAIN;
    shown = !styles.rest().hidden();
    enabled = true;
    highlighted = false;
    bold = node.type() == LayoutConstants.DRAG_BAR || node.type() == LayoutConstants.METER;
    fromEnd = false;
    secret = false;
    digitsOnly = false;
    text = caption;
    tip = "";
    fraction = 1;
    field = null;
    items = List.of();
    onClick = null;
    onClickAt = null;
    selector = null;
    onScroll = null;
    rowsSinceScroll = 0;
    onSlide = null;
    tipAt = null;
    onWheel = null;
    fixedStyle = null;
    textColour = 0;
    onDrop = null;
    painter = null;
    children.forEach(Widget::reset);
  }

  /**
   * Shows each element that contains parts if one of them is shown, and otherwise hides it. A
   * caption that is too long for a button of retail's becomes its tooltip.
   */
  void finish() {
    boolean containsShown = false;
    for (Widget child : children) {
      child.finish();
      containsShown |= child.holdsPart && child.shown;
    }
    if (holdsPart && !isPart()) {
      shown = containsShown;
    }
    if (node.type() == LayoutConstants.BUTTON
        && styles.rest().edge() == 0
        && font.width(text) > width
        && !text.equals(caption)) {
      tip = tip.isEmpty() ? text : tip;
      text = caption;
    }
  }

  /** Marks the parts inside a hidden element as hidden too. */
  void hideContents() {
    for (Widget child : children) {
      child.shown &= shown;
      child.hideContents();
    }
  }

  boolean isPart() {
    return !key.endsWith(".");
  }

  public boolean hasPicture() {
    return styles.rest().picture() != 0;
  }

  public Widget shown(boolean on) {
    shown = on;
    return this;
  }

  /** Puts it at another height than its layout's. Its children stay. */
  public Widget movedTo(int top) {
    y = top;
    return this;
  }

  public Widget enabled(boolean on) {
    enabled = on;
    return this;
  }

  public Widget highlighted(boolean on) {
    highlighted = on;
    return this;
  }

  public Widget bold() {
    bold = true;
    return this;
  }

  public Widget text(String words) {
    text = words;
    return this;
  }

  /** For where a stored layout may have words of its own, or none. */
  public Widget defaultCaption(String words) {
    return text(caption.isEmpty() ? words : caption);
  }

  public Widget tip(String words) {
    tip = words;
    return this;
  }

  public Widget tipAt(PointTip words) {
    tipAt = words;
    return this;
  }

  /** The callback gets 1 for a turn away from the player, and otherwise -1. */
  public Widget wheel(IntConsumer callback) {
    onWheel = callback;
    return this;
  }

  public Widget colour(int ofText) {
    textColour = ofText;
    return this;
  }

  /** Shows one of the layout's own states, if it has that one. */
  public Widget inState(int state) {
    fixedStyle = node.declares(state) ? WidgetStyles.styleOf(node, state) : null;
    return this;
  }

  public Widget fraction(double share) {
    fraction = share > 0 ? (float) Math.min(1, share) : 0;
    return this;
  }

  public Widget click(Runnable callback) {
    role = Role.BUTTON;
    onClick = callback;
    return this;
  }

  public Widget clickAt(PointCallback callback) {
    onClickAt = callback;
    return this;
  }

  /** Empty unless it is a text field. */
  public String typed() {
    return field == null ? "" : field.text;
  }

  public Widget digitsOnly() {
    digitsOnly = true;
    return this;
  }

  public Widget secret() {
    secret = true;
    return this;
  }

  public Widget slider(double share, DoubleConsumer callback) {
    role = Role.SLIDER;
    onSlide = callback;
    return fraction(share);
  }

  /** Makes it a drop target. The callback gets the list index, which may be past the end. */
  public Widget drop(ObjIntConsumer<DragPayload> callback) {
    onDrop = callback;
    return this;
  }

  /** Makes it a drop target that ignores spells. The callback gets the item. */
  public Widget dropItem(IntConsumer callback) {
    return drop(
        (payload, _) -> {
          if (!payload.spell()) {
            callback.accept(payload.id());
          }
        });
  }

  public Widget paint(Painter by) {
    painter = by;
    return this;
  }

  public Widget grid(List<ListItem> squares) {
    role = Role.GRID;
    items = squares;
    rowHeight = ICON_SIZE;
    return this;
  }

  public Widget rows(List<ListItem> rows) {
    role = Role.ROWS;
    items = rows;
    rowHeight =
        rows.stream().anyMatch(ListItem::hasIcon)
            ? ICON_SIZE + 2
            : Math.max(Math.max(1, font.height()), node.word(0, LayoutConstants.ROW_HEIGHT));
    return this;
  }

  /** Rows whose text is wrapped. One with a value keeps to one line if that fits. */
  public Widget wrapped(List<ListItem> paragraphs) {
    List<ListItem> lines = new ArrayList<>();
    int room = width - 2 * PADDING - SCROLL_BAR_WIDTH;
    for (int index = 0; index < paragraphs.size(); index++) {
      ListItem paragraph = paragraphs.get(index);
      if (!paragraph.value.isEmpty()
          && font.width(paragraph.text + "  " + paragraph.value) <= room) {
        lines.add(paragraph);
        continue;
      }
      String words =
          paragraph.value.isEmpty() ? paragraph.text : paragraph.text + ": " + paragraph.value;
      int from = 0;
      do {
        int to = font.lineEnd(words, from, (float) room);
        ListItem line =
            new ListItem(words.substring(from, to).stripTrailing()).colour(paragraph.colour);
        if (paragraph.value.isEmpty()) {
          line.maskedText = paragraph.maskedText.substring(from, from + line.text.length());
        }
        line.onClick = paragraph.onClick;
        line.paragraph = index;
        line.start = from;
        lines.add(line);
        from = to;
      } while (from < words.length());
    }
    return rows(lines);
  }

  public Widget wrapped(String words) {
    return wrapped(List.of(new ListItem(words)));
  }

  public Widget fromEnd() {
    fromEnd = true;
    return this;
  }

  public boolean isList() {
    return role == Role.ROWS || role == Role.GRID;
  }

  public int columns() {
    return role == Role.GRID ? Math.max(1, width / ICON_SIZE) : 1;
  }

  public int rowHeight() {
    return rowHeight;
  }

  public int visibleRows() {
    return Math.max(1, height / rowHeight);
  }

  /** A grid of more than one square always has an empty one to drop on. */
  public int maxScroll() {
    int count =
        items.size()
            + (role == Role.GRID && onDrop != null && columns() * visibleRows() > 1 ? 1 : 0);
    return Math.max(0, Math.ceilDiv(count, columns()) - visibleRows());
  }

  public int firstRow(int scroll) {
    int within = Math.clamp(scroll > 0 ? (long) scroll + rowsSinceScroll : 0, 0, maxScroll());
    return fromEnd ? maxScroll() - within : within;
  }

  /** The list index at a point within the widget, which may be past the list's end. */
  public int indexAt(float across, float down, int scroll) {
    int column = Math.min(columns() - 1, (int) (across / ICON_SIZE));
    return (firstRow(scroll) + Math.min(visibleRows() - 1, (int) (down / rowHeight))) * columns()
        + column;
  }

  /** The tooltip for a point within the widget, and the list index there. */
  public String tipOf(float across, float down, int index) {
    ListItem item = item(index);
    String own = item != null ? item.tip : tipAt != null ? tipAt.at(across, down) : "";
    return own.isEmpty() ? tip : own;
  }

  public @Nullable ListItem item(int index) {
    return index >= 0 && index < items.size() ? items.get(index) : null;
  }

  /** How far a field's text is scrolled left, to keep its caret visible. */
  public int shiftFor(String typed, int caret) {
    return Math.max(0, font.width(typed, 0, caret) - (width - 3 * PADDING));
  }

  /**
   * Hit test: the frontmost widget at a point of the panel that is interactive or has a tooltip.
   */
  @Nullable Widget at(float across, float down) {
    if (!shown || across < x || down < y || across >= x + width || down >= y + height) {
      return null;
    }
    for (int i = children.size() - 1; i >= 0; i--) {
      Widget found = children.get(i).at(across, down);
      if (found != null) {
        return found;
      }
    }
    return role != Role.PLAIN
            || onClickAt != null
            || onDrop != null
            || tipAt != null
            || !tip.isEmpty()
        ? this
        : null;
  }
}
