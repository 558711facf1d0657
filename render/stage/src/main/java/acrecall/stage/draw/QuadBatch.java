package acrecall.stage.draw;

import com.dynatrace.hash4j.hashing.HashSink;
import java.util.ArrayList;
import java.util.List;

/** The 2D overlay of a frame: quads, in pixels from the top left, drawn in the order given. */
public final class QuadBatch {
  /**
   * The ints of a quad: its centre, size, direction, radius, colour, area, layer, and whether it
   * tiles.
   */
  public static final int WORDS = 14;

  private final ShaderDataBuffer words = new ShaderDataBuffer();
  private final List<Bitmap> bitmaps = new ArrayList<>();

  public void add(Quad quad) {
    UvTransform patch = quad.patch();
    words.addFloats(quad.x(), quad.y(), quad.width(), quad.height());
    addLook(quad.alongX(), quad.alongY(), quad.radius(), quad.colour());
    words.addFloats(patch.u(), patch.v(), patch.scaleU(), patch.scaleV()).add(patch.layer(), 0);
    bitmaps.add(patch.bitmap());
  }

  /** A whole bitmap as a square around a centre, with its right side turned to a unit direction. */
  public void addTurned(
      float x, float y, float size, float right, float down, int colour, Bitmap bitmap) {
    words.addFloats(x, y, size, size);
    addLook(right, down, 0, colour);
    words.addFloats(0, 0, 1, 1).add(0, 0);
    bitmaps.add(bitmap);
  }

  /**
   * Stretches a part of a bitmap, given in its pixels, over a rectangle. Past its edge the bitmap
   * repeats.
   */
  public void add(Rect to, int colour, Bitmap bitmap, Rect from, int layer) {
    float width = bitmap.width();
    float height = bitmap.height();
    words.addFloats((to.left + to.right) / 2, (to.top + to.bottom) / 2, to.width(), to.height());
    addLook(1, 0, 0, colour);
    words
        .addFloats(
            from.left / width, from.top / height, from.width() / width, from.height() / height)
        .add(layer, from.right > width || from.bottom > height ? 1 : 0);
    bitmaps.add(bitmap);
  }

  private void addLook(float right, float down, float radius, int colour) {
    words.add(
        Float.floatToIntBits(right),
        Float.floatToIntBits(down),
        Float.floatToIntBits(radius),
        colour);
  }

  /** Adds a quad's words, with more flags in the last, and then two words of the renderer's. */
  public void write(int quad, int flags, int first, int second, ShaderDataBuffer out) {
    out.addAll(words.array, WORDS * quad, WORDS);
    out.array[out.size - 1] |= flags;
    out.add(first, second);
  }

  public int size() {
    return bitmaps.size();
  }

  public Bitmap bitmap(int quad) {
    return bitmaps.get(quad);
  }

  public int word(int quad, int index) {
    return words.get(WORDS * quad + index);
  }

  void clear() {
    words.clear();
    bitmaps.clear();
  }

  void hash(HashSink sink) {
    words.hash(sink);
    bitmaps.forEach(bitmap -> sink.putLong(bitmap.digest()));
  }
}
