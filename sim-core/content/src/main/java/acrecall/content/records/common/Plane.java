package acrecall.content.records.common;

import acrecall.codec.wire.Wire;
import java.util.List;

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

  /**
   * A polygon's plane, as the game works it out: the normals of its fan summed, through the mean of
   * its corners. One with no area gets a normal of zero.
   */
  public static Plane ofPolygon(List<Vec3> corners) {
    Vec3 sum = Vec3.ZERO;
    for (int i = 2; i < corners.size(); i++) {
      sum =
          sum.plus(
              corners
                  .get(i - 1)
                  .minus(corners.getFirst())
                  .cross(corners.get(i).minus(corners.getFirst())));
    }
    Vec3 normal = sum.unit();
    float along = 0;
    for (Vec3 corner : corners) {
      along += normal.dot(corner);
    }
    return new Plane(normal, -along / StrictMath.max(1, corners.size()));
  }
}
