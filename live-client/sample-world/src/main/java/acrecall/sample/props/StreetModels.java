package acrecall.sample.props;

import static acrecall.sample.modelling.GeometryMath.v;
import static java.lang.StrictMath.TAU;
import static java.lang.StrictMath.cos;
import static java.lang.StrictMath.sin;

import acrecall.content.math.Vectors;
import acrecall.sample.modelling.BoxBrush;
import acrecall.sample.modelling.ConvexBrush;
import acrecall.sample.modelling.RecordSink;
import acrecall.sample.modelling.SampleSurface;
import acrecall.sample.modelling.ShapeBuilder;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3fc;

/** Models of outdoor structures and street furniture. */
public final class StreetModels {
  private StreetModels() {}

  public static void write(RecordSink sink) {
    sink.add(
        StaticProp.FOUNTAIN.id(),
        FurnitureModels.setup(sink, StaticProp.FOUNTAIN, fountain())
            .defaultScript(SampleParticleEffects.FOUNTAIN)
            .build());
    sink.add(
        StaticProp.LAMP.id(),
        FurnitureModels.setup(sink, StaticProp.LAMP, lamp())
            .cylinders(StaticProp.LAMP.post(3.4))
            .lights(FurnitureModels.light(v(0, 0, 3.2), SampleSurface.LAMPLIGHT.colour, 8))
            .build());
    sink.add(
        StaticProp.SIGNPOST.id(),
        FurnitureModels.setup(sink, StaticProp.SIGNPOST, signpost())
            .cylinders(StaticProp.SIGNPOST.post(2.6))
            .build());
    StallModels.write(sink);
    FurnitureModels.plain(sink, StaticProp.FENCE, fence());
    FurnitureModels.plain(sink, StaticProp.SHOWCASE, showcase());
    FurnitureModels.plain(sink, StaticProp.MINE_GATE, gate());
    sink.add(
        StaticProp.TOWER.id(),
        FurnitureModels.setup(sink, StaticProp.TOWER, tower())
            .cylinders(StaticProp.TOWER.post(18))
            .build());
  }

  /** A regular polygon that faces up. */
  private static List<Vector3fc> disc(int sides, double radius, double z) {
    return IntStream.range(0, sides)
        .<Vector3fc>mapToObj(
            i -> v(radius * sin(TAU * i / sides), -radius * cos(TAU * i / sides), z))
        .toList();
  }

  /** It stands on two steps, each low enough to walk up. */
  private static ShapeBuilder fountain() {
    ShapeBuilder shape = new ShapeBuilder();
    for (var step :
        List.of(
            ConvexBrush.prism(disc(8, 3.4, 0.2), v(0, 0, -0.6)),
            ConvexBrush.prism(disc(8, 2.7, 0.4), v(0, 0, -0.2)))) {
      shape.flats(SampleSurface.FLAGSTONES, step).solid(ConvexBrush.of(step));
    }
    return shape
        .lathe(
            SampleSurface.MASONRY,
            8,
            1,
            1.9,
            0.4,
            1.9,
            1.1,
            1.98,
            1.14,
            1.98,
            1.25,
            1.65,
            1.25,
            1.6,
            0.9)
        .flat(SampleSurface.WATER, disc(8, 1.65, 1.05))
        .lathe(
            SampleSurface.ROCK,
            10,
            1,
            0.45,
            1,
            0.22,
            1.4,
            0.2,
            2,
            0.85,
            2.35,
            0.85,
            2.42,
            0.14,
            2.38,
            0.1,
            2.9,
            0,
            3)
        .solid(ConvexBrush.of(ConvexBrush.prism(disc(8, 1.95, 1.25), v(0, 0, -0.85))))
        .solid(BoxBrush.of(-0.3, -0.3, 1.25, 0.3, 0.3, 3));
  }

