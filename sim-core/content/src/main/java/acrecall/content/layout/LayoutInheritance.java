package acrecall.content.layout;

import acrecall.codec.MalformedException;
import acrecall.codec.Pairs;
import acrecall.content.records.ui.LayoutDesc;
import acrecall.content.records.ui.LayoutDesc.Element;
import acrecall.content.records.ui.UiMedia;
import acrecall.content.records.ui.UiPropertyValue;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Resolves a layout element's inheritance from its bases. Throws {@link MalformedException} for one
 * that nests or repeats without end.
 */
final class LayoutInheritance {
  static final int MAX_DEPTH = 32;
  static final int MAX_ELEMENTS = 20_000;

  private static final Comparator<LayoutNode> BACK_TO_FRONT =
      Comparator.comparingInt(LayoutNode::z).reversed().thenComparingInt(LayoutNode::readOrder);

  private final IntFunction<@Nullable LayoutDesc> layouts;
  private int resolved;

  LayoutInheritance(IntFunction<@Nullable LayoutDesc> layouts) {
    this.layouts = layouts;
  }

  /** A layout's outermost elements. */
  List<LayoutNode> of(LayoutDesc layout) {
    return layout.elements().entries().stream()
        .map(pair -> resolve(pair.value(), null, 0, 0))
        .toList();
  }

  /** One of a layout's elements, at any depth. */
  @Nullable LayoutNode of(LayoutDesc layout, int id) {
    Element element = find(layout.elements(), id);
    return element == null ? null : resolve(element, null, 0, 0);
  }

  /**
   * An element that has the id of one of its parent's inherited children changes that child.
   *
   * @param unchangedSiblings how many children its parent inherits unchanged. An added child is
   *     read after them.
   */
  private LayoutNode resolve(
      Element element, @Nullable LayoutNode inherited, int unchangedSiblings, int depth) {
    if (depth > MAX_DEPTH || ++resolved > MAX_ELEMENTS) {
      throw new MalformedException("its elements nest or inherit without end");
    }
    LayoutDesc home =
        inherited != null || element.baseLayout() == 0 ? null : layouts.apply(element.baseLayout());
    Element named = home == null ? null : find(home.elements(), element.baseElement());
    LayoutNode base =
        inherited != null
            ? inherited
            : named != null
                ? resolve(named, null, 0, depth + 1)
                : new LayoutNode(0, 0, 0, 0, 0, 0, List.of(), 0, 0, 0, Map.of(), List.of());
    base =
        base.placed(
            or(element.x(), base.x()),
            or(element.y(), base.y()),
            or(element.width(), base.width()),
            or(element.height(), base.height()));

    Map<Integer, LayoutNode.Look> looks = new TreeMap<>(base.looks());
    looks.put(0, lookOf(element.look(), looks.get(0)));
    for (var state : element.states().entries()) {
      looks.put(state.key(), lookOf(state.value(), looks.get(state.key())));
    }

    Map<Integer, LayoutNode> children = new LinkedHashMap<>();
    base.children().forEach(child -> children.put(child.id(), child));
    int unchanged =
        (int) children.keySet().stream().filter(id -> element.children().get(id) == null).count();
    for (var child : element.children().entries()) {
      children.put(
          child.key(), resolve(child.value(), children.get(child.key()), unchanged, depth + 1));
    }
    return new LayoutNode(
        element.id(),
        element.type() != 0 ? element.type() : base.type(),
        base.x(),
        base.y(),
        base.width(),
        base.height(),
        List.of(element.leftEdge(), element.topEdge(), element.rightEdge(), element.bottomEdge()),
        or(element.z(), base.z()),
        element.readOrder() + (inherited == null ? unchangedSiblings : 0),
        element.defaultState() != 0 ? element.defaultState() : base.usualState(),
        looks,
        children.values().stream().sorted(BACK_TO_FRONT).toList());
  }

  private static LayoutNode.Look lookOf(LayoutDesc.Look stored, LayoutNode.@Nullable Look base) {
    Map<Integer, UiPropertyValue> properties = new TreeMap<>();
    stored.properties().entries().forEach(pair -> properties.put(pair.key(), pair.value().value()));
    UiMedia.Image image =
        stored.media().stream()
            .map(UiMedia::step)
            .filter(UiMedia.Image.class::isInstance)
            .map(UiMedia.Image.class::cast)
            .findFirst()
            .orElse(null);
    if (base == null) {
      return new LayoutNode.Look(image, stored.passToChildren(), properties);
    }
    boolean given = (stored.flags() & LayoutDesc.Look.HAS_PASS_TO_CHILDREN) != 0;
    return new LayoutNode.Look(
            image, given ? stored.passToChildren() : base.passToChildren(), properties)
        .over(base);
  }

  private static @Nullable Element find(Pairs<Integer, Element> among, int id) {
    Element here = among.get(id);
    return here != null
        ? here
        : among.entries().stream()
            .map(pair -> find(pair.value().children(), id))
            .filter(Objects::nonNull)
            .findFirst()
            .orElse(null);
  }

  private static int or(@Nullable Integer own, int inherited) {
    return own != null ? own : inherited;
  }
}
