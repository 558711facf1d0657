package acrecall.sample.creatures;

import static acrecall.sample.modelling.GeometryMath.turn;
import static acrecall.sample.modelling.GeometryMath.v;
import static java.util.Objects.requireNonNull;

import acrecall.content.math.Vectors;
import acrecall.content.records.common.Frame;
import acrecall.content.records.common.Sphere;
import acrecall.content.records.look.PixelFormat;
import acrecall.content.records.model.Setup;
import acrecall.protocol.objects.HoldingPlace;
import acrecall.sample.ids.SampleIds;
import acrecall.sample.modelling.PixelBuffer;
import acrecall.sample.modelling.RecordSink;
import acrecall.sample.modelling.SampleSurface;
import acrecall.sample.modelling.ShapeBuilder;
import acrecall.sample.modelling.Skeleton;
import acrecall.sample.textures.PaletteTextures;
import acrecall.sample.textures.SampleIcons;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The two human bodies, with retail's numbering of parts and retail's collision spheres. */
public final class HumanModels {
  static final int HIPS = 0;
  static final int LEFT_THIGH = 1;
  static final int LEFT_SHIN = 2;
  static final int RIGHT_THIGH = 5;
  static final int RIGHT_SHIN = 6;
  static final int CHEST = 9;
  static final int LEFT_ARM = 10;
  static final int LEFT_FOREARM = 11;
  static final int LEFT_HAND = 12;
  static final int RIGHT_ARM = 13;
  static final int RIGHT_FOREARM = 14;
  static final int RIGHT_HAND = 15;
  public static final int HEAD = 16;

  /** The share of the texture that an arm shows, which leaves out the buttons. */
  private static final float SLEEVE_SHARE = 0.45f;

  static final Skeleton SKELETON = skeleton();

  /** What a mesh shows, and the parts that have such a mesh. */
  public enum Layer {
    BARE(0, 0x1FFFF),
    SHIRT(1, 0x6E00),
    BREECHES(2, 0x23),
    BOOTS(3, 0x1DC),
    CAP(4, 1 << HEAD),
    LONG_HAIR(5, 1 << HEAD),
    BALD(6, 1 << HEAD);

    private final int number;
    private final int partBits;

    Layer(int number, int partBits) {
      this.number = number;
      this.partBits = partBits;
    }

    public List<Integer> parts() {
      return IntStream.rangeClosed(0, HEAD)
          .filter(part -> (partBits >> part & 1) != 0)
          .boxed()
          .toList();
    }
  }

  private HumanModels() {}

  public static int mesh(int body, Layer layer, int part) {
    return 0x0100E000 | (body == SampleIds.WOMAN ? 0x100 : 0) | layer.number << 5 | part;
  }

  /** One of the textures that can stand in for the eyes, the nose or the mouth. */
  public static int feature(SampleSurface paint, int variant) {
    return paint.texture() + 0x100 * variant;
  }

  public static void write(RecordSink sink) {
    for (SampleSurface paint :
        List.of(SampleSurface.EYES, SampleSurface.NOSE, SampleSurface.MOUTH)) {
      for (int variant = 1; variant < PaletteTextures.VARIANTS; variant++) {
        sink.texture(
            feature(paint, variant),
            PixelBuffer.of(
                128, PixelFormat.INDEX16, requireNonNull(PaletteTextures.of(paint, variant))));
      }
    }
    for (int body : List.of(SampleIds.MAN, SampleIds.WOMAN)) {
      boolean woman = body == SampleIds.WOMAN;
      for (Layer layer : Layer.values()) {
        layer
            .parts()
            .forEach(part -> sink.mesh(mesh(body, layer, part), shape(woman, layer, part)));
      }
      List<Integer> parts = Layer.BARE.parts();
      sink.add(
          body,
          SKELETON
              .setup(
                  body,
                  parts.stream().map(part -> mesh(body, Layer.BARE, part)).toList(),
                  parts.stream().map(part -> shape(woman, Layer.BARE, part)).toList(),
                  HumanMotionTableBuilder.STANDING)
              .holdingLocations(
                  List.of(
                      grip(HoldingPlace.RIGHT_HAND, RIGHT_HAND),
                      grip(HoldingPlace.LEFT_HAND, LEFT_HAND),
                      grip(HoldingPlace.SHIELD, LEFT_FOREARM),
                      grip(HoldingPlace.LEFT_WEAPON, LEFT_HAND)))
              .spheres(List.of(new Sphere(v(0, 0, 0.475), 0.48f), new Sphere(v(0, 0, 1.35), 0.48f)))
              .height(1.835f)
              .radius(0.679f)
              .stepUpHeight(0.6f)
              .stepDownHeight(1.5f)
              .build());
      sink.icon(
          SampleIds.icon(body),
          SampleIcons.of(HeadModel.of(woman ? Layer.LONG_HAIR : Layer.BARE), turn(0, 0, 160)));
    }
  }

  private static Setup.Location grip(int place, int part) {
    return new Setup.Location(place, part, Frame.at(0, 0, -0.07f));
  }

