package acrecall.sample.places;

import static acrecall.sample.modelling.GeometryMath.place;
import static acrecall.sample.modelling.GeometryMath.v;
import static acrecall.sample.modelling.Noise.chance;
import static java.lang.StrictMath.floorMod;
import static java.lang.StrictMath.round;

import acrecall.codec.Bytes;
import acrecall.content.math.Quaternions;
import acrecall.content.records.common.CellFrame;
import acrecall.content.records.common.Frame;
import acrecall.content.records.world.LandBlock;
import acrecall.content.records.world.LandBlockInfo;
import acrecall.content.terrain.CellIds;
import acrecall.content.terrain.Terrain;
import acrecall.sample.modelling.BoxBrush;
import acrecall.sample.modelling.InteriorBuilder;
import acrecall.sample.modelling.InteriorCell;
import acrecall.sample.modelling.RecordSink;
import acrecall.sample.modelling.SampleSurface;
import acrecall.sample.modelling.ShapeBuilder;
import acrecall.sample.props.FurnitureModels;
import acrecall.sample.props.StaticProp;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3fc;

/**
 * The dungeon: two mazes, one under the other, and a gallery north of the entrance. Like retail's,
 * it has a landblock of its own and runs into negative coordinates.
 */
public final class MineDungeon {
  static final int LANDBLOCK = CellIds.landblock(0x01, 0xE0);
  static final double LOWER_LEVEL = -6;

  /** Where the staircase's own cell ends. It begins 3 m before that, and reaches 5 m beyond. */
  public static final double ARCH = 14;

  public static final double STAIRCASE_FOOT = ARCH - 3;
  public static final double GALLERY = STAIRCASE_FOOT + FurnitureModels.STAIRCASE_METRES;

  /** The stairs between the levels go down eastward, from the end of the first row. */
  public static final Vector3fc SHAFT_HEAD = v(55.5, 0, 0);

  public static final Vector3fc SHAFT_FOOT = v(70, 0, LOWER_LEVEL);

  private static final int SPACING = 10;
  private static final double PASSAGE_HEIGHT = 3.5;

  /** H is a hall, + a junction, and a line the passage between two. North is up. */
  private static final List<String> UPPER =
      List.of(
          "H-+-H-+ +-+",
          "|   |   |  ",
          "+ H-+-+-H-+",
          "| |   |   |",
          "H-+ +-H +-H",
          "  | |   |  ",
          "+-H-+ H-+-+",
          "|     |   |",
          "H-+-+-+ H-+");

  private static final List<String> LOWER =
      List.of(
          "H-+-+ H-+-H",
          "|   | |   |",
          "+-H +-+ H-+",
          "  |   |   |",
          "H-+-+-H-+ +",
          "|   |   | |",
          "+ H-+ +-H-+",
          "|     |    ",
          "+-+-H-+-+-H");

  private static final List<InteriorCell> INTERIOR_CELLS = interiorCells();

  /** Worked out when it is first needed. */
  private static final class Visibility {
    static final List<BitSet> BY_CELL = InteriorBuilder.visibleCells(INTERIOR_CELLS);
  }

  private MineDungeon() {}

  /** Whether both cells are the mine's, and the second cannot be seen from the first. */
  public static boolean occludes(int viewer, int target) {
    return holds(viewer)
        && holds(target)
        && !Visibility.BY_CELL.get(indexOf(viewer)).get(indexOf(target));
  }

  private static boolean holds(int cell) {
    return CellIds.landblock(cell) == LANDBLOCK
        && indexOf(cell) >= 0
        && indexOf(cell) < INTERIOR_CELLS.size();
  }

  private static int indexOf(int cell) {
    return (cell & 0xFFFF) - InteriorBuilder.FIRST_CELL;
  }

  /** A point, in the cell that holds it. */
  public static CellFrame at(Vector3fc point, double degrees) {
    int index =
        IntStream.range(0, INTERIOR_CELLS.size())
            .filter(i -> INTERIOR_CELLS.get(i).box().holds(point))
            .findFirst()
            .orElseThrow();
    return new CellFrame(
        CellIds.sibling(LANDBLOCK, InteriorBuilder.FIRST_CELL + index),
        new Frame(point, Quaternions.fromHeadingDegrees(degrees)));
  }

