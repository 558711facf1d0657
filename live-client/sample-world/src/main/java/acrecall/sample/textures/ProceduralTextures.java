package acrecall.sample.textures;

import static acrecall.sample.modelling.ColourMath.alpha;
import static acrecall.sample.modelling.ColourMath.mix;
import static acrecall.sample.modelling.ColourMath.shade;
import static acrecall.sample.modelling.GeometryMath.smooth;
import static acrecall.sample.modelling.Noise.chance;
import static acrecall.sample.modelling.Noise.cloud;
import static java.lang.StrictMath.abs;
import static java.lang.StrictMath.max;
import static java.lang.StrictMath.min;
import static java.lang.StrictMath.sqrt;

import acrecall.sample.modelling.Noise;
import acrecall.sample.modelling.PixelBuffer;
import acrecall.sample.modelling.SampleSurface;
import org.jspecify.annotations.Nullable;

/** The textures of buildings and of nature. */
public final class ProceduralTextures {
  private ProceduralTextures() {}

  /** A smooth wave between -1 and 1 with a period of 1, cheaper than a sine. */
  public static double wave(double turns) {
    return 2 * smooth(0, 0.5, abs(Noise.fraction(turns) - 0.5)) - 1;
  }

  public static int paving(int colour, Noise.Stone stone, double light) {
    int face =
        shade(
            mix(colour, 0xFFA08868, 0.5 * Noise.fraction(stone.tone() * 7) - 0.15),
            light * (0.74 + 0.26 * stone.tone() + 0.14 * smooth(0.05, 0.35, stone.edge())));
    return mix(shade(colour, 0.5), face, smooth(0.02, 0.1, stone.edge()));
  }

  public static int rock(int colour, double u, double v) {
    double rough = cloud(u, v, 6, 9, 4, 40);
    Noise.Stone slab = Noise.stones(u + 0.12 * rough, v + 0.1 * rough, 6, 41);
    return shade(
        colour,
        (0.58 + 0.6 * rough + 0.2 * slab.tone()) * (0.74 + 0.26 * smooth(0, 0.07, slab.edge())));
  }

  /** Null for a surface whose texture is not one of these. */
  static PixelBuffer.@Nullable Painter of(SampleSurface paint) {
    int colour = paint.colour;
    return switch (paint) {
      case PLASTER, OCHRE_PLASTER ->
          (u, v) -> shade(colour, 0.84 + 0.14 * cloud(u, v, 3, 3, 1) + 0.1 * cloud(u, v, 40, 1, 2));
      case MASONRY, MINE_WALL -> (u, v) -> paving(colour, Noise.courses(u, v, 4, 6, 3), grit(u, v));
      case MOSSY_WALL ->
          (u, v) ->
              mix(
                  paving(colour, Noise.courses(u, v, 4, 6, 4), grit(u, v)),
                  0xFF3E5A2C,
                  0.7 * smooth(0.5, 0.72, cloud(u, v, 4, 4, 5)));
      case BRICK -> (u, v) -> brick(colour, Noise.courses(u, v, 5, 14, 6), grit(u, v));
      case FLAGSTONES, MINE_FLOOR -> (u, v) -> paving(colour, Noise.stones(u, v, 4, 7), grit(u, v));
      case ROCK, MINE_ROCK -> (u, v) -> rock(colour, u, v);
      case PLANKS -> (u, v) -> planks(colour, u, v);
      case TIMBER -> (u, v) -> shade(colour, 0.7 + 0.6 * cloud(u, v, 32, 3, 2, 9));
      case TILES, SLATES -> (u, v) -> shingles(colour, u, v);
      case THATCH ->
          (u, v) ->
              shade(
                  colour,
                  (0.6 + 0.6 * cloud(u, v, 64, 5, 2, 10))
                      * (0.78 + 0.26 * Noise.fraction(v * 4 + 0.25 * cloud(u, v, 32, 1, 1, 11))));
      case BARK -> (u, v) -> shade(colour, 0.5 + cloud(u, v, 20, 3, 3, 12));
      case BIRCH_BARK ->
          (u, v) -> mix(colour, 0xFF34302C, smooth(0.6, 0.72, cloud(u, v, 3, 14, 3, 13)));
      case FOLIAGE -> (u, v) -> foliage(colour, Noise.stones(u, v, 14, 14));
      case NEEDLES -> (u, v) -> shade(colour, 0.5 + cloud(u, v, 40, 8, 2, 15));
      case AWNING, SMITH_AWNING, TAILOR_AWNING ->
          (u, v) -> shade(Noise.fraction(u * 2) < 0.5 ? colour : 0xFFE8DEC4, grit(u, v));
      case RUG ->
          (u, v) ->
              shade(
                  wave(3 * (abs(u - 0.5) + abs(v - 0.5))) > 0.6 ? 0xFFC89C48 : colour, grit(u, v));
      case CLOTH -> (u, v) -> shade(colour, 0.95 + 0.06 * wave(u * 16) + 0.06 * wave(v * 16));
      case WATER ->
          (u, v) ->
              mix(colour, 0xFFDCF0F8, 0.5 * smooth(0.15, 0, Noise.stones(u, v, 6, 16).edge()));
      default -> null;
    };
  }

