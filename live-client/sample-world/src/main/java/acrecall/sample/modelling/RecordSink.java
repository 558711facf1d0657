package acrecall.sample.modelling;

import static acrecall.sample.modelling.GeometryMath.v;
import static java.lang.StrictMath.max;

import acrecall.codec.Pairs;
import acrecall.content.math.Vectors;
import acrecall.content.records.common.DatRecord;
import acrecall.content.records.common.Frame;
import acrecall.content.records.common.Sphere;
import acrecall.content.records.look.PixelFormat;
import acrecall.content.records.look.RenderSurface;
import acrecall.content.records.look.SurfaceTexture;
import acrecall.content.records.model.GfxObjDegradeInfo;
import acrecall.content.records.model.Setup;
import acrecall.content.records.model.SetupCodec;
import acrecall.content.records.motion.Pose;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import org.joml.Vector3fc;

/**
 * Collects generated records, and assigns ids to those that nothing outside the files refers to.
 */
public final class RecordSink {
  /**
   * Every indexed picture is painted against this palette, which has the id of retail's for people.
   */
  public static final int BASE_PALETTE = 0x0400007E;

  /** Above retail's ids, so that a capture's ids find nothing here rather than the wrong thing. */
  private static final int FIRST_UNNAMED = 0xF000;

  private static final int INTERFACE_PICTURE = 6;
  private static final int FLAT_TEXTURE = 2;

  private final BiConsumer<Integer, DatRecord> sink;
  private final Consumer<RenderSurface> highResolution;
  private final int[] used = new int[256];

  /**
   * One level of detail, which is drawn to so many metres beyond the first 50.
   *
   * @param mode how it turns to the viewer
   */
  public record Lod(ShapeBuilder shape, int mode, float metres) {
    public static final int FIXED = 1;
    public static final int FACES_THE_VIEWER = 2;
    public static final int ABOUT_X = 3;
    public static final int ABOUT_Y = 4;
    public static final int ABOUT_Z = 5;
  }

  /** High-resolution pictures go with the other records. */
  public RecordSink(BiConsumer<Integer, DatRecord> sink) {
    this(sink, picture -> sink.accept(picture.id(), picture));
  }

  public RecordSink(BiConsumer<Integer, DatRecord> sink, Consumer<RenderSurface> highResolution) {
    this.sink = sink;
    this.highResolution = highResolution;
  }

  public int add(int id, DatRecord record) {
    sink.accept(id, record);
    return id;
  }

  /** Returns a record the next free id of its type, which is the top byte. */
  public int addNew(int type, IntFunction<DatRecord> record) {
    int id = next(type);
    return add(id, record.apply(id));
  }

  public int next(int type) {
    return type << 24 | FIRST_UNNAMED + used[type]++;
  }

  public int icon(int id, PixelBuffer picture) {
    return add(id, surface(id, INTERFACE_PICTURE, picture));
  }

  public int icon(PixelBuffer picture) {
    return icon(next(0x06), picture);
  }

  public int texture(int id, PixelBuffer picture) {
    return add(
        id,
        new SurfaceTexture(
            id, 0, FLAT_TEXTURE, List.of(addNew(0x06, level -> surface(level, 0, picture)))));
  }

  /** A texture of two levels. As in retail, the first is only in the high-resolution file. */
  public int texture(int id, PixelBuffer sharp, PixelBuffer standard) {
    int first = next(0x06);
    highResolution.accept(surface(first, 0, sharp));
    return add(
        id,
        new SurfaceTexture(
            id,
            0,
            FLAT_TEXTURE,
            List.of(first, addNew(0x06, level -> surface(level, 0, standard)))));
  }

  public int texture(PixelBuffer picture) {
    return texture(next(0x05), picture);
  }

  private static RenderSurface surface(int id, int category, PixelBuffer picture) {
    return new RenderSurface(
        id,
        category,
        picture.width(),
        picture.height(),
        picture.format(),
        picture.pixels(),
        PixelFormat.isIndexed(picture.format()) ? BASE_PALETTE : null);
  }

  public int mesh(int id, ShapeBuilder shape) {
    return add(id, MeshConverter.gfxObj(id, shape, null));
  }

  public int mesh(ShapeBuilder shape) {
    return mesh(next(0x01), shape);
  }

  /** A mesh with its levels of detail, nearest first. Beyond the last it is not drawn. */
  public int mesh(List<Lod> lods) {
    int id = next(0x01);
    List<GfxObjDegradeInfo.Level> levels = new ArrayList<>();
    for (Lod lod : lods) {
      levels.add(
          new GfxObjDegradeInfo.Level(
              levels.isEmpty() ? id : mesh(lod.shape),
              lod.mode,
              lod.metres / 4,
              lod.metres / 2,
              lod.metres));
    }
    levels.add(
        new GfxObjDegradeInfo.Level(
            0, Lod.FIXED, Float.MAX_VALUE, Float.MAX_VALUE, Float.MAX_VALUE));
    int info = addNew(0x11, infoId -> new GfxObjDegradeInfo(infoId, levels));
    return add(id, MeshConverter.gfxObj(id, lods.getFirst().shape, info));
  }

  /** A mesh with one level of detail. */
  public int mesh(ShapeBuilder shape, int mode, float metres) {
    return mesh(List.of(new Lod(shape, mode, metres)));
  }

  /** Begins a setup of one part, with the measurements of its shape. */
  public static SetupCodec.Builder setup(int id, int mesh, ShapeBuilder shape) {
    return setup(id, List.of(mesh), List.of(Frame.IDENTITY), shape);
  }

  /** Begins a setup whose parts, in these frames, make up the whole shape. */
  public static SetupCodec.Builder setup(
      int id, List<Integer> meshes, List<Frame> frames, ShapeBuilder whole) {
    Sphere bounds = GeometryMath.around(whole.points());
    float height = 0;
    float radius = 0;
    for (Vector3fc point : whole.points()) {
      height = max(height, point.z());
      radius = max(radius, Vectors.length(v(point.x(), point.y(), 0)));
    }
    return SetupCodec.builder()
        .id(id)
        .flags(whole.solids().isEmpty() ? 0 : Setup.HAS_PHYSICS_BSP)
        .parts(meshes)
        .placements(
            new Pairs<>(
                0, List.of(new Pairs.Pair<>(Setup.DEFAULT_PLACEMENT, new Pose(frames, List.of())))))
        .height(height)
        .radius(radius)
        .sortingSphere(bounds)
        .selectionSphere(bounds);
  }
}
