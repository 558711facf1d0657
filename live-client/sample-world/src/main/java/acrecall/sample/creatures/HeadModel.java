package acrecall.sample.creatures;

import static acrecall.sample.modelling.GeometryMath.v;
import static java.lang.StrictMath.TAU;
import static java.lang.StrictMath.cos;
import static java.lang.StrictMath.max;
import static java.lang.StrictMath.min;
import static java.lang.StrictMath.sin;

import acrecall.sample.modelling.MeshFace;
import acrecall.sample.modelling.SampleSurface;
import acrecall.sample.modelling.ShapeBuilder;
import acrecall.sample.textures.FaceTextures;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3fc;

/** The human head, with its hair and cap. */
final class HeadModel {
  private static final int SIDES = 12;
  private static final int HAIR_SIDES = 16;
  private static final double DEPTH = 1.14;

  /** A radius and a height for each ring, from the chin. Each feature's strip ends at a ring. */
  private static final double[] SKULL = {
    0, 0.035, 0.045, 0.045, 0.071, 0.078, 0.084, 0.115, 0.09, 0.15, 0.091, 0.205, 0.078, 0.245,
    0.045, 0.272, 0, 0.28
  };

  private HeadModel() {}

  static ShapeBuilder of(HumanModels.Layer layer) {
    ShapeBuilder head =
        new ShapeBuilder()
            .lathe(SampleSurface.SKIN, 7, 1, 0.05, -0.03, 0.043, 0.08)
            .rod(SampleSurface.SKIN, 4, v(0, 0.099, 0.126), 0.017, v(0, 0.099, 0.176), 0.005)
            .rod(SampleSurface.SKIN, 4, v(0, 0.097, 0.118), 0.004, v(0, 0.099, 0.126), 0.017);
    new ShapeBuilder()
        .lathe(SampleSurface.SKIN, SIDES, DEPTH, SKULL)
        .faces()
        .forEach(face -> head.add(withFeature(face)));
    for (int side = -1; side <= 1; side += 2) {
      head.ball(SampleSurface.SKIN, 4, v(0.09 * side, 0.005, 0.15), v(0.012, 0.018, 0.028));
    }
    if (layer == HumanModels.Layer.BALD) {
      return head;
    }
    boolean isLong = layer == HumanModels.Layer.LONG_HAIR;
    head.add(hair(isLong));
    if (isLong) {
      head.ball(SampleSurface.HAIR, 8, v(0, -0.06, 0.07), v(0.1, 0.07, 0.15));
    }
    return layer == HumanModels.Layer.CAP
        ? head.lathe(
            SampleSurface.LINEN,
            12,
            1.2,
            0,
            0.22,
            0.15,
            0.225,
            0.112,
            0.24,
            0.1,
            0.29,
            0.05,
            0.33,
            0,
            0.335)
        : head;
  }

  /** Projects a feature's texture onto a polygon from the front, if the polygon is in its strip. */
  private static MeshFace withFeature(MeshFace face) {
    if (face.points().stream().anyMatch(at -> at.y() < 0.01)) {
      return face;
    }
    double height = face.points().stream().mapToDouble(Vector3fc::z).average().orElseThrow();
    for (FaceTextures.Strip strip : FaceTextures.Strip.values()) {
      if (height > strip.bottom && height < strip.top) {
        return new MeshFace(
            strip.paint,
            face.corners().stream()
                .map(
                    c ->
                        new MeshFace.Corner(
                            c.at(), c.normal(), strip.u(c.at().x()), strip.v(c.at().z())))
                .toList(),
            false);
      }
    }
    return face;
  }

  /** A shell over the skull, from the hairline to the crown. */
  private static ShapeBuilder hair(boolean isLong) {
    // The hairline's height at each side of one half, from the nape to the forehead.
    double[] hairline =
        isLong
            ? new double[] {0.06, 0.06, 0.06, 0.06, 0.07, 0.1, 0.185, 0.218, 0.232}
            : new double[] {0.085, 0.09, 0.105, 0.14, 0.18, 0.165, 0.215, 0.222, 0.218};
    // A radius and a height for each ring. One that is below the hairline is moved up to it.
    double[] shell = {0.104, 0.215, 0.094, 0.255, 0.058, 0.288, 0, 0.298};
    List<List<Vector3fc>> rings = new ArrayList<>();
    for (int ring = -2; ring < shell.length / 2; ring++) {
      List<Vector3fc> points = new ArrayList<>();
      for (int side = 0; side < HAIR_SIDES; side++) {
        double edge = hairline[min(side, HAIR_SIDES - side)];
        double radius =
            ring == -2
                ? 0.07
                : ring == -1 ? (isLong || edge > 0.13 ? 0.097 : 0.088) : shell[2 * ring];
        double z = ring < 0 ? edge : max(shell[2 * ring + 1], edge + 0.012);
        double angle = TAU * side / HAIR_SIDES;
        points.add(v(radius * sin(angle), -radius * DEPTH * cos(angle) - 0.003, z));
      }
      rings.add(points);
    }
    return new ShapeBuilder().skin(SampleSurface.HAIR, rings);
  }
}