  private static double grit(double u, double v) {
    return 0.85 + 0.3 * cloud(u, v, 16, 3, 17);
  }

  private static int brick(int colour, Noise.Stone brick, double light) {
    return shade(
        mix(0xFFB8AE9C, shade(colour, 0.8 + 0.4 * brick.tone()), smooth(0.05, 0.13, brick.edge())),
        light);
  }

  private static int planks(int colour, double u, double v) {
    Noise.Stone plank = Noise.courses(v, u, 1, 8, 8);
    return shade(
        colour,
        (0.68 + 0.22 * plank.tone() + 0.36 * cloud(u, v + plank.tone(), 48, 3, 2, 8))
            * (0.55 + 0.45 * smooth(0.01, 0.08, plank.edge())));
  }

  private static int shingles(int colour, double u, double v) {
    double across = Noise.fraction(u * 8 + (int) (v * 8) % 2 * 0.5) - 0.5;
    double down = Noise.fraction(v * 8);
    double rim = smooth(1.02, 0.88, down + across * across) * smooth(0.5, 0.42, abs(across));
    return shade(
        colour,
        (0.78 + 0.3 * Noise.courses(u, v, 8, 8, 18).tone())
            * (0.8 + 0.3 * down)
            * (0.55 + 0.45 * rim)
            * grit(u, v));
  }

  private static int foliage(int colour, Noise.Stone leaf) {
    return shade(colour, 0.55 + 0.55 * leaf.tone() + 0.4 * leaf.edge());
  }

  /** Textures with holes. Clear pixels keep the colour, so that filtering leaves no dark fringe. */
  static PixelBuffer.@Nullable Painter cutOut(SampleSurface paint) {
    int colour = paint.colour;
    return switch (paint) {
      case LEAVES, PALE_LEAVES ->
          (u, v) -> {
            Noise.Stone leaf = Noise.stones(u, v, 13, 19);
            double out = 2 * sqrt((u - 0.5) * (u - 0.5) + (v - 0.5) * (v - 0.5));
            return alpha(
                foliage(colour, leaf),
                out < 0.62 + 0.38 * Noise.fraction(leaf.tone() * 13)
                        && leaf.edge() > 0.4 * (out - 0.5)
                    ? 1
                    : 0);
          };
      case BOUGH ->
          (u, v) -> {
            double out = 2 * abs(u - 0.5);
            double twig = wave(9 * v - 2.5 * out);
            return alpha(
                shade(colour, 0.75 + 0.45 * v + 0.18 * twig),
                out < min(0.4 + 2 * v, 2.1 * (1 - v)) * (0.68 + 0.25 * twig) && out < 0.98 ? 1 : 0);
          };
      case FAR_TREE ->
          (u, v) -> {
            double out = sqrt((u - 0.5) * (u - 0.5) / 0.22 + (v - 0.35) * (v - 0.35) / 0.11);
            return out < 0.75 + 0.3 * cloud(u, v, 8, 2, 23)
                ? shade(colour, 0.75 + 0.6 * cloud(u, v, 12, 2, 24) - 0.4 * v)
                : v > 0.5 && abs(u - 0.5) < 0.05 ? SampleSurface.BARK.colour : alpha(colour, 0);
          };
      case FAR_PINE ->
          (u, v) ->
              v < 0.82 && abs(u - 0.5) < 0.6 * v * (0.65 + 0.35 * Noise.fraction(v * 3.65))
                  ? shade(colour, 0.7 + 0.5 * cloud(u, v, 12, 2, 25))
                  : v > 0.5 && abs(u - 0.5) < 0.06 ? SampleSurface.BARK.colour : alpha(colour, 0);
      case BLADES -> (u, v) -> blades(colour, u, v);
      case BLOSSOMS -> (u, v) -> blossoms(colour, u, v);
      default -> null;
    };
  }

  private static int blades(int colour, double u, double v) {
    double up = 1 - v;
    double fan = (u - 0.5) / (0.55 + 0.45 * up) * 15 + 32;
    double height = (0.5 + 0.48 * chance((int) fan, 0, 21)) * smooth(10, 3, abs(fan - 32));
    return alpha(
        shade(colour, 0.7 + 0.6 * up),
        up < height && abs(Noise.fraction(fan) - 0.5) < 0.6 * (1 - up / height) + 0.05 ? 1 : 0);
  }

  private static int blossoms(int colour, double u, double v) {
    for (int i = 0; i < 9; i++) {
      double x = u - 0.12 - 0.095 * i;
      double y = v - 0.12 - 0.4 * chance(i, 1, 22);
      if (x * x + y * y < 0.003) {
        return x * x + y * y < 0.0004
            ? 0xFFE8A820
            : i % 3 == 0 ? 0xFFF4F0E8 : i % 3 == 1 ? 0xFFD8484C : 0xFF9C7CE0;
      }
      if (y > 0 && abs(x + y * y * (i - 4) * 0.07) < 0.011) {
        return colour;
      }
    }
    return blades(colour, u, max(0, v * 1.6 - 0.6));
  }
}
