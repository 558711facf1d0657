package acrecall.sample.places;

import static acrecall.sample.modelling.GeometryMath.v;

import acrecall.content.records.common.Frame;
import acrecall.protocol.space.Position;
import acrecall.sample.props.FurnitureModels;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Where things are in the sample world. It needs no data files. Every place is on the ground or a
 * floor.
 */
public final class SampleLocations {
  /** On the crossroads, facing the fountain. */
  public static final Position START = green(1, -2, 20);

  public static final Position LIFESTONE = green(17, 6.5, 0);
  public static final Position ROAD = outdoors(IslandTerrain.metres(6), TownLayout.MIDDLE + 1, 90);

  /** On the beach, facing the sea. */
  public static final Position SHORE =
      outdoors(TownLayout.MIDDLE + 1, IslandTerrain.metres(IslandTerrain.BEACH) - 2, 180);

  /** Three metres before a slope that can just be climbed, facing it. Its top is 26 m higher. */
  public static final Position WALKABLE_SLOPE =
      outdoors(
          IslandTerrain.metres(IslandTerrain.BLUFF_FOOT) - 3,
          IslandTerrain.metres(IslandTerrain.GENTLE_BLUFF) + 6,
          90);

  /** Likewise before one that just cannot. Its top is 28 m higher. */
  public static final Position STEEP_SLOPE =
      outdoors(
          IslandTerrain.metres(IslandTerrain.BLUFF_FOOT) - 3,
          IslandTerrain.metres(IslandTerrain.STEEP_BLUFF) + 6,
          90);

  public static final Position STONE_CIRCLE =
      outdoors(IslandTerrain.metres(IslandTerrain.CIRCLE) - 4, TownLayout.MIDDLE + 1, 90);

  /** Before the arbour, with the great oak behind it. */
  public static final Position ARBOUR =
      outdoors(IslandTerrain.metres(IslandTerrain.CIRCLE) - 19, TownLayout.MIDDLE + 3, 22);

  public static final Position LOOKOUT =
      outdoors(TownLayout.MIDDLE + 1, IslandTerrain.metres(IslandTerrain.LOOKOUT) - 2, 180);

  /** The first is the inn. */
  public static final List<Building> BUILDINGS =
      TownLayout.LOTS.stream().map(SampleLocations::building).toList();

  public static final Building INN = BUILDINGS.getFirst();

  /** The house that is for sale, and where its covenant crystal stands. */
  public static final Building COTTAGE = BUILDINGS.get(1);

  public static final Position CRYSTAL = sent(TownLayout.LOTS.get(1).at(v(2.5, 8, 0), 0));

  /** The hall in which one arrives in the mine. */
  public static final Position DUNGEON_ENTRANCE = mine(v(0, 0, 0), 90);

  /** The middles of its halls: the upper level's, and then the lower's. */
  public static final List<Position> DUNGEON_ROOMS =
      MineDungeon.halls().stream().map(hall -> mine(hall, 90)).toList();

  /** The two ends of the stairs between its levels, each facing the other. */
  public static final Position DUNGEON_STAIR_HEAD = mine(MineDungeon.SHAFT_HEAD, 90);

  public static final Position DUNGEON_STAIR_FOOT = mine(MineDungeon.SHAFT_FOOT, 270);

  /** Facing a staircase of real steps, which belongs to this cell and reaches 5 m into the next. */
  public static final Position STAIRCASE_FOOT = mine(v(0, MineDungeon.STAIRCASE_FOOT - 1.5, 0), 0);

  public static final Position STAIRCASE_HEAD =
      mine(v(0, MineDungeon.GALLERY + 1.5, FurnitureModels.STAIRCASE_RISE), 180);

  /** In that next cell, facing the staircase, with the way back behind. */
  public static final Position BESIDE_STAIRCASE = mine(v(3, MineDungeon.ARCH + 0.7, 0), 325);

