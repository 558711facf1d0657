package acrecall.stage.looks;

import acrecall.content.appearance.Detail;
import acrecall.content.records.common.Sphere;
import acrecall.content.records.model.GfxObjDegradeInfo;
import acrecall.stage.draw.Piece;
import acrecall.stage.draw.Shape;
import acrecall.stage.draw.Texture;
import java.util.Arrays;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One part of a model, at each of its levels of detail. */
public final class Form {
  /** A level's mode that leaves the mesh as it is placed. */
  public static final int FIXED = 1;

  private final @Nullable GfxObjDegradeInfo detail;
  private final @Nullable Shape[] shapes;
  private final Sphere bounds;

  /** A shape is null where nothing is drawn. */
  Form(@Nullable GfxObjDegradeInfo detail, @Nullable Shape[] shapes, Sphere bounds) {
    this.detail = detail;
    this.shapes = shapes;
    boolean turns =
        detail != null && detail.levels().stream().anyMatch(level -> level.mode() > FIXED);
    this.bounds =
        turns
            ? new Sphere(
                acrecall.content.records.common.Vec3.ZERO,
                bounds.origin().length() + bounds.radius())
            : bounds;
  }

  /** Around it at any level, however it is turned to the viewer. */
  public Sphere bounds() {
    return bounds;
  }

  public int levelAt(float metres) {
    return detail == null ? 0 : Detail.level(detail, metres);
  }

  public @Nullable Shape shape(int level) {
    return shapes[level];
  }

  /** As {@link GfxObjDegradeInfo.Level#mode}. */
  public int mode(int level) {
    return detail == null ? FIXED : detail.levels().get(level).mode();
  }

  public Stream<Piece> pieces() {
    return Arrays.stream(shapes)
        .flatMap(Stream::ofNullable)
        .flatMap(shape -> shape.pieces().stream());
  }

  long bytes() {
    return 256
        + pieces().map(Piece::mesh).distinct().mapToLong(acrecall.stage.draw.Mesh::bytes).sum()
        + pieces()
            .flatMap(piece -> Stream.ofNullable(piece.texture()))
            .distinct()
            .mapToLong(Texture::bytes)
            .sum();
  }
}
