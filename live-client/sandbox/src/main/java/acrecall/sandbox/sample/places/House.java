package acrecall.sandbox.sample.places;

import static acrecall.sandbox.sample.craft.Space.place;
import static acrecall.sandbox.sample.craft.Space.v;

import acrecall.content.records.common.Frame;
import acrecall.content.records.common.Quat;
import acrecall.content.records.common.Vec3;
import acrecall.sandbox.sample.craft.Box;
import acrecall.sandbox.sample.craft.Brush;
import acrecall.sandbox.sample.craft.Chamber;
import acrecall.sandbox.sample.craft.Interior;
import acrecall.sandbox.sample.craft.Paint;
import acrecall.sandbox.sample.craft.Shape;
import acrecall.sandbox.sample.craft.Space;
import acrecall.sandbox.sample.things.Prop;
import java.util.ArrayList;
import java.util.List;

/** A house of two floors. It faces north, and its stairs run along the back wall. */
public record House(double width, double depth, Paint lowerWalls, Paint upperWalls, Paint roof) {
  public static final double WALL = 0.3;
  public static final double FLOOR = 0.1;
  public static final double UPPER_FLOOR = 3.6;
  public static final double DOOR_WIDTH = 1.8;
  public static final double DOOR_HEIGHT = 2.6;

  private static final double CEILING = 3.3;
  private static final double UPPER_CEILING = 6.5;
  private static final double EAVES = 6.7;
  private static final double STAIR_WIDTH = 2;
  private static final double LANDING = 2;

  private double east() {
    return width / 2 - WALL;
  }

  private double front() {
    return depth / 2 - WALL;
  }

  private double back() {
    return -front() + STAIR_WIDTH + WALL;
  }

  public Vec3 stairFoot() {
    return v(1 - east(), STAIR_WIDTH / 2 - front(), FLOOR);
  }

  public Vec3 stairHead() {
    return v(east() - 1, STAIR_WIDTH / 2 - front(), UPPER_FLOOR);
  }

  Box outerWall() {
    return Box.of(-width / 2, -depth / 2, -0.5, width / 2, depth / 2, EAVES);
  }

  List<Chamber> chambers() {
    List<Chamber> all =
        new ArrayList<>(
            List.of(
                opening(
                        Chamber.Kind.ROOM,
                        Box.of(
                            -DOOR_WIDTH / 2,
                            front(),
                            FLOOR,
                            DOOR_WIDTH / 2,
                            depth / 2,
                            FLOOR + DOOR_HEIGHT)),
                    hall(),
                opening(
                        Chamber.Kind.PASSAGE,
                        Box.of(
                            -east(),
                            back() - WALL,
                            FLOOR,
                            LANDING - east(),
                            back(),
                            FLOOR + DOOR_HEIGHT)),
                    stairwell(),
                opening(
                        Chamber.Kind.PASSAGE,
                        Box.of(
                            east() - LANDING,
                            back() - WALL,
                            UPPER_FLOOR,
                            east(),
                            back(),
                            UPPER_FLOOR + DOOR_HEIGHT)),
                    loft()));
    for (double sill : new double[] {FLOOR + 1, UPPER_FLOOR + 0.9}) {
      for (int side = -1; side <= 1; side += 2) {
        all.add(
            window(
                Box.of(
                    side * width * 0.3 - 0.7,
                    front(),
                    sill,
                    side * width * 0.3 + 0.7,
                    depth / 2,
                    sill + 1.4),
                Space.EAST));
        all.add(
            window(
                Box.of(side * east(), 0.3, sill, side * width / 2, 1.7, sill + 1.4), Space.NORTH));
      }
    }
    return all;
  }

  private static Chamber opening(Chamber.Kind kind, Box box) {
    return Chamber.of(kind, box, Paint.PLANKS, Paint.TIMBER, Paint.TIMBER);
  }

  private static Chamber window(Box box, Vec3 across) {
    Chamber window = opening(Chamber.Kind.WINDOW, box);
    window.fittings().card(Paint.WINDOW, v(0, 0, 0.7), across.times(0.7f), v(0, 0, 0.7));
    return window;
  }

