package acrecall.stage.land;

import acrecall.content.records.common.Sphere;
import acrecall.content.records.common.Vec3;
import acrecall.stage.draw.Affine;
import java.util.List;

/** A sphere in a landblock. */
public record Ball(float x, float y, float z, float radius) {
  static Ball of(Sphere own, Affine place) {
    return new Ball(
        place.point(0, own.origin()),
        place.point(1, own.origin()),
        place.point(2, own.origin()),
        own.radius() * place.stretch());
  }

  /** About the middle of their box. */
  static Ball around(List<Ball> balls) {
    Vec3 low =
        balls.stream()
            .map(ball -> ball.centre().minus(Vec3.ONE.times(ball.radius)))
            .reduce(Vec3::min)
            .orElse(Vec3.ZERO);
    Vec3 high =
        balls.stream()
            .map(ball -> ball.centre().plus(Vec3.ONE.times(ball.radius)))
            .reduce(Vec3::max)
            .orElse(Vec3.ZERO);
    Vec3 middle = low.plus(high).times(0.5f);
    return at(
        middle,
        (float)
            balls.stream()
                .mapToDouble(ball -> ball.centre().minus(middle).length() + ball.radius)
                .max()
                .orElse(0));
  }

  static Ball at(Vec3 centre, float radius) {
    return new Ball(centre.x(), centre.y(), centre.z(), radius);
  }

  Vec3 centre() {
    return new Vec3(x, y, z);
  }

  public float distanceSquared(float east, float north, float up) {
    return (x - east) * (x - east) + (y - north) * (y - north) + (z - up) * (z - up);
  }

  public boolean touches(float east, float north, float up, float reach) {
    return distanceSquared(east, north, up) <= (radius + reach) * (radius + reach);
  }
}
