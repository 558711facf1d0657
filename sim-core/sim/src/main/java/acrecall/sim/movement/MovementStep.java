package acrecall.sim.movement;

import acrecall.content.Content;
import acrecall.content.math.DeterministicTrig;
import acrecall.content.math.Quaternions;
import acrecall.content.math.Vectors;
import acrecall.content.records.motion.AnimationHook;
import acrecall.content.records.motion.HookEffect;
import acrecall.protocol.objects.PhysicsState;
import acrecall.sim.animation.HookEvents;
import acrecall.sim.animation.RootMotion;
import acrecall.sim.event.Event;
import acrecall.sim.math.CellTransform;
import acrecall.sim.physics.ContactPlane;
import acrecall.sim.physics.Sweep;
import java.util.function.IntPredicate;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * Advances one object by a tick: steering, animation, constraints and forces, the collision sweep,
 * and then animation hooks.
 */
public final class MovementStep {
  static final float SECONDS = 1f / Event.TICKS_PER_SECOND;

  /** An item that is no higher than this above a surface is lying on it. */
  private static final float RESTING_GAP_METRES = 0.05f;

  private final MovementSystem movement;
  private final PhysicsWorld physicsWorld;
  private final MoveToSteering steering;
  private final MotionConstraints constraints;
  private final RootMotion rootMotion = new RootMotion();
  private final CellTransform before = new CellTransform();

  private final CellTransform probe = new CellTransform();
  private final ContactPlane probeFooting = new ContactPlane();
  private final Vector3f probeOffset = new Vector3f();

  private final Quaternionf spin = new Quaternionf();
  private final IntPredicate guards = this::admitsPlayer;

  MovementStep(MovementSystem movement, PhysicsWorld physicsWorld) {
    this.movement = movement;
    this.physicsWorld = physicsWorld;
    steering = new MoveToSteering(movement);
    constraints = new MotionConstraints(movement);
  }

  /** The velocity, in its own frame, with which a creature leaves the ground. */
  public static Vector3f takeOffVelocity(MovementManager controller, Vector3f into) {
    float speed = Vectors.length(controller.intent.nominalVelocity(into));
    return speed > controller.topSpeed() ? into.mul(1 / speed).mul(controller.topSpeed()) : into;
  }

  /** It stays where it is this tick. */
  static void hold(Body body) {
    if (!Vectors.isZero(body.stride) || body.spin != 0) {
      body.stride.zero();
      body.spin = 0;
      body.moved();
    }
  }

  void move(MovingObject actor, long tick, HookEvents hookEvents) {
    Body body = actor.body;
    MovementManager controller = actor.controller;

    if (controller != null) {
      controller.gait.wake(tick - 1);
    }
    if (body.unsettled) {
      settle(actor, physicsWorld.sweep);
    }
    Sweep sweep =
        actor.isSwept() || (actor.isLooseItem() && (body.waypoints == null || actor.falls()))
            ? physicsWorld.sweep
            : null;
    if (actor.filter.has(PhysicsState.HIDDEN | PhysicsState.FROZEN) && body.waypoints == null) {
      hold(body);
      return;
    }
    before.set(body.spot);
    rootMotion.clear();
    if (controller != null) {
      animate(actor, controller);
    }
    Vector3f offset = rootMotion.offset;
    if (body.waypoints != null
        && (body.footing.isTouching() || !actor.filter.has(PhysicsState.GRAVITY))) {
      constraints.interpolate(actor, body.waypoints, offset, sweep == null);
      body.moved();
      if (body.unsettled) {
        return;
      }
    }
    if (controller != null && controller.stuckTo != 0) {
      constraints.stick(actor, controller, offset);
    }
    if (!Vectors.isZero(offset) || !Vectors.isZero(body.velocity) || actor.falls()) {
      if (body.leash != Body.UNLEASHED && !actor.isOwn) {
        MotionConstraints.leash(body, offset);
      }
      travel(actor, sweep, offset);
    }
    if (!Vectors.isZero(body.omega)) {
      Quaternions.normalise(
          body.spot.rotation.set(
              Quaternions.mul(
                  Quaternions.setRotationVector(spin, body.omega, SECONDS), body.spot.rotation)));
    }
    measure(actor);
    applyHooks(actor, hookEvents);
    Content content = physicsWorld.content();
    if (controller != null
        && content != null
        && actor.isIdleIgnoringAnimation()
        && !actor.hasBspParts()) {
      controller.gait.idle(tick, content);
    }
  }

  /** Updates the part frames of an animated collider, such as a door. */
  void pose(MovingObject actor) {
    Content content = physicsWorld.content();
    if (content != null
        && actor.collider != null
        && actor.hasBspParts()
        && actor.controller != null) {
      actor.collider.pose = actor.controller.gait.lastPose(content);
    }
  }

  /** Where there is no free space, it stays where it was placed. */
  private void settle(MovingObject actor, @Nullable Sweep sweep) {
    Body body = actor.body;
    body.unsettled = false;
    if (actor.filter.has(PhysicsState.MISSILE)
        || (!actor.isSwept() && !Vectors.isZero(body.velocity))) {
      body.footing.clear();
    } else if (sweep != null && actor.isSwept()) {
      sweep.setCellAccessCheck(null);
      sweep.place(actor.hull, body.spot, body.footing);
    } else if (sweep != null && actor.isLooseItem() && isUnsupported(actor, sweep)) {
      body.footing.clear();
    }
    body.moved();
  }

  private boolean isUnsupported(MovingObject item, Sweep sweep) {
    probe.set(item.body.spot);
    probeFooting.clear();
    sweep.setCellAccessCheck(null);
    return sweep.move(
            item.hull, probe, probeFooting, probeOffset.set(0, 0, -RESTING_GAP_METRES), false)
        && sweep.impact() == null
        && !probeFooting.isTouching();
  }

