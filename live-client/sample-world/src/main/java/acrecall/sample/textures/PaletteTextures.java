package acrecall.sample.textures;

import static acrecall.sample.modelling.ColourMath.shade;
import static acrecall.sample.modelling.Noise.cloud;
import static acrecall.sample.modelling.Noise.fraction;
import static java.lang.Math.clamp;

import acrecall.content.records.look.Palette;
import acrecall.sample.modelling.PixelBuffer;
import acrecall.sample.modelling.SampleSurface;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Palette-indexed textures, and the palette ranges that they use. */
public final class PaletteTextures {
  public static final int VARIANTS = 3;
  static final int COLOURS = 2048;

  /** Skin, hair and eyes lie where servers expect them. Each run goes from dark to light. */
  public enum Run {
    SKIN(0, 192, SampleSurface.SKIN.colour),
    HAIR(192, 64, SampleSurface.HAIR.colour),
    IRIS(256, 64, 0xFF4070A0),
    SHIRT(320, 64, SampleSurface.SHIRT.colour),
    BREECHES(384, 64, SampleSurface.BREECHES.colour),
    BOOTS(448, 64, SampleSurface.BOOTS.colour),
    CAP(512, 64, SampleSurface.LINEN.colour),
    HIDE(576, 64, SampleSurface.HIDE.colour),
    SHELL(640, 64, SampleSurface.SHELL.colour),
    GREY(704, 64, 0xFFB8B8B4),
    LIPS(768, 64, 0xFFB06058);

    public final int offset;
    public final int length;
    final int colour;

    Run(int offset, int length, int colour) {
      this.offset = offset;
      this.length = length;
      this.colour = colour;
    }

    int at(double light) {
      return offset + clamp((int) (light * length), 0, length - 1);
    }
  }

  static final double PLAIN = 0.7;

  private PaletteTextures() {}

  /** A palette in which one run has another colour. */
  public static Palette palette(int id, Run changed, int colour) {
    List<Integer> colours = new ArrayList<>(Collections.nCopies(COLOURS, 0xFF000000));
    for (Run run : Run.values()) {
      for (int i = 0; i < run.length; i++) {
        colours.set(
            run.offset + i,
            shade(run == changed ? colour : run.colour, (i + 0.5) / run.length / PLAIN));
      }
    }
    return new Palette(id, colours);
  }

  /** Null for a surface that is not indexed. */
  public static PixelBuffer.@Nullable Painter of(SampleSurface paint, int variant) {
    return switch (paint) {
      case SKIN -> (_, _) -> FaceTextures.skin(0);
      case EYES -> FaceTextures.of(FaceTextures.Strip.EYES, variant);
      case NOSE -> FaceTextures.of(FaceTextures.Strip.NOSE, variant);
      case MOUTH -> FaceTextures.of(FaceTextures.Strip.MOUTH, variant);
      case HAIR -> (u, v) -> Run.HAIR.at(0.4 + 0.55 * cloud(u, v, 48, 3, 2, 70));
      case LINEN -> (u, v) -> Run.CAP.at(weave(u, v));
      case SHIRT ->
          (u, v) ->
              StrictMath.hypot((u - 0.5) / 0.014, (fraction(v * 7) - 0.5) / 0.17) < 1
                  ? Run.GREY.at(0.85)
                  : Run.SHIRT.at(weave(u, v) - (v > 0.92 ? 0.2 : 0));
      case BREECHES -> (u, v) -> Run.BREECHES.at(weave(u, v));
      case BOOTS ->
          (u, v) -> Run.BOOTS.at(0.55 + 0.3 * cloud(u, v, 6, 3, 72) + (v < 0.15 ? 0.2 : 0));
      case HIDE ->
          (u, v) ->
              Run.HIDE.at(0.3 + 0.5 * cloud(u, v, 40, 10, 2, 73) + 0.25 * cloud(u, v, 4, 2, 74));
      case SHELL ->
          (u, v) -> Run.SHELL.at(0.35 + 0.45 * fraction(v * 6) + 0.25 * cloud(u, v, 12, 2, 75));
      default -> null;
    };
  }

  private static double weave(double u, double v) {
    return 0.56 + 0.16 * cloud(u, v, 10, 2, 2, 71) + 0.1 * cloud(u, v, 64, 1, 76);
  }
}
