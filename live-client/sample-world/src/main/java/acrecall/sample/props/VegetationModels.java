package acrecall.sample.props;

import static acrecall.sample.modelling.GeometryMath.v;
import static acrecall.sample.modelling.Noise.chance;
import static java.lang.StrictMath.PI;
import static java.lang.StrictMath.TAU;
import static java.lang.StrictMath.cos;
import static java.lang.StrictMath.min;
import static java.lang.StrictMath.sin;
import static java.lang.StrictMath.sqrt;
import static org.joml.Math.lerp;

import acrecall.content.math.Vectors;
import acrecall.content.records.common.Sphere;
import acrecall.content.records.model.Setup;
import acrecall.sample.modelling.ConvexBrush;
import acrecall.sample.modelling.RecordSink;
import acrecall.sample.modelling.RecordSink.Lod;
import acrecall.sample.modelling.SampleSurface;
import acrecall.sample.modelling.ShapeBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Models of trees, plants and rocks. At a distance each has a coarser LOD mesh, or is not drawn.
 */
public final class VegetationModels {
  /** A billboard is lit as the side of a crown that faces the viewer. */
  private static final Vector3fc FAR_NORMAL = v(0, -0.6, 0.8);

  private VegetationModels() {}

  public static void write(RecordSink sink) {
    int oak =
        tree(sink, StaticProp.OAK, oak(true), oak(false), farTree(SampleSurface.FAR_TREE, 5, 10.5));
    tree(
        sink,
        StaticProp.BIRCH,
        birch(true),
        birch(false),
        farTree(SampleSurface.FAR_TREE, 2.3, 9.6));
    tree(sink, StaticProp.PINE, pine(true), pine(false), farTree(SampleSurface.FAR_PINE, 3, 14));
    sink.add(
        StaticProp.GREAT_OAK.id(),
        RecordSink.setup(StaticProp.GREAT_OAK.id(), oak, oak(true))
            .flags(Setup.HAS_DEFAULT_SCALE)
            .defaultScale(List.of(v(3, 3, 3)))
            .cylinders(StaticProp.GREAT_OAK.post(18))
            .build());
    ShapeBuilder bush =
        crown(new ShapeBuilder(), SampleSurface.LEAVES, v(0, 0, 0.55), v(0.9, 0.9, 0.7), 12, 1);
    ShapeBuilder farBush =
        new ShapeBuilder()
            .sprig(SampleSurface.LEAVES, v(0, 0, 0.5), v(1.2, 0, 0), v(0, 0, 1), FAR_NORMAL);
    sink.add(
        StaticProp.BUSH.id(),
        RecordSink.setup(
                StaticProp.BUSH.id(),
                sink.mesh(
                    List.of(
                        new Lod(bush, Lod.FIXED, 40), new Lod(farBush, Lod.FACES_THE_VIEWER, 120))),
                bush)
            .build());
    small(sink, StaticProp.GRASS, tuft(SampleSurface.BLADES, 0.7), 30);
    small(sink, StaticProp.FLOWERS, tuft(SampleSurface.BLOSSOMS, 0.6), 30);
    ShapeBuilder rock =
        new ShapeBuilder()
            .lump(SampleSurface.ROCK, 7, v(0, 0, 0.15), v(0.85, 0.75, 0.6), 0.2, 2)
            .lump(SampleSurface.ROCK, 5, v(0.8, 0.4, 0), v(0.35, 0.3, 0.25), 0.2, 3);
    sink.add(
        StaticProp.ROCK.id(),
        RecordSink.setup(StaticProp.ROCK.id(), sink.mesh(rock, Lod.FIXED, 150), rock)
            .spheres(List.of(new Sphere(Vectors.ZERO, StaticProp.ROCK.radius)))
            .build());
    solid(
        sink,
        StaticProp.BOULDER,
        crag(2.4, 1.8, 2.3, 0.62, 4)
            .lump(SampleSurface.ROCK, 6, v(2.2, 0.9, 0), v(0.7, 0.6, 0.5), 0.2, 5));
    solid(sink, StaticProp.MENHIR, crag(0.9, 0.55, 4.2, 0.7, 6));
  }

