package acrecall.sim.movement;

import static java.util.Objects.requireNonNull;

import acrecall.protocol.movement.MotionCommand;
import acrecall.protocol.movement.MoveToFlag;
import acrecall.protocol.movement.MoveToRules;
import acrecall.protocol.movement.MovementOrder;
import acrecall.sim.motion.Intent;
import acrecall.sim.movement.Errand.Leg;
import acrecall.sim.space.Rotation;
import acrecall.sim.space.Spot;
import acrecall.sim.space.Vector;
import org.jspecify.annotations.Nullable;

/** Turns an errand into the motions that carry it out, a tick at a time. */
final class Pursuit {
  private static final float HALF_TURN = (float) StrictMath.PI;
  private static final float DEGREE = HALF_TURN / 180;
  private static final float OFF_COURSE = 20 * DEGREE;
  private static final float PLAIN_SLOPE = (float) StrictMath.tan(OFF_COURSE - DEGREE / 2);

  /** A goal that is this near, and now behind, has been passed within one tick. */
  private static final float PASSED_METRES = 1;

  private final Cast cast;
  private final Spot goal = new Spot();
  private final Spot start = new Spot();
  private final Vector way = new Vector();

  Pursuit(Cast cast) {
    this.cast = cast;
  }

  void pursue(Actor actor, Conduct conduct, Errand errand) {
    Actor target = cast.placed(errand.target);
    if (target != null) {
      goal.set(target.body.spot);
    } else if (errand.hasPlace) {
      errand.copyPlaceTo(goal);
    }
    boolean hasGoal = target != null || errand.hasPlace;
    if (target == actor
        || (hasGoal && !(actor.body.spot.towards(goal, way).lengthSquared() < Float.MAX_VALUE))) {
      finish(actor, conduct, 0);
      return;
    }
    switch (errand.leg) {
      case SETTING_OUT -> setOut(actor, conduct, errand, target);
      case FACING_THE_WAY -> {
        if (turn(actor, conduct, errand)) {
          errand.begin(Leg.GOING, 0, errand.retreating);
          go(actor, conduct, errand, target);
        }
      }
      case GOING -> go(actor, conduct, errand, target);
      case FACING_AT_LAST -> {
        if (turn(actor, conduct, errand)) {
          finish(actor, conduct, stickTarget(errand, target));
        }
      }
    }
  }

  private void setOut(Actor actor, Conduct conduct, Errand errand, @Nullable Actor target) {
    MoveToRules rules = errand.moveRules;
    if (rules == null) {
      float heading =
          errand.order instanceof MovementOrder.TurnToObject turn
              ? target != null ? way.heading() : turn.heading() * DEGREE
              : ((MovementOrder.TurnToHeading) errand.order).rules().heading() * DEGREE;
      errand.begin(Leg.FACING_AT_LAST, heading, false);
      return;
    }
    float metres = metres(actor, rules, target);
    boolean away = has(rules, MoveToFlag.MOVE_AWAY) && metres < rules.minDistance();
    if (away || (!onlyFlees(rules) && metres > rules.distanceToObject())) {
      errand.begin(Leg.FACING_THE_WAY, course(rules), away);
    } else {
      arrive(actor, conduct, errand, target);
    }
  }

  private void go(Actor actor, Conduct conduct, Errand errand, @Nullable Actor target) {
    MoveToRules rules = requireNonNull(errand.moveRules);
    Intent intent = conduct.intent;
    float metres = metres(actor, rules, target);
    float off =
        intent.turnSpeed == 0 && isPlainlyOnCourse(actor, rules)
            ? 0
            : Rotation.shortest(course(rules) - actor.body.spot.rotation.heading());
    boolean passed =
        way.x * way.x + way.y * way.y < PASSED_METRES * PASSED_METRES
            && Math.abs(off) > HALF_TURN / 2;
    if (errand.retreating
        ? metres >= rules.minDistance()
        : metres <= rules.distanceToObject() || passed) {
      arrive(actor, conduct, errand, target);
      return;
    }
    if (rules.failDistance() < Float.MAX_VALUE
        && start.set(errand.start).distance(actor.body.spot) > rules.failDistance()) {
      finish(actor, conduct, 0);
      return;
    }
    if (intent.forward == MotionCommand.READY) {
      intent.go(
          errand.retreating && !onlyFlees(rules)
              ? MotionCommand.WALK_BACKWARDS
              : MotionCommand.WALK_FORWARD,
          errand.speed());
      if (has(rules, MoveToFlag.CAN_RUN)
          && (has(rules, MoveToFlag.CAN_CHARGE)
              || !has(rules, MoveToFlag.CAN_WALK)
              || metres - rules.distanceToObject() > rules.walkRunThreshold())) {
        intent.hurry(conduct.runRate);
      }
      conduct.refresh(actor.table);
    }
    if (Math.abs(off) > OFF_COURSE) {
      setTurn(
          actor,
          conduct,
          Math.signum(off)
              * errand.speed()
              * (intent.forward == MotionCommand.RUN_FORWARD ? Intent.RUNNING_TURN : 1));
    } else if (intent.turnSpeed != 0) {
      actor.body.face(course(rules));
      setTurn(actor, conduct, 0);
    }
  }

