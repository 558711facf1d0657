package acrecall.stage.draw;

/** Arithmetic on colours, which are ints of the form 0xAARRGGBB. */
public final class Colours {
  public static final int WHITE = 0xFFFFFFFF;

  private Colours() {}

  /** The colour with its opacity multiplied by a share from zero to one. */
  public static int faded(int colour, double share) {
    return mix(colour & 0xFFFFFF, colour, share);
  }

  public static int mix(int from, int to, double share) {
    double clamped = Math.clamp(share, 0, 1);
    int mixed = 0;
    for (int shift = 0; shift < 32; shift += 8) {
      int start = (from >>> shift) & 255;
      mixed |= (int) Math.round(start + (((to >>> shift) & 255) - start) * clamped) << shift;
    }
    return mixed;
  }
}
