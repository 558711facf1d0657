package acrecall.sim.activity;

import acrecall.codec.Bytes;
import acrecall.codec.state.State;
import acrecall.codec.state.Tracked;
import acrecall.sim.event.Event;
import org.jspecify.annotations.Nullable;

/** What the player is waiting for besides the pending request, and until which tick. */
@State
public final class ServerWaits extends Tracked {
  private static final int NEVER = 0;

  /** The longest pick-up motion in retail's captures takes 1.1 s. */
  private static final int MAX_PICKUP_TICKS = 2 * Event.TICKS_PER_SECOND;

  /** After a lost packet, the orders to bend down and to stand up can arrive together. */
  private static final int MIN_PICKUP_TICKS = Event.TICKS_PER_SECOND / 2;

  private static final int MARGIN_TICKS = 3;

  /** When to give up on an attack that the server may still be repeating. */
  long attackDeadline = NEVER;

  /** When to give up on a move-to order of the server's. */
  long moveToDeadline = NEVER;

  /** When the server ordered the pick-up motion that the player is in. */
  long pickupTick = NEVER;

  /** When the player will have stood up from a pick-up. */
  long standingTick = NEVER;

  /** The pending request, if it is not to be sent until then. */
  @Nullable Bytes delayedRequest;

  /** The pending request is a use of a vendor, which is done but for its stock. */
  boolean awaitingStock;

  @Nullable Long pingTick;

  /** Whether the last request to a vendor was a sale, rather than a purchase. */
  boolean selling;

  public boolean isAttacking() {
    return attackDeadline != NEVER;
  }

  public boolean isAttackOverdue(long tick) {
    return isAttacking() && tick >= attackDeadline;
  }

  public void awaitAttack(long deadline) {
    attackDeadline = deadline;
    changed();
  }

  public void endAttack() {
    awaitAttack(NEVER);
  }

  public boolean isMoveToOverdue(long tick) {
    return moveToDeadline != NEVER && tick >= moveToDeadline;
  }

  public void awaitMoveTo(long deadline) {
    moveToDeadline = deadline;
    changed();
  }

  public void endMoveTo() {
    awaitMoveTo(NEVER);
  }

  public void beginPickup(long tick) {
    pickupTick = tick;
    standingTick = tick + 2 * MAX_PICKUP_TICKS;
    changed();
  }

  /** ACE takes as long to stand up as it took to bend down, and says nothing when it has. */
  public void endPickup(long tick) {
    if (pickupTick != NEVER) {
      standingTick =
          Math.min(
              standingTick,
              tick
                  + Math.clamp(tick - pickupTick, MIN_PICKUP_TICKS, MAX_PICKUP_TICKS)
                  + MARGIN_TICKS);
      pickupTick = NEVER;
      changed();
    }
  }

  public boolean isStandingUp(long tick) {
    return tick < standingTick;
  }

  public @Nullable Bytes delayedRequest() {
    return delayedRequest;
  }

  public void setDelayedRequest(@Nullable Bytes request) {
    delayedRequest = request;
    changed();
  }

  public boolean isAwaitingStock() {
    return awaitingStock;
  }

  public void setAwaitingStock(boolean awaiting) {
    awaitingStock = awaiting;
    changed();
  }

  public boolean isSelling() {
    return selling;
  }

  public void setSelling(boolean sale) {
    selling = sale;
    changed();
  }

  /** When the player's unanswered ping was sent. */
  public @Nullable Long pingTick() {
    return pingTick;
  }

  public void setPingTick(@Nullable Long tick) {
    pingTick = tick;
    changed();
  }
}
