package acrecall.sim.movement;

import acrecall.codec.state.State;
import acrecall.codec.state.Tracked;
import acrecall.protocol.movement.MoveToRules;
import acrecall.protocol.movement.MovementOrder;
import acrecall.protocol.space.Place;
import acrecall.protocol.space.Position;
import acrecall.sim.motion.Intent;
import org.jspecify.annotations.Nullable;

/** An order to go or turn to a goal, and how far along it is. */
@State
final class Errand extends Tracked {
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

  Errand(MovementOrder order, Position start) {
    this.order = order;
    this.start = start;
  }

  static float runRateOf(MovementOrder order, float otherwise) {
    float rate =
        switch (order) {
          case MovementOrder.MoveToObject move -> move.runRate();
          case MovementOrder.MoveToPlace move -> move.runRate();
          default -> 0;
        };
    return rate > 0 && Intent.sane(rate) == rate ? rate : otherwise;
  }

  /** 0 where the goal is no object. */
  int target() {
    return order instanceof MovementOrder.MoveToObject move
        ? move.target()
        : order instanceof MovementOrder.TurnToObject turn ? turn.target() : 0;
  }

  /** Null for a turn. */
  @Nullable MoveToRules moveRules() {
    return order instanceof MovementOrder.MoveToObject move
        ? move.rules()
        : order instanceof MovementOrder.MoveToPlace move ? move.rules() : null;
  }

  @Nullable Place place() {
    return order instanceof MovementOrder.MoveToObject move
        ? move.place()
        : order instanceof MovementOrder.MoveToPlace move ? move.place() : null;
  }

  float speed() {
    MoveToRules rules = moveRules();
    float speed =
        rules != null
            ? rules.speed()
            : order instanceof MovementOrder.TurnToObject turn
                ? turn.rules().speed()
                : ((MovementOrder.TurnToHeading) order).rules().speed();
    return speed > 0 && speed < 100 ? speed : 1;
  }

  void begin(Leg next, float toHeading, boolean away) {
    leg = next;
    heading = Float.isFinite(toHeading) ? toHeading : 0;
    retreating = away;
    changed();
  }
}
