package acrecall.sim.movement;

import static java.util.Objects.requireNonNull;

import acrecall.content.math.DeterministicTrig;
import acrecall.content.math.Quaternions;
import acrecall.content.math.Vectors;
import acrecall.protocol.movement.MotionCommand;
import acrecall.protocol.movement.MoveToFlag;
import acrecall.protocol.movement.MoveToParameters;
import acrecall.protocol.movement.MovementOrder;
import acrecall.sim.animation.MotionState;
import acrecall.sim.animation.MotionTableIndex;
import acrecall.sim.math.CellTransform;
import acrecall.sim.movement.MoveToOrder.Leg;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Steers an object along a {@link MoveToOrder} by choosing its motions each tick. */
final class MoveToSteering {
  private static final float HALF_TURN = (float) StrictMath.PI;
  private static final float DEGREE = HALF_TURN / 180;
  private static final float OFF_COURSE = 20 * DEGREE;
  private static final float PLAIN_SLOPE = (float) StrictMath.tan(OFF_COURSE - DEGREE / 2);

  /** A goal that is this near, and now behind, has been passed within one tick. */
  private static final float PASSED_METRES = 1;

  private final MovementSystem movement;

  private final CellTransform start = new CellTransform();
  private final Vector3f way = new Vector3f();

  MoveToSteering(MovementSystem movement) {
    this.movement = movement;
  }

  void steer(MovingObject actor, MovementManager controller, MoveToOrder moveTo) {
    MovingObject target = movement.placed(moveTo.target);
    CellTransform goal = target != null ? target.body.spot : moveTo.place;
    if (target == actor
        || (goal != null
            && !(Vectors.lengthSquared(actor.body.spot.towards(goal, way)) < Float.MAX_VALUE))) {
      finish(actor, controller, 0);
      return;
    }
    switch (moveTo.leg) {
      case SETTING_OUT -> startMove(actor, controller, moveTo, target);
      case FACING_THE_WAY -> {
        if (turn(actor, controller, moveTo)) {
          moveTo.begin(Leg.GOING, 0, moveTo.retreating);
          go(actor, controller, moveTo, target);
        }
      }
      case GOING -> go(actor, controller, moveTo, target);
      case FACING_AT_LAST -> {
        if (turn(actor, controller, moveTo)) {
          finish(actor, controller, stickTarget(moveTo, target));
        }
      }
    }
  }

  private void startMove(
      MovingObject actor,
      MovementManager controller,
      MoveToOrder moveTo,
      @Nullable MovingObject target) {
    MoveToParameters rules = moveTo.moveRules;
    if (rules == null) {
      float heading =
          moveTo.order instanceof MovementOrder.TurnToObject turn
              ? target != null ? Vectors.heading(way) : turn.heading() * DEGREE
              : ((MovementOrder.TurnToHeading) moveTo.order).rules().heading() * DEGREE;
      moveTo.begin(Leg.FACING_AT_LAST, heading, false);
      return;
    }
    float metres = metres(actor, rules, target);
    boolean away = has(rules, MoveToFlag.MOVE_AWAY) && metres < rules.minDistance();
    if (away || (!onlyFlees(rules) && metres > rules.distanceToObject())) {
      moveTo.begin(Leg.FACING_THE_WAY, course(rules), away);
    } else {
      arrive(actor, controller, moveTo, target);
    }
  }

  private void go(
      MovingObject actor,
      MovementManager controller,
      MoveToOrder moveTo,
      @Nullable MovingObject target) {
    MoveToParameters rules = requireNonNull(moveTo.moveRules);
    MotionState intent = controller.intent;
    float metres = metres(actor, rules, target);
    float off =
        intent.turnSpeed == 0 && isClearlyOnCourse(actor, rules)
            ? 0
            : DeterministicTrig.wrap(course(rules) - actor.headingOf(actor.body.spot.rotation));
    boolean passed =
        way.x * way.x + way.y * way.y < PASSED_METRES * PASSED_METRES
            && Math.abs(off) > HALF_TURN / 2;
    if (moveTo.retreating
        ? metres >= rules.minDistance()
        : metres <= rules.distanceToObject() || passed) {
      arrive(actor, controller, moveTo, target);
      return;
    }
    if (rules.failDistance() < Float.MAX_VALUE
        && start.set(moveTo.start).distance(actor.body.spot) > rules.failDistance()) {
      finish(actor, controller, 0);
      return;
    }
    if (intent.forward == MotionCommand.READY) {
      chooseGait(controller, moveTo, metres, actor.table);
    }
    if (Math.abs(off) > OFF_COURSE) {
      setTurn(
          actor,
          controller,
          Math.signum(off)
              * moveTo.speed()
              * (intent.forward == MotionCommand.RUN_FORWARD ? MotionState.RUNNING_TURN : 1));
    } else if (intent.turnSpeed != 0) {
      actor.body.face(course(rules));
      setTurn(actor, controller, 0);
    }
  }

  private static void chooseGait(
      MovementManager controller,
      MoveToOrder moveTo,
      float metres,
      @Nullable MotionTableIndex table) {
    MoveToParameters rules = requireNonNull(moveTo.moveRules);
    controller.intent.go(
        moveTo.retreating && !onlyFlees(rules)
            ? MotionCommand.WALK_BACKWARDS
            : MotionCommand.WALK_FORWARD,
        moveTo.speed());
    if (has(rules, MoveToFlag.CAN_RUN)
        && (has(rules, MoveToFlag.CAN_CHARGE)
            || !has(rules, MoveToFlag.CAN_WALK)
            || metres - rules.distanceToObject() > rules.walkRunThreshold())) {
      controller.intent.run(controller.runRate);
    }
    controller.refresh(table);
  }

