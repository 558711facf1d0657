package acrecall.stage.panels;

import acrecall.content.Content;
import acrecall.content.terrain.CellIds;
import acrecall.content.terrain.Towns;
import acrecall.protocol.objects.WeenieDescription;
import acrecall.protocol.properties.PositionProperty;
import acrecall.protocol.space.Position;
import acrecall.sim.World;
import acrecall.sim.math.CellTransformView;
import acrecall.sim.objects.GameObject;
import acrecall.sim.objects.ObjectKind;
import acrecall.sim.objects.ObjectNames;
import acrecall.sim.social.Fellowship;
import acrecall.sim.social.SocialState;
import acrecall.stage.draw.Colours;
import acrecall.stage.widget.UiColours;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A named place on the map, in the metres of a {@link MapView}. */
record MapMarker(String name, double east, double north, int colour, boolean labelled) {
  private static final int LIFESTONE = 0xFF70A8FF;
  private static final int PORTAL = 0xFFC070FF;

  /** The most important come last, and so are drawn on top. */
  static List<MapMarker> allIn(MapView view, List<Towns.Town> towns, World world, Content content) {
    List<MapMarker> markers = new ArrayList<>();
    for (Towns.Town town : towns) {
      markers.add(
          new MapMarker(
              town.name(),
              (CellIds.column(town.cell()) + 0.5) * CellIds.CELL_METRES,
              (CellIds.row(town.cell()) + 0.5) * CellIds.CELL_METRES,
              Colours.WHITE,
              true));
    }
    Fellowship fellowship = world.society().fellowship();
    for (GameObject object : world.objects().present()) {
      WeenieDescription it = object.description();
      CellTransformView spot = world.positions().spotOf(object.id());
      if (it != null && spot != null && object.isTargetable() && object.id() != world.player()) {
        int colour =
            switch (ObjectKind.of(it)) {
              case PORTAL -> PORTAL;
              case LIFESTONE -> LIFESTONE;
              case VENDOR -> UiColours.GOLD;
              default ->
                  fellowship != null && fellowship.member(object.id()) != null
                      ? RadarBlip.BRIGHT_GREEN
                      : 0;
            };
        if (colour != 0) {
          add(markers, ObjectNames.fullName(it), spot.toPosition(), colour, false, view, content);
        }
      }
    }
    SocialState.House house = world.society().house();
    add(
        markers,
        "Your dwelling",
        house == null ? null : house.position(),
        UiColours.GOOD,
        true,
        view,
        content);
    add(
        markers,
        "Your last death",
        world.character().properties().position(PositionProperty.LAST_OUTSIDE_DEATH),
        UiColours.BAD,
        true,
        view,
        content);
    return markers;
  }

  private static void add(
      List<MapMarker> markers,
      String name,
      @Nullable Position at,
      int colour,
      boolean labelled,
      MapView view,
      Content content) {
    if (at != null
        && at.cell() != 0
        && view.dungeon() == (content.isDungeon(at.cell()) ? CellIds.landblock(at.cell()) : 0)) {
      markers.add(
          new MapMarker(
              name,
              MapView.eastOf(at.cell(), at.origin()),
              MapView.northOf(at.cell(), at.origin()),
              colour,
              labelled));
    }
  }
}
