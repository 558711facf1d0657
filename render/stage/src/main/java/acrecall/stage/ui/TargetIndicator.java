package acrecall.stage.ui;

import acrecall.protocol.objects.WeenieDescription;
import acrecall.sim.World;
import acrecall.sim.math.CellTransformView;
import acrecall.sim.objects.GameObject;
import acrecall.sim.objects.ObjectNames;
import acrecall.stage.draw.Rect;
import acrecall.stage.widget.FontMetrics;
import acrecall.stage.widget.UiCanvas;
import acrecall.stage.widget.UiColours;
import acrecall.stage.widget.WidgetPainter;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Marks the selected object with brackets, or with an arrow towards it while it is out of view. */
final class TargetIndicator {
  private static final float BRACKET = 8;
  private static final float ARROW = 28;

  /**
   * The arrow's distance from the middle, as a share of the screen, which clears the usual panels.
   */
  private static final float ARROW_ACROSS = 0.36f;

  private static final float ARROW_DOWN = 0.22f;

  private final FontMetrics font;
  private final Rect box = new Rect();
  private final Vector3f inView = new Vector3f();
  private @Nullable WeenieDescription named;
  private String name = "";

  TargetIndicator(FontMetrics font) {
    this.font = font.bold();
  }

  void draw(UiCanvas canvas, UiHost host) {
    World world = host.world();
    int selected = world.activity().selected();
    GameObject gameObject = world.objects().find(selected);
    WeenieDescription description = gameObject == null ? null : gameObject.description();
    CellTransformView spot = world.positions().spotOf(selected);
    if (description == null || spot == null || !world.teleport().showsWorld()) {
      return;
    }
    if (canvas.locate(host.actors(), world, selected, box)
        && box.right > 0
        && box.left < canvas.width()
        && box.bottom > 0
        && box.top < canvas.height()) {
      label(canvas, description, (box.left + box.right) / 2, box.top - font.height());
      brackets(canvas);
    } else if (selected != world.player()
        && world.holderOf(selected) == 0
        && canvas.toView(spot, inView)) {
      arrow(canvas, description);
    }
  }

  private void brackets(UiCanvas canvas) {
    for (int corner = 0; corner < 4; corner++) {
      float x = (float) Math.round(corner % 2 == 0 ? box.left : box.right);
      float y = (float) Math.round(corner < 2 ? box.top : box.bottom);
      canvas.fill(corner % 2 == 0 ? x : x + 2 - BRACKET, y, BRACKET, 2, UiColours.GOLD);
      canvas.fill(x, corner < 2 ? y : y + 2 - BRACKET, 2, BRACKET, UiColours.GOLD);
    }
  }

  /** What is behind the camera counts as below. */
  private void arrow(UiCanvas canvas, WeenieDescription description) {
    float right = inView.x;
    float down = inView.y < 0 ? Math.max(-inView.y, -inView.z) : -inView.z;
    float length = (float) Math.sqrt(right * right + down * down);
    if (length > 0) {
      float x = canvas.width() * (0.5f + ARROW_ACROSS * right / length);
      float y = canvas.height() * (0.5f + ARROW_DOWN * down / length);
      canvas.arrow(x, y, right, down, ARROW, UiColours.GOLD);
      label(canvas, description, x, y - ARROW / 2 - font.height());
    }
  }

  /** The name is cached, since a frame allocates nothing. */
  @SuppressWarnings("ReferenceEquality")
  private void label(UiCanvas canvas, WeenieDescription description, float middle, float top) {
    if (description != named) {
      named = description;
      name = ObjectNames.fullName(description);
    }
    WidgetPainter.outlined(canvas, font, name, middle - font.width(name) / 2f, top, UiColours.GOLD);
  }
}
