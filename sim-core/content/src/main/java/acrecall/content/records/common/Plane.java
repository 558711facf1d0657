package acrecall.content.records.common;

import acrecall.codec.wire.Wire;

/**
 * The points where {@code normal · p + d} is zero. Its positive side is where that is above zero.
 */
@Wire
public record Plane(Vec3 normal, float d) {
  public static Plane through(Vec3 point, Vec3 normal) {
    return new Plane(normal, -normal.dot(point));
  }

  public float distance(Vec3 point) {
    return normal.dot(point) + d;
  }
}
