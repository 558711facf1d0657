package acrecall.sim.animation;

import acrecall.codec.annotations.Named;
import acrecall.codec.state.State;
import acrecall.protocol.movement.HeldMotions;
import acrecall.protocol.movement.HoldKey;
import acrecall.protocol.movement.MotionCommand;
import acrecall.protocol.movement.MotionIndex;
import acrecall.protocol.movement.MovementOrder;
import java.util.Objects;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * The motions that a body holds. A speed of 0 is none, and a negative one goes back or to the left.
 */
@State
public final class MotionState implements MotionStateView {
  private static final float WALK_METRES = 3.12f;

  /** A person's walk animation covers less ground than the nominal speed says. */
  private static final float WALK_CYCLE_METRES = 2.602f;

  /** The magic stance runs at 3.84 m/s, and a capture shows its sidestep in the usual ratio. */
  private static final float MAGIC_STANCE_SHARE = 0.96f;

  private static final float SIDESTEP_METRES = 1.25f;

  private static final float BACKWARD_SHARE = 0.65f;
  private static final float SIDESTEP_SHARE = 0.5f * (WALK_METRES / SIDESTEP_METRES);
  private static final float MAX_SIDESTEP_SPEED = 3;
  private static final float MAX_SPEED = 1000;

  /** Metres a second at a run rate of 1. */
  public static final float RUN_METRES = 4;

  /** Radians a second at a speed of 1. */
  public static final float TURN_RADIANS = 1.5f;

  public static final float RUNNING_TURN = 1.5f;

  public @Named(MotionCommand.class) int stance = MotionCommand.NON_COMBAT;
  public @Named(MotionCommand.class) int forward = MotionCommand.READY;
  public float forwardSpeed = 1;
  public float sidestepSpeed;
  public float turnSpeed;

  /** A speed from the wire, which may be absent or no number. */
  public static float sanitised(@Nullable Float speed) {
    return speed == null || !(Math.abs(speed) < MAX_SPEED) ? 1 : speed;
  }

  public void stop() {
    go(MotionCommand.READY, 1);
    sidestepSpeed = 0;
    turnSpeed = 0;
  }

  /** Going backward is walking in reverse. */
  public void go(int motion, float speed) {
    boolean back = motion == MotionCommand.WALK_BACKWARDS;
    forward = back ? MotionCommand.WALK_FORWARD : motion;
    forwardSpeed = back ? speed * -BACKWARD_SHARE : speed;
  }

  /** Turns a walk into a run. Backward it stays a walk, only faster. */
  public void run(float runRate) {
    if (forward == MotionCommand.WALK_FORWARD) {
      forward = forwardSpeed > 0 ? MotionCommand.RUN_FORWARD : forward;
      forwardSpeed *= runRate;
    }
  }

  /** Copies the motions of a server's order. */
  public void take(MovementOrder.Motions order) {
    int motion = order.forward() == null ? 0 : MotionIndex.command(order.forward());
    go(motion == 0 ? MotionCommand.READY : motion, sanitised(order.forwardSpeed()));
    sidestepSpeed = signed(order.sidestep(), MotionCommand.SIDE_STEP_LEFT, order.sidestepSpeed());
    turnSpeed = signed(order.turn(), MotionCommand.TURN_LEFT, order.turnSpeed());
  }

  /** Sets the motions from a player's held keys. */
  public void take(HeldMotions held, float runRate) {
    stance = Objects.requireNonNullElse(held.stance(), MotionCommand.NON_COMBAT);
    go(
        Objects.requireNonNullElse(held.forward(), MotionCommand.READY),
        sanitised(held.forwardSpeed()));
    if (runs(held, held.forwardHoldKey())) {
      run(runRate);
    }
    sidestepSpeed =
        SIDESTEP_SHARE
            * signed(held.sidestep(), MotionCommand.SIDE_STEP_LEFT, held.sidestepSpeed());
    if (runs(held, held.sidestepHoldKey())) {
      sidestepSpeed = Math.clamp(sidestepSpeed * runRate, -MAX_SIDESTEP_SPEED, MAX_SIDESTEP_SPEED);
    }
    turnSpeed =
        signed(held.turn(), MotionCommand.TURN_LEFT, held.turnSpeed())
            * (runs(held, held.turnHoldKey()) ? RUNNING_TURN : 1);
  }

  @Override
  public int stance() {
    return stance;
  }

  @Override
  public int forward() {
    return forward;
  }

  @Override
  public boolean isStill() {
    return forward == MotionCommand.READY && sidestepSpeed == 0 && turnSpeed == 0;
  }

  @Override
  public boolean isMovingOrTurning() {
    return forward == MotionCommand.WALK_FORWARD
        || forward == MotionCommand.RUN_FORWARD
        || sidestepSpeed != 0
        || turnSpeed != 0;
  }

  @Override
  public Vector3f nominalVelocity(Vector3f into) {
    return velocity(WALK_METRES, RUN_METRES, into);
  }

  @Override
  public Vector3f groundVelocity(Vector3f into) {
    float share = stance == MotionCommand.MAGIC ? MAGIC_STANCE_SHARE : 1;
    return velocity(WALK_CYCLE_METRES, RUN_METRES * share, into).mul(share, 1, 1);
  }

  private Vector3f velocity(float walkMetres, float runMetres, Vector3f into) {
    float metres =
        forward == MotionCommand.RUN_FORWARD
            ? runMetres
            : forward == MotionCommand.WALK_FORWARD ? walkMetres : 0;
    return into.set(SIDESTEP_METRES * sidestepSpeed, metres == 0 ? 0 : metres * forwardSpeed, 0);
  }

  /** Radians a second, anticlockwise. */
  float nominalSpin() {
    return -TURN_RADIANS * turnSpeed;
  }

  private static boolean runs(HeldMotions held, @Nullable Integer ownKey) {
    Integer key = ownKey == null || ownKey == HoldKey.DEFAULT ? held.holdKey() : ownKey;
    return key != null && key == HoldKey.RUN;
  }

  private static float signed(@Nullable Integer motion, int leftward, @Nullable Float speed) {
    if (motion == null || motion == 0) {
      return 0;
    }
    return MotionIndex.of(motion) == MotionIndex.of(leftward)
        ? -sanitised(speed)
        : sanitised(speed);
  }
}