  /** Returns its mesh. */
  private static int tree(
      RecordSink sink, StaticProp prop, ShapeBuilder fine, ShapeBuilder coarse, ShapeBuilder card) {
    int mesh =
        sink.mesh(
            List.of(
                new Lod(fine, Lod.FIXED, 50),
                new Lod(coarse, Lod.FIXED, 300),
                new Lod(card, Lod.ABOUT_Z, 700)));
    sink.add(prop.id(), RecordSink.setup(prop.id(), mesh, fine).cylinders(prop.post(6)).build());
    return mesh;
  }

  private static ShapeBuilder farTree(SampleSurface paint, double radius, double height) {
    return new ShapeBuilder()
        .sprig(paint, v(0, 0, height / 2 - 0.3), v(radius, 0, 0), v(0, 0, height / 2), FAR_NORMAL);
  }

  private static void small(RecordSink sink, StaticProp prop, ShapeBuilder shape, float metres) {
    sink.add(
        prop.id(), RecordSink.setup(prop.id(), sink.mesh(shape, Lod.FIXED, metres), shape).build());
  }

  private static void solid(RecordSink sink, StaticProp prop, ShapeBuilder shape) {
    sink.add(prop.id(), RecordSink.setup(prop.id(), sink.mesh(shape), shape).build());
  }

  private static ShapeBuilder oak(boolean fine) {
    ShapeBuilder oak = new ShapeBuilder();
    if (!fine) {
      return oak.lathe(SampleSurface.BARK, 4, 1, 0.6, -0.8, 0.4, 5)
          .lump(SampleSurface.FOLIAGE, 7, v(0, 0, 7), v(4.6, 4.6, 3.3), 0.2, 7);
    }
    oak.lathe(SampleSurface.BARK, 7, 1, 1, -0.8, 0.62, 0.3, 0.48, 1.4, 0.45, 3.2, 0.2, 7);
    for (int i = 0; i < 5; i++) {
      Vector3fc tip =
          v(2.8 * sin(TAU * i / 5), 2.8 * cos(TAU * i / 5), 5.5 + 1.4 * chance(i, 0, 8));
      crown(
          oak.rod(SampleSurface.BARK, 4, v(0, 0, 2.5 + 0.2 * i), 0.28, tip, 0.1),
          SampleSurface.LEAVES,
          tip,
          v(2, 2, 1.6),
          8,
          i);
    }
    return crown(oak, SampleSurface.LEAVES, v(0, 0, 8.2), v(2.6, 2.6, 1.9), 10, 9);
  }

  private static ShapeBuilder birch(boolean fine) {
    ShapeBuilder birch =
        new ShapeBuilder()
            .lathe(SampleSurface.BIRCH_BARK, fine ? 6 : 3, 1, 0.3, -0.8, 0.2, 0.6, 0.07, 8);
    if (!fine) {
      return birch.lump(SampleSurface.FOLIAGE, 6, v(0, 0, 6.3), v(2, 2, 3.2), 0.2, 10);
    }
    for (int i = 0; i < 4; i++) {
      double out = 1.1 - 0.3 * i;
      Vector3fc tip = v(out * sin(2.4 * i), out * cos(2.4 * i), 4.4 + 1.25 * i);
      crown(
          birch.rod(SampleSurface.BIRCH_BARK, 3, v(0, 0, tip.z() - 1.8), 0.08, tip, 0.03),
          SampleSurface.PALE_LEAVES,
          tip,
          v(1.4, 1.4, 1.3),
          9,
          11 + i);
    }
    return birch;
  }

  private static ShapeBuilder pine(boolean fine) {
    ShapeBuilder pine =
        new ShapeBuilder().lathe(SampleSurface.BARK, fine ? 6 : 3, 1, 0.5, -0.8, 0.32, 0.6, 0.2, 5);
    int tiers = fine ? 6 : 3;
    for (int tier = 0; tier < tiers; tier++) {
      double z = 2.6 + 10.2 * tier / tiers;
      double reach = 3.1 * (1 - (double) tier / (tiers + 0.6));
      pine.lathe(
          SampleSurface.NEEDLES,
          6,
          1,
          0,
          z + 0.4,
          reach * (fine ? 0.7 : 0.95),
          z,
          0,
          min(z + 19.0 / tiers, 14));
      for (int i = 0; fine && i < 7; i++) {
        double angle = TAU * (i + 0.5 * tier) / 7;
        Vector3fc out = v(sin(angle), cos(angle), 0);
        pine.sprig(
            SampleSurface.BOUGH,
            out.mul((float) (0.62 * reach), new Vector3f()).add(v(0, 0, z + 0.2 * reach)),
            out.cross(Vectors.UP, new Vector3f()).mul((float) (0.45 * reach)),
            out.mul(-0.55f, new Vector3f()).add(v(0, 0, 0.42)).mul((float) reach),
            Vectors.unit(out.add(Vectors.UP, new Vector3f())));
      }
    }
    return pine;
  }

