package acrecall.sim.movement;

import acrecall.codec.meaning.ObjectId;
import acrecall.codec.state.State;
import acrecall.codec.state.Tracked;
import acrecall.protocol.movement.HeldMotions;
import acrecall.protocol.movement.MotionAction;
import acrecall.protocol.movement.MotionCommand;
import acrecall.protocol.movement.MotionIndex;
import acrecall.protocol.movement.Movement;
import acrecall.protocol.movement.MovementFlag;
import acrecall.protocol.movement.MovementOrder;
import acrecall.sim.event.Event;
import acrecall.sim.motion.Gait;
import acrecall.sim.motion.Intent;
import acrecall.sim.motion.MotionKinds;
import acrecall.sim.motion.Repertoire;
import acrecall.sim.objects.Sequences;
import acrecall.sim.space.Spot;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One object's orders, and the gait that carries them out. Players and creatures have the same. */
@State
public final class Conduct extends Tracked {
  private static final int STICK_TICKS = Event.TICKS_PER_SECOND;
  private static final int STAMP_RANGE = 0x8000;

  final Intent intent = new Intent();
  final Gait gait = new Gait();
  @Nullable Errand errand;
  @ObjectId int stuckTo;
  int stuckTicks;

  /** It is charging a standing long jump. */
  boolean coiled;

  boolean airborne;
  float runRate = 1;
  int movementSequence = Sequences.NONE;
  int serverControlSequence;
  int actionStamp;

  /** For reading only. */
  public Intent intent() {
    return intent;
  }

  /** For reading only. */
  public Gait gait() {
    return gait;
  }

  /** Whether it is walking or turning to a goal that the server gave it. */
  public boolean isOnErrand() {
    return errand != null;
  }

  public int stuckTo() {
    return stuckTo;
  }

  public boolean isCoiled() {
    return coiled;
  }

  public float runRate() {
    return runRate;
  }

  public int serverControlSequence() {
    return serverControlSequence;
  }

  /**
   * Takes an order's sequences, unless a later order has come. A description may repeat the last.
   */
  public boolean accepts(int movement, int serverControl, boolean described) {
    if (movementSequence != Sequences.NONE
        && (!(Sequences.isNewer(movement, movementSequence)
                || (described && movement == movementSequence))
            || Sequences.isNewer(serverControlSequence, serverControl))) {
      return false;
    }
    movementSequence = movement;
    assumeControlSequence(serverControl);
    return true;
  }

  public void assumeControlSequence(int serverControl) {
    serverControlSequence = serverControl;
    changed();
  }

  /** For a player whose description was never seen. */
  public void assumeStance(int stance) {
    intent.stance = stance;
    changed();
  }

  /** Carries out an order of the server's. */
  public void obey(Movement order, Spot spot, @Nullable Repertoire table) {
    release();
    int stance = MotionIndex.command(order.stance());
    if (order.order() instanceof MovementOrder.Motions motions) {
      stance = motions.stance() == null ? stance : MotionIndex.command(motions.stance());
      intent.take(motions);
      coiled = (order.flags() & MovementFlag.STANDING_LONG_JUMP) != 0;
      runRate =
          intent.forward == MotionCommand.RUN_FORWARD && intent.forwardSpeed > 0
              ? intent.forwardSpeed
              : runRate;
      if (order.stickTo() != null) {
        stickTo(order.stickTo());
      }
    } else {
      intent.stop();
      errand = new Errand(order.order(), spot.toPosition());
      runRate = Errand.runRateOf(order.order(), runRate);
    }
    intent.stance = MotionKinds.isStance(stance) ? stance : intent.stance;
    act(
        order.order() instanceof MovementOrder.Motions motions ? motions.actions() : List.of(),
        table);
  }

  /** Does what the player's keys ask, whatever the server had ordered. */
  public void steer(HeldMotions held, boolean longJump, @Nullable Repertoire table) {
    release();
    intent.take(held, runRate);
    coiled = longJump;
    takeUpIntent(table);
    held.actions()
        .forEach(
            action ->
                perform(MotionIndex.command(action.index()), Intent.sane(action.speed()), table));
  }

  /** Takes a new run rate, and keeps to the player's keys at it if they are in control. */
  public void setRunRate(float rate, @Nullable HeldMotions held, @Nullable Repertoire table) {
    if (rate != runRate && rate > 0) {
      runRate = rate;
      changed();
      if (held != null) {
        intent.take(held, rate);
        intent.forward =
            MotionKinds.isAction(intent.forward) ? MotionCommand.READY : intent.forward;
        refresh(table);
      }
    }
  }

  /** Stops any move-to and sticking, as a teleport and a jump do. */
  public void interrupt(@Nullable Repertoire table) {
    release();
    refresh(table);
  }

  /** Starts out already doing what it was told. */
  public void appear(@Nullable Repertoire table) {
    refresh(table);
    gait.skipLinks();
  }

  boolean isIdle() {
    return errand == null && stuckTo == 0 && !airborne;
  }

  /** Metres a second. */
  float topSpeed() {
    return Intent.RUN_METRES * runRate;
  }

  void stickTo(int target) {
    stuckTo = target;
    stuckTicks = target == 0 ? 0 : STICK_TICKS;
    changed();
  }

  void countStickTick() {
    stuckTo = --stuckTicks == 0 ? 0 : stuckTo;
    changed();
  }

  void setAirborne(boolean now, @Nullable Repertoire table) {
    airborne = now;
    gait.skipLinks();
    refresh(table);
  }

  /** Call it after changing the intent. */
  void refresh(@Nullable Repertoire table) {
    gait.follow(
        intent,
        airborne ? Gait.Freedom.AIRBORNE : coiled ? Gait.Freedom.COILED : Gait.Freedom.FULL,
        table);
    changed();
  }

  private void release() {
    if (errand != null) {
      intent.stop();
    }
    errand = null;
    coiled = false;
    stickTo(0);
  }

  /** Each action is sent again with later orders, and its stamp tells whether it is new. */
  private void act(List<MotionAction> actions, @Nullable Repertoire table) {
    takeUpIntent(table);
    for (MotionAction action : actions) {
      int ahead = Math.floorMod(action.sequence() - actionStamp, STAMP_RANGE);
      if (ahead != 0 && ahead < STAMP_RANGE / 2) {
        actionStamp = action.sequence();
        perform(MotionIndex.command(action.index()), Intent.sane(action.speed()), table);
      }
    }
  }

  /** ACE names swings and emotes where the held motion belongs. */
  private void takeUpIntent(@Nullable Repertoire table) {
    int named = intent.forward;
    float speed = intent.forwardSpeed;
    if (MotionKinds.isAction(named)) {
      intent.go(MotionCommand.READY, 1);
    }
    refresh(table);
    perform(named, speed, table);
  }

  private void perform(int action, float speed, @Nullable Repertoire table) {
    if (table != null && MotionKinds.isAction(action)) {
      gait.perform(action, speed, table);
    }
  }
}
