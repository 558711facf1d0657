package acrecall.content.layout;

import static java.util.Objects.requireNonNull;

import acrecall.codec.Hex;
import acrecall.codec.MalformedException;
import acrecall.content.records.RecordSource;
import acrecall.content.records.ui.LayoutDesc;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A panel's built-in layout, and how it binds to those of the data files.
 *
 * @param own the binding of the built-in layout, and of a stored one that has the same ids
 * @param retail the binding of retail's layout, if it has one that differs from that
 */
public record PanelLayout(
    String name,
    Anchor anchor,
    LayoutDesc builtIn,
    LayoutBinding own,
    @Nullable LayoutBinding retail) {
  /** The least room that the UI has. In a smaller window it scales down. */
  public static final int MIN_SCREEN_WIDTH = 860;

  public static final int MIN_SCREEN_HEIGHT = 660;

  private static final LayoutDesc FLAT_SKIN = LayoutSkin.layout((_, _) -> 0);

  /**
   * A panel's initial position.
   *
   * @param x with {@code y}: 0 at the screen's left or top, 1 in the middle, 2 at the far side
   * @param offsetX with {@code offsetY}, how far from there
   * @param above the panels over which it stands, whatever their heights
   */
  public record Anchor(int x, int y, int offsetX, int offsetY, List<String> above) {}

  /**
   * A panel's elements.
   *
   * @param parts the element for each name
   * @param fallbackReason why they are the built-in ones; null if they are the data files'
   */
  public record Bound(
      int layoutId, LayoutNode root, Map<String, Integer> parts, @Nullable String fallbackReason) {}

  public PanelLayout withName(String other) {
    return new PanelLayout(other, anchor, builtIn, own, retail);
  }

  /** With its initial position further down. */
  public PanelLayout lowered(int by) {
    var moved = new Anchor(anchor.x, anchor.y, anchor.offsetX, anchor.offsetY + by, anchor.above);
    return new PanelLayout(name, moved, builtIn, own, retail);
  }

  /** Whether a layout of retail's is bound for it. */
  public boolean isRetail() {
    return retail != null || own.layout() < LayoutSkin.ID;
  }

  /** Whether any of its layouts can have this part. */
  public boolean declares(String part) {
    return names(own, part) || (retail != null && names(retail, part));
  }

  private static boolean names(LayoutBinding binding, String part) {
    return binding.parts().containsKey(part) || binding.parts().containsKey(part + "?");
  }

  /** Uses the data files' layout if every part that the panel needs can be seen in it. */
  public Bound bind(RecordSource records) {
    Bound first = bind(Objects.requireNonNullElse(retail, own), records);
    if (first.fallbackReason == null || retail == null) {
      return first;
    }
    Bound second = bind(own, records);
    return second.fallbackReason == null ? second : first;
  }

  public Bound fallback() {
    return fallback(own, "the built-in layouts are switched on");
  }

  private Bound fallback(LayoutBinding tried, String reason) {
    LayoutNode root = new LayoutInheritance(_ -> FLAT_SKIN).of(builtIn).getFirst();
    return new Bound(tried.layout(), root, own.parts(), reason);
  }

  private Bound bind(LayoutBinding binding, RecordSource records) {
    String layout = "layout " + Hex.of(binding.layout());
    LayoutDesc stored = records.record(binding.layout(), LayoutDesc.class);
    if (stored == null) {
      return fallback(
          binding, isRetail() ? layout + " is missing" : "no layout of retail's is bound for it");
    }
    LayoutNode root;
    try {
      root = rootIn(stored, binding, records);
    } catch (MalformedException e) {
      return fallback(binding, layout + " is damaged: " + e.getMessage());
    }
    if (root == null) {
      return fallback(
          binding,
          layout
              + (binding.root() == 0 ? " is empty" : " has no element " + Hex.of(binding.root())));
    }
    if (binding.width() != 0) {
      root = root.placed(0, 0, binding.width(), binding.height());
    }
    LayoutNode pruned = binding.prune(root);
    Bound bound =
        binding.layout() == own.layout()
            ? withHeader(pruned, binding)
            : withFooter(pruned, binding);
    String fault = LayoutCheck.faultOf(bound.root, binding, root);
    return fault == null ? bound : fallback(binding, layout + " " + fault);
  }

  private static @Nullable LayoutNode rootIn(
      LayoutDesc stored, LayoutBinding binding, RecordSource records) {
    Map<Integer, LayoutDesc> bases = new TreeMap<>();
    var inheritance =
        new LayoutInheritance(
            id -> bases.computeIfAbsent(id, _ -> records.record(id, LayoutDesc.class)));
    return binding.root() != 0
        ? inheritance.of(stored, binding.root())
        : inheritance.of(stored).stream()
            .max(
                Comparator.comparingLong(
                    root ->
                        binding.parts().values().stream()
                            .filter(id -> root.find(id) != null)
                            .count()))
            .orElse(null);
  }

  /** These panels stand at the screen's bottom, where a strip above moves none of their parts. */
  private Bound withHeader(LayoutNode root, LayoutBinding binding) {
    List<LayoutNode> added =
        binding.header().stream()
            .map(part -> requireNonNull(own.parts().get(part + "?")))
            .filter(id -> root.find(id) == null)
            .map(id -> requireNonNull(fallback().root.find(id)))
            .toList();
    return new Bound(
        binding.layout(),
        added.isEmpty() ? root : LayoutFooter.above(root, fallback().root, added),
        binding.parts(),
        null);
  }

  private Bound withFooter(LayoutNode root, LayoutBinding binding) {
    LayoutNode window = fallback().root;
    Map<String, Integer> parts = new LinkedHashMap<>();
    for (String part : binding.footer()) {
      parts.put(part, requireNonNull(own.parts().getOrDefault(part, own.parts().get(part + "?"))));
    }
    List<LayoutNode> added =
        parts.values().stream().map(id -> requireNonNull(window.find(id))).toList();
    parts.putAll(binding.parts());
    return new Bound(binding.layout(), LayoutFooter.around(root, window, added), parts, null);
  }
}
