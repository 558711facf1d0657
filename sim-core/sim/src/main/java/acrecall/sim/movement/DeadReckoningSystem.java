package acrecall.sim.movement;

import acrecall.codec.state.Table;
import acrecall.content.math.Quaternions;
import acrecall.content.math.Vectors;
import acrecall.protocol.inventory.ItemType;
import acrecall.protocol.movement.MoveToFlag;
import acrecall.protocol.movement.ServerPosition;
import acrecall.protocol.objects.PhysicsState;
import acrecall.protocol.objects.WeenieDescription;
import acrecall.protocol.space.Position;
import acrecall.sim.animation.MotionTableIndex;
import acrecall.sim.event.Event;
import acrecall.sim.math.CellTransform;
import acrecall.sim.math.CellTransformView;
import acrecall.sim.objects.GameObject;
import acrecall.sim.objects.ObjectTable;
import acrecall.sim.physics.Hull;
import acrecall.sim.physics.Sweep;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * Takes distant creatures out of the tick, for {@link SimulationProfile#NEARBY}, and resumes them
 * later. Such a creature's body stays where the server last reported it, and {@link #estimate}
 * works out how far it has gone since. This class has no state of its own.
 */
public final class DeadReckoningSystem {
  /** Nearer to the player than this, a creature is moved on every tick. */
  public static final float NEAR_METRES = 7;

  /** For hysteresis, it becomes distant again only beyond this. */
  private static final float FAR_METRES = 8;

  /** One is resumed when no report has come for this long. Retail's come each second. */
  public static final int MAX_TICKS = 3 * Event.TICKS_PER_SECOND / 2;

  /** A report that is this far from where it can be is left to the tick, which walks it there. */
  private static final float JUMP_METRES = 2;

  private static final int REVIEW_TICKS = 5;

  /** One that was reported this lately was looked at then. ACE reports on every sixth tick. */
  private static final int FRESH_TICKS = 7;

  /** The parts of the world that it works on, each of which a login or a restore may replace. */
  public interface Host {
    ObjectTable objects();

    Positions positions();

    MovementManagerTable motion();

    DistantCreatures distant();

    PhysicsWorld physicsWorld();

    MovementSystem movement();

    int player();

    long tick();

    /** Whether the player has selected the object, or is attacking it. */
    boolean isTarget(int id);
  }

  private final Host world;
  private final CellTransform scratch = new CellTransform();

  public DeadReckoningSystem(Host world) {
    this.world = world;
  }

  /** Where an object is at a time, in ticks, no earlier than the last event. */
  public CellTransform estimate(int id, Body body, double tick, CellTransform into) {
    into.set(body.spot);
    DeadReckoning reckoning = world.distant().creatures.get(id);
    MovementManager controller =
        reckoning == null || reckoning.speed == 0 ? null : world.motion().of(id);
    MoveToOrder moveTo = controller == null ? null : controller.errand;
    CellTransform goal = moveTo == null ? null : goalOf(moveTo);
    if (reckoning != null && moveTo != null && goal != null) {
      reckoning.advance(into, tick, moveTo, goal);
    }
    return into;
  }

  /** Takes a report that would be a waypoint, if its creature is distant or can now be. */
  public boolean onReport(int id, Body body, ServerPosition update, Position reported) {
    Table<DeadReckoning> creatures = world.distant().creatures;
    DeadReckoning reckoning = creatures.get(id);

    if (!isDistant(id, reported, reckoning == null ? FAR_METRES : NEAR_METRES)
        || body.spot.distance(reported)
            > JUMP_METRES + (reckoning == null ? 0 : reckoning.reachBy(world.tick()))
        || (reckoning == null && !canDeadReckon(id, body))) {
      return false;
    }
    boolean isRepeat =
        body.spot.distance(reported) < Waypoints.ARRIVED_METRES
            && Quaternions.isNear(body.spot.rotation, reported.rotation());
    body.applyUpdate(update, reported, PositionUpdateAction.SNAP);
    if (reckoning != null) {
      reckoning.setBlocked(isRepeat && reckoning.since != world.tick());
    } else {
      reckoning = new DeadReckoning();
      creatures.put(id, reckoning);
      world.movement().invalidate(id);
      followOrder(id, body, reckoning);
    }
    reckoning.restart(world.tick());
    return true;
  }

  /** Call it before an order: puts a distant creature's body where it has got to. */
  public void catchUp(int id) {
    DeadReckoning reckoning = world.distant().creatures.get(id);
    Body body = world.positions().of(id);
    if (reckoning == null || body == null || reckoning.since == world.tick()) {
      return;
    }
    if (reckoning.speed != 0 && body.spot.isSomewhere()) {
      walk(id, body, estimate(id, body, (double) world.tick(), scratch));
    }
    reckoning.restart(world.tick());
  }

  /** An estimate ignores walls, and a body that was put beyond one would stay there. */
  private void walk(int id, Body body, CellTransform to) {
    Vector3f way = body.spot.towards(to, new Vector3f());
    Sweep sweep = world.physicsWorld().scenerySweep;
    body.spot.rotation.set(to.rotation);
    if (sweep != null) {
      Hull hull =
          new MovingObject(
                  world.objects().require(id), body, null, false, true, world.physicsWorld())
              .hull;
      sweep.place(hull, body.spot, body.footing);
      way.z = 0;
      sweep.move(hull, body.spot, body.footing, way, false);
    } else {
      body.spot.origin.add(way);
      body.spot.followGround();
    }
    body.put(body.spot.toPosition());
  }

  /** Call it after an order. Returns whether the creature is distant, and stays so. */
  public boolean onOrder(int id, Body body) {
    DeadReckoning reckoning = world.distant().creatures.get(id);
    if (reckoning != null && canDeadReckon(id, body)) {
      followOrder(id, body, reckoning);
      return true;
    }
    if (reckoning != null) {
      release(id);
    }
    return false;
  }

  /** Has the tick move an object again from where it has got to, if it was distant. */
  public void resume(int id) {
    if (!world.distant().has(id)) {
      return;
    }
    catchUp(id);
    MovementManager controller = world.motion().of(id);
    Body body = world.positions().of(id);
    if (controller != null && controller.errand != null && body != null) {
      MoveToSteering.resume(controller, body, goalOf(controller.errand), tableOf(id));
    }
    release(id);
  }

  /** Resumes those that have come near, or have gone unreported for too long. */
  public void tick() {
    long tick = world.tick();
    Table<DeadReckoning> creatures = world.distant().creatures;
    if (tick % REVIEW_TICKS != 0 || creatures.isEmpty()) {
      return;
    }
    CellTransformView player = world.positions().spotOf(world.player());
    MovementManager own = world.motion().of(world.player());
    for (int i = creatures.size() - 1; i >= 0; i--) {
      DeadReckoning reckoning = creatures.valueAt(i);
      int id = (int) creatures.keyAt(i);
      if (tick - reckoning.since >= FRESH_TICKS
          && (isTarget(id, own) || !staysDistant(id, reckoning, player))) {
        resume(id);
      }
    }
  }

  private boolean staysDistant(
      int id, DeadReckoning reckoning, @Nullable CellTransformView player) {
    if (reckoning.body == null) {
      reckoning.body = world.positions().of(id);
    }
    Body body = reckoning.body;
    if (body == null || player == null || !body.spot.isSomewhere()) {
      return false;
    }
    return world.tick() - reckoning.since <= MAX_TICKS
        && (player.distance(body.spot) - reckoning.reachBy(world.tick()) > NEAR_METRES
            || player.distance(estimate(id, body, (double) world.tick(), scratch)) > NEAR_METRES);
  }

  private boolean isDistant(int id, Position reported, float metres) {
    Body player = world.positions().of(world.player());
    return player != null
        && player.spot.isSomewhere()
        && player.spot.distance(reported) > metres
        && !isTarget(id, world.motion().of(world.player()));
  }

  private boolean isTarget(int id, @Nullable MovementManager own) {
    return world.isTarget(id)
        || (own != null && (own.stuckTo == id || (own.errand != null && own.errand.target == id)));
  }

  /**
   * It is a creature that stands, or has been sent towards anything but the player. One that holds
   * a motion, as other players do, may be running against a wall, and then no report comes.
   */
  private boolean canDeadReckon(int id, Body body) {
    GameObject object = world.objects().findPresent(id);
    WeenieDescription description = object == null ? null : object.description();
    MovementManager controller = world.motion().of(id);
    if (object == null
        || description == null
        || controller == null
        || (description.type() & ItemType.CREATURE) == 0
        || (object.state() & (PhysicsState.HIDDEN | PhysicsState.FROZEN)) != 0) {
      return false;
    }
    MoveToOrder moveTo = controller.errand;
    return Vectors.isZero(body.velocity)
        && Vectors.isZero(body.omega)
        && !controller.airborne
        && controller.stuckTo == 0
        && !controller.gait.isActing()
        && (moveTo == null
            ? !controller.intent.isMovingOrTurning()
            : (moveTo.moveRules != null
                && (moveTo.moveRules.flags() & MoveToFlag.MOVE_AWAY) == 0
                && moveTo.leg != MoveToOrder.Leg.FACING_AT_LAST
                && moveTo.target != world.player()));
  }

  /** Its loop then follows the clock, so that a viewer still shows it walking. */
  private void followOrder(int id, Body body, DeadReckoning reckoning) {
    MovementManager controller = world.motion().require(id);
    MoveToOrder moveTo = controller.errand;
    CellTransform goal = moveTo == null ? null : goalOf(moveTo);
    if (moveTo != null && goal != null) {
      MoveToSteering.holdTravelGait(controller, moveTo, body.spot.distance(goal), tableOf(id));
    }
    controller.gait.skipLinks();
    controller.gait.followClock(world.tick());
    reckoning.setSpeed(
        moveTo == null
            ? 0
            : controller.gait.meanSpeed(world.physicsWorld().content())
                * MovingObject.scaleOf(world.objects().require(id)));
  }

  private void release(int id) {
    world.distant().remove(id);
    world.movement().invalidate(id);
    MovementManager controller = world.motion().of(id);
    if (controller != null) {
      controller.gait.wake(world.tick());
    }
  }

  private @Nullable CellTransform goalOf(MoveToOrder moveTo) {
    Body target = moveTo.target == 0 ? null : world.positions().of(moveTo.target);
    return target != null && target.spot.isSomewhere() ? target.spot : moveTo.place;
  }

  private @Nullable MotionTableIndex tableOf(int id) {
    return world.physicsWorld().motionTableOf(world.objects().require(id));
  }
}