  /** A dense heart, with sprigs spread evenly around it. */
  private static ShapeBuilder crown(
      ShapeBuilder shape,
      SampleSurface leaves,
      Vector3fc centre,
      Vector3fc radii,
      int sprigs,
      int seed) {
    shape.lump(
        SampleSurface.FOLIAGE,
        5,
        centre,
        radii.mul(leaves == SampleSurface.LEAVES ? 0.75f : 0.5f, new Vector3f()),
        0.15,
        seed);
    for (int i = 0; i < sprigs; i++) {
      double z = 1 - 1.7 * (i + 0.5) / sprigs;
      Vector3fc out =
          v(sqrt(1 - z * z) * sin(2.4 * i + seed), sqrt(1 - z * z) * cos(2.4 * i + seed), z);
      Vector3fc facing =
          Vectors.unit(
              out.fma(
                  1.6f,
                  v(chance(i, 0, seed) - 0.5, chance(i, 1, seed) - 0.5, chance(i, 2, seed) - 0.5),
                  new Vector3f()));
      Vector3fc right =
          Vectors.unit(Vectors.UP.cross(facing, new Vector3f())).mul(0.85f * radii.x());
      shape.sprig(
          leaves,
          centre.fma(
              0.7f,
              v(out.x() * radii.x(), out.y() * radii.y(), out.z() * radii.z()),
              new Vector3f()),
          right,
          facing.cross(right, new Vector3f()),
          Vectors.unit(out.add(v(0, 0, 0.7), new Vector3f())));
    }
    return shape;
  }

  private static ShapeBuilder tuft(SampleSurface paint, double height) {
    ShapeBuilder tuft = new ShapeBuilder();
    for (int i = 0; i < 4; i++) {
      tuft.sprig(
          paint,
          v(0.3 * sin(2.4 * i), 0.3 * cos(2.4 * i), height / 2 - 0.04),
          v(0.5 * cos(PI * i / 4), 0.5 * sin(PI * i / 4), 0),
          v(0, 0, height / 2),
          Vectors.UP);
    }
    return tuft;
  }

  /** A convex stone with a flat top, which collides exactly as it is drawn. */
  private static ShapeBuilder crag(
      double width, double depth, double height, double taper, int seed) {
    List<Vector3fc> outline =
        IntStream.range(0, 7)
            .mapToDouble(i -> TAU * (i + 0.5 * chance(i, 0, seed)) / 7)
            .<Vector3fc>mapToObj(angle -> v(width * cos(angle), depth * sin(angle), 0))
            .toList();
    List<List<Vector3fc>> rings =
        Stream.of(
                v(1.05, 0, -1.8),
                v(1, 0, 0.3 * height),
                v(lerp(1, taper, 0.45), 0, 0.8 * height),
                v(taper * 0.85, 0, height))
            .map(
                ring ->
                    outline.stream()
                        .<Vector3fc>map(
                            point -> point.mul(ring.x(), new Vector3f()).add(v(0, 0, ring.z())))
                        .toList())
            .toList();
    List<List<Vector3fc>> faces =
        new ArrayList<>(List.of(rings.getFirst().reversed(), rings.getLast()));
    for (int ring = 1; ring < rings.size(); ring++) {
      for (int i = 0; i < 7; i++) {
        faces.add(
            List.of(
                rings.get(ring - 1).get(i),
                rings.get(ring - 1).get((i + 1) % 7),
                rings.get(ring).get((i + 1) % 7),
                rings.get(ring).get(i)));
      }
    }
    return new ShapeBuilder().flats(SampleSurface.ROCK, faces).solid(ConvexBrush.of(faces));
  }
}
