package acrecall.sandbox.sample.things;

import static acrecall.sandbox.sample.craft.Space.v;
import static java.lang.StrictMath.TAU;
import static java.lang.StrictMath.cos;
import static java.lang.StrictMath.sin;

import acrecall.content.records.common.Vec3;
import acrecall.sandbox.sample.craft.Box;
import acrecall.sandbox.sample.craft.Brush;
import acrecall.sandbox.sample.craft.Folio;
import acrecall.sandbox.sample.craft.Paint;
import acrecall.sandbox.sample.craft.Shape;
import java.util.List;
import java.util.stream.IntStream;

/** What people have put up out of doors. */
public final class Streets {
  private Streets() {}

  public static void write(Folio folio) {
    folio.add(
        Prop.FOUNTAIN.id(),
        Furniture.setup(folio, Prop.FOUNTAIN, fountain()).defaultScript(Effects.FOUNTAIN).build());
    folio.add(
        Prop.LAMP.id(),
        Furniture.setup(folio, Prop.LAMP, lamp())
            .cylinders(Prop.LAMP.post(3.4))
            .lights(Furniture.light(v(0, 0, 3.2), Paint.LAMPLIGHT.colour, 8))
            .build());
    folio.add(
        Prop.SIGNPOST.id(),
        Furniture.setup(folio, Prop.SIGNPOST, signpost())
            .cylinders(Prop.SIGNPOST.post(2.6))
            .build());
    Furniture.plain(folio, Prop.STALL, stall());
    Furniture.plain(folio, Prop.FENCE, fence());
    Furniture.plain(folio, Prop.SHOWCASE, showcase());
    Furniture.plain(folio, Prop.MINE_GATE, gate());
    folio.add(
        Prop.TOWER.id(),
        Furniture.setup(folio, Prop.TOWER, tower()).cylinders(Prop.TOWER.post(18)).build());
  }

  /** A regular polygon that faces up. */
  private static List<Vec3> disc(int sides, double radius, double z) {
    return IntStream.range(0, sides)
        .mapToObj(i -> v(radius * sin(TAU * i / sides), -radius * cos(TAU * i / sides), z))
        .toList();
  }