  /** Outdoors and in, near and far. The last is in the landblock of the one before it. */
  public static final List<Stop> TOUR =
      List.of(
          new Stop("the shore", SHORE),
          new Stop("the inn", INN.groundFloor()),
          new Stop("the mine", DUNGEON_ENTRANCE),
          new Stop("the stone circle", STONE_CIRCLE),
          new Stop("the depths", DUNGEON_ROOMS.getLast()),
          new Stop("the lookout", LOOKOUT),
          new Stop("the bluffs", WALKABLE_SLOPE),
          new Stop("the inn's loft", INN.upperFloor()),
          new Stop("the green", START));

  public static final List<Portal> PORTALS =
      List.of(
          new Portal("Portal to the Old Mine", green(13, -15, 315), DUNGEON_ENTRANCE),
          new Portal(
              "Gate of the Old Mine",
              outdoors(IslandTerrain.metres(IslandTerrain.MINE) - 4.5, TownLayout.MIDDLE + 4, 90),
              DUNGEON_ENTRANCE),
          new Portal("Portal to the Surface", mine(v(-2.6, -1.8, 0), 60), START),
          new Portal(
              "Portal to the Green",
              outdoors(IslandTerrain.metres(IslandTerrain.CIRCLE) + 2, TownLayout.MIDDLE + 1, 270),
              START));

  /**
   * For those who stand still: on the green, behind the three stalls, and on both floors of the
   * inn.
   */
  public static final List<Position> NPCS =
      List.of(
          green(4.5, 3.5, 210),
          green(10, -9.4, 0),
          green(16, -9.4, 0),
          green(9.4, -16, 270),
          inInn(v(-2.5, 0, HouseModel.FLOOR)),
          inInn(v(2.5, 1, HouseModel.UPPER_FLOOR)));

  /** On the road ahead of {@link #START}. */
  public static final List<Position> QUEST_BOARS =
      List.of(green(0.5, 11, 150), green(-2, 15, 230), green(2, 18, 190));

  /** In the gallery, above the staircase. */
  public static final Position QUEST_QUEEN =
      mine(v(0, MineDungeon.GALLERY + 3, FurnitureModels.STAIRCASE_RISE), 180);

  /** For characters that start on the shore, in front of them. */
  public static final Portal QUEST_PORTAL =
      new Portal(
          "Portal to the Green",
          outdoors(TownLayout.MIDDLE + 3, IslandTerrain.metres(IslandTerrain.BEACH) - 7, 0),
          START);

  public static final List<Position> CHESTS =
      List.of(
          green(7, -12, 270),
          inInn(v(-4.5, -2.4, HouseModel.UPPER_FLOOR)),
          mine(v(0, MineDungeon.GALLERY + 7, FurnitureModels.STAIRCASE_RISE), 180),
          mine(MineDungeon.halls().getLast().add(v(3, 0, 0), new Vector3f()), 270));

  /**
   * A house of two floors. A straight walk joins each place to the next, from {@code outside} to
   * {@code upperFloor}.
   *
   * @param door where a door object stands to close the doorway
   */
  public record Building(
      Position door,
      Position outside,
      Position groundFloor,
      Position belowStairs,
      Position stairFoot,
      Position stairHead,
      Position aboveStairs,
      Position upperFloor) {
    public List<Position> wayUp() {
      return List.of(
          outside, groundFloor, belowStairs, stairFoot, stairHead, aboveStairs, upperFloor);
    }
  }

  /** A stop of the tour. */
  public record Stop(String name, Position position) {}

  /** Where a portal stands, and where it leads. */
  public record Portal(String name, Position position, Position destination) {}

  private SampleLocations() {}

  /**
   * Closed rounds, on which a straight line between waypoints stays on the ground and meets no
   * static. All but the last four lie in the town's landblock, the nearest to the start first.
   */
  public static List<List<Position>> routes() {
    return PatrolRoutes.all().stream()
        .map(route -> route.stream().map(SampleLocations::sent).toList())
        .toList();
  }

