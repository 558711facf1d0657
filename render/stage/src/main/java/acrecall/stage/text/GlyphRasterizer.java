package acrecall.stage.text;

import java.util.List;

/** Rasterises a glyph's outline to per-pixel coverage. */
final class GlyphRasterizer {
  private static final int SCANS_PER_PIXEL = 16;

  private GlyphRasterizer() {}

  /** Fills a square of bytes, whose rows are a stride apart, from edges in that square's pixels. */
  static void fill(List<GlyphEdge> edges, int side, byte[] into, int start, int stride) {
    // Each crossing changes the coverage of all that lies to its right, so rows are summed after.
    double[][] changes = new double[side][side + 1];
    for (GlyphEdge edge : edges) {
      double slope = (edge.toX() - edge.fromX()) / (edge.toY() - edge.fromY());
      double weight = (edge.toY() > edge.fromY() ? 1.0 : -1.0) / SCANS_PER_PIXEL;
      int end = scan(Math.max(edge.fromY(), edge.toY()), side);
      for (int scan = scan(Math.min(edge.fromY(), edge.toY()), side); scan < end; scan++) {
        double y = (scan + 0.5) / SCANS_PER_PIXEL;
        double x = Math.clamp(edge.fromX() + slope * (y - edge.fromY()), 0, side - 1);
        int column = (int) x;
        changes[scan / SCANS_PER_PIXEL][column] += weight * (column + 1 - x);
        changes[scan / SCANS_PER_PIXEL][column + 1] += weight * (x - column);
      }
    }
    for (int row = 0; row < side; row++) {
      double sum = 0;
      for (int column = 0; column < side; column++) {
        sum += changes[row][column];
        double covered = Math.min(1, Math.abs(sum));
        // Light text blended in gamma space looks thin unless part-covered pixels are lifted.
        into[start + row * stride + column] =
            (byte) Math.round(255 * covered * (1.3 - 0.3 * covered));
      }
    }
  }

  /** Thickens coverage by some pixels in each direction, which gives the text's outline. */
  static byte[] dilate(byte[] coverage, int stride, int pixels) {
    return dilateAlong(dilateAlong(coverage, 1, pixels), stride, pixels);
  }

  private static byte[] dilateAlong(byte[] coverage, int step, int pixels) {
    byte[] result = new byte[coverage.length];
    for (int i = 0; i < coverage.length; i++) {
      for (int by = -pixels; coverage[i] != 0 && by <= pixels; by++) {
        int at = i + by * step;
        if (at >= 0 && at < result.length && Byte.compareUnsigned(coverage[i], result[at]) > 0) {
          result[at] = coverage[i];
        }
      }
    }
    return result;
  }

  private static int scan(double y, int side) {
    return Math.clamp(Math.round(y * SCANS_PER_PIXEL), 0, side * SCANS_PER_PIXEL);
  }
}
