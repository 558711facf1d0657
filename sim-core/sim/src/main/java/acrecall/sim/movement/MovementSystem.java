package acrecall.sim.movement;

import acrecall.sim.animation.HookEvents;
import acrecall.sim.math.CellTransform;
import acrecall.sim.objects.GameObject;
import acrecall.sim.objects.ObjectTable;
import org.jspecify.annotations.Nullable;

/**
 * Moves the objects that have a position, in order of id. It is not part of the state: each {@link
 * MovingObject} is rebuilt from the state at the start of the tick after its object changes.
 */
public final class MovementSystem {
  /** How far the player may move before the objects that were out of range are checked again. */
  private static final float SLACK_METRES = 8;

  private static final float DISTANT_METRES = PositionUpdateAction.ACTIVE_METRES + SLACK_METRES + 1;

  /** After more changes than this in one tick, all are rebuilt. */
  private static final int MAX_CHANGES = 256;

  private final PhysicsWorld physicsWorld;
  private final MovementStep movementStep;
  private final AwakeObjectList activeList = new AwakeObjectList();

  /** Where the player was when all objects were last woken. */
  private final CellTransform lastWakePosition = new CellTransform();

  private final int[] changed = new int[MAX_CHANGES];
  private int changes;
  private boolean stale = true;
  private int player;
  private @Nullable MovingObject own;
  int barredBy;

  /** Notified of each object that enters another cell. */
  public interface CellListener {
    void crossed(int object);
  }

  public MovementSystem(PhysicsWorld physicsWorld) {
    this.physicsWorld = physicsWorld;
    physicsWorld.broadphase.clear();
    movementStep = new MovementStep(this, physicsWorld);
  }

  /** Call it when the whole world has been replaced. */
  public void invalidateAll() {
    stale = true;
  }

  /** Call it when an object is created or removed, or its physical properties change. */
  public void invalidate(int id) {
    if (changes == MAX_CHANGES) {
      stale = true;
    } else if (changes == 0 || changed[changes - 1] != id) {
      changed[changes++] = id;
    }
  }

  /** Call it when an object has been moved or given an order. */
  public void wake(int id) {
    int index = activeList.indexOf(id);
    if (index < 0 || activeList.get(index).controller == null) {
      invalidate(id);
    } else {
      activeList.setAwake(index, true);
      movementStep.pose(activeList.get(index));
      updateBroadphase(activeList.get(index));
    }
  }

  /** Moves everything near the player on by one tick. */
  public void tick(
      ObjectTable objects,
      Positions positions,
      MovementManagerTable motions,
      DistantCreatures distant,
      int playerId,
      long tick,
      HookEvents hookEvents,
      CellListener listener) {
    barredBy = 0;
    applyChanges(objects, positions, motions, distant, playerId);
    followPlayer();

    for (int i = activeList.nextAwake(0); i >= 0; i = activeList.nextAwake(i + 1)) {
      MovingObject actor = activeList.get(i);
      Body body = actor.body;
      if (actor.isDistant || actor.isAtRest()) {
        activeList.setAwake(i, actor.isOwn);
      } else if (own != null
          && isBeyond(PositionUpdateAction.ACTIVE_METRES, own.body.spot, body.spot)) {
        MovementStep.hold(body);
        activeList.setAwake(i, !isBeyond(DISTANT_METRES, lastWakePosition, body.spot));
      } else {
        int cell = body.spot.cell;
        movementStep.move(actor, tick, hookEvents);
        updateBroadphase(actor);
        if (actor.isOwn) {
          followPlayer();
        }
        if (body.spot.cell != cell) {
          listener.crossed(actor.id);
        }
      }
    }
  }

  /** The dwelling whose barrier stopped the player in the last tick, or 0. */
  public int barredBy() {
    return barredBy;
  }

  @Nullable MovingObject own() {
    return own;
  }

  @Nullable MovingObject placed(int id) {
    int index = id == 0 ? -1 : activeList.indexOf(id);
    return index < 0 ? null : activeList.get(index);
  }

  private void followPlayer() {
    if (own != null && isBeyond(SLACK_METRES, lastWakePosition, own.body.spot)) {
      lastWakePosition.set(own.body.spot);
      activeList.wakeAll();
    }
  }

  private static boolean isBeyond(float metres, CellTransform from, CellTransform spot) {
    return from.distanceSquared(spot) > metres * metres;
  }

  private void updateBroadphase(MovingObject actor) {
    if (actor.collider != null) {
      physicsWorld.broadphase.place(actor.collider);
    }
  }

  private void applyChanges(
      ObjectTable objects,
      Positions positions,
      MovementManagerTable motions,
      DistantCreatures distant,
      int next) {
    if (stale || player != next) {
      player = next;
      while (activeList.size() > 0) {
        remove(activeList.size() - 1);
      }
      for (int i = 0; i < objects.presentCount(); i++) {
        add(objects.presentAt(i), positions, motions, distant);
      }
    } else {
      for (int i = 0; i < changes; i++) {
        int index = activeList.indexOf(changed[i]);
        if (index >= 0) {
          remove(index);
        }
        GameObject gameObject = objects.find(changed[i]);
        if (gameObject != null && !objects.isAsleep(changed[i])) {
          add(gameObject, positions, motions, distant);
        }
      }
    }
    stale = false;
    changes = 0;
  }

  private void remove(int index) {
    MovingObject actor = activeList.remove(index);
    if (actor.collider != null) {
      physicsWorld.broadphase.remove(actor.collider);
    }
    if (actor.isOwn) {
      own = null;
      activeList.wakeAll();
    }
  }

  private void add(
      GameObject gameObject,
      Positions positions,
      MovementManagerTable motions,
      DistantCreatures distant) {
    Body body = positions.of(gameObject.id());
    if (body != null && body.spot.isSomewhere()) {
      MovingObject actor =
          new MovingObject(
              gameObject,
              body,
              motions.of(gameObject.id()),
              gameObject.id() == player,
              distant.has(gameObject.id()),
              physicsWorld);
      own = actor.isOwn ? actor : own;
      movementStep.pose(actor);
      activeList.add(actor);
      updateBroadphase(actor);
    }
  }
}
