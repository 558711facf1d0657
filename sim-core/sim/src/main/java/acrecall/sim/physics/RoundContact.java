package acrecall.sim.physics;

import acrecall.sim.space.Vector;

/** How a model's spheres and upright cylinders answer a trial. */
final class RoundContact {
  /** How far past the top of its span a round thing or the ground may lift a body. */
  static final float OVERSHOOT = 0.1f;

  private static final int NEITHER = -1;

  /** A sphere's centre, or the middle of a cylinder's base. */
  final Vector base = new Vector();

  private final Trial trial;
  private final Stride stride;
  private final Vector apart = new Vector();
  private final Vector back = new Vector();
  private boolean cylinder;
  private float height;

  /** The distance between the two axes or centres at which they touch. */
  private float reach;

  RoundContact(Trial trial, Stride stride) {
    this.trial = trial;
    this.stride = stride;
  }

  Outcome meetCylinder(float radius, float tall) {
    cylinder = true;
    height = tall;
    return meet(radius, true);
  }

  /** No one stands on a creature that is made of spheres. */
  Outcome meetSphere(float radius, boolean creature) {
    cylinder = false;
    return meet(radius, !creature);
  }

  private Outcome meet(float radius, boolean bears) {
    reach = radius + trial.hull.radii[0];
    int sphere = overlaps(0) ? 0 : trial.hull.count > 1 && overlaps(1) ? 1 : NEITHER;
    if (sphere == NEITHER) {
      return Outcome.CLEAR;
    }
    return switch (trial.question) {
      case FIT, FOOTHOLD, EMERGE -> Outcome.BLOCKED;
      case FLOOR -> bears ? mount(back.set(0, 0, trial.span * trial.spanLeft)) : Outcome.CLEAR;
      case LAND -> bears ? mount(back.set(trial.from).subtract(trial.at)) : Outcome.CLEAR;
      case MOVE -> runInto(sphere);
    };
  }

  private boolean overlaps(int sphere) {
    apart.set(trial.centres[sphere]).subtract(base);
    float touching = (reach - Vector.EPSILON) * (reach - Vector.EPSILON);
    return cylinder
        ? apart.x * apart.x + apart.y * apart.y <= touching
            && Math.abs(apart.z - height / 2)
                <= height / 2 + trial.hull.radii[sphere] - Vector.EPSILON
        : apart.lengthSquared() <= touching;
  }

  private Outcome runInto(int sphere) {
    float toTop = (cylinder ? height + trial.hull.radii[0] : reach) - (trial.centres[0].z - base.z);
    apart.set(trial.from).add(trial.arms[sphere]).subtract(base);
    if (cylinder) {
      float inside = reach - Vector.EPSILON;
      boolean beside = apart.x * apart.x + apart.y * apart.y > inside * inside;
      apart.set(
          beside ? apart.x : 0,
          beside ? apart.y : 0,
          beside ? 0 : trial.at.z <= trial.from.z ? 1 : -1);
    }
    if (!apart.normalise()) {
      return Outcome.BLOCKED;
    }
    if (!trial.grounded) {
      return stride.flyInto(apart, sphere);
    }
    return sphere == 0 && toTop <= trial.hull.stepUp
        ? stride.stepUpOrSlide(apart)
        : trial.slideAlong(apart);
  }

  /** Moves the body a share of the way back, to where its lower sphere rests on top. */
  private Outcome mount(Vector way) {
    float foot = trial.hull.radii[0];
    apart.set(trial.centres[0]).subtract(base);
    if (cylinder
        ? Math.abs(way.z) < Vector.EPSILON
        : way.lengthSquared() < Vector.EPSILON * Vector.EPSILON) {
      return Outcome.BLOCKED;
    }
    float share = cylinder ? (height + foot - apart.z) / way.z : shareToSurface(way);
    apart.add(way, share);
    if (cylinder
        && trial.question == Trial.Question.LAND
        && apart.x * apart.x + apart.y * apart.y > reach * reach) {
      return Outcome.CLEAR;
    }
    if (cylinder) {
      apart.set(0, 0, 1);
    } else {
      apart.scale(1 / reach);
    }
    float spanLeft = trial.spanLeft;
    if (!trial.climb(share, OVERSHOOT)) {
      return Outcome.BLOCKED;
    }
    if (apart.z <= trial.steepest) {
      trial.spanLeft = spanLeft;
      return Outcome.CLEAR;
    }
    trial.shift(way, share);
    // Retail marks these floors as water, which keeps the next step from being lifted off them.
    trial.floor.touch(apart.x, apart.y, apart.z, foot - apart.dot(trial.centres[0]), true);
    return Outcome.MOVED;
  }

  /** The larger root of the quadratic; not a number where the way misses the sphere. */
  private float shareToSurface(Vector way) {
    float along = way.dot(apart);
    float squared = way.lengthSquared();
    return ((float)
                StrictMath.sqrt(along * along - squared * (apart.lengthSquared() - reach * reach))
            - along)
        / squared;
  }
}
