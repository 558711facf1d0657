package acrecall.stage.draw;

import java.util.Arrays;

/**
 * Keeps an alpha-tested texture from thinning with distance. Averaging takes the alpha of a leaf or
 * a fence below the test, which never happens to retail's paletted textures, as they have no mip
 * levels.
 */
final class AlphaCoverage {
  /**
   * A level of a few texels, all just at the test, would pass on one driver and fail on another.
   */
  private static final int MARGIN = 8;

  private AlphaCoverage() {}

  /**
   * Scales the alpha of each smaller mip level, so that at least the same share of it passes the
   * test as of the largest.
   */
  static void preserve(int[] texels, int side, int layers, int alphaTest) {
    int whole = layers * side * side;
    long passing =
        Arrays.stream(texels, 0, whole).filter(texel -> texel >>> 24 >= alphaTest).count();
    int from = whole;
    for (int count = whole / 4; count >= layers && passing > 0; count /= 4) {
      int least = leastAlphaOfTop(texels, from, count, Math.ceilDiv(passing * count, whole));
      for (int at = from; least < alphaTest + MARGIN && at < from + count; at++) {
        int alpha = Math.min(255, (texels[at] >>> 24) * (alphaTest + MARGIN) / least);
        texels[at] = (alpha << 24) | (texels[at] & 0xFFFFFF);
      }
      from += count;
    }
  }

  /** The alpha, from 1 up, that so many of a level's texels reach. */
  private static int leastAlphaOfTop(int[] texels, int from, int count, long wanted) {
    int[] histogram = new int[256];
    for (int at = from; at < from + count; at++) {
      histogram[texels[at] >>> 24]++;
    }
    int alpha = 255;
    for (long reached = histogram[alpha];
        reached < wanted && alpha > 1;
        reached += histogram[alpha]) {
      alpha--;
    }
    return alpha;
  }
}
