package acrecall.content.records.common;

import acrecall.codec.wire.Wire;

/** A place and an orientation. A model faces along its own y axis. */
@Wire
public record Frame(Vec3 origin, Quat orientation) {
  public static final Frame IDENTITY = new Frame(Vec3.ZERO, Quat.IDENTITY);

  public static Frame at(float x, float y, float z) {
    return new Frame(new Vec3(x, y, z), Quat.IDENTITY);
  }

  /** From this frame's space to the one around it. */
  public Vec3 toOuter(Vec3 point) {
    return origin.plus(orientation.rotate(point));
  }

  public Vec3 toInner(Vec3 point) {
    return orientation.inverse().rotate(point.minus(origin));
  }

  public boolean isFinite() {
    return origin.isFinite()
        && Float.isFinite(orientation.w() + orientation.x() + orientation.y() + orientation.z());
  }
}
