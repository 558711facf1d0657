package acrecall.stage.panels;

import acrecall.codec.state.Derived;
import acrecall.codec.state.State;
import acrecall.content.math.Quaternions;
import acrecall.content.terrain.MapCoordinates;
import acrecall.protocol.objects.RadarBehavior;
import acrecall.protocol.objects.WeenieDescription;
import acrecall.protocol.options.OptionId;
import acrecall.sim.World;
import acrecall.sim.math.CellTransformView;
import acrecall.sim.objects.GameObject;
import acrecall.sim.objects.ObjectKind;
import acrecall.sim.objects.ObjectNames;
import acrecall.stage.draw.Bitmap;
import acrecall.stage.draw.Colours;
import acrecall.stage.draw.Rect;
import acrecall.stage.ui.PanelContext;
import acrecall.stage.ui.UiPanel;
import acrecall.stage.widget.FontMetrics;
import acrecall.stage.widget.UiCanvas;
import acrecall.stage.widget.UiColours;
import acrecall.stage.widget.Widget;
import acrecall.stage.widget.WidgetPainter;
import acrecall.stage.widget.WidgetTree;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * The radar: the objects around the player, with forward at the top. A click selects a blip, and
 * the wheel zooms.
 */
@State
final class RadarPanel extends UiPanel {
  private static final float OUTDOOR_METRES = 75;
  private static final float INDOOR_METRES = 25;
  private static final float OTHER_FLOOR_METRES = 5;
  private static final float RIM = 10;
  private static final int MAX_ZOOM = 2;
  private static final float PICK_REACH = 4;

  /** The size of the zoom buttons, in the lower corners. */
  private static final float CORNER = 14;

  private static final int DISC_SIZE = 128;

  private static final List<String> POINTS = List.of("N", "E", "S", "W");

  private record Blip(int id, String name, RadarBlip look) {}

  @Derived private final Vector3f offset = new Vector3f();
  @Derived private @Nullable Bitmap discPicture;

  @Derived private final Rect whole = new Rect().set(0, 0, DISC_SIZE, DISC_SIZE);

  /** Each step halves the range. */
  int zoom;

  RadarPanel() {
    super("radar");
  }

  @Override
  public void present(WidgetTree widgets, PanelContext ui) {
    World world = ui.world();
    CellTransformView here = world.positions().spotOf(world.player());
    widgets.text(
        "place",
        here == null || !world.character().has(OptionId.SHOW_COORDINATES_BY_THE_RADAR)
            ? ""
            : Objects.toString(MapCoordinates.of(here.cell()), "Indoors"));
    if (here == null) {
      return;
    }
    List<Blip> blips = new ArrayList<>();
    boolean blank = ui.host().actors().fogOverride().blanksRadar();
    for (int i = 0; !blank && i < world.objects().presentCount(); i++) {
      GameObject gameObject = world.objects().presentAt(i);
      WeenieDescription it = gameObject.description();
      if (it != null
          && shows(it)
          && gameObject.isTargetable()
          && gameObject.id() != world.player()) {
        int id = gameObject.id();
        blips.add(new Blip(id, ObjectNames.fullName(it), RadarBlip.of(id, it, world)));
      }
    }
    Widget disc = widgets.at("disc");
    float radius = disc.width / 2f;
    Bitmap picture = discPicture == null ? disc() : discPicture;
    discPicture = picture;
    disc.paint(
            (canvas, area) -> {
              if (!disc.hasPicture()) {
                canvas.quad(area, Colours.WHITE, picture, whole);
              }
              paint(canvas, disc.font, area, here, blips, ui);
            })
        .wheel(this::zoomBy)
        .tip("Range " + Math.round(rangeAt(here)) + " m. The wheel zooms.")
        .tipAt(
            (x, y) -> {
              Blip blip = blipAt(x, y, radius, blips, here, world);
              return blip == null ? "" : blip.name();
            })
        .clickAt(
            (x, y) -> {
              Blip blip = blipAt(x, y, radius, blips, here, world);
              if (blip != null) {
                ObjectActions.click(blip.id(), ui);
              } else if (y >= disc.height - CORNER && Math.abs(x - radius) >= radius - CORNER) {
                zoomBy(x > radius ? 1 : -1);
              }
            });
  }

  private void zoomBy(int steps) {
    zoom = Math.clamp((long) zoom + steps, 0, MAX_ZOOM);
  }

  private float rangeAt(CellTransformView here) {
    return (here.isIndoors() ? INDOOR_METRES : OUTDOOR_METRES) / (1 << zoom);
  }