  private void animate(MovingObject actor, MovementManager controller) {
    Body body = actor.body;
    boolean airborne = actor.filter.creature && actor.falls();
    if (airborne != controller.airborne) {
      controller.setAirborne(airborne, actor.table);
    }
    if (controller.errand != null && !airborne) {
      steering.steer(actor, controller, controller.errand);
    }
    controller.gait.advance(actor.id, physicsWorld.content(), rootMotion);
    pose(actor);
    if (body.isGrounded() && Vectors.lengthSquared(rootMotion.offset) < Float.MAX_VALUE) {
      Quaternions.transform(body.spot.rotation, rootMotion.offset.mul(actor.scale));
    } else {
      rootMotion.offset.zero();
    }
    if (rootMotion.turns()) {
      Quaternions.normalise(Quaternions.mul(body.spot.rotation, rootMotion.turn));
    }
  }

  private void travel(MovingObject actor, @Nullable Sweep sweep, Vector3f offset) {
    Body body = actor.body;
    boolean wasGrounded = body.isGrounded();
    Ballistics.integrate(actor, offset);
    if (actor.filter.has(PhysicsState.ALIGN_PATH)
        && Vectors.lengthSquared(offset) > Vectors.EPSILON) {
      Quaternions.lookAlong(body.spot.rotation, offset);
    }
    Vector3fc impact =
        sweep == null ? crossLevelFloor(actor, offset, wasGrounded) : sweep(actor, sweep, offset);
    if (impact != null
        && !(wasGrounded
            && body.footing.isWalkable()
            && !actor.filter.has(PhysicsState.SLEDDING))) {
      Ballistics.bounce(actor, impact);
    }
    if (body.isGrounded()) {
      body.floor = body.spot.origin.z;
      if (!wasGrounded) {
        body.omega.zero();
      }
    } else if (wasGrounded
        && actor.controller != null
        && !Vectors.isZero(takeOffVelocity(actor.controller, offset))) {
      body.velocity.set(Quaternions.transform(body.spot.rotation, offset));
    }
    body.moved();
  }

  private @Nullable Vector3f sweep(MovingObject actor, Sweep sweep, Vector3f offset) {
    Body body = actor.body;
    sweep.setCellAccessCheck(actor.isOwn ? guards : null);
    boolean leaving = Vectors.dot(body.velocity, body.footing.normal()) > Vectors.EPSILON;
    boolean moved = sweep.move(actor.hull, body.spot, body.footing, offset, leaving);
    if (moved && (sweep.wasHalted() || body.footing.isStalled())) {
      body.velocity.zero();
    }
    return moved ? sweep.impact() : null;
  }

  /** With no content, the ground is level, at the height where the body was last known to stand. */
  private @Nullable Vector3fc crossLevelFloor(
      MovingObject actor, Vector3f offset, boolean wasGrounded) {
    Body body = actor.body;
    CellTransform spot = body.spot;
    spot.origin.add(offset);
    if (!spot.followGround()) {
      spot.origin.sub(offset);
      body.velocity.zero();
    }
    boolean lands =
        !wasGrounded
            && !actor.filter.has(PhysicsState.MISSILE)
            && offset.z <= 0
            && spot.origin.z <= body.floor;
    spot.origin.z = lands ? body.floor : spot.origin.z;
    if (wasGrounded || lands) {
      body.footing.standAt(spot.origin.z);
    } else {
      body.footing.clear();
    }
    return lands ? Vectors.UP : null;
  }

  private void measure(MovingObject actor) {
    Body body = actor.body;
    Quaternionf now = body.spot.rotation;
    Quaternionf then = before.rotation;
    boolean turned = now.w != then.w || now.z != then.z || now.x != then.x || now.y != then.y;
    if (turned || body.spot.distanceSquared(before) > 0) {
      before.towards(body.spot, body.stride);
      body.spin =
          turned ? DeterministicTrig.wrap(-actor.headingOf(then) + actor.headingOf(now)) : 0;
      body.moved();
    } else {
      hold(body);
    }
  }

  /** Two kinds of hook change the physics. All hooks are passed on to the stage. */
  private void applyHooks(MovingObject actor, HookEvents hookEvents) {
    Body body = actor.body;
    for (int i = 0; i < rootMotion.hookEvents.size(); i++) {
      AnimationHook hook = rootMotion.hookEvents.hook(i);
      hookEvents.add(actor.id, hook);
      if (hook.type() == AnimationHook.Type.ETHEREAL
          && hook.effect() instanceof HookEffect.Toggle toggle) {
        body.closing = !toggle.on();
        setEthereal(actor, true);
      } else if (hook.effect() instanceof HookEffect.SetOmega spinning
          && spinning.axis().isFinite()) {
        body.omega.set(spinning.axis());
        body.moved();
      }
    }
    if (body.closing && !overlapsPlayer(actor)) {
      body.closing = false;
      setEthereal(actor, false);
    }
  }

  private static void setEthereal(MovingObject actor, boolean on) {
    actor.gameObject.setEthereal(on);
    actor.updateFilter();
    actor.body.moved();
  }

  private boolean overlapsPlayer(MovingObject door) {
    MovingObject own = movement.own();
    return own != null
        && own != door
        && door.collider != null
        && physicsWorld.sweep != null
        && physicsWorld.sweep.isInside(own.hull, own.body.spot, door.collider);
  }

  private boolean admitsPlayer(int guard) {
    MovingObject house = movement.placed(guard);
    MovingObject own = movement.own();
    boolean admits =
        house == null
            || own == null
            || HouseBarrier.admits(house.gameObject.description(), own.gameObject);
    if (!admits) {
      movement.barredBy = guard;
    }
    return admits;
  }
}
