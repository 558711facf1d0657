package acrecall.sim.activity;

import acrecall.codec.annotations.Named;
import acrecall.codec.annotations.ObjectId;
import acrecall.codec.state.State;
import acrecall.codec.state.Tracked;
import acrecall.protocol.combat.CombatMode;
import acrecall.sim.event.ItemCommand;
import org.jspecify.annotations.Nullable;

/** The selection, the pending request and the combat mode. */
@State
public final class PlayerActionState extends Tracked {
  /** What ends a request. */
  public enum Answer {
    USE_DONE,
    ITEM_MOVED
  }

  /** The request that the server has yet to answer. */
  public record Request(Answer answer, @ObjectId int subject, long deadline) {}

  @ObjectId int selected;
  @Nullable Float health;
  @Nullable Float mana;

  /** The objects whose health and mana the server has been asked to send updates of. */
  @ObjectId int healthWatched;

  @ObjectId int manaWatched;
  @Nullable Request request;

  /** To be tried again once what is in its way has been put away. */
  ItemCommand.@Nullable Wield nextWield;

  @Nullable ItemBatch batch;

  @Named(CombatMode.class)
  int mode = CombatMode.PEACE;

  @ObjectId int foe;

  /** 0 for none. */
  public int selected() {
    return selected;
  }

  /** The selection's, from 0 to 1; null where it has none or the server has not said. */
  public @Nullable Float health() {
    return health;
  }

  public @Nullable Float mana() {
    return mana;
  }

  public int healthWatched() {
    return healthWatched;
  }

  public int manaWatched() {
    return manaWatched;
  }

  public boolean isBusy() {
    return request != null;
  }

  public @Nullable Request request() {
    return request;
  }

  public @Nullable ItemBatch batch() {
    return batch;
  }

  public void setBatch(@Nullable ItemBatch next) {
    batch = next;
    changed();
  }

  public int combatMode() {
    return mode;
  }

  /** What is being attacked, until the server says that the attack is over; otherwise 0. */
  public int attackTarget() {
    return foe;
  }

  public void select(int object) {
    if (object != selected) {
      selected = object;
      health = null;
      mana = null;
      changed();
    }
  }

  public void watchHealth(int object) {
    healthWatched = object;
    changed();
  }

  public void watchMana(int object) {
    manaWatched = object;
    changed();
  }

  public void setHealth(int object, float fraction) {
    if (object == selected && Float.isFinite(fraction)) {
      health = Math.clamp(fraction, 0, 1);
      changed();
    }
  }

  public void setMana(int object, float fraction) {
    if (object == selected && Float.isFinite(fraction)) {
      mana = Math.clamp(fraction, 0, 1);
      changed();
    }
  }

  public void await(Request next) {
    request = next;
    changed();
  }

  public void thenWield(ItemCommand.Wield wield) {
    nextWield = wield;
    changed();
  }

  /** Clears the pending request, and returns the wield command that was queued behind it. */
  public ItemCommand.@Nullable Wield endRequest() {
    ItemCommand.Wield next = nextWield;
    request = null;
    nextWield = null;
    changed();
    return next;
  }

  public void setMode(int next) {
    foe = next == mode ? foe : 0;
    mode = next;
    changed();
  }

  public void attack(int target) {
    foe = target;
    changed();
  }
}
