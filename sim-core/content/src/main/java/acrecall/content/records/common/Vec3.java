package acrecall.content.records.common;

import acrecall.codec.wire.Wire;

/** A point or a direction, in metres: x is east, y north and z up. */
@Wire
public record Vec3(float x, float y, float z) {
  public static final Vec3 ZERO = new Vec3(0, 0, 0);
  public static final Vec3 ONE = new Vec3(1, 1, 1);

  public Vec3 plus(Vec3 o) {
    return new Vec3(x + o.x, y + o.y, z + o.z);
  }

  public Vec3 minus(Vec3 o) {
    return new Vec3(x - o.x, y - o.y, z - o.z);
  }

  public Vec3 times(float factor) {
    return new Vec3(x * factor, y * factor, z * factor);
  }

  public float dot(Vec3 o) {
    return x * o.x + y * o.y + z * o.z;
  }

  public Vec3 cross(Vec3 o) {
    return new Vec3(y * o.z - z * o.y, z * o.x - x * o.z, x * o.y - y * o.x);
  }

  public float length() {
    return (float) StrictMath.sqrt(dot(this));
  }

  /** Of length one, or zero where this has no direction. */
  public Vec3 unit() {
    float length = length();
    return length > 0 && Float.isFinite(length) ? times(1 / length) : ZERO;
  }

  public Vec3 min(Vec3 o) {
    return new Vec3(StrictMath.min(x, o.x), StrictMath.min(y, o.y), StrictMath.min(z, o.z));
  }

  public Vec3 max(Vec3 o) {
    return new Vec3(StrictMath.max(x, o.x), StrictMath.max(y, o.y), StrictMath.max(z, o.z));
  }

  public boolean isFinite() {
    return Float.isFinite(x) && Float.isFinite(y) && Float.isFinite(z);
  }
}
