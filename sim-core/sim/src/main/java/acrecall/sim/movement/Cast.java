package acrecall.sim.movement;

import acrecall.sim.space.Spot;
import java.util.BitSet;
import acrecall.sim.physics.Obstacle;
import static java.util.Objects.requireNonNull;

import acrecall.sim.motion.Cues;
import acrecall.sim.objects.ObjectTable;
import acrecall.sim.objects.Thing;
import acrecall.sim.physics.Crowd;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The objects that have a place, in the order of their ids. It is made again from the state
 * whenever that may have changed.
 */
public final class Cast {
  /** How far the player may go before those who were left as too far away are looked at again. */
  private static final float SLACK_METRES = 8;

  private static final float DISTANT_METRES = Placing.ACTIVE_METRES + SLACK_METRES + 1;

  private final Surroundings surroundings;
  private final Mover mover;
  
  private List<Actor> actors = new ArrayList<>();
  private List<Actor> spare = new ArrayList<>();
  private int[] ids = {};
  
  /** By their places in {@link #actors}. A tick would leave each of the others as it is. */
  private final BitSet restless = new BitSet();

  /** Where the player was when all were last made restless. */
  private final Spot lookout = new Spot();

  private @Nullable Actor own;
  private boolean stale = true;

  /** Kept only so that the compiler cannot leave out {@link #fetchAhead}. */
  @SuppressWarnings("UnusedVariable")
  private float fetched;
  

  /** Is told of each object that has come to another landblock. */
  public interface Crossings {
    void crossed(int object);
  }

  
 public Cast(Surroundings surroundings) {
    this.surroundings = surroundings;
    mover = new Mover(this, surroundings);
  }

  /** An object has come or gone, or has changed its nature. */
  public void reshuffle() {
    stale = true;
  }

  /** An object has been moved or given an order. */
  public void stir(int id) {
    int index = stale ? -1 : indexOf(id);
    Actor actor = index < 0 ? null : actors.get(index);
    if (actor == null || actor.conduct == null) {
      stale = true;
    } else {
      restless.set(index);
      mover.pose(actor);
      noteMoved(actor);
    }
  }

  /** Moves everything near the player on by one tick. */
  public void tick(
      ObjectTable objects,
      Positions positions,
      Motions motions,
      int player, long tick, Cues cues,
      Crossings crossings) {
    if (stale) {
      assemble(objects, positions, motions, player);
    }
    followPlayer();
    fetchAhead();
    for (int i = restless.nextSetBit(0); i >= 0; i = restless.nextSetBit(i + 1)) {
      Actor actor = actors.get(i);
      Body body = actor.body;
      if (actor.isAtRest()) {
        restless.clear(i);
      } else if (own != null && isBeyond(Placing.ACTIVE_METRES, own.body.spot, body.spot)) {
        Mover.hold(body);
        restless.set(i, !isBeyond(DISTANT_METRES, lookout, body.spot));
      } else {
        int landblock = body.landblock();
        mover.move(actor, tick, cues);
        noteMoved(actor);
        if (actor.isOwn) {
          followPlayer();
        }
        if (body.landblock() != landblock) {
          crossings.crossed(actor.id);
        }
      }
    }
  }

  private void followPlayer() {
    if (own != null && isBeyond(SLACK_METRES, lookout, own.body.spot)) {
      lookout.set(own.body.spot);
      restless.set(0, actors.size());
    }
  }

  private static boolean isBeyond(float metres, Spot from, Spot spot) {
    return from.distanceSquared(spot) > metres * metres;
  }

  @Nullable Actor own() {
    return own;
  }

  /**
   * Reads a little of each part of every actor. Where many cores share a processor, all of it has
   * left the caches since the last tick, and so short a loop waits for many parts at once.
   */
  private void fetchAhead() {
    float sum = 0;
    for (int i = restless.nextSetBit(0); i >= 0; i = restless.nextSetBit(i + 1)) {
      sum += actors.get(i).sample();
    }
    fetched = sum;
  }

  private void noteMoved(Actor actor) {
    if (actor.obstacle != null) {
      surroundings.crowd.place(actor.obstacle);
    }
  }

  @Nullable Actor placed(int id) {
    int index = indexOf(id);
    return index < 0 ? null : actors.get(index);
  }

  private int indexOf(int id) {
    int low = 0;
    int high = id == 0 ? -1 : actors.size() - 1;
    while (low <= high) {
      int middle = (low + high) >>> 1;
      int order = Integer.compareUnsigned(ids[middle], id);
 if (order == 0) { return middle; }
      low = order < 0 ? middle + 1 : low;
      high = order < 0 ? high : middle - 1;
 }
 return -1;
  }

  @SuppressWarnings("ReferenceEquality")
  private void assemble(ObjectTable objects, Positions positions, Motions motions, int player) {
    spare.clear();
    for (int i = 0; i < actors.size(); i++) {
      Obstacle listed = actors.get(i).obstacle;
      if (listed != null) {
        surroundings.crowd.remove(listed);
      }
    }
    own = null;
    int old = 0;
    for (int i = 0; i < objects.presentCount(); i++) {
      Thing thing = objects.presentAt(i);
      while (old < actors.size() && Integer.compareUnsigned(actors.get(old).id, thing.id()) < 0) {
        old++;
      }
      Actor known = old < actors.size() && actors.get(old).thing == thing ? actors.get(old) : null;
      Body body = known != null ? known.body : positions.of(thing.id());
      if (body == null || !body.spot.isSomewhere()) {
        continue;
      }
      Actor actor =
          known != null && known.looks == thing.model()
              ? known
              : new Actor(thing, body, surroundings);
      actor.readTraits();
      actor.conduct = motions.of(actor.id);
      actor.isOwn = actor.id == player;
      
      own = actor.isOwn ? actor : own;
      mover.pose(actor);
      spare.add(actor);
      noteMoved(actor);
    }
    List<Actor> assembled = spare;
    spare = actors;
    actors = assembled;
    ids = ids.length < actors.size() ? new int[2 * actors.size()] : ids;
    for (int i = 0; i < actors.size(); i++) {
      ids[i] = actors.get(i).id;
    }
    restless.clear();
    restless.set(0, actors.size());
    stale = false;
    }
}
