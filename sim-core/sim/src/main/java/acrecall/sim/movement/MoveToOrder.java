package acrecall.sim.movement;

import acrecall.codec.state.Derived;
import acrecall.codec.state.State;
import acrecall.codec.state.Tracked;
import acrecall.protocol.movement.MoveToParameters;
import acrecall.protocol.movement.MovementOrder;
import acrecall.protocol.space.CellPoint;
import acrecall.protocol.space.Position;
import acrecall.sim.animation.MotionState;
import acrecall.sim.math.CellTransform;
import org.jspecify.annotations.Nullable;

/** An order to go or turn to a goal, and its progress. */
@State
final class MoveToOrder extends Tracked {
  enum Leg {
    SETTING_OUT,
    FACING_THE_WAY,
    GOING,
    FACING_AT_LAST
  }

  final MovementOrder order;
  final Position start;
  Leg leg = Leg.SETTING_OUT;

  /** What it is turning to, in radians. */
  float heading;

  boolean retreating;

  /**
   * What every tick needs of the order, kept together. The target is 0 where the goal is no object.
   */
  @Derived final int target;

  @Derived final @Nullable CellTransform place;

  /** Null for a turn. */
  @Derived final @Nullable MoveToParameters moveRules;

  MoveToOrder(MovementOrder order, Position start) {
    this.order = order;
    this.start = start;

    switch (order) {
      case MovementOrder.MoveToObject move -> {
        target = move.target();
        place = transformOf(move.place());
        moveRules = move.rules();
      }
      case MovementOrder.MoveToPlace move -> {
        target = 0;
        place = transformOf(move.place());
        moveRules = move.rules();
      }
      default -> {
        target = order instanceof MovementOrder.TurnToObject turn ? turn.target() : 0;
        place = null;
        moveRules = null;
      }
    }
  }

  private static CellTransform transformOf(CellPoint point) {
    CellTransform transform = new CellTransform();
    transform.cell = point.cell();
    transform.origin.set(point.origin());
    return transform;
  }

  static float runRateOf(MovementOrder order, float otherwise) {
    float rate =
        switch (order) {
          case MovementOrder.MoveToObject move -> move.runRate();
          case MovementOrder.MoveToPlace move -> move.runRate();
          default -> 0;
        };
    return rate > 0 && MotionState.sanitised(rate) == rate ? rate : otherwise;
  }

  float speed() {
    MoveToParameters rules = moveRules;
    float speed =
        rules != null
            ? rules.speed()
            : order instanceof MovementOrder.TurnToObject turn
                ? turn.rules().speed()
                : ((MovementOrder.TurnToHeading) order).rules().speed();
    return speed > 0 && speed < 100 ? speed : 1;
  }

  /** How far short of its goal it stops. */
  float stopMetres() {
    return moveRules == null ? 0 : moveRules.distanceToObject();
  }

  /** The nominal rate at which it turns to face the way, in radians a second. */
  float turnRate() {
    return MotionState.TURN_RADIANS * speed();
  }

  void begin(Leg next, float toHeading, boolean away) {
    leg = next;
    heading = Float.isFinite(toHeading) ? toHeading : 0;
    retreating = away;
    changed();
  }
}
