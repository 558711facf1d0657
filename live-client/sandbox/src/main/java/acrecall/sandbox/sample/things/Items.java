package acrecall.sandbox.sample.things;

import static acrecall.sandbox.sample.craft.Space.place;
import static acrecall.sandbox.sample.craft.Space.turn;
import static acrecall.sandbox.sample.craft.Space.v;
import static java.lang.StrictMath.abs;
import static java.lang.StrictMath.cos;
import static java.lang.StrictMath.max;
import static java.lang.StrictMath.sin;

import acrecall.codec.Pairs;
import acrecall.content.records.common.Frame;
import acrecall.content.records.common.Quat;
import acrecall.content.records.common.Sphere;
import acrecall.content.records.common.Vec3;
import acrecall.content.records.model.SetupCodec;
import acrecall.content.records.motion.Pose;
import acrecall.protocol.movement.Placement;
import acrecall.sandbox.sample.SampleIds;
import acrecall.sandbox.sample.craft.Folio;
import acrecall.sandbox.sample.craft.Paint;
import acrecall.sandbox.sample.craft.Shape;
import acrecall.sandbox.sample.looks.Icons;
import java.util.List;
import java.util.SequencedMap;
import java.util.TreeMap;

/** What can be carried. A held thing has its grip at the origin and points along y. */
public final class Items {
  private Items() {}

  public static void write(Folio folio) {
    held(
        folio,
        SampleIds.SWORD,
        along(
            new Shape()
                .lathe(Paint.STEEL, 4, 3.5, 0.01, 0.1, 0.009, 0.78, 0, 0.92)
                .lathe(Paint.LEATHER, 6, 1, 0.018, -0.09, 0.018, 0.09)
                .box(Paint.GOLD, -0.018, -0.11, 0.08, 0.018, 0.11, 0.11)
                .ball(Paint.GOLD, 5, v(0, 0, -0.1), v(0.03, 0.03, 0.03))));
    held(folio, SampleIds.BOW, bow());
    held(
        folio,
        SampleIds.ARROW,
        along(
            new Shape()
                .lathe(Paint.PLANKS, 4, 1, 0.01, -0.1, 0.01, 0.6)
                .lathe(Paint.STEEL, 4, 1, 0, 0.59, 0.028, 0.6, 0, 0.7)
                .lathe(Paint.APPLE, 3, 1, 0, -0.11, 0.04, -0.1, 0.008, 0.05)));
    held(
        folio,
        SampleIds.WAND,
        along(
            new Shape()
                .lathe(Paint.TIMBER, 6, 1, 0, -0.1, 0.018, -0.09, 0.013, 0.34)
                .lathe(Paint.GOLD, 6, 1, 0.013, 0.32, 0.032, 0.37)
                .lathe(Paint.CRYSTAL, 5, 1, 0.02, 0.36, 0.045, 0.42, 0, 0.52)));
    item(
        folio,
        SampleIds.SHIRT,
        new Shape()
            .box(Paint.SHIRT, -0.19, -0.28, 0, 0.19, 0.26, 0.05)
            .box(Paint.SHIRT, -0.38, 0.08, 0, 0.38, 0.25, 0.04),
        turn(60, 0, 0));
    item(
        folio,
        SampleIds.BREECHES,
        new Shape()
            .box(Paint.BREECHES, -0.19, 0.1, 0, 0.19, 0.3, 0.05)
            .box(Paint.BREECHES, -0.2, -0.35, 0, -0.03, 0.1, 0.05)
            .box(Paint.BREECHES, 0.03, -0.35, 0, 0.2, 0.1, 0.05),
        turn(60, 0, 0));
    Shape boot =
        new Shape()
            .lathe(Paint.BOOTS, 7, 1, 0.05, 0.03, 0.065, 0.34, 0, 0.3)
            .ball(Paint.BOOTS, 7, v(0, 0.06, 0.045), v(0.055, 0.14, 0.05));
    item(
        folio,
        SampleIds.BOOTS,
        new Shape().add(boot, place(-0.08, 0.06, 0, 0)).add(boot, place(0.08, -0.06, 0, 10)),
        turn(0, 0, 110));
    item(
        folio,
        SampleIds.CAP,
        new Shape()
            .lathe(Paint.LINEN, 12, 1.2, 0.15, 0, 0.112, 0.02, 0.1, 0.08, 0.05, 0.12, 0, 0.125));
    item(
        folio,
        SampleIds.POTION,
        new Shape()
            .ball(Paint.ELIXIR, 8, v(0, 0, 0.08), v(0.08, 0.08, 0.08))
            .lathe(Paint.GLASS, 8, 1, 0.05, 0, 0.09, 0.08, 0.028, 0.17, 0.028, 0.23)
            .lathe(Paint.LEATHER, 6, 1, 0.024, 0.21, 0.03, 0.26, 0, 0.26));
    Shape coins = new Shape();
    for (int i = 0; i < 7; i++) {
      coins.add(
          new Shape().lathe(Paint.GOLD, 8, 1, 0.05, 0, 0.05, 0.014, 0, 0.016),
          place(
              0.07 * sin(2.4 * i) * (i < 4 ? 1 : 0.2),
              0.07 * cos(2.4 * i) * (i < 4 ? 1 : 0.2),
              0.016 * max(0, i - 3),
              0));
    }
    item(folio, SampleIds.COINS, coins);
    item(
        folio,
        SampleIds.GEM,
        new Shape().lathe(Paint.CRYSTAL, 6, 1, 0, 0, 0.09, 0.09, 0.055, 0.13, 0, 0.13));
    item(
        folio,
        SampleIds.BOOK,
        new Shape()
            .box(Paint.APPLE, -0.13, -0.18, 0, 0.13, 0.18, 0.07)
            .box(Paint.IVORY, -0.115, -0.183, 0.012, 0.133, 0.183, 0.058)
            .box(Paint.GOLD, -0.06, 0.03, 0.07, 0.07, 0.1, 0.073),
        turn(40, 0, -20));
    item(
        folio,
        SampleIds.PACK,
        new Shape()
            .lathe(
                Paint.LEATHER,
                9,
                0.8,
                0,
                0,
                0.19,
                0.03,
                0.22,
                0.18,
                0.15,
                0.33,
                0.06,
                0.39,
                0.11,
                0.47,
                0,
                0.44)
            .lathe(Paint.IVORY, 9, 0.8, 0.075, 0.37, 0.075, 0.4));
    item(
        folio,
        SampleIds.APPLE,
        new Shape()
            .ball(Paint.APPLE, 8, v(0, 0, 0.055), v(0.06, 0.06, 0.055))
            .rod(Paint.TIMBER, 3, v(0, 0, 0.1), 0.005, v(0.012, 0, 0.135), 0.005));
    Shape lantern =
        new Shape()
            .lathe(Paint.IRON, 6, 1, 0.1, 0, 0.08, 0.04)
            .lathe(Paint.LAMPLIGHT, 6, 1, 0.07, 0.04, 0.08, 0.22)
            .lathe(Paint.IRON, 6, 1, 0.11, 0.22, 0.02, 0.3, 0, 0.36);
    folio.icon(SampleIds.icon(SampleIds.LANTERN), Icons.of(lantern, Quat.IDENTITY));
    folio.add(
        SampleIds.LANTERN,
        setup(folio, SampleIds.LANTERN, lantern)
            .lights(Furniture.light(v(0, 0, 0.4), Paint.LAMPLIGHT.colour, 6))
            .build());
  }

