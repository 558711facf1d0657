package acrecall.sample.textures;

import static acrecall.sample.modelling.ColourMath.mix;
import static acrecall.sample.modelling.ColourMath.shade;
import static java.lang.StrictMath.abs;
import static java.lang.StrictMath.hypot;
import static java.lang.StrictMath.max;
import static java.lang.StrictMath.min;

import acrecall.content.records.look.PixelFormat;
import acrecall.sample.ids.SampleIds;
import acrecall.sample.modelling.PixelBuffer;

/** Each spell's icon: a symbol on a coloured disc. */
public final class SpellIcons {
  private static final int SIZE = 32;
  private static final int FINE = 4;
  private static final int WHITE = 0xFFFFFFFF;

  /** In pixels from the icon's middle, with y upward. */
  private interface Symbol {
    boolean covers(double x, double y);
  }

  private SpellIcons() {}

  public static PixelBuffer of(int spell) {
    return switch (spell) {
      case SampleIds.STRENGTH_SELF ->
          icon(
              0xFFB07018,
              0xFFFFF0C0,
              polygon(0, 11, 9, 1, 3.5, 1, 3.5, -10, -3.5, -10, -3.5, 1, -9, 1));
      case SampleIds.HEAL_OTHER ->
          icon(
              0xFF2C8048,
              0xFFE8FFE8,
              (x, y) -> min(abs(x), abs(y)) < 3 && max(abs(x), abs(y)) < 10);
      case SampleIds.HEAL_SELF -> icon(0xFFB02838, 0xFFFFE4E4, SpellIcons::heart);
      case SampleIds.HARM_OTHER -> icon(0xFF4C3060, 0xFFE4F0CC, SpellIcons::skull);
      case SampleIds.ARMOR_SELF -> icon(0xFF5C4830, 0xFFE0D4A8, SpellIcons::shield);
      case SampleIds.FLAME_BOLT -> icon(0xFF701C10, 0xFFFFB030, SpellIcons::flame);
      case SampleIds.LIFESTONE_RECALL ->
          icon(
              0xFF2C54A8,
              0xFFDCF0FF,
              polygon(
                  0, 11, 11, 1, 7, 1, 7, -8, 2, -8, 2, -2, -2, -2, -2, -8, -7, -8, -7, 1, -11, 1));
      case SampleIds.VITAE ->
          icon(0xFF383840, 0xFFE05050, polygon(-7, 9, 7, 9, 1.5, 0, 7, -9, -7, -9, -1.5, 0));
      default -> throw new IllegalArgumentException("spell " + spell + " has no icon");
    };
  }

  private static boolean heart(double x, double y) {
    return hypot(abs(x) - 4.5, y - 3) < 5.2 || (y < 0 && abs(x) < 0.87 * (y + 10));
  }

  private static boolean skull(double x, double y) {
    boolean bone = hypot(x, y - 2.5) < 8.5 || (abs(x) < 5 && y < 0 && y > -10);
    boolean hole =
        hypot(abs(x) - 3.6, y - 1) < 2.5
            || hypot(x, y + 3) < 1.2
            || (y < -6.5 && abs(abs(x) - 1.6) < 0.6);
    return bone && !hole;
  }

  private static boolean shield(double x, double y) {
    double halfWidth = y > 0 ? 8 : 8 - y * y / 15;
    return abs(x) < halfWidth
        && y < 10 - abs(x) / 3
        && !(min(abs(x), abs(y - 2)) < 1 && abs(x) < 6 && abs(y) < 7);
  }

  private static boolean flame(double x, double y) {
    return polygon(
            1, 12, 3, 6, 7, 1, 8, -4, 5, -9, 2, -10, 3.5, -6, 0, 0, -3.5, -6, -2, -10, -5, -9, -8,
            -4, -7, 1, -5.5, 6, -3.5, 2, -2, 8)
        .covers(x, y);
  }

  /** An x and a y for each corner. */
  private static Symbol polygon(double... corners) {
    return (x, y) -> {
      boolean inside = false;
      for (int i = 0; i < corners.length; i += 2) {
        int j = (i + 2) % corners.length;
        double share = (y - corners[i + 1]) / (corners[j + 1] - corners[i + 1]);
        inside ^=
            (corners[i + 1] > y) != (corners[j + 1] > y)
                && x < corners[i] + share * (corners[j] - corners[i]);
      }
      return inside;
    };
  }

  /** Like retail's, it has a rim of pure white, which the client replaces by a tint. */
  private static PixelBuffer icon(int disc, int ink, Symbol symbol) {
    return PixelBuffer.of(
        SIZE,
        PixelFormat.A8R8G8B8,
        (u, v) -> {
          double x = (u - 0.5) * SIZE;
          double y = (0.5 - v) * SIZE;
          if (hypot(x, y) > 14.2) {
            return hypot(x, y) < 15.3 ? WHITE : 0;
          }
          double covered = 0;
          for (int row = 0; row < FINE; row++) {
            for (int column = 0; column < FINE; column++) {
              covered +=
                  symbol.covers(x + (column + 0.5) / FINE - 0.5, y + (row + 0.5) / FINE - 0.5)
                      ? 1
                      : 0;
            }
          }
          return mix(shade(disc, 1.2 - 0.5 * v), ink, covered / (FINE * FINE));
        });
  }
}
