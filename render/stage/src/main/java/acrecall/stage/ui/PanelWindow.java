package acrecall.stage.ui;

import static java.util.Objects.requireNonNull;

import acrecall.content.layout.LayoutHeader;
import acrecall.content.layout.LayoutNode;
import acrecall.content.layout.PanelLayout;
import acrecall.stage.input.PanelSize;
import acrecall.stage.input.Preferences;
import acrecall.stage.widget.Widget;
import acrecall.stage.widget.WidgetTree;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A panel's widgets and its position on the screen, in UI units. All of it can be rebuilt from the
 * state.
 */
public final class PanelWindow {
  private static final int GAP = 2;

  final UiPanel panel;
  int x;
  int y;

  /** Where it stands, relative to its layout's position, until the player moves it. */
  Preferences.Offset defaultOffset;

  private final PanelLayout layout;
  private final PanelContext ui;
  private @Nullable WidgetTree widgets;
  private PanelLayout.@Nullable Bound bound;
  private boolean builtInLayout;
  private boolean hasHeader;
  private int lifted;
  private int extraHeight;

  PanelWindow(UiPanel panel, PanelContext ui) {
    this.panel = panel;
    this.ui = ui;
    layout = panel.panelLayout();
    defaultOffset = new Preferences.Offset(panel.name(), 0, 0);
  }

  public WidgetTree widgets() {
    return requireNonNull(widgets);
  }

  public int x() {
    return x;
  }

  public int y() {
    return y;
  }

  public boolean covers(float pointX, float pointY) {
    return pointX >= x
        && pointY >= y
        && pointX < x + widgets().root.width
        && pointY < y + widgets().root.height;
  }

  /** The pointer's position from the window's top left. */
  float pointerX() {
    return ui.host().controls().pointerX() - x;
  }

  float pointerY() {
    return ui.host().controls().pointerY() - y;
  }

  @Nullable Widget widgetAtPointer() {
    return widgets().widgetAt(pointerX(), pointerY());
  }

  /** Which item of a list the pointer is over; 0 for another widget. */
  int indexAtPointer(Widget list) {
    return list.isList()
        ? list.indexAt(pointerX() - list.x, pointerY() - list.y, ui.state().scrollOf(list.key))
        : 0;
  }

  @Nullable Resizable resizable() {
    return panel.resizable();
  }

  /** Builds the widgets, unless those that it has are of the right layout and size. */
  void build() {
    UiHost host = ui.host();
    boolean builtIn = host.controls().preferences().builtInLayouts();
    PanelLayout header = panel.header();
    if (bound == null || builtIn != builtInLayout || hasHeader != (header != null)) {
      builtInLayout = builtIn;
      hasHeader = header != null;
      bound = header == null ? bind(layout) : LayoutHeader.above(bind(header), bind(layout));
      widgets = null;
    }
    LayoutNode node = bound.root();
    int width = node.width();
    int height = node.height();
    extraHeight = panel.extraHeight(ui);
    Resizable resizable = resizable();
    if (resizable != null) {
      PanelSize size = resizable.size(ui);
      PanelSize least = resizable.minimumSize();
      int screenHeight = (int) host.controls().uiHeight();
      width = fit(size.width(), width, least.width(), (int) host.controls().uiWidth());
      height = fit(size.height(), height, least.height(), screenHeight);
      extraHeight = Math.min(extraHeight, Math.max(0, screenHeight - height));
    }
    height += extraHeight;
    if (widgets == null || widgets.root.width != width || widgets.root.height != height) {
      widgets =
          new WidgetTree(
              layout,
              bound.parts(),
              node.placed(0, 0, width, height),
              host.uiAssets(),
              host.content(),
              host::sendCommand);
    }
  }

  private PanelLayout.Bound bind(PanelLayout part) {
    return builtInLayout ? part.fallback() : part.bind(ui.host().content());
  }

  private static int fit(int chosen, int usual, int least, int screen) {
    return chosen == 0 ? usual : Math.clamp(chosen, least, Math.max(least, screen));
  }

  /** Gives it its panel's new size, with its top left at a point. */
  void rebuildAt(int left, int top) {
    build();
    PanelLayout.Anchor anchor = layout.anchor();
    ui.state()
        .move(
            new Preferences.Offset(
                panel.name(),
                left - maxX() * anchor.x() / 2 - anchor.offsetX(),
                top - maxY() * anchor.y() / 2 - anchor.offsetY() + lifted));
  }

  /** How far the top of its layout is from the bottom of the screen, if it stands there. */
  private int reach(List<PanelWindow> others) {
    return lift(others) + widgets().root.height - extraHeight;
  }

  /** How far it is raised to clear the panels that it stands above. */
  private int lift(List<PanelWindow> others) {
    int lift = 0;
    for (PanelWindow other : others) {
      if (layout.anchor().above().contains(other.panel.name())) {
        lift = Math.max(lift, other.reach(others) + GAP);
      }
    }
    return lift;
  }

  /** The other windows must have been built. */
  void present(List<PanelWindow> others) {
    widgets().reset();
    if (widgets().has("close")) {
      widgets().at("close").click(() -> panel.close(ui));
    }
    panel.present(widgets(), ui);
    widgets().finish();
    PanelLayout.Anchor anchor = layout.anchor();
    panel
        .defaultLeft(widgets().root.width, ui)
        .ifPresent(
            left ->
                defaultOffset =
                    new Preferences.Offset(
                        panel.name(), left - maxX() * anchor.x() / 2 - anchor.offsetX(), 0));
    Preferences.Offset offset = movedBy().orElse(defaultOffset);
    lifted = lift(others);
    x = Math.clamp((long) maxX() * anchor.x() / 2 + anchor.offsetX() + offset.right(), 0, maxX());
    y =
        Math.clamp(
            (long) maxY() * anchor.y() / 2 + anchor.offsetY() - lifted + offset.down(), 0, maxY());
  }

  void dragTo(float left, float top) {
    Preferences.Offset was = movedBy().orElse(defaultOffset);
    ui.state()
        .move(
            new Preferences.Offset(
                panel.name(),
                was.right() + Math.clamp(Math.round(left), 0, maxX()) - x,
                was.down() + Math.clamp(Math.round(top), 0, maxY()) - y));
  }

  /** Has the host keep its position, if it was moved in this session. */
  void savePosition() {
    ui.state()
        .movedBy(panel.name())
        .ifPresent(
            offset ->
                ui.host()
                    .requestHost(
                        new HostRequest.Change(
                            "window." + panel.name(), offset.right() + ", " + offset.down())));
  }

  /** How far the player has moved it, in this session or else in an earlier one. */
  Optional<Preferences.Offset> movedBy() {
    return ui.state()
        .movedBy(panel.name())
        .or(() -> ui.host().controls().preferences().offsetOf(panel.name()));
  }

  private int maxX() {
    return Math.max(0, (int) ui.host().controls().uiWidth() - widgets().root.width);
  }

  private int maxY() {
    return Math.max(0, (int) ui.host().controls().uiHeight() - widgets().root.height);
  }
}
