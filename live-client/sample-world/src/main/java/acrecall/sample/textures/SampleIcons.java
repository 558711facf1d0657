package acrecall.sample.textures;

import static acrecall.sample.modelling.ColourMath.alpha;
import static acrecall.sample.modelling.ColourMath.mix;
import static acrecall.sample.modelling.ColourMath.shade;
import static acrecall.sample.modelling.GeometryMath.smooth;
import static acrecall.sample.modelling.GeometryMath.turn;
import static acrecall.sample.modelling.GeometryMath.v;
import static java.lang.StrictMath.abs;
import static java.lang.StrictMath.atan2;
import static java.lang.StrictMath.cos;
import static java.lang.StrictMath.hypot;
import static java.lang.StrictMath.max;

import acrecall.content.math.Quaternions;
import acrecall.content.math.Vectors;
import acrecall.content.records.common.Frame;
import acrecall.content.records.common.Plane;
import acrecall.content.records.look.PixelFormat;
import acrecall.sample.modelling.BoxBrush;
import acrecall.sample.modelling.MeshFace;
import acrecall.sample.modelling.PixelBuffer;
import acrecall.sample.modelling.SampleSurface;
import acrecall.sample.modelling.ShapeBuilder;
import java.util.Arrays;
import java.util.List;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Icons of 32 pixels: small renderings of shapes, and emblems for what has no shape. */
public final class SampleIcons {
  private static final int SIZE = 32;
  private static final int FINE = 3;
  private static final int WHITE = 0xFFFFFFFF;
  private static final int SAMPLES = SIZE * FINE;
  private static final Vector3fc LIGHT = Vectors.unit(v(-0.4, -0.7, 0.6));

  private final int[] colours = new int[SAMPLES * SAMPLES];
  private final float[] depths = new float[SAMPLES * SAMPLES];

  private SampleIcons() {
    Arrays.fill(depths, Float.MAX_VALUE);
  }

  /** A shape that has been turned, seen from the south and a little above. */
  public static PixelBuffer of(ShapeBuilder shape, Quaternionfc turned) {
    ShapeBuilder seen =
        new ShapeBuilder()
            .add(shape, new Frame(Vectors.ZERO, Quaternions.mul(turn(22, 0, 0), turned)));
    BoxBrush box = BoxBrush.around(seen.points());
    Vector3fc centre = box.centre();
    float scale = 0.88f * SAMPLES / max(box.size().x(), box.size().z());
    SampleIcons canvas = new SampleIcons();
    for (MeshFace face : seen.faces()) {
      List<Vector3fc> points =
          face.points().stream()
              .<Vector3fc>map(
                  point ->
                      point
                          .sub(centre, new Vector3f())
                          .mul(scale)
                          .add(v(SAMPLES / 2.0, 0, SAMPLES / 2.0)))
              .toList();
      int colour =
          shade(
              face.paint().colour,
              0.65 + 0.6 * max(0, Vectors.dot(Plane.ofPolygon(points).normal(), LIGHT)));
      for (int i = 2; i < points.size() && face.paint() != SampleSurface.GLASS; i++) {
        canvas.fill(points.getFirst(), points.get(i - 1), points.get(i), colour);
      }
    }
    return PixelBuffer.of(SIZE, PixelFormat.A8R8G8B8, canvas::outlined);
  }

  /** A star of so many points on a coloured tile. */
  public static PixelBuffer emblem(int colour, int points) {
    return PixelBuffer.of(
        SIZE,
        PixelFormat.A8R8G8B8,
        (u, v) -> {
          double out = hypot(u - 0.5, v - 0.5);
          double reach = 0.27 + 0.12 * cos(points * atan2(u - 0.5, 0.5 - v));
          int tile = shade(colour, max(abs(u - 0.5), abs(v - 0.5)) > 0.46 ? 0.35 : 1.15 - out);
          return mix(
              tile, 0xFFFFF6DC, smooth(0.025, -0.025, out - reach) * smooth(0.05, 0.09, out));
        });
  }

  private void fill(Vector3fc a, Vector3fc b, Vector3fc c, int colour) {
    double area = side(a, b, c.x(), c.z());
    Vector3fc low = a.min(b, new Vector3f()).min(c);
    Vector3fc high = a.max(b, new Vector3f()).max(c);
    for (int z = (int) low.z(); z <= high.z() && abs(area) > 1e-6; z++) {
      for (int x = (int) low.x(); x <= high.x(); x++) {
        double ofA = side(b, c, x + 0.5, z + 0.5) / area;
        double ofB = side(c, a, x + 0.5, z + 0.5) / area;
        float depth = (float) (ofA * a.y() + ofB * b.y() + (1 - ofA - ofB) * c.y());
        int at = (SAMPLES - 1 - z) * SAMPLES + x;
        if (ofA >= 0 && ofB >= 0 && ofA + ofB <= 1 && depth < depths[at]) {
          depths[at] = depth;
          colours[at] = colour;
        }
      }
    }
  }

  private static double side(Vector3fc from, Vector3fc to, double x, double z) {
    return (to.x() - from.x()) * (z - from.z()) - (to.z() - from.z()) * (x - from.x());
  }

  /**
   * Like retail's, a shape has a rim of pure white, which the client replaces by its effect's tint.
   */
  private int outlined(double u, double v) {
    double step = 1.0 / SIZE;
    if (isCovered(u, v)) {
      return average(u, v) | 0xFF000000;
    }
    return isCovered(u - step, v)
            || isCovered(u + step, v)
            || isCovered(u, v - step)
            || isCovered(u, v + step)
        ? WHITE
        : 0;
  }

  private boolean isCovered(double u, double v) {
    return u >= 0 && u < 1 && v >= 0 && v < 1 && average(u, v) >>> 24 >= 0x50;
  }

  private int average(double u, double v) {
    int mean = 0;
    int covered = 0;
    for (int i = 0; i < FINE * FINE; i++) {
      int colour =
          colours[
              (((int) (v * SIZE)) * FINE + i / FINE) * SAMPLES
                  + ((int) (u * SIZE)) * FINE
                  + i % FINE];
      if (colour != 0) {
        covered++;
        mean = mix(mean, colour, 1.0 / covered);
      }
    }
    return alpha(mean, 1.5 * covered / (FINE * FINE));
  }
}
