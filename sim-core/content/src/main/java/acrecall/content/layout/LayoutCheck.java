package acrecall.content.layout;

import acrecall.codec.Hex;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Checks that a player could see every part that a panel needs. The panel itself shows its root,
 * its parts and the elements that contain them.
 */
final class LayoutCheck {
  private record Box(long left, long top, long right, long bottom) {
    Box clippedTo(Box clip) {
      return new Box(
          Math.max(left, clip.left),
          Math.max(top, clip.top),
          Math.min(right, clip.right),
          Math.min(bottom, clip.bottom));
    }

    double area() {
      return (double) Math.max(0, right - left) * Math.max(0, bottom - top);
    }
  }

  /**
   * An element that can be drawn, with what its ancestors leave of its rectangle.
   *
   * @param group the nearest element, from itself outward, that is or contains a part. It is shown
   *     only with that.
   */
  private record Drawn(LayoutNode node, Box whole, Box visible, LayoutNode group) {}

  private final LayoutBinding binding;

  /** From the back to the front. */
  private final List<Drawn> drawn = new ArrayList<>();

  private LayoutCheck(LayoutBinding binding) {
    this.binding = binding;
  }

  /** The first fault, worded to follow the layout's name; null if there is none. */
  static @Nullable String faultOf(LayoutNode root, LayoutBinding binding, LayoutNode unpruned) {
    if (root.width() > PanelLayout.MIN_SCREEN_WIDTH
        || root.height() > PanelLayout.MIN_SCREEN_HEIGHT) {
      return "is " + root.width() + " by " + root.height() + ", which is larger than the screen";
    }
    var check = new LayoutCheck(binding);
    check.add(root, 0, 0, new Box(0, 0, root.width(), root.height()), root);
    for (Map.Entry<String, Integer> part : binding.parts().entrySet()) {
      String fault = part.getKey().endsWith("?") ? null : check.faultOf(part.getValue(), unpruned);
      if (fault != null) {
        return fault;
      }
    }
    return null;
  }

  private void add(LayoutNode node, long x, long y, Box clip, LayoutNode group) {
    Box whole = new Box(x, y, x + node.width(), y + node.height());
    Box visible = whole.clippedTo(clip);
    drawn.add(new Drawn(node, whole, visible, group));
    for (LayoutNode child : node.children()) {
      boolean hasPart = binding.hasPartIn(child);
      if (hasPart || !child.isHidden()) {
        add(child, x + child.x(), y + child.y(), visible, hasPart ? child : group);
      }
    }
  }

  private @Nullable String faultOf(int id, LayoutNode root) {
    String element = "element " + Hex.of(id);
    List<Drawn> fromPart = drawn.stream().dropWhile(each -> each.node.id() != id).toList();
    if (fromPart.isEmpty()) {
      return root.find(id) == null
          ? "has no " + element
          : "has " + element + " inside one that is never shown";
    }
    Drawn part = fromPart.getFirst();
    if (part.whole.area() == 0) {
      return "gives " + element + " no size";
    }
    if (part.visible.area() < part.whole.area() / 2) {
      return "puts " + element + " outside the panel";
    }
    return fromPart.stream()
        .filter(later -> part.visible.clippedTo(later.visible).equals(part.visible))
        .filter(later -> later.group.find(id) != null && part.node.find(later.node.id()) == null)
        .map(Drawn::node)
        .filter(LayoutNode::isOpaque)
        .map(cover -> "covers " + element + " with " + Hex.of(cover.id()))
        .findFirst()
        .orElse(null);
  }
}