  private static Skeleton skeleton() {
    List<Skeleton.Bone> bones =
        new ArrayList<>(
            List.of(
                new Skeleton.Bone(
                    -1, Vectors.ZERO, List.of(v(0, -0.12, 0), v(0, 0.12, 0), v(0, 0, -0.14)))));
    for (int side = -1; side <= 1; side += 2) {
      int thigh = bones.size();
      bones.add(bone(HIPS, 0.09 * side, 0, -0.06));
      bones.add(new Skeleton.Bone(thigh, v(0, 0, -0.44), List.of(v(0, 0.06, 0))));
      bones.add(new Skeleton.Bone(thigh + 1, v(0, 0, -0.42), List.of(v(0, -0.05, -0.08))));
      bones.add(new Skeleton.Bone(thigh + 2, v(0, 0.1, -0.045), List.of(v(0, 0.07, -0.035))));
    }
    bones.add(bone(HIPS, 0, 0, 0.1));
    for (int side = -1; side <= 1; side += 2) {
      int arm = bones.size();
      bones.addAll(
          List.of(
              bone(CHEST, 0.205 * side, 0, 0.37),
              bone(arm, 0, 0, -0.29),
              bone(arm + 1, 0, 0, -0.26)));
    }
    bones.add(bone(CHEST, 0, 0, 0.45));
    return new Skeleton(List.copyOf(bones));
  }

  private static Skeleton.Bone bone(int parent, double x, double y, double z) {
    return new Skeleton.Bone(parent, v(x, y, z), List.of());
  }

  private static ShapeBuilder shape(boolean woman, Layer layer, int part) {
    SampleSurface paint =
        switch (layer) {
          case SHIRT -> SampleSurface.SHIRT;
          case BREECHES -> SampleSurface.BREECHES;
          case BOOTS -> SampleSurface.BOOTS;
          default ->
              part == HIPS || (woman && part == CHEST) ? SampleSurface.LINEN : SampleSurface.SKIN;
        };
    double k = (layer == Layer.BARE ? 1 : 1.12) * (woman ? 0.9 : 1);
    ShapeBuilder shape = new ShapeBuilder();
    if (layer == Layer.SHIRT && part == CHEST) {
      addBeltAndCollar(shape, k, woman ? 0.78 : 0.66);
    }
    if (layer == Layer.SHIRT && (part == LEFT_FOREARM || part == RIGHT_FOREARM)) {
      shape.lathe(SampleSurface.IVORY, 7, 1, 0.034 * k, -0.265, 0.038 * k, -0.215);
    }
    if (layer == Layer.BOOTS && (part == LEFT_SHIN || part == RIGHT_SHIN)) {
      shape.lathe(paint, 7, 1, 0.062 * k, -0.1, 0.072 * k, -0.02, 0.05 * k, -0.02);
    }
    return switch (part) {
      case HIPS ->
          shape.lathe(
              paint,
              10,
              0.62,
              0,
              -0.18,
              0.13,
              -0.13,
              woman ? 0.18 : 0.178,
              -0.04,
              0.145 * k,
              0.06,
              0.13 * k,
              0.12);
      case LEFT_THIGH, RIGHT_THIGH -> limb(paint, 0.44, 0.085 * k, 0.078 * k, 0.056 * k);
      case LEFT_SHIN, RIGHT_SHIN -> shape.add(limb(paint, 0.42, 0.055 * k, 0.058 * k, 0.038 * k));
      case LEFT_SHIN + 1, RIGHT_SHIN + 1 ->
          shape.ball(paint, 7, v(0, 0.03, -0.035), v(0.046 * k, 0.105, 0.047));
      case LEFT_SHIN + 2, RIGHT_SHIN + 2 ->
          shape.ball(paint, 6, v(0, 0.02, -0.006), v(0.044 * k, 0.075, 0.03));
      case CHEST ->
          shape.lathe(
              paint,
              10,
              woman ? 0.78 : 0.66,
              0.148 * k,
              -0.05,
              0.138 * k,
              0.07,
              0.172 * k,
              0.26,
              0.2 * k,
              0.385,
              0.14,
              0.435,
              0.04,
              0.47);
      case LEFT_ARM, RIGHT_ARM ->
          limb(paint, 0.29, 0.054 * k, 0.049 * k, 0.04 * k).tiled(SLEEVE_SHARE, 1);
      case LEFT_FOREARM, RIGHT_FOREARM ->
          shape.add(limb(paint, 0.26, 0.04 * k, 0.041 * k, 0.028 * k).tiled(SLEEVE_SHARE, 1));
      case LEFT_HAND, RIGHT_HAND ->
          shape
              .ball(paint, 6, v(0, 0, -0.065), v(0.028, 0.043, 0.075))
              .ball(paint, 4, v(0, 0.04, -0.05), v(0.016, 0.02, 0.036));
      default -> HeadModel.of(layer);
    };
  }

  private static void addBeltAndCollar(ShapeBuilder chest, double k, double depth) {
    double front = 0.156 * k * depth;
    chest
        .lathe(
            SampleSurface.LEATHER, 10, depth, 0.158 * k, -0.055, 0.152 * k, 0.005, 0.13 * k, 0.005)
        .box(SampleSurface.GOLD, -0.026, front - 0.01, -0.052, 0.026, front + 0.006, 0.002)
        .lathe(SampleSurface.IVORY, 10, 0.95, 0.088, 0.44, 0.054, 0.482);
  }

  /** It hangs from its joint, and is rounded at both ends. */
  private static ShapeBuilder limb(
      SampleSurface paint, double length, double top, double middle, double bottom) {
    return new ShapeBuilder()
        .lathe(
            paint,
            7,
            1,
            0,
            -length - 0.6 * bottom,
            bottom,
            -length,
            middle,
            -0.4 * length,
            top,
            0,
            0.7 * top,
            0.45 * top,
            0,
            0.6 * top);
  }
}
