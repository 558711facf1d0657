package acrecall.sim.movement;

import acrecall.sim.motion.Cues;
import acrecall.sim.objects.ObjectTable;
import acrecall.sim.objects.Thing;
import acrecall.sim.space.Spot;
import org.jspecify.annotations.Nullable;

/**
 * The objects that have a place, in the order of their ids. It is no part of the state: each actor
 * is made again from that, at the start of the tick after its object has changed.
 */
public final class Cast {
  /** How far the player may go before those who were left as too far away are looked at again. */
  private static final float SLACK_METRES = 8;

  private static final float DISTANT_METRES = Placing.ACTIVE_METRES + SLACK_METRES + 1;

  /** After more changes than this in one tick, all are made again. */
  private static final int MOST_CHANGES = 256;

  private final Surroundings surroundings;
  private final Mover mover;
  private final Roll roll = new Roll();

  /** Where the player was when all were last made restless. */
  private final Spot lookout = new Spot();

  private final int[] changed = new int[MOST_CHANGES];
  private int changes;
  private boolean stale = true;
  private int player;
  private @Nullable Actor own;

  /** Kept only so that the compiler cannot leave out {@link #fetchAhead}. */
  @SuppressWarnings("UnusedVariable")
  private float fetched;

  /** Is told of each object that has come to another landblock. */
  public interface Crossings {
    void crossed(int object);
  }

  public Cast(Surroundings surroundings) {
    this.surroundings = surroundings;
    surroundings.crowd.clear();
    mover = new Mover(this, surroundings);
  }

  /** The whole world has been replaced. */
  public void dismiss() {
    stale = true;
  }

  /** An object has come or gone, or has changed its nature. */
  public void recast(int id) {
    if (changes == MOST_CHANGES) {
      stale = true;
    } else if (changes == 0 || changed[changes - 1] != id) {
      changed[changes++] = id;
    }
  }

  /** An object has been moved or given an order. */
  public void stir(int id) {
    int index = roll.indexOf(id);
    if (index < 0 || roll.get(index).conduct == null) {
      recast(id);
    } else {
      roll.setRestless(index, true);
      mover.pose(roll.get(index));
      list(roll.get(index));
    }
  }

  /** Moves everything near the player on by one tick. */
  public void tick(
      ObjectTable objects,
      Positions positions,
      Motions motions,
      int playerId,
      long tick,
      Cues cues,
      Crossings crossings) {
    takeChanges(objects, positions, motions, playerId);
    followPlayer();
    fetchAhead();
    for (int i = roll.nextRestless(0); i >= 0; i = roll.nextRestless(i + 1)) {
      Actor actor = roll.get(i);
      Body body = actor.body;
      if (actor.isAtRest()) {
        roll.setRestless(i, actor.isOwn);
      } else if (own != null && isBeyond(Placing.ACTIVE_METRES, own.body.spot, body.spot)) {
        Mover.hold(body);
        roll.setRestless(i, !isBeyond(DISTANT_METRES, lookout, body.spot));
      } else {
        int landblock = body.landblock();
        mover.move(actor, tick, cues);
        list(actor);
        if (actor.isOwn) {
          followPlayer();
        }
        if (body.landblock() != landblock) {
          crossings.crossed(actor.id);
        }
      }
    }
  }

  @Nullable Actor own() {
    return own;
  }

  @Nullable Actor placed(int id) {
    int index = id == 0 ? -1 : roll.indexOf(id);
    return index < 0 ? null : roll.get(index);
  }

  private void followPlayer() {
    if (own != null && isBeyond(SLACK_METRES, lookout, own.body.spot)) {
      lookout.set(own.body.spot);
      roll.rouseAll();
    }
  }

  private static boolean isBeyond(float metres, Spot from, Spot spot) {
    return from.distanceSquared(spot) > metres * metres;
  }

  /**
   * Reads a little of each part of every actor. Where many cores share a processor, all of it has
   * left the caches since the last tick, and so short a loop waits for many parts at once.
   */
  private void fetchAhead() {
    float sum = 0;
    for (int i = roll.nextRestless(0); i >= 0; i = roll.nextRestless(i + 1)) {
      sum += roll.get(i).sample();
    }
    fetched = sum;
  }

  private void list(Actor actor) {
    if (actor.obstacle != null) {
      surroundings.crowd.place(actor.obstacle);
    }
  }

  private void takeChanges(ObjectTable objects, Positions positions, Motions motions, int next) {
    if (stale || player != next) {
      player = next;
      while (roll.size() > 0) {
        remove(roll.size() - 1);
      }
      for (int i = 0; i < objects.presentCount(); i++) {
        add(objects.presentAt(i), positions, motions);
      }
    } else {
      for (int i = 0; i < changes; i++) {
        int index = roll.indexOf(changed[i]);
        if (index >= 0) {
          remove(index);
        }
        Thing thing = objects.find(changed[i]);
        if (thing != null && !objects.isAsleep(changed[i])) {
          add(thing, positions, motions);
        }
      }
    }
    stale = false;
    changes = 0;
  }

  private void remove(int index) {
    Actor actor = roll.remove(index);
    if (actor.obstacle != null) {
      surroundings.crowd.remove(actor.obstacle);
    }
    if (actor.isOwn) {
      own = null;
      roll.rouseAll();
    }
  }

  private void add(Thing thing, Positions positions, Motions motions) {
    Body body = positions.of(thing.id());
    if (body != null && body.spot.isSomewhere()) {
      Actor actor =
          new Actor(thing, body, motions.of(thing.id()), thing.id() == player, surroundings);
      own = actor.isOwn ? actor : own;
      mover.pose(actor);
      roll.add(actor);
      list(actor);
    }
  }
}
