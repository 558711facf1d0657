package acrecall.stage.assets;

import acrecall.content.appearance.LodDistances;
import acrecall.content.math.Vectors;
import acrecall.content.records.common.Sphere;
import acrecall.content.records.model.GfxObjDegradeInfo;
import acrecall.stage.draw.SubMesh;
import acrecall.stage.draw.SurfacedMesh;
import acrecall.stage.draw.Texture;
import java.util.Arrays;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4x3fc;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** One part of a model, with a mesh for each level of detail (LOD). */
public final class LodMesh {
  /** The mode of a level that is not billboarded. */
  public static final int FIXED = 1;

  /** The mode of a level that faces the viewer. */
  public static final int FACES_THE_VIEWER = 2;

  /** The first of the modes that turn about x, y and z. */
  public static final int ABOUT_X = 3;

  private static final int ABOUT_Z = 5;

  private static final float[] ONE_LEVEL = {};
  private static final int[] ONE_FIXED_LEVEL = {FIXED};

  /** The distance at which each level but the last switches to the next. */
  private final float[] reaches;

  private final float range;
  private final int[] modes;
  private final @Nullable SurfacedMesh[] shapes;
  private final Sphere bounds;

  /**
   * Copies of the bounds' numbers. A crowd has thousands of parts, and each object costs a cache
   * miss.
   */
  private final float centreX;

  private final float centreY;
  private final float centreZ;
  private final float radius;

  /** A level's mesh is null where nothing is drawn. */
  LodMesh(@Nullable GfxObjDegradeInfo detail, @Nullable SurfacedMesh[] shapes, Sphere bounds) {
    reaches = shapes.length == 1 ? ONE_LEVEL : new float[shapes.length - 1];
    for (int level = 0; detail != null && level < reaches.length; level++) {
      reaches[level] = LodDistances.reach(detail, level);
    }
    modes =
        detail == null
            ? ONE_FIXED_LEVEL
            : detail.levels().stream()
                .mapToInt(level -> isKnownMode(level.mode()) ? level.mode() : FIXED)
                .toArray();
    this.shapes = shapes;
    range =
        shapes[reaches.length] != null
            ? Float.POSITIVE_INFINITY
            : (float)
                IntStream.range(0, reaches.length)
                    .mapToDouble(level -> reaches[level])
                    .max()
                    .orElse(0);
    boolean turns = Arrays.stream(modes).anyMatch(mode -> mode > FIXED);
    this.bounds =
        turns
            ? new Sphere(Vectors.ZERO, Vectors.length(bounds.origin()) + bounds.radius())
            : bounds;
    centreX = this.bounds.origin().x();
    centreY = this.bounds.origin().y();
    centreZ = this.bounds.origin().z();
    radius = this.bounds.radius();
  }

  private LodMesh(LodMesh other, @Nullable SurfacedMesh[] shapes) {
    reaches = other.reaches;
    range = other.range;
    modes = other.modes;
    bounds = other.bounds;
    centreX = other.centreX;
    centreY = other.centreY;
    centreZ = other.centreZ;
    radius = other.radius;
    this.shapes = shapes;
  }

  private static boolean isKnownMode(int mode) {
    return mode >= FIXED && mode <= ABOUT_Z;
  }

  /** The same levels, each with its mesh changed. */
  LodMesh map(UnaryOperator<SurfacedMesh> change) {
    @Nullable SurfacedMesh[] changed = new SurfacedMesh[shapes.length];
    for (int level = 0; level < shapes.length; level++) {
      SurfacedMesh shape = shapes[level];
      changed[level] = shape == null ? null : change.apply(shape);
    }
    return new LodMesh(this, changed);
  }

  /**
   * The factor by which an instance's switching distances grow: as in retail, its vertical scale.
   */
  public static float distanceScale(Matrix4x3fc matrix) {
    float scale =
        (float)
            StrictMath.sqrt(
                matrix.m20() * matrix.m20()
                    + matrix.m21() * matrix.m21()
                    + matrix.m22() * matrix.m22());
    return scale > 0 ? scale : 1;
  }

  /** The bounding sphere of every level, in any billboard rotation. */
  public Sphere bounds() {
    return bounds;
  }

  /** The centre of its {@link #bounds}. */
  public Vector3f centre(Vector3f into) {
    return into.set(centreX, centreY, centreZ);
  }

  public float radius() {
    return radius;
  }

  public int levelAt(float metres) {
    int level = 0;
    while (level < reaches.length && metres >= reaches[level]) {
      level++;
    }
    return level;
  }

  /** The maximum draw distance, at a scale of 1. */
  public float range() {
    return range;
  }

  public @Nullable SurfacedMesh shape(int level) {
    return shapes[level];
  }

  /** As {@link GfxObjDegradeInfo.Level#mode}. */
  public int mode(int level) {
    return modes[level];
  }

  public Stream<SubMesh> subMeshes() {
    return Arrays.stream(shapes)
        .flatMap(Stream::ofNullable)
        .flatMap(shape -> shape.subMeshes().stream());
  }

  long bytes() {
    return 256
        + subMeshes()
            .map(SubMesh::mesh)
            .distinct()
            .mapToLong(acrecall.stage.draw.RenderMesh::bytes)
            .sum()
        + subMeshes()
            .flatMap(subMesh -> Stream.ofNullable(subMesh.texture()))
            .distinct()
            .mapToLong(Texture::heapBytes)
            .sum();
  }
}
