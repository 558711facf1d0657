package acrecall.sim.movement;

import acrecall.content.math.Vectors;
import acrecall.sim.math.CellTransform;
import org.joml.Vector3f;

/**
 * Overrides a body's root motion: interpolating to waypoints, sticking to a target, and limiting
 * the distance from the last server position.
 */
final class MotionConstraints {
  private static final float IDLE_METRES_A_SECOND = 7.5f;
  private static final float CATCH_UP_FACTOR = 2;
  private static final float STICK_FACTOR = 5;
  private static final float STICK_GAP_METRES = 0.3f;
  private static final float FAR_OUTDOORS = 100;
  private static final float FAR_INDOORS = 20;
  private static final float SLACK_OUTDOORS = 10;
  private static final float SLACK_INDOORS = 5;
  private static final float LEASH_OUTDOORS = 50;
  private static final float LEASH_INDOORS = 20;

  private final MovementSystem movement;

  private final Vector3f way = new Vector3f();

  MotionConstraints(MovementSystem movement) {
    this.movement = movement;
  }

  /**
   * Replaces the offset with one towards the first waypoint.
   *
   * @param unswept no sweep follows, so only a waypoint can change the body's cell
   */
  void interpolate(MovingObject actor, Waypoints waypoints, Vector3f offset, boolean unswept) {
    Body body = actor.body;
    MovementManager controller = actor.controller;
    float most =
        MovementStep.SECONDS
            * (controller == null ? IDLE_METRES_A_SECOND : CATCH_UP_FACTOR * controller.topSpeed());
    CellTransform goal = waypoints.first();
    float metres = Vectors.length(body.spot.towards(goal, way));
    boolean far = metres > (body.spot.isIndoors() ? FAR_INDOORS : FAR_OUTDOORS);
    Waypoints.Progress progress =
        far
            ? Waypoints.Progress.GIVE_UP
            : waypoints.checkProgress(metres, most, controller != null && controller.stuckTo != 0);
    if (progress == Waypoints.Progress.GIVE_UP) {
      body.put(waypoints.newest());

      offset.zero();
      return;
    }
    if (progress != Waypoints.Progress.SKIP && (controller == null || controller.errand == null)) {
      body.spot.rotation.set(goal.rotation);
    }
    if (progress == Waypoints.Progress.APPROACH) {
      offset.set(way).mul(Math.min(1, most / metres));
      return;
    }
    if (unswept && progress == Waypoints.Progress.REACHED) {
      body.spot.enter(goal.cell);
      offset.add(way);
    }
    if (waypoints.next()) {
      waypoints.measure(body.spot.distance(waypoints.first()));
    } else {
      body.waypoints = null;
    }
  }

  /** Replaces the offset with one that keeps a small gap to the target, and faces that. */
  void stick(MovingObject actor, MovementManager controller, Vector3f offset) {
    MovingObject target = movement.placed(controller.stuckTo);
    controller.countStickTick();
    if (target == null) {
      return;
    }
    actor.body.spot.towards(target.body.spot, way).z = 0;
    float gap = Vectors.length(way) - actor.radius - target.radius - STICK_GAP_METRES;
    float most = STICK_FACTOR * controller.topSpeed() * MovementStep.SECONDS;
    if (Vectors.normalise(way)) {
      offset.set(way).mul(Math.clamp(gap, -most, most));
      actor.body.face(Vectors.heading(way));
    }
  }

  /** Slows a body that has gone far without a server update, and in the end stops it. */
  static void leash(Body body, Vector3f offset) {
    float slack = body.spot.isIndoors() ? SLACK_INDOORS : SLACK_OUTDOORS;
    float length = body.spot.isIndoors() ? LEASH_INDOORS : LEASH_OUTDOORS;
    if (body.leash > slack) {
      offset.mul(Math.max(0, length - body.leash) / (length - slack));
    }
    body.leash += Vectors.length(offset);
  }
}