  /** The middles of the mazes' halls, from the entrance on. */
  public static List<Vector3fc> halls() {
    return INTERIOR_CELLS.stream()
        .map(InteriorCell::box)
        .filter(box -> box.size().equals(v(8, 8, 5)))
        .map(BoxBrush::floorCentre)
        .toList();
  }

  public static void write(RecordSink sink) {
    new InteriorBuilder(sink, INTERIOR_CELLS, null)
        .writeCells(sink, CellIds.sibling(LANDBLOCK, InteriorBuilder.FIRST_CELL), Frame.IDENTITY);
    sink.add(
        LANDBLOCK,
        new LandBlock(
            LANDBLOCK,
            true,
            Collections.nCopies(Terrain.VERTICES, 0),
            Bytes.wrap(new byte[Terrain.VERTICES])));
    sink.add(
        LANDBLOCK - 1,
        new LandBlockInfo(LANDBLOCK - 1, INTERIOR_CELLS.size(), List.of(), 0, List.of(), null));
  }

  private static List<InteriorCell> interiorCells() {
    List<InteriorCell> all = new ArrayList<>();
    maze(all, UPPER, 0, SampleSurface.MINE_WALL);
    maze(all, LOWER, LOWER_LEVEL, SampleSurface.MOSSY_WALL);
    all.add(passage(52, -2, 54, 2, 0, SampleSurface.MINE_WALL));
    InteriorCell shaft =
        room(BoxBrush.of(54, -2, LOWER_LEVEL, 72, 2, PASSAGE_HEIGHT), SampleSurface.MINE_WALL)
            .put(StaticProp.MINE_TORCH.id(), -4, 1.7, 7.2, 180)
            .put(StaticProp.MINE_TORCH.id(), 6, 1.7, 2.5, 180);
    ShapeBuilder flight = new ShapeBuilder();
    StairsModel.build(flight, SampleSurface.MINE_FLOOR, 4, -4, 6, 9, -LOWER_LEVEL);
    shaft.fittings().add(flight, place(0, 0, 0, 180));
    all.add(shaft);
    all.add(passage(68, -8, 72, -2, LOWER_LEVEL, SampleSurface.MOSSY_WALL));
    all.add(junction(70, -10, LOWER_LEVEL, SampleSurface.MOSSY_WALL));
    all.add(passage(52, -12, 68, -8, LOWER_LEVEL, SampleSurface.MOSSY_WALL));
    all.add(passage(-2, 4, 2, 6, 0, SampleSurface.MINE_WALL));
    all.add(
        room(BoxBrush.of(-2.5, 6, 0, 2.5, ARCH, 6), SampleSurface.MINE_WALL)
            .put(StaticProp.STAIRCASE.id(), 0, STAIRCASE_FOOT - (6 + ARCH) / 2, 0, 0)
            .put(StaticProp.MINE_TORCH.id(), -2.2, 0, 2.5, 90));
    all.add(
        room(BoxBrush.of(-6, ARCH, 0, 6, GALLERY, 7.5), SampleSurface.MINE_WALL)
            .put(StaticProp.MINE_TORCH.id(), 5.7, 0, 2.8, 270)
            .put(StaticProp.MINE_TORCH.id(), -5.7, 0, 2.8, 90));
    all.add(
        room(
                BoxBrush.of(-6, GALLERY, FurnitureModels.STAIRCASE_RISE, 6, GALLERY + 8, 7.5),
                SampleSurface.MINE_WALL)
            .put(StaticProp.MINE_TORCH.id(), 0, 3.7, 2.4, 180)
            .put(StaticProp.CRYSTALS.id(), -4, 2.5, 0, 0)
            .put(StaticProp.CRYSTALS.id(), 4, 2.5, 0, 90));
    return List.copyOf(all);
  }