  /** It stands on two steps, each low enough to walk up. */
  private static Shape fountain() {
    Shape shape = new Shape();
    for (var step :
        List.of(
            Brush.prism(disc(8, 3.4, 0.2), v(0, 0, -0.6)),
            Brush.prism(disc(8, 2.7, 0.4), v(0, 0, -0.2)))) {
      shape.flats(Paint.FLAGSTONES, step).solid(Brush.of(step));
    }
    return shape
        .lathe(
            Paint.MASONRY, 8, 1, 1.9, 0.4, 1.9, 1.1, 1.98, 1.14, 1.98, 1.25, 1.65, 1.25, 1.6, 0.9)
        .flat(Paint.WATER, disc(8, 1.65, 1.05))
        .lathe(
            Paint.ROCK,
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
        .solid(Brush.of(Brush.prism(disc(8, 1.95, 1.25), v(0, 0, -0.85))))
        .solid(Box.of(-0.3, -0.3, 1.25, 0.3, 0.3, 3));
  }

  private static Shape lamp() {
    return new Shape()
        .lathe(Paint.IRON, 6, 1, 0.16, -0.2, 0.14, 0.5, 0.06, 0.7, 0.045, 2.85, 0.16, 2.98)
        .lathe(Paint.LAMPLIGHT, 4, 1, 0.14, 2.98, 0.22, 3.4)
        .lathe(Paint.IRON, 4, 1, 0, 3.39, 0.3, 3.4, 0.05, 3.62, 0, 3.78);
  }

  private static Shape signpost() {
    return new Shape()
        .box(Paint.TIMBER, -0.07, -0.07, -0.3, 0.07, 0.07, 2.6)
        .box(Paint.PLANKS, -0.2, 0.07, 2.2, 0.9, 0.11, 2.45)
        .box(Paint.PLANKS, 0.07, -0.9, 1.85, 0.11, 0.2, 2.1);
  }

  private static Shape stall() {
    Shape stall = new Shape().block(Paint.PLANKS, -1.6, 0.3, 0, 1.6, 1.1, 0.95);
    for (int corner = 0; corner < 4; corner++) {
      double x = corner % 2 == 0 ? -1.65 : 1.65;
      double y = corner < 2 ? -1.1 : 1.1;
      stall.block(
          Paint.TIMBER, x - 0.05, y - 0.05, 0, x + 0.05, y + 0.05, corner < 2 ? 2.85 : 2.35);
    }
    for (int i = 0; i < 14; i++) {
      stall.ball(
          i < 8 ? Paint.APPLE : Paint.GOLD,
          5,
          v(-1.3 + 0.19 * i, 0.6 + 0.22 * (i % 2), 1.03),
          v(0.09, 0.09, 0.09));
    }
    return stall
        .flats(
            Paint.AWNING,
            Brush.prism(
                List.of(
                    v(-1.8, -1.3, 2.92), v(1.8, -1.3, 2.92), v(1.8, 1.5, 2.3), v(-1.8, 1.5, 2.3)),
                v(0, 0, -0.03)))
        .box(Paint.AWNING, -1.8, 1.48, 2.08, 1.8, 1.5, 2.3);
  }

  private static Shape fence() {
    Shape fence =
        new Shape()
            .box(Paint.PLANKS, -2, -0.03, 0.4, 2, 0.03, 0.52)
            .box(Paint.PLANKS, -2, -0.03, 0.82, 2, 0.03, 0.94);
    for (int x = -2; x < 2; x++) {
      fence.box(Paint.TIMBER, x + 0.44, -0.06, -0.2, x + 0.56, 0.06, 1.1);
    }
    return fence.solid(Box.of(-2, -0.06, -0.2, 2, 0.06, 1.1));
  }

  /** A crystal behind translucent glass. */
  private static Shape showcase() {
    return new Shape()
        .block(Paint.MASONRY, -0.8, -0.8, 0, 0.8, 0.8, 0.8)
        .add(new Shape().lathe(Paint.GOLD, 6, 1, 0.3, 0.8, 0.08, 1, 0.3, 1.5, 0, 2))
        .block(Paint.GLASS, -0.7, -0.7, 0.8, 0.7, 0.7, 2.2)
        .lathe(Paint.SLATES, 8, 1, 0, 2.2, 1.1, 2.21, 0, 2.9);
  }

  private static Shape gate() {
    return new Shape()
        .block(Paint.MOSSY_WALL, -3.2, -0.8, -2, -2, 0.8, 4.2)
        .block(Paint.MOSSY_WALL, 2, -0.8, -2, 3.2, 0.8, 4.2)
        .block(Paint.ROCK, -3.7, -1, 4.2, 3.7, 1, 5.2)
        .block(Paint.DARKNESS, -2, -0.8, -2, 2, -0.6, 4.2)
        .lump(Paint.ROCK, 9, v(0, -5.2, 0), v(5.5, 4.4, 6), 0.1, 12)
        .solid(Box.of(-4.4, -8.6, -2, 4.4, -0.8, 5));
  }

  private static Shape tower() {
    return new Shape()
        .lathe(Paint.MASONRY, 12, 1, 4.3, -4, 4, 0.5, 3.1, 15)
        .lathe(Paint.MASONRY, 12, 1, 3.1, 15, 3.9, 15.8, 3.9, 16.8, 2, 16.8)
        .lathe(Paint.LAMPLIGHT, 8, 1, 2, 16.8, 2, 19)
        .lathe(Paint.TILES, 12, 1, 0, 18.9, 3.4, 19, 1.2, 21.5, 0, 24.5)
        .card(Paint.CLOTH, v(1, 0, 25.2), v(1, 0, 0), v(0, 0, 0.5))
        .rod(Paint.IRON, 4, v(0, 0, 24), 0.06, v(0, 0, 25.8), 0.04);
  }
}
