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
    words.addFloat(quad.x()).addFloat(quad.y()).addFloat(quad.width()).addFloat(quad.height());
    words
        .addFloat(quad.alongX())
        .addFloat(quad.alongY())
        .addFloat(quad.radius())
        .add(quad.colour());
    words.addFloat(patch.u()).addFloat(patch.v()).addFloat(patch.scaleU()).addFloat(patch.scaleV());
    words.add(patch.layer()).add(0);
    bitmaps.add(patch.bitmap());
  }

  /** A whole bitmap as a square around a centre, with its right side turned to a unit direction. */
  public void addTurned(
      float x, float y, float size, float right, float down, int colour, Bitmap bitmap) {
    words.addFloat(x).addFloat(y).addFloat(size).addFloat(size);
    words.addFloat(right).addFloat(down).addFloat(0).add(colour);
    words.addFloat(0).addFloat(0).addFloat(1).addFloat(1).add(0).add(0);
    bitmaps.add(bitmap);
  }

  /**
   * Stretches a part of a bitmap, given in its pixels, over a rectangle. Past its edge the bitmap
   * repeats.
   */
  public void add(Rect to, int colour, Bitmap bitmap, Rect from, int layer) {
    words
        .addFloat((to.left + to.right) / 2)
        .addFloat((to.top + to.bottom) / 2)
        .addFloat(to.width())
        .addFloat(to.height());
    words.addFloat(1).addFloat(0).addFloat(0).add(colour);
    words.addFloat(from.left / bitmap.width()).addFloat(from.top / bitmap.height());
    words.addFloat(from.width() / bitmap.width()).addFloat(from.height() / bitmap.height());
    words.add(layer).add(from.right > bitmap.width() || from.bottom > bitmap.height() ? 1 : 0);
    bitmaps.add(bitmap);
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