  private Chamber room(double floor, double ceiling) {
    Chamber room =
        Chamber.of(
            Chamber.Kind.ROOM,
            Box.of(-east(), back(), floor, east(), front(), ceiling),
            Paint.PLANKS,
            Paint.PLASTER,
            Paint.PLANKS);
    double half = (front() - back()) / 2;
    for (int beam = -3; beam <= 3; beam += 2) {
      room.fittings()
          .box(
              Paint.TIMBER,
              beam * east() / 4 - 0.1,
              -half,
              ceiling - floor - 0.22,
              beam * east() / 4 + 0.1,
              half,
              ceiling - floor);
    }
    return room.put(Prop.CANDLES.id(), 0, 0, ceiling - floor, 0).put(Prop.RUG.id(), 0, 0, 0, 0);
  }

  private Chamber hall() {
    double half = (front() - back()) / 2;
    return room(FLOOR, CEILING)
        .put(Prop.HEARTH.id(), 1, 0.36 - half, 0, 0)
        .put(Prop.TABLE.id(), east() - 1.9, 1, 0, 90)
        .put(Prop.BENCH.id(), east() - 0.7, 1, 0, 90)
        .put(Prop.BARREL.id(), east() - 0.6, 0.6 - half, 0, 0)
        .put(Prop.CRATE.id(), 0.6 - east(), half - 0.6, 0, 0);
  }

  private Chamber loft() {
    double half = (front() - back()) / 2;
    return room(UPPER_FLOOR, UPPER_CEILING)
        .put(Prop.BED.id(), 0.9 - east(), 1.2 - half, 0, 0)
        .put(Prop.SHELF.id(), -0.5, 0.22 - half, 0, 0)
        .put(Prop.TABLE.id(), 0, half - 0.6, 0, 0);
  }

  private Chamber stairwell() {
    Chamber well =
        Chamber.of(
            Chamber.Kind.ROOM,
            Box.of(-east(), -front(), FLOOR, east(), back() - WALL, UPPER_CEILING),
            Paint.PLANKS,
            Paint.PLASTER,
            Paint.PLANKS);
    Stairs.build(
        well.fittings(),
        Paint.PLANKS,
        STAIR_WIDTH,
        LANDING - east(),
        east() - LANDING,
        east(),
        UPPER_FLOOR - FLOOR);
    return well.put(Prop.TORCH.id(), 0, 0.3 - STAIR_WIDTH / 2, 4.3, 0);
  }

  /** The outside. As in retail it is solid throughout, and its polygons leave a gap at the door. */
  Shape shell(List<Interior.Gap> exits) {
    Shape shell = new Shape();
    List<Box> holes = exits.stream().map(Interior.Gap::area).toList();
    exits.forEach(gap -> shell.portal(gap.area().facing(gap.side())));
    Box outer = outerWall();
    Box lower = new Box(outer.low(), v(width / 2, depth / 2, CEILING));
    Box upper = new Box(v(-width / 2, -depth / 2, CEILING), outer.high());
    List<List<Vec3>> walls = new ArrayList<>();
    for (Box.Side side : Box.Side.ALL.subList(0, 4)) {
      lower.tiles(side, holes, 100).forEach(tile -> shell.flat(lowerWalls, tile.facing(side)));
      upper.tiles(side, holes, 100).forEach(tile -> shell.flat(upperWalls, tile.facing(side)));
      outer.tiles(side, holes.subList(0, 1), 100).forEach(tile -> walls.add(tile.facing(side)));
      shell.add(
          framing(side.axis() == 0 ? depth : width),
          new Frame(
              side.outward().times((float) (side.axis() == 0 ? width : depth) / 2),
              Quat.heading(side.axis() == 0 ? side.high() ? 90 : 270 : side.high() ? 0 : 180)));
    }
    shell.solid(new Brush(outer.faces(), walls));
    for (Interior.Gap gap : exits) {
      Vec3 size = gap.area().size();
      shell.add(
          surround(size.x() + size.y(), size.z(), gap.from() > 0),
          new Frame(gap.area().floorCentre(), Quat.heading(90 * gap.side().outward().x())));
    }
    return shell.add(top());
  }