  /** Adds the cells of a plan, which is written as {@link #UPPER} is. */
  public static void maze(
      List<InteriorCell> all, List<String> plan, double z, SampleSurface walls) {
    for (int row = 0; row < plan.size(); row++) {
      String line = plan.get(row);
      for (int column = 0; column < line.length(); column++) {
        double x = column * SPACING / 2.0;
        int y = -row * SPACING / 2;
        switch (line.charAt(column)) {
          case 'H' -> all.add(hall(x, y, z, walls));
          case '+' -> all.add(junction(x, y, z, walls));
          case '-' ->
              all.add(
                  passage(
                      x - free(line.charAt(column - 1)),
                      y - 2,
                      x + free(line.charAt(column + 1)),
                      y + 2,
                      z,
                      walls));
          case '|' ->
              all.add(
                  passage(
                      x - 2,
                      y - free(plan.get(row + 1).charAt(column)),
                      x + 2,
                      y + free(plan.get(row - 1).charAt(column)),
                      z,
                      walls));
          default -> {}
        }
      }
    }
  }

  /** The metres from the middle of a passage to the room at its end. */
  private static double free(char room) {
    return room == 'H' ? 1 : 3;
  }

  private static InteriorCell room(BoxBrush box, SampleSurface walls) {
    return InteriorCell.of(
        InteriorCell.Kind.ROOM, box, SampleSurface.MINE_FLOOR, walls, SampleSurface.MINE_ROCK);
  }

  private static InteriorCell junction(double x, double y, double z, SampleSurface walls) {
    return room(BoxBrush.of(x - 2, y - 2, z, x + 2, y + 2, z + PASSAGE_HEIGHT), walls)
        .put(StaticProp.CANDLES.id(), 0, 0, PASSAGE_HEIGHT, 0);
  }

  private static InteriorCell hall(double x, double y, double z, SampleSurface walls) {
    InteriorCell hall = room(BoxBrush.of(x - 4, y - 4, z, x + 4, y + 4, z + 5), walls);
    ShapeBuilder corner =
        new ShapeBuilder()
            .block(SampleSurface.MINE_ROCK, 3.2, 3.2, 0, 4, 4, 5)
            .box(SampleSurface.TIMBER, -3.2, 3.5, 4.5, 3.2, 4, 5);
    for (int quarter = 0; quarter < 4; quarter++) {
      hall.fittings().add(corner, place(0, 0, 0, 90 * quarter));
    }
    StaticProp clutter =
        z < 0
            ? StaticProp.CRYSTALS
            : chance((int) x, (int) y, 1) < 0.5 ? StaticProp.BARREL : StaticProp.CRATE;
    return hall.put(StaticProp.MINE_TORCH.id(), -2.6, 3.7, 2.6, 180)
        .put(StaticProp.MINE_TORCH.id(), 2.6, -3.7, 2.6, 0)
        .put(clutter.id(), 2.6, 2.7, 0, 0);
  }

  /** It is shored with a frame of timber. */
  private static InteriorCell passage(
      double x0, double y0, double x1, double y1, double z, SampleSurface walls) {
    InteriorCell passage =
        InteriorCell.of(
            InteriorCell.Kind.PASSAGE,
            BoxBrush.of(x0, y0, z, x1, y1, z + PASSAGE_HEIGHT),
            SampleSurface.MINE_FLOOR,
            walls,
            SampleSurface.MINE_ROCK);
    ShapeBuilder shoring =
        new ShapeBuilder()
            .box(SampleSurface.TIMBER, -2, -0.15, 0, -1.88, 0.15, 3.2)
            .box(SampleSurface.TIMBER, 1.88, -0.15, 0, 2, 0.15, 3.2)
            .box(SampleSurface.TIMBER, -2, -0.18, 3.2, 2, 0.18, PASSAGE_HEIGHT);
    boolean northward = floorMod(round((x0 + x1) / 2), SPACING) == 0 && x1 - x0 == 4;
    passage.fittings().add(shoring, place(0, 0, 0, northward ? 0 : 90));
    return passage;
  }
}
