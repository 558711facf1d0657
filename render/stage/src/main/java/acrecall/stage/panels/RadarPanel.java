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
import acrecall.sim.movement.Body;
import acrecall.sim.objects.GameObject;
import acrecall.sim.objects.ObjectKind;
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
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** The radar: the objects around the player, with forward at the top. A click selects a blip. */
@State
final class RadarPanel extends UiPanel {
  private static final float OUTDOOR_METRES = 75;
  private static final float INDOOR_METRES = 25;
  private static final float OTHER_FLOOR_METRES = 5;
  private static final float RIM = 10;
  private static final int DISC_SIZE = 128;

  private static final List<String> POINTS = List.of("N", "E", "S", "W");

  private record Blip(int id, Body body, RadarBlip look) {}

  @Derived private final Vector3f offset = new Vector3f();
  @Derived private @Nullable Bitmap discPicture;

  @Derived private final Rect whole = new Rect().set(0, 0, DISC_SIZE, DISC_SIZE);

  RadarPanel() {
    super("radar");
  }

  @Override
  public void present(WidgetTree widgets, PanelContext ui) {
    World world = ui.world();
    CellTransformView here = world.positions().spotOf(world.player());
    MapCoordinates place =
        here == null || !world.character().has(OptionId.SHOW_COORDINATES_BY_THE_RADAR)
            ? null
            : MapCoordinates.of(here.cell());
    widgets.text("place", place == null ? "" : place.toString());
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
        blips.add(new Blip(id, world.positions().require(id), RadarBlip.of(id, it, world)));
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
        .clickAt(
            (x, y) ->
                blips.stream()
                    .filter(
                        blip ->
                            world.teleport().showsWorld()
                                && place(blip, here, radius)
                                && Math.abs(offset.x + radius - x) <= 4
                                && Math.abs(radius - offset.y - y) <= 4)
                    .findFirst()
                    .ifPresent(blip -> ObjectActions.click(blip.id(), ui)));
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
      if (place(blip, here, radius)) {
        float left = (float) Math.round(x + offset.x);
        float top = (float) Math.round(y - offset.y);
        blip.look().paint(canvas, left, top, Math.abs(offset.z) > OTHER_FLOOR_METRES);
        if (blip.id() == ui.selected()) {
          WidgetPainter.frame(canvas, left - 3, top - 3, 7, 7, Colours.WHITE);
        }
      }
    }
    canvas.fill(x - 2, y, 5, 1, RadarBlip.BRIGHT_GREEN);
    canvas.fill(x, y - 2, 1, 5, RadarBlip.BRIGHT_GREEN);
  }

  /**
   * Stores a blip's offset from the radar's centre in {@link #offset}, and returns whether it is in
   * range.
   */
  private boolean place(Blip blip, CellTransformView here, float radius) {
    float range = here.isIndoors() ? INDOOR_METRES : OUTDOOR_METRES;
    Quaternions.transformInverse(here.rotation(), here.towards(blip.body().spot(), offset));
    boolean near =
        blip.body().spot().isSomewhere()
            && offset.x * offset.x + offset.y * offset.y < range * range;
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
