package acrecall.stage.text;

import acrecall.stage.draw.Bitmap;
import acrecall.stage.draw.Rect;
import it.unimi.dsi.fastutil.ints.Int2ObjectLinkedOpenHashMap;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * The built-in typeface at a size in UI units. Its metrics are the same at every scale, and its
 * glyphs are rasterised for the scale at which they are drawn.
 */
public final class ScalableFont {
  private static final int MAX_CACHED_SIZES = 4;
  private static final int STEPS_A_PIXEL = 4;
  private static final int MIN_PIXELS = 4;

  /** Takes a glyph's rectangle in UI units, and its part of one layer of a bitmap. */
  public interface GlyphSink {
    void glyph(Rect where, int colour, Bitmap atlas, Rect part, int layer);
  }

  private static final class Atlas {
    final SizedFont glyphs;
    private @Nullable Bitmap outlines;

    Atlas(SizedFont glyphs) {
      this.glyphs = glyphs;
    }

    Bitmap outlines() {
      if (outlines == null) {
        Bitmap plain = glyphs.bitmap;
        ByteBuffer coverage = ByteBuffer.allocate(plain.bytes());
        plain.copyTo(coverage);
        byte[] dilated =
            GlyphRasterizer.dilate(coverage.array(), plain.width(), 1 + glyphs.margin / 6);
        outlines =
            new Bitmap(plain.format(), plain.width(), plain.height(), SizedFont.PHASES, dilated);
      }
      return outlines;
    }
  }

  private final Typeface face;
  private final float size;
  private final float[] advances;
  private final Int2ObjectLinkedOpenHashMap<Atlas> atlases = new Int2ObjectLinkedOpenHashMap<>();
  private final Rect where = new Rect();
  private final Rect part = new Rect();

  public static ScalableFont regular(float size) {
    return new ScalableFont(Typeface.REGULAR, size);
  }

  public static ScalableFont semibold(float size) {
    return new ScalableFont(Typeface.SEMIBOLD, size);
  }

  private ScalableFont(Typeface face, float size) {
    this.face = face;
    this.size = size;
    advances = new float[face.glyphs().size()];
    for (int slot = 0; slot < advances.length; slot++) {
      advances[slot] = face.glyphs().get(slot).advance() * size / face.unitsPerEm();
    }
  }

  public static boolean hasGlyph(int codePoint) {
    return CharacterSet.CHARACTERS.indexOf(codePoint) >= 0;
  }

  public float advance(char character) {
    return advances[CharacterSet.slot(character)];
  }

  /**
   * Draws one line, or its outline, with the baseline on a pixel's edge, and says where it ends. It
   * allocates only the first time at a scale.
   */
  public float draw(
      GlyphSink sink,
      float pixelsAUnit,
      CharSequence text,
      int start,
      int end,
      float x,
      float baseline,
      int colour,
      boolean outline) {
    float scale = Math.clamp(pixelsAUnit, MIN_PIXELS / size, SizedFont.MAX_PIXELS / size);
    Atlas atlas = atlasAt(scale);
    SizedFont font = atlas.glyphs;
    float top = (Math.round(baseline * scale) - font.ascent) / scale;
    float pen = x;
    for (int i = start; i < end; i++) {
      int slot = CharacterSet.slot(text.charAt(i));
      if (slot != 0) {
        int steps = Math.round(pen * scale * SizedFont.PHASES);
        float left = (Math.floorDiv(steps, SizedFont.PHASES) - font.margin) / scale;
        int row = slot / SizedFont.COLUMNS;
        float cell = font.cell;
        sink.glyph(
            where.sized(left, top, cell / scale, cell / scale),
            colour,
            outline ? atlas.outlines() : font.bitmap,
            part.sized((slot % SizedFont.COLUMNS) * cell, row * cell, cell, cell),
            Math.floorMod(steps, SizedFont.PHASES));
      }
      pen += advances[slot];
    }
    return pen;
  }

  private Atlas atlasAt(float scale) {
    int steps = Math.round(size * scale * STEPS_A_PIXEL);
    Atlas atlas = atlases.getAndMoveToLast(steps);
    if (atlas == null) {
      atlas = new Atlas(new SizedFont(face, (double) steps / STEPS_A_PIXEL));
      atlases.put(steps, atlas);
      if (atlases.size() > MAX_CACHED_SIZES) {
        atlases.removeFirst();
      }
    }
    return atlas;
  }
}
