package acrecall.sample.places;

import static acrecall.sample.modelling.GeometryMath.place;
import static acrecall.sample.modelling.GeometryMath.v;
import static acrecall.sample.props.InteractiveModels.DOOR_HEIGHT;
import static acrecall.sample.props.InteractiveModels.DOOR_WIDTH;

import acrecall.content.math.Quaternions;
import acrecall.content.math.Vectors;
import acrecall.content.records.common.Frame;
import acrecall.sample.modelling.BoxBrush;
import acrecall.sample.modelling.ConvexBrush;
import acrecall.sample.modelling.InteriorBuilder;
import acrecall.sample.modelling.InteriorCell;
import acrecall.sample.modelling.SampleSurface;
import acrecall.sample.modelling.ShapeBuilder;
import acrecall.sample.props.StaticProp;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A house of two floors. It faces north, and its stairs run along the back wall. */
public record HouseModel(
    double width,
    double depth,
    SampleSurface lowerWalls,
    SampleSurface upperWalls,
    SampleSurface roof) {
  public static final double WALL = 0.3;
  public static final double FLOOR = 0.1;
  public static final double UPPER_FLOOR = 3.6;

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

  public Vector3fc stairFoot() {
    return v(1 - east(), STAIR_WIDTH / 2 - front(), FLOOR);
  }

  public Vector3fc stairHead() {
    return v(east() - 1, STAIR_WIDTH / 2 - front(), UPPER_FLOOR);
  }

  BoxBrush outerWall() {
    return BoxBrush.of(-width / 2, -depth / 2, -0.5, width / 2, depth / 2, EAVES);
  }

  List<InteriorCell> interiorCells() {
    List<InteriorCell> all =
        new ArrayList<>(
            List.of(
                opening(
                        InteriorCell.Kind.ROOM,
                        BoxBrush.of(
                            -DOOR_WIDTH / 2,
                            front(),
                            FLOOR,
                            DOOR_WIDTH / 2,
                            depth / 2,
                            FLOOR + DOOR_HEIGHT)),
                    hall(),
                opening(
                        InteriorCell.Kind.PASSAGE,
                        BoxBrush.of(
                            -east(),
                            back() - WALL,
                            FLOOR,
                            LANDING - east(),
                            back(),
                            FLOOR + DOOR_HEIGHT)),
                    stairwell(),
                opening(
                        InteriorCell.Kind.PASSAGE,
                        BoxBrush.of(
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
                BoxBrush.of(
                    side * width * 0.3 - 0.7,
                    front(),
                    sill,
                    side * width * 0.3 + 0.7,
                    depth / 2,
                    sill + 1.4),
                Vectors.EAST));
        all.add(
            window(
                BoxBrush.of(side * east(), 0.3, sill, side * width / 2, 1.7, sill + 1.4),
                Vectors.NORTH));
      }
    }
    return all;
  }

  private static InteriorCell opening(InteriorCell.Kind kind, BoxBrush box) {
    return InteriorCell.of(
        kind, box, SampleSurface.PLANKS, SampleSurface.TIMBER, SampleSurface.TIMBER);
  }

  private static InteriorCell window(BoxBrush box, Vector3fc across) {
    InteriorCell window = opening(InteriorCell.Kind.WINDOW, box);
    window
        .fittings()
        .card(SampleSurface.WINDOW, v(0, 0, 0.7), across.mul(0.7f, new Vector3f()), v(0, 0, 0.7));
    return window;
  }

  private InteriorCell room(double floor, double ceiling) {
    InteriorCell room =
        InteriorCell.of(
            InteriorCell.Kind.ROOM,
            BoxBrush.of(-east(), back(), floor, east(), front(), ceiling),
            SampleSurface.PLANKS,
            SampleSurface.PLASTER,
            SampleSurface.PLANKS);
    double half = (front() - back()) / 2;
    for (int beam = -3; beam <= 3; beam += 2) {
      room.fittings()
          .box(
              SampleSurface.TIMBER,
              beam * east() / 4 - 0.1,
              -half,
              ceiling - floor - 0.22,
              beam * east() / 4 + 0.1,
              half,
              ceiling - floor);
    }
    // An untextured face, which the game never draws in a room.
    room.fittings()
        .card(SampleSurface.DARKNESS, v(0, half - 0.05, 1.5), v(east(), 0, 0), v(0, 0, 1.5));
    return room.put(StaticProp.CANDLES.id(), 0, 0, ceiling - floor, 0)
        .put(StaticProp.RUG.id(), 0, 0, 0, 0);
  }

  private InteriorCell hall() {
    double half = (front() - back()) / 2;
    return room(FLOOR, CEILING)
        .put(StaticProp.HEARTH.id(), 1, 0.36 - half, 0, 0)
        .put(StaticProp.TABLE.id(), east() - 1.9, 1, 0, 90)
        .put(StaticProp.BENCH.id(), east() - 0.7, 1, 0, 90)
        .put(StaticProp.BARREL.id(), east() - 0.6, 0.6 - half, 0, 0)
        .put(StaticProp.CRATE.id(), 0.6 - east(), half - 0.6, 0, 0);
  }

  private InteriorCell loft() {
    double half = (front() - back()) / 2;
    return room(UPPER_FLOOR, UPPER_CEILING)
        .put(StaticProp.BED.id(), 0.9 - east(), 1.2 - half, 0, 0)
        .put(StaticProp.SHELF.id(), -0.5, 0.22 - half, 0, 0)
        .put(StaticProp.TABLE.id(), 0, half - 0.6, 0, 0);
  }

  private InteriorCell stairwell() {
    InteriorCell well =
        InteriorCell.of(
            InteriorCell.Kind.ROOM,
            BoxBrush.of(-east(), -front(), FLOOR, east(), back() - WALL, UPPER_CEILING),
            SampleSurface.PLANKS,
            SampleSurface.PLASTER,
            SampleSurface.PLANKS);
    StairsModel.build(
        well.fittings(),
        SampleSurface.PLANKS,
        STAIR_WIDTH,
        LANDING - east(),
        east() - LANDING,
        east(),
        UPPER_FLOOR - FLOOR);
    return well.put(StaticProp.TORCH.id(), 0, 0.3 - STAIR_WIDTH / 2, 4.3, 0);
  }

  /** The outside. As in retail it is solid throughout, and its polygons leave a gap at the door. */
  ShapeBuilder shell(List<InteriorBuilder.Gap> exits) {
    ShapeBuilder shell = new ShapeBuilder();
    List<BoxBrush> holes = exits.stream().map(InteriorBuilder.Gap::area).toList();
    exits.forEach(gap -> shell.portal(gap.area().facing(gap.side())));
    // Like retail's shells it has untextured faces, which the game never draws. These close every
    // opening.
    exits.forEach(gap -> shell.flat(SampleSurface.DARKNESS, gap.area().facing(gap.side())));
    BoxBrush outer = outerWall();
    BoxBrush lower = new BoxBrush(outer.low(), v(width / 2, depth / 2, CEILING));
    BoxBrush upper = new BoxBrush(v(-width / 2, -depth / 2, CEILING), outer.high());
    List<List<Vector3fc>> walls = new ArrayList<>();
    for (BoxBrush.Side side : BoxBrush.Side.ALL.subList(0, 4)) {
      lower.tiles(side, holes, 100).forEach(tile -> shell.flat(lowerWalls, tile.facing(side)));
      upper.tiles(side, holes, 100).forEach(tile -> shell.flat(upperWalls, tile.facing(side)));
      outer.tiles(side, holes.subList(0, 1), 100).forEach(tile -> walls.add(tile.facing(side)));
      shell.add(
          framing(side.axis() == 0 ? depth : width),
          new Frame(
              side.outward().mul((float) (side.axis() == 0 ? width : depth) / 2, new Vector3f()),
              Quaternions.fromHeadingDegrees(
                  side.axis() == 0 ? side.high() ? 90 : 270 : side.high() ? 0 : 180)));
    }
    shell.solid(new ConvexBrush(outer.faces(), walls));
    for (InteriorBuilder.Gap gap : exits) {
      Vector3fc size = gap.area().size();
      shell.add(
          surround(size.x() + size.y(), size.z(), gap.from() > 0),
          new Frame(
              gap.area().floorCentre(),
              Quaternions.fromHeadingDegrees(90 * gap.side().outward().x())));
    }
    return shell.add(top());
  }

  /** The timbers of a wall that faces north from the origin. */
  private static ShapeBuilder framing(double length) {
    double end = length / 2;
    ShapeBuilder beams =
        new ShapeBuilder()
            .box(SampleSurface.TIMBER, -end - 0.1, 0, CEILING, end + 0.1, 0.1, UPPER_FLOOR)
            .box(SampleSurface.TIMBER, -end, 0, EAVES - 0.25, end, 0.07, EAVES);
    for (int side = -1; side <= 1; side += 2) {
      beams
          .box(SampleSurface.TIMBER, side * (end - 0.22), 0, -0.2, side * (end + 0.06), 0.06, EAVES)
          .flats(
              SampleSurface.TIMBER,
              ConvexBrush.prism(brace(side * (end - 0.3), side * (end - 1.1)), v(0, -0.04, 0)));
    }
    return beams.box(SampleSurface.TIMBER, -0.09, 0, UPPER_FLOOR, 0.09, 0.05, EAVES - 0.25);
  }

  private static List<Vector3fc> brace(double top, double bottom) {
    return List.of(
        v(bottom + 0.09, 0.04, UPPER_FLOOR),
        v(bottom - 0.09, 0.04, UPPER_FLOOR),
        v(top - 0.09, 0.04, EAVES - 0.25),
        v(top + 0.09, 0.04, EAVES - 0.25));
  }

  /** A frame around an opening that faces north, with shutters or else a porch roof. */
  private ShapeBuilder surround(double across, double height, boolean window) {
    double edge = across / 2;
    ShapeBuilder frame =
        new ShapeBuilder()
            .box(SampleSurface.TIMBER, -edge - 0.2, 0, height, edge + 0.2, 0.1, height + 0.18)
            .box(SampleSurface.TIMBER, -edge - 0.2, 0, -0.12, edge + 0.2, window ? 0.16 : 0.02, 0);
    for (int side = -1; side <= 1; side += 2) {
      frame.box(
          window ? SampleSurface.PLANKS : SampleSurface.TIMBER,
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
            ConvexBrush.prism(
                List.of(v(-1.5, 0, 3.5), v(1.5, 0, 3.5), v(1.5, 1.1, 2.9), v(-1.5, 1.1, 2.9)),
                v(0, 0, -0.1)));
  }

  private ShapeBuilder top() {
    double half = depth / 2;
    double ridge = EAVES + 0.8 * half;
    var attic =
        ConvexBrush.prism(
            List.of(v(width / 2, -half, EAVES), v(width / 2, half, EAVES), v(width / 2, 0, ridge)),
            v(-width, 0, 0));
    ShapeBuilder top =
        new ShapeBuilder()
            .flats(upperWalls, attic.subList(0, 2))
            .solid(
                new ConvexBrush(
                    attic, List.of(attic.get(0), attic.get(1), attic.get(3), attic.get(4))));
    double end = width / 2 + 0.6;
    var slope =
        ConvexBrush.prism(
            List.of(
                v(-end, 0, ridge + 0.25),
                v(end, 0, ridge + 0.25),
                v(end, half + 0.7, EAVES - 0.31),
                v(-end, half + 0.7, EAVES - 0.31)),
            v(0, 0, -0.24));
    ShapeBuilder side =
        new ShapeBuilder()
            .flat(roof, slope.getFirst())
            .flats(SampleSurface.TIMBER, slope.subList(1, 6))
            .box(SampleSurface.TIMBER, width / 2, -0.09, EAVES, width / 2 + 0.05, 0.09, ridge);
    return top.add(side)
        .add(side, place(0, 0, 0, 180))
        .box(SampleSurface.TIMBER, -end, -0.12, ridge + 0.12, end, 0.12, ridge + 0.32)
        .box(SampleSurface.BRICK, 0.4, back(), EAVES, 1.6, back() + 0.9, ridge + 0.8)
        .box(SampleSurface.MASONRY, 0.3, back() - 0.1, ridge + 0.8, 1.7, back() + 1, ridge + 1);
  }
}
