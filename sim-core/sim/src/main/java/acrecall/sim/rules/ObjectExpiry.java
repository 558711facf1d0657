package acrecall.sim.rules;

import acrecall.sim.World;
import acrecall.sim.math.CellTransformView;
import acrecall.sim.objects.CellVisibility;
import acrecall.sim.objects.GameObject;
import acrecall.sim.objects.ObjectTable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Expires objects that have been out of the player's view for 25 s, for which a server sends no
 * deletion. An expired object is asleep: it is gone from play, and comes back only when the server
 * describes it, or updates it while it is in view. Silence alone expires nothing.
 */
public final class ObjectExpiry {
  /** ACE's 25 s, and one more because it learns of the player's moves later than we make them. */
  private static final int AWAY_SECONDS = 26;

  private ObjectExpiry() {}

  /** Runs once a second. */
  public static void run(World world) {
    ObjectTable objects = world.objects();
    if (!objects.needsExpiryCheck()) {
      return;
    }
    objects.clearExpiryCheck();
    updateTimers(world);
    boolean expired = false;
    for (GameObject gameObject : objects.present()) {
      if (gameObject.isDueToSleep(world.clock().tick())) {
        putToSleep(world, gameObject);
        expired = true;
      }
    }
    // Each pass takes one more level of contents. What was described later has its own timer.
    while (expired) {
      expired = false;
      for (GameObject gameObject : objects.present()) {
        if (!gameObject.isAway() && objects.isAsleep(world.holderOf(gameObject.id()))) {
          putToSleep(world, gameObject);
          expired = true;
        }
      }
    }
  }

  /** Call it when an object changes cell or holder. The briefest view restarts a timer on ACE. */
  public static void moved(World world, int id) {
    ObjectTable objects = world.objects();
    if (id == world.player()) {
      updateTimers(world);
    } else if (objects.isAsleep(id)) {
      onServerUpdate(world, id);
    } else if (objects.find(id) != null) {
      updateTimer(world, objects.require(id), viewpoint(world));
    }
  }

  /** A server updates only those objects that it believes we have, with all that they hold. */
  public static void onServerUpdate(World world, int id) {
    if (world.objects().isAsleep(id)
        && isInView(world, world.objects().require(id), viewpoint(world))) {
      world.objects().add(world.objects().require(id));
      world.movement().invalidate(id);
      expiredContentsOf(world, id).forEach(item -> onServerUpdate(world, item));
    }
  }

  /**
   * Call it before an object is described, so that nothing is left of it from before it expired.
   */
  public static void forgetIfExpired(World world, int id) {
    if (world.objects().isAsleep(id)) {
      world.forget(id);
      expiredContentsOf(world, id).forEach(world::forget);
    }
  }

  /** Starts the expiry timer of everything that a deleted object held. */
  public static void orphan(World world, int holder) {
    for (GameObject gameObject : world.objects().present()) {
      if (world.holderOf(gameObject.id()) == holder) {
        startTimer(world, gameObject);
      }
    }
  }

  /**
   * Evicts the object that has been asleep longest if the table is full. Returns whether this id
   * now fits.
   */
  public static boolean makeRoom(World world, int id) {
    if (world.objects().find(id) != null || world.objects().size() < ObjectTable.MAX_OBJECTS) {
      return true;
    }
    GameObject oldest = world.objects().longestAsleep();
    if (oldest != null) {
      world.forget(oldest.id());
    }
    return oldest != null;
  }

  private static List<Integer> expiredContentsOf(World world, int holder) {
    return world.objects().asleep().stream()
        .map(GameObject::id)
        .filter(item -> world.holderOf(item) == holder)
        .toList();
  }

  private static void putToSleep(World world, GameObject gameObject) {
    world.objects().putToSleep(gameObject, world.clock().tick());
    world.movement().invalidate(gameObject.id());
    world.endInteractionsWith(gameObject.id());
  }

  private static void updateTimers(World world) {
    CellTransformView here = viewpoint(world);
    for (int i = 0; i < world.objects().presentCount(); i++) {
      updateTimer(world, world.objects().presentAt(i), here);
    }
  }

  private static @Nullable CellTransformView viewpoint(World world) {
    return world.positions().spotOf(world.player());
  }

  private static void updateTimer(
      World world, GameObject gameObject, @Nullable CellTransformView here) {
    if (isInView(world, gameObject, here)) {
      gameObject.setSleepTick(null);
    } else {
      startTimer(world, gameObject);
    }
  }

  private static void startTimer(World world, GameObject gameObject) {
    if (!gameObject.isAway()) {
      gameObject.setSleepTick(world.clock().after(AWAY_SECONDS));
    }
    world.objects().requestExpiryCheck();
  }

  /** What is held counts as in view until its holder expires. */
  private static boolean isInView(
      World world, GameObject gameObject, @Nullable CellTransformView here) {
    int holder = world.holderOf(gameObject.id());
    if (gameObject.id() == world.player() || (holder != 0 && holder == world.player())) {
      return true;
    }
    if (holder != 0) {
      // A holder that we do not know may have been deleted, or described before a capture began.
      return world.objects().find(holder) == null
          ? !gameObject.isAway()
          : !world.objects().isAsleep(holder);
    }
    CellTransformView there = world.positions().spotOf(gameObject.id());
    return there != null
        && (here == null || CellVisibility.isInView(world.content(), here.cell(), there.cell()));
  }
}
