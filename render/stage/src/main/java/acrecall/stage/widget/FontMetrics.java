package acrecall.stage.widget;

import acrecall.content.records.ui.Font;
import acrecall.stage.text.ScalableFont;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The metrics of one of the game's fonts, where a missing character is a question mark, or of the
 * built-in one.
 */
public final class FontMetrics {
  public static final int DEFAULT_FONT = 0x40000000;

  private static final int BUILT_IN_SIZE = 13;
  private static final int BUILT_IN_HEIGHT = 18;
  private static final int BUILT_IN_BASELINE = 14;
  private static final Font.Glyph NO_GLYPH = new Font.Glyph(0, 0, 0, 0, 0, 0, 0, 0);

  final Font font;
  private final Int2ObjectOpenHashMap<Font.Glyph> glyphs = new Int2ObjectOpenHashMap<>();

  /** Null for a font of the data files. */
  final @Nullable ScalableFont builtIn;

  private final @Nullable FontMetrics bold;

  static FontMetrics stored(Font font) {
    return new FontMetrics(font, null, null);
  }

  static FontMetrics builtIn() {
    var line =
        new Font(0, BUILT_IN_HEIGHT, BUILT_IN_SIZE, List.of(), 0, 0, BUILT_IN_BASELINE, 0, 0);
    return new FontMetrics(
        line,
        ScalableFont.regular(BUILT_IN_SIZE),
        new FontMetrics(line, ScalableFont.semibold(BUILT_IN_SIZE), null));
  }

  private FontMetrics(Font font, @Nullable ScalableFont builtIn, @Nullable FontMetrics bold) {
    this.font = font;
    this.builtIn = builtIn;
    this.bold = bold;
    font.glyphs().forEach(glyph -> glyphs.put(glyph.unicode(), glyph));
    glyphs.defaultReturnValue(glyphs.getOrDefault('?', NO_GLYPH));
  }

  Font.Glyph glyph(char character) {
    return glyphs.get(character);
  }

  /** Its heavier weight, or itself if it has none. */
  public FontMetrics bold() {
    return bold != null ? bold : this;
  }

  public boolean hasGlyphs(String text) {
    return text.chars().allMatch(builtIn != null ? ScalableFont::hasGlyph : glyphs::containsKey);
  }

  /** The line height. */
  public int height() {
    return font.maxHeight();
  }

  float advance(char character) {
    if (builtIn != null) {
      return builtIn.advance(character);
    }
    Font.Glyph glyph = glyph(character);
    return glyph.before() + glyph.width() + glyph.after();
  }

  public int width(CharSequence text) {
    return width(text, 0, text.length());
  }

  public int width(CharSequence text, int from, int to) {
    float width = 0;
    for (int i = from; i < to; i++) {
      width += advance(text.charAt(i));
    }
    return (int) Math.ceil(width);
  }

  /** The gap between characters that is nearest to a distance from a text's start. */
  public int indexAt(CharSequence text, float x) {
    int at = 0;
    float left = x;
    while (at < text.length() && left > advance(text.charAt(at)) / 2f) {
      left -= advance(text.charAt(at++));
    }
    return at;
  }

  /**
   * Where the next line starts: after a line end, after the last space that fits, or else within
   * the word.
   */
  public int lineEnd(CharSequence text, int from, float width) {
    float used = 0;
    int afterSpace = 0;
    for (int i = from; i < text.length(); i++) {
      char character = text.charAt(i);
      used += advance(character);
      if (character == '\n') {
        return i + 1;
      }
      if (character == ' ') {
        afterSpace = i + 1;
      } else if (used > width && i > from) {
        return afterSpace > 0 ? afterSpace : i;
      }
    }
    return text.length();
  }
}