  /**
   * A portal a few steps from each stop of the tour, which leads to the next. The last leads to the
   * first.
   */
  public static List<Portal> tourPortals() {
    List<Position> places =
        List.of(
            outdoors(TownLayout.MIDDLE - 3, IslandTerrain.metres(IslandTerrain.BEACH) - 2, 90),
            inInn(v(3, 1.5, HouseModel.FLOOR)),
            mine(v(0, -2.8, 0), 0),
            outdoors(IslandTerrain.metres(IslandTerrain.CIRCLE) - 4, TownLayout.MIDDLE + 5, 0),
            mine(MineDungeon.halls().getLast().add(v(0, -2.8, 0), new Vector3f()), 0),
            outdoors(TownLayout.MIDDLE - 3, IslandTerrain.metres(IslandTerrain.LOOKOUT) - 2, 90),
            outdoors(
                IslandTerrain.metres(IslandTerrain.BLUFF_FOOT) - 3,
                IslandTerrain.metres(IslandTerrain.GENTLE_BLUFF) + 10,
                0),
            inInn(v(-3, 1.5, HouseModel.UPPER_FLOOR)),
            green(-3, -3, 90));
    return IntStream.range(0, TOUR.size())
        .mapToObj(
            i -> {
              Stop next = TOUR.get((i + 1) % TOUR.size());
              return new Portal("Onward to " + next.name(), places.get(i), next.position());
            })
        .toList();
  }

  /**
   * On the ground, so many metres east and north of the town's crossroads, facing a compass
   * heading.
   */
  public static Position green(double east, double north, double degrees) {
    return outdoors(TownLayout.MIDDLE + east, TownLayout.MIDDLE + north, degrees);
  }

  private static Position outdoors(double east, double north, double degrees) {
    return sent(IslandTerrain.standing(east, north, degrees));
  }

  private static Position mine(Vector3fc point, double degrees) {
    return sent(MineDungeon.at(point, degrees));
  }

  private static Position inInn(Vector3fc point) {
    return sent(TownLayout.LOTS.getFirst().at(point, 0));
  }

  private static Building building(TownLayout.Lot lot) {
    HouseModel house = lot.house();
    Vector3fc intoRoom = v(0, 2.6, 0);
    return new Building(
        sent(lot.at(v(0, (house.depth() - HouseModel.WALL) / 2, HouseModel.FLOOR), 0)),
        sent(lot.at(v(0, house.depth() / 2 + 2.5, 0), 180)),
        sent(lot.at(v(0, 1, HouseModel.FLOOR), 180)),
        sent(lot.at(house.stairFoot().add(intoRoom, new Vector3f()), 180)),
        sent(lot.at(house.stairFoot(), 90)),
        sent(lot.at(house.stairHead(), 270)),
        sent(lot.at(house.stairHead().add(intoRoom, new Vector3f()), 0)),
        sent(lot.at(v(0, 1, HouseModel.UPPER_FLOOR), 0)));
  }

  public static acrecall.content.records.common.CellFrame stored(Position sent) {
    var at = sent.origin();
    Quaternionfc facing = sent.rotation();
    return new acrecall.content.records.common.CellFrame(
        sent.cell(),
        new Frame(
            v(at.x(), at.y(), at.z()),
            new Quaternionf(facing.x(), facing.y(), facing.z(), facing.w())));
  }

  /** A position of the data files, as a message has it. */
  public static Position sent(acrecall.content.records.common.CellFrame stored) {
    Vector3fc at = stored.frame().origin();
    Quaternionfc facing = stored.frame().orientation();
    return new Position(
        stored.cell(),
        new Vector3f(at.x(), at.y(), at.z()),
        new Quaternionf(facing.x(), facing.y(), facing.z(), facing.w()));
  }
}
