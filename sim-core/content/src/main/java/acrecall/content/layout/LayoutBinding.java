package acrecall.content.layout;

import java.util.List;
import java.util.Map;

/**
 * Which element of a stored layout is which part of a panel.
 *
 * @param root the element that is the panel, or 0 for the outermost one that has the most parts
 * @param width with {@code height}, the size to give the root; 0 to keep its own
 * @param parts the element for each name; a name that ends in a question mark may be absent
 * @param footer the parts that the layout has no element for, and that are added below it
 * @param header the optional parts that are added above it, if it has no element for them
 * @param unused the elements that are left out
 */
public record LayoutBinding(
    int layout,
    int root,
    int width,
    int height,
    Map<String, Integer> parts,
    List<String> footer,
    List<String> header,
    List<Integer> unused) {
  /** Whether an element is a part or contains one. */
  boolean hasPartIn(LayoutNode node) {
    return parts.containsValue(node.id()) || node.children().stream().anyMatch(this::hasPartIn);
  }

  /**
   * An element without what no code of ours would drive: the unused elements, and the tabs, tab
   * pages and controls that hold no part. A part keeps the pieces that it is drawn from.
   */
  LayoutNode prune(LayoutNode node) {
    List<Integer> tabs = node.tabsAndPages();
    boolean control = parts.containsValue(node.id()) && node.isControl();
    return node.withChildren(
        node.children().stream()
            .filter(child -> !unused.contains(child.id()))
            .map(this::prune)
            .filter(
                child ->
                    control
                        || hasPartIn(child)
                        || !(child.isControl() || tabs.contains(child.id())))
            .toList());
  }
}
