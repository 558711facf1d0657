package acrecall.sandbox.world;

import acrecall.protocol.movement.MotionCommand;
import acrecall.protocol.movement.MoveToFlag;
import acrecall.protocol.movement.MoveToRules;
import acrecall.protocol.movement.MovementOrder;
import acrecall.protocol.space.Place;
import acrecall.protocol.space.Position;
import acrecall.sandbox.sample.SampleIds;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Walks a creature round its waypoints: a move-to order for each leg, and its position once a
 * second, as in retail.
 */
public final class Wanderer {
  private static final double TURN_RADIANS_A_SECOND = 1.5;
  private static final float PERSON_WALK = 3.12f;
  private static final int WALKING =
      MoveToFlag.CAN_WALK
          | MoveToFlag.MOVE_TOWARDS
          | MoveToFlag.SET_HOLD_KEY
          | MoveToFlag.MODIFY_RAW_STATE
          | MoveToFlag.MODIFY_INTERPRETED_STATE
          | MoveToFlag.CANCEL_MOVE_TO
          | MoveToFlag.STOP_COMPLETELY;

  private final Figure figure;
  private final List<Position> route;
  private final float pace;
  private int waypoint;
  private @Nullable Position from;
  private long setOffMicros;
  private long arrivalMicros;
  private long reportMicros;

  /** The pace scales its walking and its turning. */
  public Wanderer(Figure figure, List<Position> route, int start, float pace) {
    this.figure = figure;
    this.route = route;
    this.pace = pace;
    waypoint = (start + 1) % route.size();
  }

  public void advance(Realm realm) {
    long now = realm.micros();
    if (now < figure.detainedUntilMicros || !realm.holds(figure)) {
      if (from != null && figure.movement.order() instanceof MovementOrder.MoveToPlace) {
        realm.tell(figure, figure.hold(MotionCommand.READY));
        realm.tell(figure, figure.moveTo(figure.place(), true));
      }
      from = null;
    } else if (from == null) {
      setOff(realm);
    } else if (now >= setOffMicros) {
      figure.position =
          Places.between(
              from,
              route.get(waypoint),
              Math.min(1, (now - setOffMicros + 1.0) / (arrivalMicros - setOffMicros + 1)));
      if (now >= arrivalMicros) {
        waypoint = (waypoint + 1) % route.size();
        setOff(realm);
      } else if (now >= reportMicros) {
        report(realm);
      }
    }
  }

  private void setOff(Realm realm) {
    Position here = figure.place();
    Position goal = route.get(waypoint);
    double turning =
        Math.abs(
                StrictMath.IEEEremainder(
                    Places.bearing(here, goal) - Places.heading(here), Math.TAU))
            / TURN_RADIANS_A_SECOND
            / pace;
    from = here;
    setOffMicros = realm.microsIn(turning);
    arrivalMicros =
        realm.microsIn(
            turning
                + Places.metresApart(here, goal)
                    / pace
                    / (figure.weenie.isBeast() ? SampleIds.BEAST_WALK : PERSON_WALK));
    report(realm);
    realm.tell(
        figure,
        figure.order(
            new MovementOrder.MoveToPlace(
                new Place(goal.cell(), goal.origin()),
                new MoveToRules(WALKING, 0.1f, 0, Float.MAX_VALUE, pace, 15, 0),
                1)));
  }

  private void report(Realm realm) {
    reportMicros = realm.microsIn(1);
    realm.tell(figure, figure.moveTo(figure.place(), true));
  }
}
