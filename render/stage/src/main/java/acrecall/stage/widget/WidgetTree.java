package acrecall.stage.widget;

import acrecall.content.layout.LayoutNode;
import acrecall.content.layout.PanelLayout;
import acrecall.content.records.RecordSource;
import acrecall.sim.event.Command;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One panel's widgets, by their names in its layout. */
public final class WidgetTree {
  private final PanelLayout panelLayout;
  private final Map<String, Integer> partIds;
  public final Widget root;
  private final Map<String, Widget> parts = new TreeMap<>();
  private final List<Widget> inOrder = new ArrayList<>();

  /** A dummy widget for a part that the layout may lack. */
  private final Widget absent;

  private final Consumer<Command> send;

  public WidgetTree(
      PanelLayout panelLayout,
      Map<String, Integer> partIds,
      LayoutNode node,
      UiAssets uiAssets,
      RecordSource records,
      Consumer<Command> send) {
    this.panelLayout = panelLayout;
    this.partIds = partIds;
    this.send = send;
    root = build(node, -node.x(), -node.y(), uiAssets, records, 0);
    absent = new Widget("", node, 0, 0, uiAssets, records, 0);
  }

  public String name() {
    return panelLayout.name();
  }

  /** A part, which is shown unless its panel then hides it. */
  public Widget at(String part) {
    Widget widget = parts.get(part);
    if (widget == null && !panelLayout.declares(part)) {
      throw new IllegalArgumentException(name() + " has no part " + part);
    }
    return widget == null ? absent : widget.shown(true);
  }

  /** Whether the layout in use has a part that only some layouts have. */
  public boolean has(String part) {
    return parts.containsKey(part);
  }

  public Widget text(String part, String text) {
    return at(part).text(text);
  }

  public Widget button(String part, boolean enabled, Runnable onClick) {
    return at(part).enabled(enabled).click(onClick);
  }

  /** A button that sends a command. */
  public Widget button(String part, boolean enabled, Command command) {
    return button(part, enabled, () -> send.accept(command));
  }

  public <T> Widget rows(String part, Collection<T> values, Function<T, ListItem> row) {
    return at(part).rows(values.stream().map(row).toList());
  }

  public <T> Widget grid(String part, Collection<T> values, Function<T, ListItem> icon) {
    return at(part).grid(values.stream().map(icon).toList());
  }

  /**
   * Makes a field's part editable. Its {@link Widget#text} is the hint that shows while it is
   * empty.
   */
  public Widget field(TextField field, int maxLength, Runnable onEnter) {
    Widget widget = at(field.key.substring(name().length() + 1)).click(onEnter);
    widget.role = Widget.Role.FIELD;
    widget.field = field;
    widget.maxLength = maxLength;
    return widget;
  }

  /** Its parts, in the order of the layout. */
  public List<Widget> parts() {
    return inOrder;
  }

  public void reset() {
    root.reset();
  }

  /** Call it once the panel has set its parts. Retail stores many windows and groups hidden. */
  public void finish() {
    root.finish();
    root.shown(true).hideContents();
  }

  public @Nullable Widget widgetAt(float x, float y) {
    return root.at(x, y);
  }

  private Widget build(
      LayoutNode node,
      int parentX,
      int parentY,
      UiAssets uiAssets,
      RecordSource records,
      int stateFromParent) {
    // Of several elements with one id, the first is the part.
    String part =
        partIds.entrySet().stream()
            .filter(each -> each.getValue() == node.id())
            .map(each -> each.getKey().replace("?", ""))
            .filter(name -> !has(name))
            .findFirst()
            .orElse("");
    Widget widget =
        new Widget(
            name() + "." + part,
            node,
            parentX + node.x(),
            parentY + node.y(),
            uiAssets,
            records,
            stateFromParent);
    if (widget.isPart()) {
      parts.put(part, widget);
      inOrder.add(widget);
    }
    for (LayoutNode child : node.children()) {
      widget.children.add(
          build(child, widget.x, widget.y, uiAssets, records, widget.styles.stateForChildren()));
    }
    widget.holdsPart =
        widget.isPart() || widget.children.stream().anyMatch(child -> child.holdsPart);
    return widget;
  }
}
