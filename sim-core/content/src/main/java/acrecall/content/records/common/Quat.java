package acrecall.content.records.common;

import acrecall.codec.wire.Wire;

/** A rotation. */
@Wire
public record Quat(float w, float x, float y, float z) {
  public static final Quat IDENTITY = new Quat(1, 0, 0, 0);

  /** Anticlockwise, seen from the tip of a unit axis. */
  public static Quat about(Vec3 axis, double radians) {
    Vec3 v = axis.times((float) StrictMath.sin(radians / 2));
    return new Quat((float) StrictMath.cos(radians / 2), v.x(), v.y(), v.z());
  }

  /** Faces a compass heading: 0 is north and 90 east. */
  public static Quat heading(double degrees) {
    return about(new Vec3(0, 0, 1), -StrictMath.toRadians(degrees));
  }

  /** The other rotation, and then this one. */
  public Quat times(Quat o) {
    return new Quat(
        w * o.w - x * o.x - y * o.y - z * o.z,
        w * o.x + x * o.w + y * o.z - z * o.y,
        w * o.y - x * o.z + y * o.w + z * o.x,
        w * o.z + x * o.y - y * o.x + z * o.w);
  }

  public Vec3 rotate(Vec3 v) {
    Vec3 axis = new Vec3(x, y, z);
    Vec3 twice = axis.cross(v).times(2);
    return v.plus(twice.times(w)).plus(axis.cross(twice));
  }

  public Quat inverse() {
    return new Quat(w, -x, -y, -z);
  }
}
