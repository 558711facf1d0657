package acrecall.sample.textures;

import static acrecall.sample.modelling.ColourMath.alpha;
import static acrecall.sample.modelling.ColourMath.mix;
import static acrecall.sample.modelling.ColourMath.shade;
import static acrecall.sample.modelling.GeometryMath.smooth;
import static acrecall.sample.modelling.Noise.chance;
import static acrecall.sample.modelling.Noise.cloud;
import static java.lang.StrictMath.TAU;
import static java.lang.StrictMath.abs;
import static java.lang.StrictMath.atan2;
import static java.lang.StrictMath.max;
import static java.lang.StrictMath.min;
import static java.lang.StrictMath.sqrt;

import acrecall.content.records.look.PixelFormat;
import acrecall.content.records.look.Surface;
import acrecall.sample.modelling.Noise;
import acrecall.sample.modelling.PixelBuffer;
import acrecall.sample.modelling.RecordSink;
import acrecall.sample.modelling.SampleSurface;
import java.util.List;

/** Writes every surface, with its texture and the way that it is drawn. */
public final class SurfaceWriter {
  private static final int SIZE = 128;
  private static final int BLENDED = Surface.Mode.IMAGE | Surface.Mode.ALPHA;

  /** The mode of retail's clouds, which is blended by alpha in spite of the last flag. */
  private static final int CLOUD =
      Surface.Mode.CUT_OUT | Surface.Mode.TRANSLUCENT | Surface.Mode.ALPHA | Surface.Mode.ADDITIVE;

  /** These also have a picture of twice the size, in the high-resolution file. */
  private static final List<SampleSurface> SHARP =
      List.of(
          SampleSurface.MASONRY,
          SampleSurface.BRICK,
          SampleSurface.MINE_WALL,
          SampleSurface.PLANKS,
          SampleSurface.TILES);

  private SurfaceWriter() {}

  public static void write(RecordSink sink) {
    for (SampleSurface paint : SampleSurface.values()) {
      sink.add(paint.surface(), paint.isTextured() ? textured(sink, paint) : plain(paint));
    }
  }

  private static Surface plain(SampleSurface paint) {
    float translucency =
        switch (paint) {
          case GLASS -> 0.65f;
          case CRYSTAL -> 0.2f;
          default -> 0;
        };
    float luminosity =
        switch (paint) {
          case LAMPLIGHT -> 1;
          case CRYSTAL, ELIXIR -> 0.5f;
          default -> 0;
        };
    return new Surface(
        Surface.Mode.COLOUR | (translucency > 0 ? Surface.Mode.TRANSLUCENT : 0),
        null,
        null,
        paint.colour,
        translucency,
        luminosity,
        1);
  }

  private static Surface textured(RecordSink sink, SampleSurface paint) {
    if (paint == SampleSurface.LATTICE) {
      return surface(
          sink,
          paint,
          Surface.Mode.CUT_OUT,
          PixelBuffer.of(SIZE, PixelFormat.INDEX16, SurfaceWriter::lattice),
          0);
    }
    PixelBuffer.Painter painter = ProceduralTextures.of(paint);
    if (painter != null && SHARP.contains(paint)) {
      int texture =
          sink.texture(
              paint.texture(),
              PixelBuffer.of(2 * SIZE, PixelFormat.R8G8B8, painter),
              PixelBuffer.of(SIZE, PixelFormat.R8G8B8, painter));
      return new Surface(Surface.Mode.IMAGE, texture, 0, null, 0, 0, diffuse(paint));
    }
    if (painter != null) {
      return surface(
          sink, paint, Surface.Mode.IMAGE, PixelBuffer.of(SIZE, PixelFormat.R8G8B8, painter), 0);
    }
    painter = ProceduralTextures.cutOut(paint);
    if (painter != null) {
      return surface(
          sink,
          paint,
          Surface.Mode.CUT_OUT,
          PixelBuffer.of(SIZE, PixelFormat.A8R8G8B8, painter),
          0);
    }
    painter = PaletteTextures.of(paint, 0);
    if (painter != null) {
      return surface(
          sink, paint, Surface.Mode.IMAGE, PixelBuffer.of(SIZE, PixelFormat.INDEX16, painter), 0);
    }
    int size =
        switch (paint) {
          case STARS, CLOUDS -> 256;
          case WINDOW, SWIRL, TUNNEL, TUNNEL_STREAKS, RAIN -> SIZE;
          default -> 64;
        };
    int mode =
        switch (paint) {
          case CLOUDS -> CLOUD;
          case GAUZE -> Surface.Mode.CUT_OUT | Surface.Mode.ALPHA;
          case DAY_SKY, NIGHT_SKY, TUNNEL -> Surface.Mode.IMAGE;
          case LAMP_POOL, WINDOW, SMOKE, MOON, RAIN, DUSK_SKY, GREY_SKY -> BLENDED;
          default -> BLENDED | Surface.Mode.ADDITIVE;
        };
    return surface(
        sink,
        paint,
        mode,
        PixelBuffer.of(size, PixelFormat.A8R8G8B8, (u, v) -> light(paint, u, v)),
        switch (paint) {
          case WINDOW, SMOKE, CLOUDS, GAUZE -> 0;
          default -> 1;
        });
  }

