package acrecall.stage.text;

import acrecall.stage.draw.Bitmap;
import acrecall.stage.draw.Quad;
import acrecall.stage.draw.UvTransform;
import java.util.ArrayList;
import java.util.List;

/** One typeface at one size. Making one rasterises all its glyphs, so keep it between frames. */
public final class SizedFont {
  public static final int MAX_PIXELS = 96;

  static final int COLUMNS = 16;
  private static final int ROWS = Math.ceilDiv(CharacterSet.CHARACTERS.length(), COLUMNS);

  /** Each glyph is drawn at this many offsets within a pixel, a layer each, for even spacing. */
  static final int PHASES = 4;

  final int cell;
  final int margin;
  final int ascent;
  private final int capitalHeight;
  private final double[] advances = new double[CharacterSet.CHARACTERS.length()];
  final Bitmap bitmap;

  public static SizedFont regular(int pixels) {
    return new SizedFont(Typeface.REGULAR, pixels);
  }

  public static SizedFont semibold(int pixels) {
    return new SizedFont(Typeface.SEMIBOLD, pixels);
  }

  SizedFont(Typeface face, double exactPixels) {
    int pixels = (int) Math.ceil(exactPixels);
    if (pixels < 4 || pixels > MAX_PIXELS)
      throw new IllegalArgumentException("No font is " + pixels + " pixels high.");
    margin = 1 + pixels / 8;
    ascent = 2 + pixels * 11 / 10;
    cell = ascent + 2 + pixels * 3 / 10;
    double scale = exactPixels / face.unitsPerEm();
    var heights = new Heights(top(face, 'x'), top(face, 'H'), scale);
    capitalHeight = (int) Math.round(heights.capital() * scale);
    int stride = COLUMNS * cell;
    byte[] texels = new byte[PHASES * ROWS * cell * stride];
    for (int slot = 0; slot < advances.length; slot++) {
      Typeface.Glyph glyph = face.glyphs().get(slot);
      advances[slot] = glyph.advance() * scale;
      for (int phase = 0; phase < PHASES; phase++) {
        double left = margin + (double) phase / PHASES;
        List<GlyphEdge> placed = new ArrayList<>();
        for (GlyphEdge edge : glyph.outline()) {
          placed.add(
              new GlyphEdge(
                  left + edge.fromX() * scale,
                  ascent - heights.fit(edge.fromY()),
                  left + edge.toX() * scale,
                  ascent - heights.fit(edge.toY())));
        }
        GlyphRasterizer.fill(
            placed,
            cell,
            texels,
            (phase * ROWS + slot / COLUMNS) * cell * stride + slot % COLUMNS * cell,
            stride);
      }
    }
    bitmap = new Bitmap(Bitmap.Format.COVERAGE, stride, ROWS * cell, PHASES, texels);
  }

  /** Stretches glyphs so that the tops of small letters and capitals lie on a pixel's edge. */
  private record Heights(double small, double capital, double scale) {
    double fit(double y) {
      double smallPixels = Math.floor(small * scale + 0.6);
      double capitalPixels = Math.floor(capital * scale + 0.5);
      if (y <= small) return y / small * smallPixels;
      if (y >= capital) return capitalPixels + (y - capital) * scale;
      return smallPixels + (y - small) / (capital - small) * (capitalPixels - smallPixels);
    }
  }

  private static double top(Typeface face, char character) {
    return face.glyph(character).outline().stream().mapToDouble(GlyphEdge::toY).max().orElseThrow();
  }

  public double width(String text) {
    double width = 0;
    for (int codePoint : text.codePoints().toArray())
      width += advances[CharacterSet.slot(codePoint)];
    return width;
  }

  /** Adds one line of text with its capitals centred on a height, and gives where it ends. */
  public double draw(List<Quad> overlay, String text, double left, double middle, int colour) {
    double top = Math.floor(middle + capitalHeight / 2.0 + 0.5) - ascent;
    double pen = left;
    for (int codePoint : text.codePoints().toArray()) {
      int slot = CharacterSet.slot(codePoint);
      if (slot != 0) {
        int steps = (int) Math.round(pen * PHASES);
        int row = slot / COLUMNS;
        var patch =
            new UvTransform(
                bitmap,
                Math.floorMod(steps, PHASES),
                (float) (slot % COLUMNS) / COLUMNS,
                (float) row / ROWS,
                1f / COLUMNS,
                1f / ROWS);
        overlay.add(
            Quad.textured(Math.floorDiv(steps, PHASES) - margin, top, cell, cell, colour, patch));
      }
      pen += advances[slot];
    }
    return pen;
  }

  /** The text, cut short with an ellipsis if it is wider than this. */
  public String shorten(String text, double width) {
    if (fitting(text, 0, width) == text.length()) return text;
    return text.substring(0, fitting(text, 0, width - width("…"))) + "…";
  }

  /** Breaks text at line ends and between words, and within a word only if it is too wide. */
  public List<String> wrap(String text, double width) {
    List<String> lines = new ArrayList<>();
    for (String paragraph : text.lines().map(String::strip).toList()) {
      int start = 0;
      while (start < paragraph.length()) {
        int end =
            Math.max(fitting(paragraph, start, width), paragraph.offsetByCodePoints(start, 1));
        int space = paragraph.lastIndexOf(' ', end);
        if (end < paragraph.length() && space > start) end = space + 1;
        lines.add(paragraph.substring(start, end).strip());
        start = end;
      }
    }
    return lines;
  }

  private int fitting(String text, int start, double width) {
    int end = start;
    for (double used = 0; end < text.length(); end = text.offsetByCodePoints(end, 1)) {
      used += advances[CharacterSet.slot(text.codePointAt(end))];
      if (used > width) break;
    }
    return end;
  }
}
