package acrecall.sample.textures;

import static acrecall.sample.modelling.GeometryMath.smooth;
import static java.lang.Math.clamp;
import static java.lang.StrictMath.abs;
import static java.lang.StrictMath.hypot;

import acrecall.sample.modelling.PixelBuffer;
import acrecall.sample.modelling.SampleSurface;

/** The eyes, nose and mouth. Each is painted in metres, on a strip across the front of the head. */
public final class FaceTextures {
  private static final double WIDTH = 0.17;

  /** The heights on the head between which a feature's texture lies. */
  public enum Strip {
    MOUTH(SampleSurface.MOUTH, 0.078, 0.115),
    NOSE(SampleSurface.NOSE, 0.115, 0.15),
    EYES(SampleSurface.EYES, 0.15, 0.205);

    public final SampleSurface paint;
    public final double bottom;
    public final double top;

    Strip(SampleSurface paint, double bottom, double top) {
      this.paint = paint;
      this.bottom = bottom;
      this.top = top;
    }

    public float u(double x) {
      return (float) (0.5 + x / WIDTH);
    }

    public float v(double z) {
      return (float) clamp((top - z) / (top - bottom), 0, 1);
    }
  }

  private FaceTextures() {}

  static PixelBuffer.Painter of(Strip strip, int variant) {
    return (u, v) -> {
      double x = abs(u - 0.5) * WIDTH;
      double z = strip.top - v * (strip.top - strip.bottom);
      return switch (strip) {
        case EYES -> eye(x - 0.036, z - 0.169, variant);
        case NOSE ->
            skin(0.13 * smooth(0.016 + 0.004 * variant, 0.006, hypot(x, 2.4 * (z - 0.123))));
        case MOUTH -> mouth(x, z - 0.097, variant);
      };
    };
  }

  /** From the middle of the eye, outward and upward. */
  private static int eye(double x, double z, int variant) {
    double across = x / 0.018;
    double lid = (0.0095 - 0.0015 * variant) * (1 - across * across);
    if (z < lid && z > -0.75 * lid) {
      double out = hypot(x + 0.001, z - 0.001);
      if (hypot(x + 0.003, z - 0.0035) < 0.0013) {
        return PaletteTextures.Run.GREY.at(1);
      }
      return out < 0.0036
          ? PaletteTextures.Run.GREY.at(0.05)
          : out < 0.008
              ? PaletteTextures.Run.IRIS.at(0.85 - 45 * out)
              : PaletteTextures.Run.GREY.at(0.92);
    }
    if (abs(across) < 1.1 && z >= lid && z < lid + 0.0022) {
      return PaletteTextures.Run.SKIN.at(0.2);
    }
    double brow = 0.0225 - 0.003 * across * (across + 0.7 * (variant - 1));
    if (abs(across) < 1.2 && abs(z - brow) < 0.0024 + 0.0005 * variant - 0.0009 * across) {
      return PaletteTextures.Run.HAIR.at(0.55);
    }
    return skin(0.06 * smooth(0.024, 0.012, hypot(x, 1.4 * (z - 0.002))));
  }

  private static int mouth(double x, double z, int variant) {
    double across = x / (0.023 + 0.002 * variant);
    double up = z - (0.004 - 0.002 * variant) * across * across;
    double half = 0.007 * (1 - across * across);
    if (across < 1.05 && abs(up) < 0.0008) {
      return PaletteTextures.Run.LIPS.at(0.35);
    }
    return up < 0.75 * half && up > -half
        ? PaletteTextures.Run.LIPS.at(up > 0 ? 0.64 : 0.76)
        : skin(0);
  }

  /** Even, so that the strips meet the rest of the head without a seam. */
  static int skin(double shadow) {
    return PaletteTextures.Run.SKIN.at(PaletteTextures.PLAIN - shadow);
  }
}
