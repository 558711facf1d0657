package acrecall.content.layout;

import acrecall.content.records.RecordSource;
import acrecall.content.records.ui.Property;
import acrecall.content.records.ui.StringTable;
import acrecall.content.records.ui.UiMedia;
import acrecall.content.records.ui.UiPropertyValue;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A layout element with its inheritance resolved. Its position is relative to its parent.
 *
 * @param edges how its left, top, right and bottom follow a change in its parent's size
 * @param z a higher one is further back, whatever the order of reading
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
    int z,
    int readOrder,
    int usualState,
    Map<Integer, LayoutNode.Look> looks,
    List<LayoutNode> children) {
  /**
   * How an element looks in a state.
   *
   * @param image its first picture, whose file is 0 if the state clears the picture
   * @param passToChildren whether its children take the state too
   */
  public record Look(
      UiMedia.@Nullable Image image,
      boolean passToChildren,
      Map<Integer, UiPropertyValue> properties) {
    static final Look NONE = new Look(null, false, Map.of());

    public int picture() {
      return image == null ? 0 : image.file();
    }

    Look over(Look base) {
      Map<Integer, UiPropertyValue> all = new TreeMap<>(base.properties);
      all.putAll(properties);
      return new Look(image != null ? image : base.image, passToChildren, all);
    }
  }

  public boolean declares(int state) {
    return state != 0 && looks.containsKey(state);
  }

  /**
   * In a state, or else in its usual one, over its own. A state with no picture keeps the usual
   * one.
   */
  public Look look(int state) {
    Look own = looks.getOrDefault(0, Look.NONE);
    Look usual = declaredLook(0);
    return declaredLook(state)
        .over(new Look(usual.image != null ? usual.image : own.image, false, own.properties));
  }

  /** As it is stored for a state, or else for its usual one, without its own look under it. */
  private Look declaredLook(int state) {
    int used = declares(state) ? state : declares(usualState) ? usualState : LayoutConstants.NORMAL;
    return looks.getOrDefault(used, looks.getOrDefault(0, Look.NONE));
  }

  boolean isControl() {
    return type == LayoutConstants.BUTTON
        || type == LayoutConstants.MENU
        || type == LayoutConstants.SLIDER
        || type == LayoutConstants.CHECK_BOX;
  }

  /** The ids of its tabs and of their pages. */
  List<Integer> tabsAndPages() {
    List<Integer> ids = new ArrayList<>();
    if (look(0).properties.get(LayoutConstants.TABS) instanceof UiPropertyValue.Array tabs) {
      for (Property tab : tabs.value()) {
        for (int member : List.of(LayoutConstants.TAB_ELEMENT, LayoutConstants.PAGE_ELEMENT)) {
          if (tab.value() instanceof UiPropertyValue.Struct members
              && members.value().get(member)
                  instanceof Property(_, _, UiPropertyValue.Word(int element))) {
            ids.add(element);
          }
        }
      }
    }
    return ids;
  }

  LayoutNode withChildren(List<LayoutNode> others) {
    return new LayoutNode(
        id, type, x, y, width, height, edges, z, readOrder, usualState, looks, others);
  }

  /**
   * A property that is a number, an id or a colour, or a list that starts with one; 0 if it has
   * none.
   */
  public int word(int state, int property) {
    UiPropertyValue value =
        declaredLook(state)
            .properties
            .getOrDefault(property, looks.getOrDefault(0, Look.NONE).properties.get(property));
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
  boolean isHidden() {
    return word(usualState, LayoutConstants.INVISIBLE) != 0;
  }

  boolean isOpaque() {
    UiMedia.Image image = look(usualState).image;
    return image != null && image.file() != 0 && image.drawMode() == LayoutConstants.DRAW_OPAQUE;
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
        id, type, left, top, across, down, edges, z, readOrder, usualState, looks, moved);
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
