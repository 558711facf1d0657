package acrecall.sim.physics;

import acrecall.content.shape.Solid;
import acrecall.sim.physics.TreeSearch.For;
import acrecall.sim.space.Vector;

/** How the polygons of a room, a building or a model's part answer a trial. */
final class SolidContact {
  private static final int MAX_PUSHES = 20;

  final Mounting mounting = new Mounting();

  private final Trial trial;
  private final Stride stride;
  private final TreeSearch search;
  private final Vector normal = new Vector();
  private final Vector start = new Vector();

  SolidContact(Trial trial, Stride stride) {
    this.trial = trial;
    this.stride = stride;
    search = new TreeSearch(trial);
  }

  /** Takes a solid that lies as {@link #mounting} says. */
  Outcome meet(Solid solid, boolean filled) {
    mounting.up(search.up);
    return switch (trial.question) {
      case FIT ->
          isInMatter(solid, 0, filled) || (trial.hull.count > 1 && isInMatter(solid, 1, filled))
              ? Outcome.BLOCKED
              : Outcome.CLEAR;
      case EMERGE -> emerge(solid, filled);
      case FOOTHOLD -> aim(0).find(For.FOOTHOLD, solid, false) ? Outcome.BLOCKED : Outcome.CLEAR;
      case FLOOR -> {
        search.movement.set(search.up).scale(-trial.span * trial.spanLeft / mounting.scale);
        yield lift(solid);
      }
      case LAND -> {
        followStep();
        yield lift(solid);
      }
      case MOVE -> {
        followStep();
        yield trial.grounded ? walkInto(solid) : flyInto(solid);
      }
    };
  }

  private TreeSearch aim(int sphere) {
    mounting.inward(trial.centres[sphere], search.centre);
    search.radius = trial.hull.radii[sphere] / mounting.scale;
    return search;
  }

  private void followStep() {
    mounting
        .rotation
        .undo(search.movement.set(trial.at).subtract(trial.from))
        .scale(1 / mounting.scale);
  }

  private Vector normalFound(Solid solid) {
    return mounting.normalOf(solid, search.polygon, normal);
  }

  private boolean isInMatter(Solid solid, int sphere, boolean filled) {
    return aim(sphere).find(For.MATTER, solid, filled) || search.buried;
  }

  private Outcome lift(Solid solid) {
    start.set(aim(0).centre);
    search.find(For.FLOOR, solid, false);
    if (search.polygon == TreeSearch.NONE) {
      return Outcome.CLEAR;
    }
    trial.shift(mounting.rotation.apply(start.subtract(search.centre)), -mounting.scale);
    normalFound(solid);
    trial.floor.touch(
        normal.x,
        normal.y,
        normal.z,
        solid.polygonPlanes().get(search.polygon * 4 + 3) * mounting.scale
            - normal.dot(mounting.origin),
        false);
    stride.ledge.set(solid, search.polygon, mounting, search);
    return Outcome.MOVED;
  }

  /** The feet try to step onto what they meet, and the head slides along it. */
  private Outcome walkInto(Solid solid) {
    if (aim(0).find(For.WALL, solid, false)) {
      return stride.stepUpOrSlide(normalFound(solid));
    }
    if (trial.hull.count > 1) {
      int atFeet = search.polygon;
      if (aim(1).find(For.WALL, solid, false)) {
        return trial.slideAlong(normalFound(solid));
      }
      boolean atHead = search.polygon != TreeSearch.NONE;
      if (atHead || atFeet != TreeSearch.NONE) {
        stride.noteBackFace(
            mounting.normalOf(solid, atHead ? search.polygon : atFeet, normal).scale(-1), !atHead);
      }
    }
    return Outcome.CLEAR;
  }

  private Outcome flyInto(Solid solid) {
    for (int sphere = 0; sphere < trial.hull.count; sphere++) {
      aim(sphere).find(For.WALL, solid, false);
      if (search.polygon != TreeSearch.NONE) {
        return stride.flyInto(normalFound(solid), sphere);
      }
    }
    return Outcome.CLEAR;
  }

  /**
   * Pushes the body out through the nearest polygon, looking farther each time that none is in
   * reach.
   */
  private Outcome emerge(Solid solid, boolean filled) {
    float widening = 1;
    for (int pushes = 0; pushes < MAX_PUSHES; pushes++) {
      int sphere = 0;
      while (sphere < trial.hull.count && !isInMatter(solid, sphere, filled)) {
        sphere++;
      }
      if (sphere == trial.hull.count) {
        return pushes == 0 ? Outcome.CLEAR : Outcome.MOVED;
      }
      float radius = search.radius;
      search.radius *= widening;
      if (search.find(For.MATTER, solid, filled)) {
        float height =
            Polygons.heightOver(solid.polygonPlanes(), search.polygon * 4, search.centre);
        trial.shift(normalFound(solid), (radius - height) * mounting.scale);
      } else {
        widening *= 2;
      }
    }
    return Outcome.BLOCKED;
  }
}
