package acrecall.sandbox.sample.places;

import static acrecall.sandbox.sample.craft.Space.place;

import acrecall.content.records.common.Frame;
import acrecall.content.records.common.Position;
import acrecall.content.records.common.Quat;
import acrecall.content.records.common.Vec3;
import acrecall.content.records.world.LandBlockInfo;
import acrecall.content.terrain.CellIds;
import acrecall.sandbox.sample.craft.Chamber;
import acrecall.sandbox.sample.craft.Folio;
import acrecall.sandbox.sample.craft.Interior;
import acrecall.sandbox.sample.craft.Paint;
import acrecall.sandbox.sample.craft.Space;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The houses along the town's two streets. The game allows one building to a square of ground. */
public final class Town {
  static final int LANDBLOCK = CellIds.landblock(Island.TOWN_BLOCK, Island.TOWN_BLOCK);
  public static final double MIDDLE = 96;

  private static final List<House> HOUSES =
      List.of(
          new House(16, 11, Paint.MASONRY, Paint.PLASTER, Paint.TILES),
              new House(12, 10, Paint.PLASTER, Paint.PLASTER, Paint.THATCH),
          new House(14, 10, Paint.BRICK, Paint.OCHRE_PLASTER, Paint.SLATES),
              new House(13, 11, Paint.MASONRY, Paint.OCHRE_PLASTER, Paint.TILES));

  /** The first is the inn, which faces south onto the green. */
  public static final List<Lot> LOTS = lots();

  /** A house where it stands, and the id of its first cell. */
  public record Lot(House house, Frame frame, int firstCell) {
    /** A point of the house, in the cell that holds it. */
    public Position at(Vec3 point, double degrees) {
      Frame placed = Space.within(frame, new Frame(point, Quat.heading(degrees)));
      List<Chamber> chambers = house.chambers();
      int cell =
          IntStream.range(0, chambers.size())
              .filter(i -> chambers.get(i).box().holds(point))
              .map(i -> firstCell + i)
              .findFirst()
              .orElse(CellIds.outdoorsAt(LANDBLOCK, placed.origin().x(), placed.origin().y()));
      return new Position(cell, placed);
    }
  }

  private Town() {}

  private static List<Lot> lots() {
    List<Frame> frames = new ArrayList<>();
    for (int quarter = 0; quarter < 4; quarter++) {
      Frame turned = place(MIDDLE, MIDDLE, Island.TOWN_HEIGHT, 90 * quarter);
      for (Frame frame :
          List.of(
              place(-14.5, 17, 0, 180),
              place(-13, 34.5, 0, 90),
              place(13, 34.5, 0, 270),
              place(-13, 58, 0, 90),
              place(13, 58, 0, 270),
              place(-36, 36, 0, 135))) {
        frames.add(Space.within(turned, frame));
      }
    }
    List<Lot> lots = new ArrayList<>();
    int cell = CellIds.sibling(LANDBLOCK, Interior.FIRST_CELL);
    int cellsEach = HOUSES.getFirst().chambers().size();
    for (int i = 0; i < frames.size(); i++) {
      // The green lies open to the south and the east.
      if (i != 6 && i != 12) {
        lots.add(
            new Lot(
                HOUSES.get((i + i / 6) % HOUSES.size()),
                frames.get(i),
                cell + cellsEach * lots.size()));
      }
    }
    return List.copyOf(lots);
  }

  /** Writes the houses, and then the island that they stand on. */
  public static void write(Folio folio) {
    List<LandBlockInfo.Building> buildings = new ArrayList<>();
    int cells = 0;
    for (House house : HOUSES) {
      List<Chamber> chambers = house.chambers();
      Interior interior = new Interior(folio, chambers, house.outerWall());
      int shell = folio.mesh(house.shell(interior.exits()));
      for (Lot lot : LOTS) {
        if (lot.house.equals(house)) {
          interior.writeCells(folio, lot.firstCell, lot.frame);
          buildings.add(
              new LandBlockInfo.Building(
                  shell,
                  lot.frame,
                  interior.exits().size(),
                  interior.entrances(lot.firstCell & 0xFFFF)));
          cells += chambers.size();
        }
      }
    }
    Island.write(folio, buildings, cells);
  }
}
