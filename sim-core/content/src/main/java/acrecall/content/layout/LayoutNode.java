package acrecall.content.layout;

import acrecall.content.records.RecordSource;
import acrecall.content.records.ui.StringTable;
import acrecall.content.records.ui.UiPropertyValue;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A layout element with its inheritance resolved. Its position is relative to its parent.
 *
 * @param edges how its left, top, right and bottom follow a change in its parent's size
 * @param looks by state, with its own look under 0
 * @param children from the back to the front
 */
public record LayoutNode(
    int id,
    int type,
    int x,
    int y,
    int width,
    int height,
    List<Integer> edges,
    int depth,
    int usualState,
    Map<Integer, LayoutNode.Look> looks,
    List<LayoutNode> children) {
  /** The first picture of a state, or 0, how that is drawn, and its properties by id. */
  public record Look(int picture, int drawMode, Map<Integer, UiPropertyValue> properties) {
    static final Look NONE = new Look(0, 0, Map.of());

    Look over(Look base) {
      Map<Integer, UiPropertyValue> all = new TreeMap<>(base.properties);
      all.putAll(properties);
      Look pictured = picture != 0 ? this : base;
      return new Look(pictured.picture, pictured.drawMode, all);
    }
  }

  /** In a state, or else in its usual one, over its own. */
  public Look look(int state) {
    Look usual =
        looks.getOrDefault(usualState, looks.getOrDefault(LayoutConstants.NORMAL, Look.NONE));
    return looks.getOrDefault(state, usual).over(usual).over(looks.getOrDefault(0, Look.NONE));
  }

  /**
   * A property that is a number, an id or a colour, or a list that starts with one; 0 if it has
   * none.
   */
  public int word(int state, int property) {
    UiPropertyValue value = look(state).properties.get(property);
    value =
        value instanceof UiPropertyValue.Array list && !list.value().isEmpty()
            ? list.value().getFirst().value()
            : value;
    return switch (value) {
      case UiPropertyValue.Word word -> word.value();
      case UiPropertyValue.Int whole -> whole.value();
      case UiPropertyValue.Bool yes -> yes.value() ? 1 : 0;
      case null, default -> 0;
    };
  }

  /** Whether it is stored hidden. */
  public boolean isHidden() {
    return word(usualState, LayoutConstants.INVISIBLE) != 0;
  }

  boolean isOpaque() {
    Look look = look(usualState);
    return look.picture != 0 && look.drawMode == LayoutConstants.DRAW_OPAQUE;
  }

  /** Its own words, or a line of a string table; empty if it has none. */
  public String caption(RecordSource records) {
    if (!(look(usualState).properties.get(LayoutConstants.CAPTION)
        instanceof UiPropertyValue.Phrase phrase)) {
      return "";
    }
    StringTable table =
        phrase.table() == null ? null : records.record(phrase.table(), StringTable.class);
    StringTable.Line line =
        table == null || phrase.string() == null ? null : table.lines().get(phrase.string());
    return phrase.literal() != null
        ? phrase.literal()
        : line == null ? "" : String.join("", line.strings());
  }

  /** Searches this element and its descendants. */
  public @Nullable LayoutNode find(int wanted) {
    return id == wanted
        ? this
        : children.stream()
            .map(child -> child.find(wanted))
            .filter(Objects::nonNull)
            .findFirst()
            .orElse(null);
  }

  /** Its children are repositioned by their edge anchors. */
  public LayoutNode placed(int left, int top, int across, int down) {
    List<LayoutNode> moved =
        children.stream().map(child -> child.following(width, height, across, down)).toList();
    return new LayoutNode(
        id, type, left, top, across, down, edges, depth, usualState, looks, moved);
  }

  private LayoutNode following(int oldWidth, int oldHeight, int newWidth, int newHeight) {
    int left = shift(x, edges.get(0), LayoutConstants.OTHER_SIDE, oldWidth, newWidth);
    int top = shift(y, edges.get(1), LayoutConstants.OTHER_SIDE, oldHeight, newHeight);
    return placed(
        left,
        top,
        Math.max(
            0, shift(x + width, edges.get(2), LayoutConstants.OWN_SIDE, oldWidth, newWidth) - left),
        Math.max(
            0,
            shift(y + height, edges.get(3), LayoutConstants.OWN_SIDE, oldHeight, newHeight) - top));
  }

  private static int shift(int edge, int mode, int modeThatFollows, int was, int is) {
    if (mode == LayoutConstants.IN_PROPORTION && was > 0) {
      return (int) ((long) edge * is / was);
    }
    return edge
        + (mode == modeThatFollows
            ? is - was
            : mode == LayoutConstants.MIDDLE ? (is - was) / 2 : 0);
  }
}
