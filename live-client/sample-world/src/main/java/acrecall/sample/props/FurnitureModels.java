package acrecall.sample.props;

import static acrecall.sample.modelling.GeometryMath.v;
import static acrecall.sample.modelling.Noise.chance;
import static java.lang.StrictMath.TAU;
import static java.lang.StrictMath.cos;
import static java.lang.StrictMath.sin;

import acrecall.content.math.Quaternions;
import acrecall.content.math.Vectors;
import acrecall.content.records.common.Frame;
import acrecall.content.records.model.Setup;
import acrecall.content.records.model.SetupCodec;
import acrecall.sample.modelling.BoxBrush;
import acrecall.sample.modelling.ConvexBrush;
import acrecall.sample.modelling.GeometryMath;
import acrecall.sample.modelling.RecordSink;
import acrecall.sample.modelling.SampleSurface;
import acrecall.sample.modelling.ShapeBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Models of the furniture and lights in the houses and the mine. */
public final class FurnitureModels {
  static final int STEPS = 12;
  public static final double STAIRCASE_METRES = 8;
  public static final double STAIRCASE_RISE = 3;

  private static final float FULL_INTENSITY = 100;

  private FurnitureModels() {}

  public static void write(RecordSink sink) {
    plain(sink, StaticProp.CRATE, crate());
    plain(
        sink,
        StaticProp.BENCH,
        legs(0.9, 0.2, 0.42)
            .box(SampleSurface.PLANKS, -1, -0.25, 0.42, 1, 0.25, 0.48)
            .solid(BoxBrush.of(-1, -0.25, 0, 1, 0.25, 0.48)));
    plain(
        sink,
        StaticProp.TABLE,
        legs(0.95, 0.45, 0.76)
            .box(SampleSurface.PLANKS, -1.1, -0.55, 0.76, 1.1, 0.55, 0.84)
            .solid(BoxBrush.of(-1.1, -0.55, 0, 1.1, 0.55, 0.84)));
    plain(
        sink,
        StaticProp.BED,
        new ShapeBuilder()
            .box(SampleSurface.TIMBER, -0.7, -1.1, 0, 0.7, 1.1, 0.3)
            .box(SampleSurface.CLOTH, -0.66, -0.55, 0.3, 0.66, 1.06, 0.52)
            .box(SampleSurface.IVORY, -0.62, -1.02, 0.3, 0.62, -0.55, 0.56)
            .box(SampleSurface.TIMBER, -0.72, -1.14, 0, 0.72, -1.04, 1.05)
            .solid(BoxBrush.of(-0.7, -1.1, 0, 0.7, 1.1, 0.52)));
    plain(
        sink, StaticProp.RUG, new ShapeBuilder().box(SampleSurface.RUG, -1.5, -1, 0, 1.5, 1, 0.02));
    plain(sink, StaticProp.SHELF, shelf());
    plain(sink, StaticProp.STAIRCASE, staircase());
    sink.add(
        StaticProp.BARREL.id(),
        setup(sink, StaticProp.BARREL, barrel()).cylinders(StaticProp.BARREL.post(1.05)).build());
    sink.add(
        StaticProp.HEARTH.id(),
        setup(sink, StaticProp.HEARTH, hearth())
            .lights(light(v(0, 0.8, 0.7), 0xFFFFA050, 7))
            .defaultScript(SampleParticleEffects.HEARTH_FIRE)
            .build());
    sink.add(
        StaticProp.CANDLES.id(),
        setup(sink, StaticProp.CANDLES, candles())
            .lights(light(v(0, 0, -0.8), SampleSurface.LAMPLIGHT.colour, 9))
            .build());
    ShapeBuilder torch =
        new ShapeBuilder()
            .rod(SampleSurface.TIMBER, 5, v(0, -0.3, -0.6), 0.025, v(0, 0, -0.08), 0.045)
            .lathe(SampleSurface.IRON, 6, 1, 0.03, -0.16, 0.1, -0.02)
            .lathe(SampleSurface.LAMPLIGHT, 5, 1, 0.08, -0.03, 0.06, 0.08, 0, 0.22);
    sink.add(
        StaticProp.TORCH.id(),
        setup(sink, StaticProp.TORCH, torch)
            .lights(light(v(0, 0.3, 0.1), 0xFFFFB060, 9))
            .defaultScript(SampleParticleEffects.TORCH_FIRE)
            .build());
    sink.add(
        StaticProp.MINE_TORCH.id(),
        setup(sink, StaticProp.MINE_TORCH, torch)
            .lights(mineLights(v(0, 0.9, 0), 0xFFFF9440, 3))
            .defaultScript(SampleParticleEffects.TORCH_FIRE)
            .build());
    sink.add(
        StaticProp.CRYSTALS.id(),
        setup(sink, StaticProp.CRYSTALS, crystals())
            .cylinders(StaticProp.CRYSTALS.post(1.4))
            .lights(mineLights(v(0, 0, 1.6), 0xFF4080FF, 2))
            .build());
  }