  /** The nearest to a point of the disc, if any is within reach of it. */
  private @Nullable Blip blipAt(
      float x, float y, float radius, List<Blip> blips, CellTransformView here, World world) {
    Blip nearest = null;
    float best = Math.nextUp(PICK_REACH);
    for (int i = 0; i < blips.size() && world.teleport().showsWorld(); i++) {
      boolean inRange = place(world.whereIs(blips.get(i).id()), here, radius);
      float away = Math.max(Math.abs(offset.x + radius - x), Math.abs(radius - offset.y - y));
      if (inRange && away < best) {
        best = away;
        nearest = blips.get(i);
      }
    }
    return nearest;
  }

  private void paint(
      UiCanvas canvas,
      FontMetrics font,
      Rect area,
      CellTransformView here,
      List<Blip> blips,
      PanelContext ui) {
    float radius = area.width() / 2;
    float x = area.left + radius;
    float y = area.top + radius;
    for (int i = 0; i < POINTS.size(); i++) {
      Quaternions.transformInverse(
              here.rotation(), offset.set(i % 2 * (2f - i), (i + 1) % 2 * (1f - i), 0))
          .mul(radius - RIM);
      WidgetPainter.outlined(
          canvas,
          font,
          POINTS.get(i),
          x + offset.x - font.width(POINTS.get(i)) / 2f,
          y - offset.y - font.height() / 2f,
          i == 0 ? UiColours.GOLD : UiColours.DIM);
    }
    for (int i = 0; i < blips.size() && ui.world().teleport().showsWorld(); i++) {
      Blip blip = blips.get(i);
      if (place(ui.world().whereIs(blip.id()), here, radius)) {
        float left = (float) Math.round(x + offset.x);
        float top = (float) Math.round(y - offset.y);
        blip.look().paint(canvas, left, top, Math.abs(offset.z) > OTHER_FLOOR_METRES);
        if (blip.id() == ui.selected()) {
          canvas.frame(left - 3, top - 3, 7, 7, Colours.WHITE);
        }
      }
    }
    for (int side = 0; side < 2; side++) {
      float left = side == 0 ? area.left : area.right - CORNER;
      float top = area.bottom - CORNER;
      int colour = zoom == side * MAX_ZOOM ? UiColours.DIM : UiColours.GOLD;
      canvas.fill(left, top, CORNER, CORNER, UiColours.SHADE);
      canvas.fill(left + 3, top + 6, 8, 2, colour);
      canvas.fill(left + 6, top + 3, 2, 8f * side, colour);
    }
    canvas.fill(x - 2, y, 5, 1, RadarBlip.BRIGHT_GREEN);
    canvas.fill(x, y - 2, 1, 5, RadarBlip.BRIGHT_GREEN);
  }

  /**
   * Stores a blip's offset from the radar's centre in {@link #offset}, and returns whether it is in
   * range.
   */
  private boolean place(@Nullable CellTransformView blip, CellTransformView here, float radius) {
    if (blip == null) {
      return false;
    }
    float range = rangeAt(here);
    Quaternions.transformInverse(here.rotation(), here.towards(blip, offset));
    boolean near = offset.x * offset.x + offset.y * offset.y < range * range;
    offset.set(offset.x * (radius - RIM) / range, offset.y * (radius - RIM) / range, offset.z);
    return near;
  }

  private static boolean shows(WeenieDescription it) {
    Integer behaviour = it.radarBehavior();
    ObjectKind kind = ObjectKind.of(it);
    return behaviour != null
        ? behaviour > RadarBehavior.SHOW_NEVER
        : kind.isCreature() || kind == ObjectKind.PORTAL || kind == ObjectKind.LIFESTONE;
  }

  private static Bitmap disc() {
    ByteBuffer texels =
        ByteBuffer.allocate(4 * DISC_SIZE * DISC_SIZE).order(ByteOrder.LITTLE_ENDIAN);
    for (int y = 0; y < DISC_SIZE; y++) {
      for (int x = 0; x < DISC_SIZE; x++) {
        double inside =
            DISC_SIZE / 2.0
                - StrictMath.hypot(x + 0.5 - DISC_SIZE / 2.0, y + 0.5 - DISC_SIZE / 2.0);
        texels.putInt(
            Colours.faded(
                Colours.mix(0xFF8A7444, 0xD8101418, Math.clamp(inside - 2, 0, 1)),
                Math.clamp(inside, 0, 1)));
      }
    }
    return new Bitmap(Bitmap.Format.COLOUR, DISC_SIZE, DISC_SIZE, 1, texels.array());
  }
}
