package acrecall.content.layout;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * Puts a stored layout into a built-in window, with the built-in parts that it lacks in a strip.
 */
final class LayoutFooter {
  private static final int GAP = 2;

  private LayoutFooter() {}

  /** The parts keep their rows and their order, and are narrowed to fit. */
  static LayoutNode around(LayoutNode stored, LayoutNode window, List<LayoutNode> parts) {
    var rows = new BitSet();
    parts.forEach(part -> rows.set(part.y(), part.y() + part.height() + GAP));
    int width = Math.min(stored.width(), window.width());
    List<LayoutNode> children = new ArrayList<>();
    children.add(stored.placed(0, 0, stored.width(), stored.height()));
    for (LayoutNode part : parts) {
      children.add(
          part.placed(
              part.x() * width / window.width(),
              stored.height() + GAP + rows.get(0, part.y()).cardinality(),
              part.width() * width / window.width(),
              part.height()));
    }
    int height = parts.isEmpty() ? 0 : GAP + rows.cardinality();
    return window.placed(0, 0, stored.width(), stored.height() + height).withChildren(children);
  }

  /** The same, with the strip above the stored layout. */
  static LayoutNode above(LayoutNode stored, LayoutNode window, List<LayoutNode> parts) {
    LayoutNode whole = around(stored, window, parts);
    return whole.withChildren(
        whole.children().stream()
            .map(
                child ->
                    child.placed(
                        child.x(),
                        child.y() < stored.height()
                            ? whole.height() - stored.height()
                            : child.y() - stored.height(),
                        child.width(),
                        child.height()))
            .toList());
  }
}
