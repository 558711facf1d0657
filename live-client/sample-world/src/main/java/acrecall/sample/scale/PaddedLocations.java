package acrecall.sample.scale;

import acrecall.content.math.Quaternions;
import acrecall.content.terrain.CellIds;
import acrecall.protocol.space.Position;
import acrecall.sample.places.SampleLocations;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;

/** Where things are in the padded world, at any scale. It needs no data files. */
public final class PaddedLocations {
  /** As many as retail's training academy has. */
  public static final int BIG_DUNGEON_CELLS = 568;

  static final int ISLAND_TOWN = CellIds.landblock(SampleLocations.START.cell());
  static final int TOWN_METRES = (int) SampleLocations.START.origin().z();
  static final int BLOCKS_BETWEEN_TOWNS = 16;

  /** The tour visits so many dungeons, and so many towns. */
  static final int TOUR_PLACES = 4;

  static final List<Integer> TOWNS = towns();

  /** The middle of the dungeon in which every cell has emitters. */
  public static final SampleLocations.Stop BIG_DUNGEON =
      new SampleLocations.Stop("the big dungeon", inDungeon(0, 0));

  /** The middle of the town in which the crowd walks. */
  public static final SampleLocations.Stop MARKET =
      new SampleLocations.Stop("the market", inTown(0, SampleLocations.START));

  /** Dungeons and towns by turns, and then the island's green. */
  public static final List<SampleLocations.Stop> TOUR = tour();

  private PaddedLocations() {}

  private static List<Integer> towns() {
    List<Integer> towns = new ArrayList<>();
    for (int x = 32; x < CellIds.BLOCKS_PER_SIDE; x += BLOCKS_BETWEEN_TOWNS) {
      for (int y = 8; y < CellIds.BLOCKS_PER_SIDE; y += BLOCKS_BETWEEN_TOWNS) {
        // Not on the island, or in the sea around it.
        if (Math.max(
                Math.abs(x - CellIds.blockX(ISLAND_TOWN)),
                Math.abs(y - CellIds.blockY(ISLAND_TOWN)))
            > 14) {
          towns.add(CellIds.landblock(x, y));
        }
      }
    }
    return List.copyOf(towns);
  }

  /** They fill the columns of the western sea, after that of the island's mine. */
  static int dungeon(int number) {
    return CellIds.landblock(
        2 + number / CellIds.BLOCKS_PER_SIDE, number % CellIds.BLOCKS_PER_SIDE);
  }

  private static List<SampleLocations.Stop> tour() {
    List<SampleLocations.Stop> stops = new ArrayList<>(List.of(BIG_DUNGEON, MARKET));
    for (int i = 1; i < TOUR_PLACES; i++) {
      stops.add(new SampleLocations.Stop("dungeon " + (i + 1), inDungeon(i, 0)));
      stops.add(new SampleLocations.Stop("town " + (i + 1), inTown(i, SampleLocations.START)));
    }
    stops.add(SampleLocations.TOUR.getLast());
    return List.copyOf(stops);
  }

  /**
   * A portal a few steps from each stop, which leads to the next. The green's leads to the first.
   */
  public static List<SampleLocations.Portal> tourPortals() {
    Position onTheGreen = SampleLocations.tourPortals().getLast().position();
    List<SampleLocations.Portal> portals = new ArrayList<>();
    for (int i = 0; i < TOUR.size(); i++) {
      SampleLocations.Stop next = TOUR.get((i + 1) % TOUR.size());
      Position at =
          i == TOUR.size() - 1
              ? onTheGreen
              : i % 2 == 0 ? inDungeon(i / 2, -2.8f) : inTown(i / 2, onTheGreen);
      portals.add(new SampleLocations.Portal("Onward to " + next.name(), at, next.position()));
    }
    return portals;
  }

  /** The island town's patrol routes, moved to the market. */
  public static List<List<Position>> marketRoutes() {
    return SampleLocations.routes().stream()
        .filter(
            route ->
                route.stream().allMatch(point -> CellIds.landblock(point.cell()) == ISLAND_TOWN))
        .map(route -> route.stream().map(point -> inTown(0, point)).toList())
        .toList();
  }

  private static Position inTown(int town, Position onTheIsland) {
    return new Position(
        CellIds.sibling(TOWNS.get(town), onTheIsland.cell() & 0xFFFF),
        onTheIsland.origin(),
        onTheIsland.rotation());
  }

  /** The tour's dungeons are three landblocks apart, so that none is in view of another. */
  private static Position inDungeon(int stop, float north) {
    return new Position(
        CellIds.sibling(dungeon(3 * stop), CellIds.FIRST_INDOORS),
        MazeTemplate.ENTRANCE.origin().add(0, north, 0, new Vector3f()),
        Quaternions.fromHeadingDegrees(90));
  }
}
