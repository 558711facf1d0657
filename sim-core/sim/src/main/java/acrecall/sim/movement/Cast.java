package acrecall.sim.movement;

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
  private final Surroundings surroundings;
  private final Mover mover;
  
  private List<Actor> actors = new ArrayList<>();
  private List<Actor> spare = new ArrayList<>();
  private @Nullable Actor own;
  private boolean stale = true;
  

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
    Actor actor = stale ? null : placed(id);
    if (actor == null || actor.conduct == null) {
      stale = true;
    } else {
      actor.restless = true;
      mover.pose(actor);
      noteMoved(actor);
    }
  }

  /** Moves everything near the player on by one tick. */
  public void tick(
      ObjectTable objects,
      Positions positions,
      Motions motions,
      int player,
      Cues cues,
      Crossings crossings) {
    if (stale) {
      assemble(objects, positions, motions, player);
    }
    
    for (int i = 0; i < actors.size(); i++) {
      Actor actor = actors.get(i);
      if (!actor.restless) {
        continue;
      }
      if (actor.isAtRest()) {
        actor.restless = false;
      } else if (own != null
          && own.body.spot.distanceSquared(actor.body.spot)
              > Placing.ACTIVE_METRES * Placing.ACTIVE_METRES) {
        Mover.hold(actor.body);
      } else {
        int landblock = actor.body.landblock();
        mover.move(actor, cues);
        noteMoved(actor);
        if (actor.body.landblock() != landblock) {
          crossings.crossed(actor.id);
        }
      }
    }
  }

  @Nullable Actor own() {
    return own;
  }

  private void noteMoved(Actor actor) {
    if (actor.obstacle != null) {
      surroundings.crowd.place(actor.obstacle);
    }
  }

  @Nullable Actor placed(int id) {
    int low = 0;
    int high = id == 0 ? -1 : actors.size() - 1;
    while (low <= high) {
      int middle = (low + high) >>> 1;
      int order = Integer.compareUnsigned(actors.get(middle).id, id);
      if (order == 0) {
        return actors.get(middle);
      }
      low = order < 0 ? middle + 1 : low;
      high = order < 0 ? high : middle - 1;
    }
    return null;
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
      actor.restless = true;
      own = actor.isOwn ? actor : own;
      mover.pose(actor);
      spare.add(actor);
      noteMoved(actor);
    }
    List<Actor> assembled = spare;
    spare = actors;
    actors = assembled;
    stale = false;
    }
}
