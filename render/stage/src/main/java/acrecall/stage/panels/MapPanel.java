package acrecall.stage.panels;

import acrecall.codec.state.Derived;
import acrecall.codec.state.State;
import acrecall.content.Content;
import acrecall.content.math.Quaternions;
import acrecall.content.place.Cell;
import acrecall.content.terrain.CellIds;
import acrecall.content.terrain.MapCoordinates;
import acrecall.content.terrain.Towns;
import acrecall.protocol.housing.HouseTypeNames;
import acrecall.sim.chat.MessageText;
import acrecall.sim.math.CellTransformView;
import acrecall.sim.social.SocialState;
import acrecall.stage.draw.Bitmap;
import acrecall.stage.draw.Colours;
import acrecall.stage.draw.Rect;
import acrecall.stage.ui.PanelContext;
import acrecall.stage.widget.FontMetrics;
import acrecall.stage.widget.UiCanvas;
import acrecall.stage.widget.UiColours;
import acrecall.stage.widget.Widget;
import acrecall.stage.widget.WidgetPainter;
import acrecall.stage.widget.WidgetTree;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The map panel: the land or the dungeon around the player, with its places and the player's
 * heading.
 */
@State
final class MapPanel extends SharedSlotPanel {
  private static final int ZOOMS = 3;
  private static final float PICK_REACH = 5;

  /** A wider view has too many places to name them all. */
  private static final double MAX_LABELLED_METRES = 20_000;

  /** The cached picture and towns, which are pure functions of the first two. */
  private record MapImage(Content content, MapView view, Bitmap picture, List<Towns.Town> towns) {}

  @Derived private @Nullable MapImage mapImage;
  @Derived private final Rect where = new Rect();
  @Derived private final Rect whole = new Rect();

  int zoom;

  MapPanel() {
    super("map");
  }

  @Override
  public void present(WidgetTree widgets, PanelContext ui) {
    CellTransformView here = ui.world().positions().spotOf(ui.world().player());
    SocialState.House house = ui.world().society().house();
    widgets.at("zoom").click(() -> zoom = (zoom + 1) % ZOOMS);
    widgets.at("house").wrapped(house == null ? "You have no dwelling." : describe(house));
    if (here == null) {
      return;
    }
    Content content = ui.host().content();
    Cell cell = content.isDungeon(here.cell()) ? content.cell(here.cell()) : null;
    MapView view =
        cell != null
            ? DungeonPlan.viewAround(here.cell(), cell, zoom)
            : TerrainMap.viewAround(here.cell(), zoom);
    widgets.text(
        "place",
        cell != null
            ? String.format(Locale.ROOT, "Dungeon %04X", here.cell() >>> 16)
            : Objects.toString(
                MapCoordinates.of(
                    CellIds.outdoorsAt(here.cell(), here.origin().x(), here.origin().y())),
                ""));
    MapImage image = imageOf(view, content);
    Bitmap picture = image.picture();
    List<MapMarker> markers = MapMarker.allIn(view, image.towns(), ui.world(), content);
    Widget map = widgets.at("map");
    map.wheel(steps -> zoom = Math.clamp((long) zoom - steps, 0, ZOOMS - 1))
        .tipAt((x, y) -> nameAt(x, y, markers, view, map))
        .paint(
            (canvas, area) -> {
              where.sized(area.left + 1, area.top + 1, area.width() - 2, area.height() - 2);
              canvas.quad(
                  where,
                  Colours.WHITE,
                  picture,
                  whole.set(0, 0, picture.width(), picture.height()));
              for (int i = 0; i < markers.size(); i++) {
                paint(canvas, map.font, area, markers.get(i), view);
              }
              canvas.arrow(
                  area.left
                      + area.width() * view.across(MapView.eastOf(here.cell(), here.origin())),
                  area.top + area.height() * view.down(MapView.northOf(here.cell(), here.origin())),
                  Quaternions.forwardEast(here.rotation()),
                  -Quaternions.forwardNorth(here.rotation()),
                  18,
                  UiColours.GOLD);
            });
  }

  private static void paint(
      UiCanvas canvas, FontMetrics font, Rect area, MapMarker marker, MapView view) {
    float x = (float) Math.round(area.left + area.width() * view.across(marker.east()));
    float y = (float) Math.round(area.top + area.height() * view.down(marker.north()));
    canvas.fill(x - 2, y - 2, 5, 5, UiColours.BLACK);
    canvas.fill(x - 1, y - 1, 3, 3, marker.colour());
    if (marker.labelled() && view.metres() < MAX_LABELLED_METRES) {
      WidgetPainter.outlined(
          canvas, font, marker.name(), x - font.width(marker.name()) / 2f, y + 3, marker.colour());
    }
  }

  private static String nameAt(
      float x, float y, List<MapMarker> markers, MapView view, Widget map) {
    String name = "";
    float best = PICK_REACH;
    for (int i = 0; i < markers.size(); i++) {
      MapMarker marker = markers.get(i);
      float away =
          Math.max(
              Math.abs(map.width * view.across(marker.east()) - x),
              Math.abs(map.height * view.down(marker.north()) - y));
      if (away <= best) {
        best = away;
        name = marker.name();
      }
    }
    return name;
  }

  private static String describe(SocialState.House house) {
    String type = MessageText.of(HouseTypeNames.NAMES, house.type()).toLowerCase(Locale.ROOT);
    String place =
        Objects.toString(MapCoordinates.of(house.position().cell()), "an unmapped place");
    boolean paid = house.rent().stream().allMatch(due -> due.paid() >= due.needed());
    return "Your " + type + " is at " + place + (paid ? ". The rent is paid." : ". Rent is due.");
  }

  private MapImage imageOf(MapView view, Content content) {
    if (mapImage == null || !mapImage.content().equals(content) || !mapImage.view().equals(view)) {
      mapImage =
          view.dungeon() != 0
              ? new MapImage(content, view, DungeonPlan.draw(view, content), List.of())
              : new MapImage(content, view, TerrainMap.draw(view, content), Towns.in(content));
    }
    return mapImage;
  }
}
