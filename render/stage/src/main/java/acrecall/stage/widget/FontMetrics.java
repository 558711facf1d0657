package acrecall.stage.widget;

import acrecall.content.records.ui.Font;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The metrics of one of the game's fonts. A missing character is measured as a question mark. */
public final class FontMetrics {
  public static final int DEFAULT_FONT = 0x40000000;

  private static final Font.Glyph NO_GLYPH = new Font.Glyph(0, 0, 0, 0, 0, 0, 0, 0);

  final Font font;
  private final Int2ObjectOpenHashMap<Font.Glyph> glyphs = new Int2ObjectOpenHashMap<>();

  /** A font that is missing has no glyphs. */
  FontMetrics(@Nullable Font stored) {
    font = stored != null ? stored : new Font(0, 1, 1, List.of(), 0, 0, 0, 0, 0);
    font.glyphs().forEach(glyph -> glyphs.put(glyph.unicode(), glyph));
    glyphs.defaultReturnValue(glyphs.getOrDefault('?', NO_GLYPH));
  }

  Font.Glyph glyph(char character) {
    return glyphs.get(character);
  }

  public boolean hasGlyphs(String text) {
    return text.chars().allMatch(glyphs::containsKey);
  }

  /** The line height. */
  public int height() {
    return font.maxHeight();
  }

  public int advance(char character) {
    Font.Glyph glyph = glyph(character);
    return glyph.before() + glyph.width() + glyph.after();
  }

  public int width(CharSequence text) {
    return width(text, 0, text.length());
  }

  public int width(CharSequence text, int from, int to) {
    int width = 0;
    for (int i = from; i < to; i++) {
      width += advance(text.charAt(i));
    }
    return width;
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
    int used = 0;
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
