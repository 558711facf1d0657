package acrecall.sandbox.world;

import acrecall.protocol.movement.MotionCommand;
import acrecall.protocol.movement.MoveToFlag;
import acrecall.protocol.movement.MoveToParameters;
import acrecall.protocol.movement.MovementOrder;
import acrecall.protocol.space.CellPoint;
import acrecall.protocol.space.Position;
import acrecall.sample.ids.SampleIds;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Walks a creature round its waypoints: a move-to order for each leg, and its position at a steady
 * rate.
 */
public final class PatrolAi {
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

  private final ServerObject entity;
  private final List<Position> route;
  private final float speedFactor;
  private final long reportEveryMicros;
  private int waypoint;
  private @Nullable Position from;
  private long legStartMicros;
  private long arrivalMicros;
  private long reportMicros;

  private double turnSign;

  /** The pace scales its walking and turning speeds. */
  public PatrolAi(
      ServerObject entity, List<Position> route, int start, float speedFactor, int reportsASecond) {
    reportEveryMicros = 1_000_000 / reportsASecond;
    this.entity = entity;
    this.route = route;
    this.speedFactor = speedFactor;
    waypoint = (start + 1) % route.size();
  }

  public void advance(ServerWorld world) {
    long now = world.micros();
    if (now < entity.patrolPausedUntilMicros || !world.contains(entity)) {
      if (from != null && entity.movement.order() instanceof MovementOrder.MoveToPlace) {
        world.broadcast(entity, entity.hold(MotionCommand.READY));
        world.broadcast(entity, entity.moveTo(entity.place(), true));
      }
      from = null;
    } else if (from == null) {
      startLeg(world);
    } else if (now < legStartMicros) {
      entity.position =
          ServerGeometry.facing(
              from,
              ServerGeometry.bearing(from, route.get(waypoint))
                  - turnSign * (legStartMicros - now) / 1e6 * TURN_RADIANS_A_SECOND * speedFactor);
      if (now >= reportMicros) {
        report(world);
      }
    } else {
      entity.position =
          ServerGeometry.interpolate(
              from,
              route.get(waypoint),
              Math.min(1, (now - legStartMicros + 1.0) / (arrivalMicros - legStartMicros + 1)));
      if (now >= arrivalMicros) {
        waypoint = (waypoint + 1) % route.size();
        startLeg(world);
      } else if (now >= reportMicros) {
        report(world);
      }
    }
  }

  private void startLeg(ServerWorld world) {
    Position here = entity.place();
    Position goal = route.get(waypoint);
    double angle =
        StrictMath.IEEEremainder(
            ServerGeometry.bearing(here, goal) - ServerGeometry.heading(here), Math.TAU);
    double turning = Math.abs(angle) / TURN_RADIANS_A_SECOND / speedFactor;
    turnSign = Math.signum(angle);
    from = here;
    legStartMicros = world.microsIn(turning);
    arrivalMicros =
        world.microsIn(
            turning
                + ServerGeometry.metresApart(here, goal)
                    / speedFactor
                    / (entity.weenie.isMonster() ? SampleIds.BEAST_WALK : PERSON_WALK));
    report(world);
    world.broadcast(
        entity,
        entity.order(
            new MovementOrder.MoveToPlace(
                new CellPoint(goal.cell(), goal.origin()),
                new MoveToParameters(WALKING, 0.1f, 0, Float.MAX_VALUE, speedFactor, 15, 0),
                1)));
  }

  private void report(ServerWorld world) {
    reportMicros = (world.micros() / reportEveryMicros + 1) * reportEveryMicros;
    world.broadcast(entity, entity.moveTo(entity.place(), true));
  }
}
