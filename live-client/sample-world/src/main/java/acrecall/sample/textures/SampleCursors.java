package acrecall.sample.textures;

import acrecall.content.records.look.PixelFormat;
import acrecall.sample.modelling.PixelBuffer;
import java.util.Map;
import java.util.stream.IntStream;

/** Paints the mouse cursors, by their rows in retail's map. */
final class SampleCursors {
  private static final int SIZE = 32;
  private static final int EDGE = 0xFF100E0C;
  private static final int HOTSPOT = 14;
  private static final int LAST_ROW = 0x29;

  /** The row after each is the same cursor over an object. */
  private static final Map<Integer, Integer> ARROWS =
      Map.of(0x01, 0xFFECE6D6, 0x03, 0xFFFF7060, 0x05, 0xFF70A8FF, 0x0E, 0xFF8A8680);

  private static final Map<Integer, Integer> RINGS =
      Map.of(0x27, 0xFFFFD870, 0x28, 0xFF60F060, 0x29, 0xFFFF5050);

  private SampleCursors() {}

  static IntStream rows() {
    return IntStream.rangeClosed(1, LAST_ROW)
        .filter(
            row ->
                ARROWS.containsKey(row) || ARROWS.containsKey(row - 1) || RINGS.containsKey(row));
  }

  static PixelBuffer picture(int row) {
    return PixelBuffer.of(SIZE, PixelFormat.A8R8G8B8, (u, v) -> pixel(row, u * SIZE, v * SIZE));
  }

  private static int pixel(int row, double x, double y) {
    Integer ring = RINGS.get(row);
    if (ring != null) {
      double out = StrictMath.hypot(x - HOTSPOT - 0.5, y - HOTSPOT - 0.5);
      return shade(Math.max(2.2 - Math.abs(out - 9), 2.2 - out), ring);
    }
    boolean overObject = !ARROWS.containsKey(row);
    double inArrow = Math.min(Math.min(x + 0.4, 0.7 * (y - x) + 0.9), 0.93 * (19 - y - 0.4 * x));
    return overObject && inArrow <= 0
        ? shade(5 - StrictMath.hypot(x - 19, y - 19), 0xFFFFD870)
        : shade(inArrow, ARROWS.getOrDefault(overObject ? row - 1 : row, EDGE));
  }

  /** Takes how many pixels inside a shape a point is. */
  private static int shade(double inside, int colour) {
    return inside > 1 ? colour : inside > 0 ? EDGE : 0;
  }
}
