package acrecall.content.layout;

import acrecall.codec.Hex;
import acrecall.codec.MalformedException;
import acrecall.content.records.RecordSource;
import acrecall.content.records.ui.LayoutDesc;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The elements that a panel requires of a layout, and a built-in layout that has them all.
 *
 * @param retail whether its ids are those of retail's files
 * @param anchorX with {@code anchorY}, its initial position: 0 at the screen's left or top, 1 in
 *     the middle, 2 at the far side
 * @param offsetX with {@code offsetY}, how far from there
 * @param parts the element for each name; a name that ends in a question mark may be absent
 * @param unused elements of retail's layout that we leave out
 */
public record PanelLayout(
    String name,
    boolean retail,
    int anchorX,
    int anchorY,
    int offsetX,
    int offsetY,
    Map<String, Integer> parts,
    List<Integer> unused,
    LayoutDesc builtIn) {
  /** The least room that the UI has. In a smaller window it scales down. */
  public static final int MIN_SCREEN_WIDTH = 860;

  public static final int MIN_SCREEN_HEIGHT = 660;

  private static final LayoutDesc FLAT_SKIN = LayoutSkin.layout((_, _) -> 0);

  /**
   * A panel's elements.
   *
   * @param fallbackReason why they are the built-in ones; null if they are the data files'
   */
  public record Bound(LayoutNode root, @Nullable String fallbackReason) {}

  /** Uses the data files' layout if every part that the panel needs can be seen in it. */
  public Bound bind(RecordSource records) {
    String layout = "layout " + Hex.of(builtIn.id());
    LayoutDesc stored = records.record(builtIn.id(), LayoutDesc.class);
    if (stored == null) {
      return new Bound(
          fallback(), retail ? layout + " is missing" : "no layout of retail's is bound for it");
    }
    Map<Integer, LayoutDesc> bases = new TreeMap<>();
    try {
      LayoutNode root =
          new LayoutInheritance(
                  id -> bases.computeIfAbsent(id, _ -> records.record(id, LayoutDesc.class)))
              .of(stored).stream().max(Comparator.comparingLong(this::partsIn)).orElse(null);
      if (root == null) {
        return new Bound(fallback(), layout + " is empty");
      }
      String fault = LayoutCheck.faultOf(this, root);
      return fault == null ? new Bound(root, null) : new Bound(fallback(), layout + " " + fault);
    } catch (MalformedException e) {
      return new Bound(fallback(), layout + " is damaged: " + e.getMessage());
    }
  }

  private long partsIn(LayoutNode root) {
    return parts.values().stream().filter(id -> root.find(id) != null).count();
  }

  public LayoutNode fallback() {
    return new LayoutInheritance(_ -> FLAT_SKIN).of(builtIn).getFirst();
  }
}
