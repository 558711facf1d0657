package acrecall.stage.draw;

/** A mutable rectangle. Its top is its lesser y. */
public final class Rect {
  public float left;
  public float top;
  public float right;
  public float bottom;

  public Rect set(float newLeft, float newTop, float newRight, float newBottom) {
    left = newLeft;
    top = newTop;
    right = newRight;
    bottom = newBottom;
    return this;
  }

  public Rect set(Rect other) {
    return set(other.left, other.top, other.right, other.bottom);
  }

  public Rect sized(float x, float y, float width, float height) {
    return set(x, y, x + width, y + height);
  }

  /** Makes it empty. */
  public Rect clear() {
    return set(Float.MAX_VALUE, Float.MAX_VALUE, -Float.MAX_VALUE, -Float.MAX_VALUE);
  }

  public void include(float x, float y) {
    set(Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y));
  }

  public void include(Rect other) {
    include(other.left, other.top);
    include(other.right, other.bottom);
  }

  public Rect clip(Rect other) {
    return other.holds(this)
        ? this
        : set(
            Math.max(left, other.left),
            Math.max(top, other.top),
            Math.min(right, other.right),
            Math.min(bottom, other.bottom));
  }

  public boolean holds(Rect other) {
    return left <= other.left && top <= other.top && right >= other.right && bottom >= other.bottom;
  }

  public boolean isEmpty() {
    return !(left < right && top < bottom);
  }

  public float width() {
    return right - left;
  }

  public float height() {
    return bottom - top;
  }
}