  /**
   * Point lights light nothing outdoors, so luminous surfaces show its light on the ground and in
   * the air.
   */
  private static ShapeBuilder lamp() {
    return new ShapeBuilder()
        .card(SampleSurface.LAMP_HALO, v(0, 0, 3.2), v(0.9, 0, 0), v(0, 0, 0.9))
        .card(SampleSurface.LAMP_HALO, v(0, 0, 3.2), v(0, 0.9, 0), v(0, 0, 0.9))
        .sprig(SampleSurface.LAMP_POOL, v(0, 0, 0.03), v(4.5, 0, 0), v(0, 4.5, 0), Vectors.UP)
        .lathe(SampleSurface.IRON, 6, 1, 0.16, -0.2, 0.14, 0.5, 0.06, 0.7, 0.045, 2.85, 0.16, 2.98)
        .lathe(SampleSurface.LAMPLIGHT, 4, 1, 0.14, 2.98, 0.22, 3.4)
        .lathe(SampleSurface.IRON, 4, 1, 0, 3.39, 0.3, 3.4, 0.05, 3.62, 0, 3.78);
  }

  private static ShapeBuilder signpost() {
    return new ShapeBuilder()
        .box(SampleSurface.TIMBER, -0.07, -0.07, -0.3, 0.07, 0.07, 2.6)
        .box(SampleSurface.PLANKS, -0.2, 0.07, 2.2, 0.9, 0.11, 2.45)
        .box(SampleSurface.PLANKS, 0.07, -0.9, 1.85, 0.11, 0.2, 2.1);
  }

  private static ShapeBuilder fence() {
    ShapeBuilder fence =
        new ShapeBuilder()
            .box(SampleSurface.PLANKS, -2, -0.03, 0.4, 2, 0.03, 0.52)
            .box(SampleSurface.PLANKS, -2, -0.03, 0.82, 2, 0.03, 0.94);
    for (int x = -2; x < 2; x++) {
      fence.box(SampleSurface.TIMBER, x + 0.44, -0.06, -0.2, x + 0.56, 0.06, 1.1);
    }
    return fence.solid(BoxBrush.of(-2, -0.06, -0.2, 2, 0.06, 1.1));
  }

  /** A crystal behind translucent glass. */
  private static ShapeBuilder showcase() {
    return new ShapeBuilder()
        .block(SampleSurface.MASONRY, -0.8, -0.8, 0, 0.8, 0.8, 0.8)
        .add(new ShapeBuilder().lathe(SampleSurface.GOLD, 6, 1, 0.3, 0.8, 0.08, 1, 0.3, 1.5, 0, 2))
        .block(SampleSurface.GLASS, -0.7, -0.7, 0.8, 0.7, 0.7, 2.2)
        .lathe(SampleSurface.SLATES, 8, 1, 0, 2.2, 1.1, 2.21, 0, 2.9);
  }

  private static ShapeBuilder gate() {
    return new ShapeBuilder()
        .block(SampleSurface.MASONRY, -3.2, -0.8, -2, -2, 0.8, 4.2)
        .block(SampleSurface.MASONRY, 2, -0.8, -2, 3.2, 0.8, 4.2)
        .block(SampleSurface.ROCK, -3.7, -1, 4.2, 3.7, 1, 5.2)
        .block(SampleSurface.DARKNESS, -2, -0.8, -2, 2, -0.6, 4.2)
        .lump(SampleSurface.ROCK, 9, v(0, -5.2, 0), v(5.5, 4.4, 6), 0.1, 12)
        .solid(BoxBrush.of(-4.4, -8.6, -2, 4.4, -0.8, 5));
  }

  private static ShapeBuilder tower() {
    return new ShapeBuilder()
        .lathe(SampleSurface.MASONRY, 12, 1, 4.3, -4, 4, 0.5, 3.1, 15)
        .lathe(SampleSurface.MASONRY, 12, 1, 3.1, 15, 3.9, 15.8, 3.9, 16.8, 2, 16.8)
        .lathe(SampleSurface.LAMPLIGHT, 8, 1, 2, 16.8, 2, 19)
        .lathe(SampleSurface.TILES, 12, 1, 0, 18.9, 3.4, 19, 1.2, 21.5, 0, 24.5)
        .card(SampleSurface.CLOTH, v(1, 0, 25.2), v(1, 0, 0), v(0, 0, 0.5))
        .rod(SampleSurface.IRON, 4, v(0, 0, 24), 0.06, v(0, 0, 25.8), 0.04);
  }
}