  static SetupCodec.Builder setup(RecordSink sink, StaticProp prop, ShapeBuilder shape) {
    return RecordSink.setup(prop.id(), sink.mesh(shape), shape);
  }

  static void plain(RecordSink sink, StaticProp prop, ShapeBuilder shape) {
    sink.add(prop.id(), setup(sink, prop, shape).build());
  }

  static List<Setup.Light> light(Vector3fc at, int colour, float metres) {
    return light(at, colour, FULL_INTENSITY, metres);
  }

  static List<Setup.Light> light(Vector3fc at, int colour, float intensity, float metres) {
    return List.of(
        new Setup.Light(0, new Frame(at, Quaternions.IDENTITY), colour, intensity, metres, 0));
  }

  /** Several weak lights at one place, since one light adds no more than its colour to a room. */
  private static List<Setup.Light> mineLights(Vector3fc at, int colour, int count) {
    return IntStream.range(0, count)
        .mapToObj(
            part -> new Setup.Light(part, new Frame(at, Quaternions.IDENTITY), colour, 14, 5.5f, 0))
        .toList();
  }

  private static ShapeBuilder legs(double x, double y, double height) {
    ShapeBuilder legs = new ShapeBuilder();
    for (int i = 0; i < 4; i++) {
      double east = i % 2 == 0 ? x : -x;
      double north = i < 2 ? y : -y;
      legs.box(
          SampleSurface.TIMBER, east - 0.04, north - 0.04, 0, east + 0.04, north + 0.04, height);
    }
    return legs;
  }

  private static ShapeBuilder crate() {
    return legs(0.43, 0.43, 0.91)
        .block(SampleSurface.PLANKS, -0.45, -0.45, 0, 0.45, 0.45, 0.9)
        .box(SampleSurface.TIMBER, -0.46, -0.46, 0.8, 0.46, 0.46, 0.88)
        .box(SampleSurface.TIMBER, -0.46, -0.46, 0.02, 0.46, 0.46, 0.1);
  }

  private static ShapeBuilder barrel() {
    return new ShapeBuilder()
        .lathe(SampleSurface.PLANKS, 10, 1, 0.35, 0, 0.44, 0.35, 0.44, 0.7, 0.35, 1.05)
        .lathe(SampleSurface.TIMBER, 10, 1, 0.35, 1.05, 0, 1.02)
        .lathe(SampleSurface.IRON, 10, 1, 0.41, 0.18, 0.425, 0.25)
        .lathe(SampleSurface.IRON, 10, 1, 0.425, 0.8, 0.41, 0.87);
  }

  private static ShapeBuilder shelf() {
    ShapeBuilder shelf =
        new ShapeBuilder()
            .box(SampleSurface.TIMBER, -1, -0.2, 0, 1, -0.16, 2)
            .box(SampleSurface.TIMBER, -1.04, -0.2, 0, -1, 0.2, 2)
            .box(SampleSurface.TIMBER, 1, -0.2, 0, 1.04, 0.2, 2);
    List<SampleSurface> bindings =
        List.of(
            SampleSurface.LEATHER, SampleSurface.APPLE, SampleSurface.CLOTH, SampleSurface.IVORY);
    for (int row = 0; row < 4; row++) {
      double z = 0.2 + 0.58 * row;
      shelf.box(SampleSurface.PLANKS, -1, -0.16, z, 1, 0.2, z + 0.05);
      for (int i = 0; row < 3 && i < 9; i++) {
        double x = -0.95 + 0.3 * row + 0.13 * i;
        shelf.box(
            bindings.get((int) (4 * chance(i, row, 1))),
            x,
            -0.15,
            z + 0.05,
            x + 0.11,
            0.1,
            z + 0.3 + 0.15 * chance(i, row, 2));
      }
    }
    return shelf.solid(BoxBrush.of(-1.04, -0.2, 0, 1.04, 0.2, 2));
  }

