package acrecall.vtank.route;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import acrecall.codec.BadInputException;
import acrecall.content.Content;
import acrecall.content.records.Dats;
import acrecall.content.terrain.CellIds;
import acrecall.content.terrain.MapCoordinates;
import acrecall.plugin.Place;
import acrecall.plugin.Route;
import acrecall.plugin.Route.RouteKind;
import acrecall.plugin.Route.Waypoint;
import acrecall.plugin.Route.WaypointKind;
import acrecall.protocol.space.Position;
import acrecall.sample.SampleWorld;
import acrecall.sample.places.SampleLocations;
import acrecall.vtank.LineReader;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RouteReaderTest {
  private static Route read(String lines, @Nullable Content content) {
    return RouteReader.read(
        new LineReader("my.nav", ("uTank2 NAV 1.2|" + lines).replace("|", "\r\n")), content);
  }

  private static String point(Position at, float lower) {
    double east = (CellIds.blockX(at.cell()) * 192.0 + at.origin().x()) / 240 - 101.95;
    double north = (CellIds.blockY(at.cell()) * 192.0 + at.origin().y()) / 240 - 101.95;
    return "|0|" + east + "|" + north + "|" + (at.origin().z() - lower) / 240.0 + "|0";
  }

  @Test
  void everyKindOfWaypointHasItsData() {
    Route route =
        read(
            "2|10|0|33,6|42,1|3,925E-01|0|1|0|0|0|0|2000000001|2|0|0|0|0|48|3|0|0|0|0|2500|4|0|0|0|0|/vt stop"
                + "|5|0|0|0|0|-2147483647|Grocer|6|0|0|0|0|Gate|14|True|0.1|0|0|7|0|0|0|0|Guard|37|False|0|0|0|8|0|0|0|0|9|0|0|0|0|137|True|648||",
            null);
    List<Waypoint> all = route.waypoints();

    assertThat(route.kind()).isEqualTo(RouteKind.LINEAR);
    assertThat(all)
        .extracting(Waypoint::kind)
        .containsExactly(
            WaypointKind.POINT,
            WaypointKind.PORTAL,
            WaypointKind.RECALL,
            WaypointKind.PAUSE,
            WaypointKind.CHAT,
            WaypointKind.VENDOR,
            WaypointKind.PORTAL,
            WaypointKind.TALK,
            WaypointKind.CHECKPOINT,
            WaypointKind.JUMP);
    assertThat(MapCoordinates.of((int) all.getFirst().place().cell())).hasToString("42.1N, 33.6E");
    assertThat(all.getFirst().place().x()).isCloseTo(84, within(1e-6));
    assertThat(all.getFirst().place().z()).isCloseTo(94.2, within(1e-6));
    assertThat(all)
        .extracting(Waypoint::text)
        .containsExactly("", "", "", "", "/vt stop", "Grocer", "Gate", "Guard", "", "");
    assertThat(all)
        .extracting(Waypoint::object)
        .containsExactly(0L, 2000000001L, 0L, 0L, 0L, 0x80000001L, 0L, 0L, 0L, 0L);
    assertThat(all.get(2).spell()).isEqualTo(48);
    assertThat(all.get(3).seconds()).isEqualTo(2.5);
    assertThat(all.get(6).objectPlace().x() - all.get(6).place().x()).isCloseTo(24, within(1e-6));
    assertThat(all.get(7).objectPlace()).isEqualTo(Place.NOWHERE);
    assertThat(all.getLast())
        .extracting(it -> it.place().heading(), Waypoint::walking, Waypoint::seconds)
        .containsExactly(137.0, true, 0.648);
    assertThat(route.warnings())
        .containsExactly("line 27: '/vt stop' is a command of a Decal plugin");
  }

  @Test
  void aRouteOverTheWholeWorldIsRefused() {
    String points =
        IntStream.range(0, 900)
            .mapToObj(i -> "|0|" + (i % 30 * 6 - 90) + "|" + (i / 30 * 6 - 90) + "|0|0")
            .collect(Collectors.joining());

    assertThatThrownBy(() -> read("1|900" + points, null))
        .hasMessageContaining("more than 4096 landblocks");
  }

  @Test
  void aRouteCanFollowAPlayer() {
    assertThat(read("3|Ayla|1342177290", null))
        .isEqualTo(new Route("my.nav", RouteKind.FOLLOW, List.of(), "Ayla", 0x5000000A, List.of()));
  }

  @Test
  void pointsGetTheirCellsOutdoorsInBuildingsAndInDungeons() {
    List<Position> places =
        new ArrayList<>(
            List.of(SampleLocations.START, SampleLocations.CRYSTAL, SampleLocations.ROAD));
    places.addAll(SampleLocations.DUNGEON_ROOMS);
    places.addAll(List.of(SampleLocations.DUNGEON_STAIR_FOOT, SampleLocations.LIFESTONE));
    try (Content content = Content.direct(Dats.open(SampleWorld.cached()))) {
      Route route =
          read(
              "1|"
                  + places.size()
                  + String.join("", places.stream().map(at -> point(at, 0)).toList()),
              content);

      assertThat(route.warnings()).isEmpty();
      assertThat(route.waypoints())
          .zipSatisfy(
              places,
              (waypoint, at) -> {
                assertThat((int) waypoint.place().cell()).isEqualTo(at.cell());
                assertThat(waypoint.place().x()).isCloseTo(at.origin().x(), within(1e-3));
                assertThat(waypoint.place().y()).isCloseTo(at.origin().y(), within(1e-3));
              });
      Position beyond =
          places.stream().filter(at -> at.origin().y() < -1).findFirst().orElseThrow();
      assertThat(
              (int) read("1|1" + point(beyond, 0), content).waypoints().getFirst().place().cell())
          .as("a room beyond its own landblock")
          .isEqualTo(beyond.cell());
      assertThat(read("1|1" + point(SampleLocations.START, 200), content).warnings())
          .containsExactly("line 4: the data files have no ground and no room at this point");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '~',
      textBlock =
          """
      5|0 ~ line 2: expected the kind of route
      1|1|99|0|0|0|0 ~ line 4: expected a kind of waypoint
      1|1|0|NaN|0|0|0 ~ line 5: expected an east coordinate, a number
      1|1|0|0|4210|0|0 ~ line 6: expected a north coordinate that is on the map
      1|2|0|0|0|0|0 ~ line 9: the file ends
      1|0|0|0|0|0|0 ~ line 4: the route has 0 waypoints, and the file goes on
      """)
  void aBrokenFileIsRefusedWithItsLine(String lines, String message) {
    assertThatThrownBy(() -> read(lines, null))
        .isInstanceOf(BadInputException.class)
        .hasMessageStartingWith("my.nav, " + message);
  }
}