  /** For dead reckoning: holds the gait in which the creature goes to a goal this far away. */
  static void holdTravelGait(
      MovementManager controller,
      MoveToOrder moveTo,
      float metres,
      @Nullable MotionTableIndex table) {
    controller.intent.turnSpeed = 0;
    if (controller.intent.forward == MotionCommand.READY) {
      chooseGait(controller, moveTo, metres, table);
    } else {
      controller.refresh(table);
    }
  }

  /** After dead reckoning: it goes on if it faces its goal, and otherwise stops to turn. */
  static void resume(
      MovementManager controller,
      Body body,
      @Nullable CellTransform goal,
      @Nullable MotionTableIndex table) {
    float course =
        goal == null ? Float.NaN : Vectors.heading(body.spot.towards(goal, new Vector3f()));
    boolean isOnCourse =
        Math.abs(DeterministicTrig.wrap(course - Quaternions.heading(body.spot.rotation)))
            <= OFF_COURSE;
    requireNonNull(controller.errand).begin(isOnCourse ? Leg.GOING : Leg.SETTING_OUT, 0, false);
    if (!isOnCourse) {
      controller.intent.stop();
      controller.appear(table);
    }
  }

  private void arrive(
      MovingObject actor,
      MovementManager controller,
      MoveToOrder moveTo,
      @Nullable MovingObject target) {
    MoveToParameters rules = requireNonNull(moveTo.moveRules);
    if (has(rules, MoveToFlag.USE_FINAL_HEADING)) {
      controller.intent.stop();
      controller.refresh(actor.table);
      moveTo.begin(
          Leg.FACING_AT_LAST,
          rules.heading() * DEGREE + (target == null ? 0 : Vectors.heading(way)),
          false);
    } else {
      finish(actor, controller, stickTarget(moveTo, target));
    }
  }

  /** Returns whether the heading has been reached. A turn waits for any action to end. */
  private static boolean turn(MovingObject actor, MovementManager controller, MoveToOrder moveTo) {
    float off = DeterministicTrig.wrap(moveTo.heading - actor.headingOf(actor.body.spot.rotation));
    float turning = controller.intent.turnSpeed;
    float rate = controller.gait.turnRate();
    if (turning == 0
        ? Math.abs(off) < Vectors.EPSILON
        : off * turning < 0 || rate == 0 || Math.abs(off) <= rate * MovementStep.SECONDS) {
      actor.body.face(moveTo.heading);
      setTurn(actor, controller, 0);
      return true;
    }
    if (turning == 0 && !controller.gait.isBusy()) {
      setTurn(
          actor,
          controller,
          Math.signum(off) * moveTo.speed() * (actor.isOwn ? MotionState.RUNNING_TURN : 1));
    }
    return false;
  }

  private static void setTurn(MovingObject actor, MovementManager controller, float speed) {
    if (controller.intent.turnSpeed != speed) {
      controller.intent.turnSpeed = speed;
      controller.refresh(actor.table);
    }
  }

  private static void finish(MovingObject actor, MovementManager controller, int stickTo) {
    controller.interrupt(actor.table);
    controller.stickTo(stickTo);
  }

  private static int stickTarget(MoveToOrder moveTo, @Nullable MovingObject target) {
    MoveToParameters rules = moveTo.moveRules;
    return target != null && rules != null && has(rules, MoveToFlag.STICKY) ? target.id : 0;
  }

  /** Spares two arc tangents for a body that is well within {@link #OFF_COURSE} of its goal. */
  private boolean isClearlyOnCourse(MovingObject actor, MoveToParameters rules) {
    Quaternionf facing = actor.body.spot.rotation;
    float east = Quaternions.forwardEast(facing);
    float north = Quaternions.forwardNorth(facing);
    return !onlyFlees(rules)
        && Math.abs(east * way.y - north * way.x) < PLAIN_SLOPE * (east * way.x + north * way.y);
  }

  private float course(MoveToParameters rules) {
    return Vectors.heading(way) + (onlyFlees(rules) ? HALF_TURN : 0);
  }

  /**
   * Between the two bodies' cylinders where the rules say so, and otherwise between their origins.
   */
  private float metres(MovingObject actor, MoveToParameters rules, @Nullable MovingObject target) {
    if (!has(rules, MoveToFlag.USE_SPHERES)) {
      return Vectors.length(way);
    }
    float apart = Vectors.length(way) - actor.radius - (target == null ? 0 : target.radius);
    float clear = way.z >= 0 ? way.z - actor.height : -way.z - (target == null ? 0 : target.height);
    return apart > 0 && clear > 0 ? (float) StrictMath.sqrt(apart * apart + clear * clear) : apart;
  }

  private static boolean onlyFlees(MoveToParameters rules) {
    return has(rules, MoveToFlag.MOVE_AWAY) && !has(rules, MoveToFlag.MOVE_TOWARDS);
  }

  private static boolean has(MoveToParameters rules, int flag) {
    return (rules.flags() & flag) != 0;
  }
}