  private static Shape along(Shape upright) {
    return new Shape().add(upright, new Frame(Vec3.ZERO, turn(-90, 0, 0)));
  }

  private static Shape bow() {
    Shape bow = new Shape().rod(Paint.IVORY, 3, v(0, -0.64, 0.2), 0.005, v(0, 0.64, 0.2), 0.005);
    for (int i = -4; i < 4; i++) {
      bow.rod(
          Paint.PLANKS,
          5,
          v(0, 0.16 * i, 0.0125 * i * i),
          0.024 - 0.003 * abs(i),
          v(0, 0.16 * (i + 1), 0.0125 * (i + 1) * (i + 1)),
          0.024 - 0.003 * abs(i + 1));
    }
    return bow;
  }

  private static SetupCodec.Builder setup(Folio folio, int id, Shape shape) {
    return Folio.setup(id, folio.mesh(shape), shape)
        .spheres(List.of(new Sphere(v(0, 0, 0.1), 0.1f)))
        .radius(0.1f);
  }

  private static void item(Folio folio, int id, Shape shape) {
    item(folio, id, shape, Quat.IDENTITY);
  }

  private static void item(Folio folio, int id, Shape shape, Quat shown) {
    folio.icon(SampleIds.icon(id), Icons.of(shape, shown));
    folio.add(id, setup(folio, id, shape).build());
  }

  /** At rest it lies on its side. */
  private static void held(Folio folio, int id, Shape shape) {
    folio.icon(SampleIds.icon(id), Icons.of(shape, turn(0, -45, 0).times(turn(0, 0, -90))));
    SequencedMap<Integer, Pose> placements = new TreeMap<>();
    for (int placement :
        List.of(
            Placement.DEFAULT,
            Placement.RIGHT_HAND_COMBAT,
            Placement.LEFT_HAND,
            Placement.MISSILE_FLIGHT)) {
      placements.put(placement, new Pose(List.of(Frame.IDENTITY), List.of()));
    }
    placements.put(
        Placement.RESTING, new Pose(List.of(new Frame(v(0, 0, 0.04), turn(0, 90, 0))), List.of()));
    folio.add(id, setup(folio, id, shape).placements(Pairs.of(0, placements)).build());
  }
}
