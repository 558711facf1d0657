package acrecall.stage.draw;

import com.dynatrace.hash4j.hashing.HashSink;

/** The part of a page's layer that is drawn: texture coordinates are scaled, then moved by u, v. */
public record Patch(TexturePage page, int layer, float u, float v, float scaleU, float scaleV) {
  public static final Patch BLANK = new Patch(TexturePage.BLANK, 0, 0, 0, 1, 1);

  void hash(HashSink sink) {
    sink.putLong(page.digest())
        .putInt(layer)
        .putFloat(u)
        .putFloat(v)
        .putFloat(scaleU)
        .putFloat(scaleV);
  }
}