  private void arrive(Actor actor, Conduct conduct, Errand errand, @Nullable Actor target) {
    MoveToRules rules = requireNonNull(errand.moveRules);
    if (has(rules, MoveToFlag.USE_FINAL_HEADING)) {
      conduct.intent.stop();
      conduct.refresh(actor.table);
      errand.begin(
          Leg.FACING_AT_LAST,
          rules.heading() * DEGREE + (target == null ? 0 : way.heading()),
          false);
    } else {
      finish(actor, conduct, stickTarget(errand, target));
    }
  }

  /** Says whether the heading has been reached. A turn waits for any action to end. */
  private static boolean turn(Actor actor, Conduct conduct, Errand errand) {
    float off = Rotation.shortest(errand.heading - actor.body.spot.rotation.heading());
    float turning = conduct.intent.turnSpeed;
    float rate = conduct.gait.turnRate();
    if (turning == 0
        ? Math.abs(off) < Vector.EPSILON
        : off * turning < 0 || rate == 0 || Math.abs(off) <= rate * Mover.SECONDS) {
      actor.body.face(errand.heading);
      setTurn(actor, conduct, 0);
      return true;
    }
    if (turning == 0 && !conduct.gait.isBusy()) {
      setTurn(
          actor,
          conduct,
          Math.signum(off) * errand.speed() * (actor.isOwn ? Intent.RUNNING_TURN : 1));
    }
    return false;
  }

  private static void setTurn(Actor actor, Conduct conduct, float speed) {
    if (conduct.intent.turnSpeed != speed) {
      conduct.intent.turnSpeed = speed;
      conduct.refresh(actor.table);
    }
  }

  private static void finish(Actor actor, Conduct conduct, int stickTo) {
    conduct.interrupt(actor.table);
    conduct.stickTo(stickTo);
  }

  private static int stickTarget(Errand errand, @Nullable Actor target) {
    MoveToRules rules = errand.moveRules;
    return target != null && rules != null && has(rules, MoveToFlag.STICKY) ? target.id : 0;
  }

  /** Spares two arc tangents for a body that is well within {@link #OFF_COURSE} of its goal. */
  private boolean isPlainlyOnCourse(Actor actor, MoveToRules rules) {
    Rotation facing = actor.body.spot.rotation;
    float east = facing.aheadEast();
    float north = facing.aheadNorth();
    return !onlyFlees(rules)
        && Math.abs(east * way.y - north * way.x) < PLAIN_SLOPE * (east * way.x + north * way.y);
  }

  private float course(MoveToRules rules) {
    return way.heading() + (onlyFlees(rules) ? HALF_TURN : 0);
  }

  /**
   * Between the two bodies' cylinders where the rules say so, and otherwise between their origins.
   */
  private float metres(Actor actor, MoveToRules rules, @Nullable Actor target) {
    if (!has(rules, MoveToFlag.USE_SPHERES)) {
      return way.length();
    }
    float apart = way.length() - actor.radius - (target == null ? 0 : target.radius);
    float clear = way.z >= 0 ? way.z - actor.height : -way.z - (target == null ? 0 : target.height);
    return apart > 0 && clear > 0 ? (float) StrictMath.sqrt(apart * apart + clear * clear) : apart;
  }

  private static boolean onlyFlees(MoveToRules rules) {
    return has(rules, MoveToFlag.MOVE_AWAY) && !has(rules, MoveToFlag.MOVE_TOWARDS);
  }

  private static boolean has(MoveToRules rules, int flag) {
    return (rules.flags() & flag) != 0;
  }
}