  /** Thin crossed laths. Index 0 is clear. */
  private static int lattice(double u, double v) {
    boolean lath = min(Noise.fraction(8 * (u + v)), Noise.fraction(8 * (u - v + 1))) < 0.18;
    return lath ? PaletteTextures.Run.BREECHES.offset + PaletteTextures.Run.BREECHES.length / 2 : 0;
  }

  private static Surface surface(
      RecordSink sink, SampleSurface paint, int mode, PixelBuffer picture, float luminosity) {
    return new Surface(
        mode, sink.texture(paint.texture(), picture), 0, null, 0, luminosity, diffuse(paint));
  }

  /**
   * The client's fill light follows the player indoors. The mine is dark because its stone reflects
   * little of that, and its torches make up for it with several lights each.
   */
  private static float diffuse(SampleSurface paint) {
    return switch (paint) {
      case MINE_WALL, MOSSY_WALL, MINE_FLOOR, MINE_ROCK -> 0.25f;
      default -> 1;
    };
  }

  /** Glass, glows and the sky. */
  private static int light(SampleSurface paint, double u, double v) {
    int colour = paint.colour;
    double out = 2 * sqrt((u - 0.5) * (u - 0.5) + (v - 0.5) * (v - 0.5));
    return switch (paint) {
      case WINDOW ->
          min(abs(u - 0.5), abs(v - 0.42)) < 0.025 || max(abs(u - 0.5), abs(v - 0.5)) > 0.455
              ? SampleSurface.TIMBER.colour
              : alpha(colour, 0.22 + 0.06 * ProceduralTextures.wave(2 * (u + v)));
      case SMOKE -> alpha(colour, smooth(1, 0.1, out) * cloud(u, v, 4, 3, 50));
      case LAMP_POOL -> alpha(colour, 0.38 * smooth(1, 0, out));
      case LAMP_HALO -> alpha(colour, 0.4 * smooth(1, 0, out) * smooth(1.2, 0, out));
      case SWIRL ->
          alpha(
              mix(0xFFFFFFFF, colour, out * 2.2),
              smooth(1, 0.55, out)
                  * (0.65
                      + 0.35
                          * ProceduralTextures.wave(
                              3 * atan2(v - 0.5, u - 0.5) / TAU + 2.2 * out)));
      case TUNNEL ->
          mix(
              shade(colour, 1.6 * cloud(u + v, v, 6, 2, 4, 51)),
              0xFFD8B8FF,
              smooth(0.58, 0.85, cloud(u + v, v, 6, 2, 4, 51)));
      case TUNNEL_STREAKS -> alpha(colour, smooth(0.6, 0.9, cloud(u, v, 24, 2, 2, 52)));
      case DAY_SKY -> mix(colour, SampleSky.DAY_HAZE, smooth(0.25, 0.88, v));
      case NIGHT_SKY -> mix(colour, SampleSky.NIGHT_HAZE, smooth(0.25, 0.88, v));
      case GAUZE ->
          alpha(
              shade(colour, 0.92 + 0.08 * ProceduralTextures.wave(7 * u)),
              v < 0.9 + 0.08 * ProceduralTextures.wave(7 * u) ? 0.84 : 0);
      case DUSK_SKY -> mix(colour, SampleSky.DUSK_HAZE, smooth(0.35, 0.88, v));
      case GREY_SKY -> mix(colour, SampleSky.GREY_HAZE, smooth(0.25, 0.88, v));
      case STARS -> alpha(colour, smooth(0.994, 1, chance((int) (u * 256), (int) (v * 256), 53)));
      case CLOUDS ->
          alpha(
              shade(colour, 1.25 - 0.5 * cloud(u, v, 4, 4, 54)),
              0.9 * smooth(0.5, 0.7, cloud(u, v, 4, 5, 54)));
      case SUN ->
          alpha(colour, smooth(0.3, 0.24, out) + 0.5 * smooth(1, 0, out) * smooth(1.2, 0, out));
      case MOON ->
          alpha(shade(colour, 0.65 + 0.5 * cloud(u, v, 5, 3, 55)), smooth(0.95, 0.88, out));
      case RAIN -> alpha(colour, 0.4 * smooth(0.8, 0.95, cloud(u, v, 128, 6, 1, 56)));
      default ->
          alpha(mix(0xFFFFFFFF, colour, 0.35 + out * 2), smooth(1, 0, out) * smooth(1.3, 0, out));
    };
  }
}
