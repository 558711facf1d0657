package acrecall.sample.props;

import static acrecall.sample.modelling.GeometryMath.place;
import static acrecall.sample.modelling.GeometryMath.turn;
import static acrecall.sample.modelling.GeometryMath.v;

import acrecall.content.math.Vectors;
import acrecall.content.records.common.Frame;
import acrecall.sample.modelling.ConvexBrush;
import acrecall.sample.modelling.RecordSink;
import acrecall.sample.modelling.SampleSurface;
import acrecall.sample.modelling.ShapeBuilder;
import java.util.List;

/** The market's stalls, each showing what its vendor sells. */
final class StallModels {
  private static final double COUNTER = 0.95;

  private StallModels() {}

  static void write(RecordSink sink) {
    FurnitureModels.plain(sink, StaticProp.STALL, stall(SampleSurface.AWNING).add(provisions()));
    FurnitureModels.plain(
        sink, StaticProp.SMITH_STALL, stall(SampleSurface.SMITH_AWNING).add(arms()));
    FurnitureModels.plain(
        sink, StaticProp.TAILOR_STALL, stall(SampleSurface.TAILOR_AWNING).add(clothes()));
  }

  private static ShapeBuilder stall(SampleSurface awning) {
    ShapeBuilder stall =
        new ShapeBuilder().block(SampleSurface.PLANKS, -1.6, 0.3, 0, 1.6, 1.1, 0.95);
    for (int corner = 0; corner < 4; corner++) {
      double x = corner % 2 == 0 ? -1.65 : 1.65;
      double y = corner < 2 ? -1.1 : 1.1;
      // Not solid: a body that meets a square post head-on does not slide past it.
      stall.box(
          SampleSurface.TIMBER,
          x - 0.05,
          y - 0.05,
          0,
          x + 0.05,
          y + 0.05,
          corner < 2 ? 2.85 : 2.35);
    }
    return stall
        .flats(
            awning,
            ConvexBrush.prism(
                List.of(
                    v(-1.8, -1.3, 2.92), v(1.8, -1.3, 2.92), v(1.8, 1.5, 2.3), v(-1.8, 1.5, 2.3)),
                v(0, 0, -0.03)))
        .box(awning, -1.8, 1.48, 2.08, 1.8, 1.5, 2.3);
  }

  private static ShapeBuilder provisions() {
    ShapeBuilder wares = new ShapeBuilder();
    for (int i = 0; i < 10; i++) {
      wares.ball(
          i < 6 ? SampleSurface.APPLE : SampleSurface.GOLD,
          6,
          v(-1.4 + 0.16 * i, 0.68 + 0.22 * (i % 2), COUNTER + 0.08),
          v(0.09, 0.09, 0.09));
    }
    ShapeBuilder bottle =
        new ShapeBuilder()
            .lathe(SampleSurface.ELIXIR, 6, 1, 0.06, 0, 0.1, 0.1, 0.03, 0.2, 0.03, 0.27)
            .lathe(SampleSurface.IVORY, 4, 1, 0.03, 0.27, 0.035, 0.32, 0, 0.32);
    for (int i = 0; i < 4; i++) {
      wares.add(bottle, place(0.65 + 0.24 * i, 0.7 + 0.18 * (i % 2), COUNTER, 0));
    }
    return wares;
  }

  /** Swords lean on the counter's front, and an anvil and a shield stand on it. */
  private static ShapeBuilder arms() {
    ShapeBuilder sword =
        new ShapeBuilder()
            .lathe(SampleSurface.STEEL, 4, 0.25, 0, 0, 0.045, 0.14, 0.045, 0.85)
            .box(SampleSurface.GOLD, -0.13, -0.02, 0.85, 0.13, 0.02, 0.89)
            .lathe(SampleSurface.LEATHER, 5, 1, 0.02, 0.89, 0.02, 1.07, 0.035, 1.09, 0, 1.12);
    ShapeBuilder wares =
        new ShapeBuilder()
            .box(SampleSurface.IRON, -1.3, 0.6, COUNTER, -0.9, 0.9, COUNTER + 0.07)
            .box(SampleSurface.IRON, -1.19, 0.68, COUNTER + 0.07, -1.01, 0.82, COUNTER + 0.2)
            .box(SampleSurface.IRON, -1.38, 0.65, COUNTER + 0.2, -0.9, 0.85, COUNTER + 0.32)
            .rod(
                SampleSurface.IRON,
                5,
                v(-0.9, 0.75, COUNTER + 0.26),
                0.065,
                v(-0.62, 0.75, COUNTER + 0.3),
                0.005)
            .ball(SampleSurface.STEEL, 10, v(1.05, 0.8, COUNTER + 0.32), v(0.32, 0.04, 0.32))
            .ball(SampleSurface.GOLD, 6, v(1.05, 0.83, COUNTER + 0.32), v(0.09, 0.05, 0.09));
    for (int i = 0; i < 4; i++) {
      wares.add(sword, place(-0.6 + 0.4 * i, 1.14, 0.02, 0));
    }
    return wares;
  }

  /** Bolts of cloth lie on the counter, and shirts hang from the awning. */
  private static ShapeBuilder clothes() {
    List<SampleSurface> cloths =
        List.of(
            SampleSurface.CLOTH,
            SampleSurface.APPLE,
            SampleSurface.IVORY,
            SampleSurface.GOLD,
            SampleSurface.RUG);
    ShapeBuilder wares = new ShapeBuilder();
    for (int i = 0; i < cloths.size(); i++) {
      ShapeBuilder bolt =
          new ShapeBuilder().lathe(cloths.get(i), 8, 1, 0, 0, 0.11, 0.01, 0.11, 0.69, 0, 0.7);
      wares.add(bolt, new Frame(v(-0.6 + 0.3 * i, 0.38, COUNTER + 0.11), turn(-90, 0, 0)));
    }
    for (int i = 0; i < 2; i++) {
      ShapeBuilder shirt =
          new ShapeBuilder()
              .box(cloths.get(i), -0.19, -0.02, -0.6, 0.19, 0.02, 0)
              .box(cloths.get(i), -0.36, -0.015, -0.2, 0.36, 0.015, -0.02)
              .rod(SampleSurface.IRON, 3, Vectors.ZERO, 0.01, v(0, 0, 0.45), 0.01);
      wares.add(shirt, place(-1.15 + 2.3 * i, 1.1, 1.92, 0));
    }
    return wares;
  }
}