  /** The timbers of a wall that faces north from the origin. */
  private static Shape framing(double length) {
    double end = length / 2;
    Shape beams =
        new Shape()
            .box(Paint.TIMBER, -end - 0.1, 0, CEILING, end + 0.1, 0.1, UPPER_FLOOR)
            .box(Paint.TIMBER, -end, 0, EAVES - 0.25, end, 0.07, EAVES);
    for (int side = -1; side <= 1; side += 2) {
      beams
          .box(Paint.TIMBER, side * (end - 0.22), 0, -0.2, side * (end + 0.06), 0.06, EAVES)
          .flats(
              Paint.TIMBER,
              Brush.prism(brace(side * (end - 0.3), side * (end - 1.1)), v(0, -0.04, 0)));
    }
    return beams.box(Paint.TIMBER, -0.09, 0, UPPER_FLOOR, 0.09, 0.05, EAVES - 0.25);
  }

  private static List<Vec3> brace(double top, double bottom) {
    return List.of(
        v(bottom + 0.09, 0.04, UPPER_FLOOR),
        v(bottom - 0.09, 0.04, UPPER_FLOOR),
        v(top - 0.09, 0.04, EAVES - 0.25),
        v(top + 0.09, 0.04, EAVES - 0.25));
  }

  /** A frame around an opening that faces north, with shutters or else a porch roof. */
  private Shape surround(double across, double height, boolean window) {
    double edge = across / 2;
    Shape frame =
        new Shape()
            .box(Paint.TIMBER, -edge - 0.2, 0, height, edge + 0.2, 0.1, height + 0.18)
            .box(Paint.TIMBER, -edge - 0.2, 0, -0.12, edge + 0.2, window ? 0.16 : 0.02, 0);
    for (int side = -1; side <= 1; side += 2) {
      frame.box(
          window ? Paint.PLANKS : Paint.TIMBER,
          side * edge,
          0,
          0,
          side * (edge + (window ? 0.45 : 0.18)),
          0.08,
          height);
    }
    return window
        ? frame
        : frame.flats(
            roof,
            Brush.prism(
                List.of(v(-1.5, 0, 3.5), v(1.5, 0, 3.5), v(1.5, 1.1, 2.9), v(-1.5, 1.1, 2.9)),
                v(0, 0, -0.1)));
  }

  private Shape top() {
    double half = depth / 2;
    double ridge = EAVES + 0.8 * half;
    var attic =
        Brush.prism(
            List.of(v(width / 2, -half, EAVES), v(width / 2, half, EAVES), v(width / 2, 0, ridge)),
            v(-width, 0, 0));
    Shape top =
        new Shape()
            .flats(upperWalls, attic.subList(0, 2))
            .solid(
                new Brush(attic, List.of(attic.get(0), attic.get(1), attic.get(3), attic.get(4))));
    double end = width / 2 + 0.6;
    var slope =
        Brush.prism(
            List.of(
                v(-end, 0, ridge + 0.25),
                v(end, 0, ridge + 0.25),
                v(end, half + 0.7, EAVES - 0.31),
                v(-end, half + 0.7, EAVES - 0.31)),
            v(0, 0, -0.24));
    Shape side =
        new Shape()
            .flat(roof, slope.getFirst())
            .flats(Paint.TIMBER, slope.subList(1, 6))
            .box(Paint.TIMBER, width / 2, -0.09, EAVES, width / 2 + 0.05, 0.09, ridge);
    return top.add(side)
        .add(side, place(0, 0, 0, 180))
        .box(Paint.TIMBER, -end, -0.12, ridge + 0.12, end, 0.12, ridge + 0.32)
        .box(Paint.BRICK, 0.4, back(), EAVES, 1.6, back() + 0.9, ridge + 0.8)
        .box(Paint.MASONRY, 0.3, back() - 0.1, ridge + 0.8, 1.7, back() + 1, ridge + 1);
  }
}
