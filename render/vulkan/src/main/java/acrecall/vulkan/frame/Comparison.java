package acrecall.vulkan.frame;

import acrecall.stage.draw.Colours;

/** How a picture differs from the approved one. */
public final class Comparison {
  /**
   * Lavapipe's pixels differ by this many levels between Mesa versions and processors. Not one
   * pixel may differ by more, so the smallest missing object is caught.
   */
  public static final int TOLERANCE = 3;

  private static final int MARK = 0xFF2D95;

  private final Picture approved;
  private final Picture received;
  private final int width;
  private final int height;
  private int largestDifference;
  private int pixelsPastTolerance;

  public Comparison(Picture approved, Picture received) {
    this.approved = approved;
    this.received = received;
    width = Math.max(approved.width(), received.width());
    height = Math.max(approved.height(), received.height());
    if (approved.digest() == received.digest()) return;
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        int difference = difference(x, y);
        largestDifference = Math.max(largestDifference, difference);
        if (difference > TOLERANCE) pixelsPastTolerance++;
      }
    }
  }

  public boolean identical() {
    return largestDifference == 0;
  }

  public boolean matches() {
    return pixelsPastTolerance == 0;
  }

  public String describe() {
    if (approved.width() != received.width() || approved.height() != received.height()) {
      return "The picture is "
          + received.width()
          + "x"
          + received.height()
          + ", and the approved one is "
          + approved.width()
          + "x"
          + approved.height()
          + ".";
    }
    if (identical()) return "The pictures are identical.";
    return "Pixels that differ by more than "
        + TOLERANCE
        + " levels: "
        + pixelsPastTolerance
        + ". The largest difference is "
        + largestDifference
        + ".";
  }

  /** From the left: the approved picture, the received one, and their differences in pink. */
  public Picture sideBySide() {
    int[] pixels = new int[3 * width * height];
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        int at = 3 * width * y + x;
        if (holds(approved, x, y)) pixels[at] = approved.pixel(x, y);
        if (holds(received, x, y)) pixels[at + width] = received.pixel(x, y);
        pixels[at + 2 * width] =
            difference(x, y) > TOLERANCE ? MARK : Colours.mix(0, pixels[at], 0.3);
      }
    }
    return new Picture(3 * width, height, pixels);
  }

  private int difference(int x, int y) {
    if (!holds(approved, x, y) || !holds(received, x, y)) return 255;
    int one = approved.pixel(x, y);
    int other = received.pixel(x, y);
    int largest = 0;
    for (int shift = 0; shift < 24; shift += 8) {
      largest = Math.max(largest, Math.abs(((one >> shift) & 255) - ((other >> shift) & 255)));
    }
    return largest;
  }

  private static boolean holds(Picture picture, int x, int y) {
    return x < picture.width() && y < picture.height();
  }
}