  private static ShapeBuilder hearth() {
    return new ShapeBuilder()
        .box(SampleSurface.BRICK, -1.1, -0.35, 0, -0.7, 0.35, 1.2)
        .box(SampleSurface.BRICK, 0.7, -0.35, 0, 1.1, 0.35, 1.2)
        .box(SampleSurface.TIMBER, -1.2, -0.35, 1.2, 1.2, 0.42, 1.36)
        .box(SampleSurface.BRICK, -0.9, -0.35, 1.36, 0.9, 0.25, 3.2)
        .box(SampleSurface.DARKNESS, -0.7, -0.35, 0, 0.7, -0.3, 1.2)
        .rod(SampleSurface.BARK, 5, v(-0.45, 0, 0.1), 0.09, v(0.45, 0.1, 0.12), 0.08)
        .lump(SampleSurface.LAMPLIGHT, 5, v(0, 0, 0.05), v(0.3, 0.2, 0.1), 0.2, 1)
        .solid(BoxBrush.of(-1.1, -0.35, 0, 1.1, 0.35, 3.2));
  }

  /** A wheel of candles that hangs from its origin. */
  private static ShapeBuilder candles() {
    ShapeBuilder wheel = new ShapeBuilder();
    for (int i = 0; i < 6; i++) {
      Vector3fc at = v(0.45 * sin(TAU * i / 6), 0.45 * cos(TAU * i / 6), -0.6);
      wheel
          .rod(
              SampleSurface.IRON,
              3,
              at,
              0.025,
              v(0.45 * sin(TAU * (i + 1) / 6), 0.45 * cos(TAU * (i + 1) / 6), -0.6),
              0.025)
          .rod(SampleSurface.IRON, 3, at, 0.008, Vectors.ZERO, 0.008)
          .rod(SampleSurface.LAMPLIGHT, 4, at, 0.03, at.add(v(0, 0, 0.2), new Vector3f()), 0.012);
    }
    return wheel;
  }

  private static ShapeBuilder crystals() {
    ShapeBuilder cluster =
        new ShapeBuilder().lump(SampleSurface.ROCK, 6, Vectors.ZERO, v(0.6, 0.6, 0.25), 0.15, 13);
    for (int i = 0; i < 6; i++) {
      double length = i == 0 ? 1.5 : 0.6 + 0.5 * chance(i, 0, 14);
      cluster.add(
          new ShapeBuilder()
              .lathe(SampleSurface.CRYSTAL, 5, 1, 0.08, 0, 0.14, 0.75 * length, 0, length),
          new Frame(Vectors.ZERO, GeometryMath.turn(i == 0 ? 4 : 28, 0, 72 * i)));
    }
    return cluster;
  }

  /** It rises northward from its origin, and is climbed step by step. */
  private static ShapeBuilder staircase() {
    ShapeBuilder stairs = new ShapeBuilder();
    for (int step = 0; step < STEPS; step++) {
      BoxBrush box =
          BoxBrush.of(
              -1.2,
              STAIRCASE_METRES * step / STEPS,
              0,
              1.2,
              STAIRCASE_METRES * (step + 1) / STEPS,
              STAIRCASE_RISE * (step + 1) / STEPS);
      List<List<Vector3fc>> faces = box.faces();
      BoxBrush riser =
          new BoxBrush(
              box.low().add(v(0, 0, STAIRCASE_RISE * step / STEPS), new Vector3f()), box.high());
      List<List<Vector3fc>> exposed =
          new ArrayList<>(List.of(faces.get(0), faces.get(1), riser.faces().get(2), faces.get(5)));
      if (step == STEPS - 1) {
        exposed.add(faces.get(3));
      }
      stairs.flats(SampleSurface.PLANKS, exposed).solid(new ConvexBrush(faces, exposed));
    }
    return stairs;
  }
}
