package acrecall.sim.movement;

import acrecall.content.Content;
import acrecall.content.records.motion.Effect;
import acrecall.content.records.motion.Hook;
import acrecall.protocol.objects.PhysicsState;
import acrecall.sim.event.Event;
import acrecall.sim.motion.Cues;
import acrecall.sim.motion.Step;
import acrecall.sim.physics.Sweep;
import acrecall.sim.space.Rotation;
import acrecall.sim.space.Spot;
import acrecall.sim.space.Vector;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * One object's tick: its errand, its animation, what pulls on it, the sweep, and then its hooks.
 */
public final class Mover {
  static final float SECONDS = 1f / Event.TICKS_PER_SECOND;

  private final Cast cast;
  private final Surroundings surroundings;
  private final Pursuit pursuit;
  private final Tethers tethers;
  private final Step step = new Step();
  private final Spot before = new Spot();
  private final Vector up = new Vector().set(0, 0, 1);
  private final Rotation spin = new Rotation();
  private final IntPredicate guards = this::admitsOwn;

  Mover(Cast cast, Surroundings surroundings) {
    this.cast = cast;
    this.surroundings = surroundings;
    pursuit = new Pursuit(cast);
    tethers = new Tethers(cast);
  }

  /** The velocity, in its own frame, with which a creature leaves the ground. */
  public static Vector takeOffVelocity(Conduct conduct, Vector into) {
    float speed = conduct.intent.nominalVelocity(into).length();
    return speed > conduct.topSpeed() ? into.scale(1 / speed).scale(conduct.topSpeed()) : into;
  }

  /** It stays where it is this tick. */
  static void hold(Body body) {
    if (!body.stride.isZero() || body.spin != 0) {
      body.stride.clear();
      body.spin = 0;
      body.moved();
    }
  }

  void move(Actor actor, long tick, Cues cues) {
    Body body = actor.body;
    Conduct conduct = actor.conduct;
    Sweep sweep = actor.isSwept() ? surroundings.sweep : null;
    if (conduct != null) {
      conduct.gait.wake(tick - 1);
    }
    if (body.unsettled) {
      settle(actor, sweep);
    }
    if (actor.traits.has(PhysicsState.HIDDEN | PhysicsState.FROZEN) && body.waypoints == null) {
      hold(body);
      return;
    }
    before.set(body.spot);
    step.clear();
    if (conduct != null) {
      animate(actor, conduct);
    }
    Vector offset = step.offset;
    if (body.waypoints != null
        && (body.footing.isTouching() || !actor.traits.has(PhysicsState.GRAVITY))) {
      tethers.catchUp(actor, body.waypoints, offset, sweep == null);
      body.moved();
      if (body.unsettled) {
        return;
      }
    }
    if (conduct != null && conduct.stuckTo != 0) {
      tethers.stick(actor, conduct, offset);
    }
    if (!offset.isZero() || !body.velocity.isZero() || actor.falls()) {
      if (body.leash != Body.UNLEASHED && !actor.isOwn) {
        Tethers.leash(body, offset);
      }
      travel(actor, sweep, offset);
    }
    if (!body.omega.isZero()) {
      body.spot.rotation.set(spin.about(body.omega, SECONDS).then(body.spot.rotation)).normalise();
    }
    measure(body);
    obeyHooks(actor, cues);
    Content content = surroundings.content();
    if (conduct != null && content != null && actor.hasNothingToDo() && !actor.isJointed()) {
      conduct.gait.idle(tick, content);
    }
  }

  /** Gives an obstacle whose parts move, such as a door, their present frames. */
  void pose(Actor actor) {
    Content content = surroundings.content();
    if (content != null && actor.obstacle != null && actor.isJointed() && actor.conduct != null) {
      actor.obstacle.pose = actor.conduct.gait.lastPose(content);
    }
  }

  /** Where there is no room, it stands where it was put. */
  private void settle(Actor actor, @Nullable Sweep sweep) {
    Body body = actor.body;
    body.unsettled = false;
    if (actor.traits.has(PhysicsState.MISSILE) || (!actor.isSwept() && !body.velocity.isZero())) {
      body.footing.clear();
    } else if (sweep != null) {
      sweep.askGuards(null);
      sweep.place(actor.hull, body.spot, body.footing);
    }
    body.moved();
  }

  private void animate(Actor actor, Conduct conduct) {
    Body body = actor.body;
    boolean airborne = actor.traits.creature && actor.falls();
    if (airborne != conduct.airborne) {
      conduct.setAirborne(airborne, actor.table);
    }
    if (conduct.errand != null && !airborne) {
      pursuit.pursue(actor, conduct, conduct.errand);
    }
    conduct.gait.advance(SECONDS, actor.id, surroundings.content(), step);
    pose(actor);
    if (body.isGrounded() && step.offset.lengthSquared() < Float.MAX_VALUE) {
      body.spot.rotation.apply(step.offset.scale(actor.scale));
    } else {
      step.offset.clear();
    }
    if (step.turns()) {
      body.spot.rotation.then(step.turn).normalise();
    }
  }

  private void travel(Actor actor, @Nullable Sweep sweep, Vector offset) {
    Body body = actor.body;
    boolean wasGrounded = body.isGrounded();
    Ballistics.coast(actor, offset);
    if (actor.traits.has(PhysicsState.ALIGN_PATH) && offset.lengthSquared() > Vector.EPSILON) {
      body.spot.rotation.aim(offset);
    }
    Vector impact =
        sweep == null ? crossLevelFloor(actor, offset, wasGrounded) : sweep(actor, sweep, offset);
    if (impact != null
        && !(wasGrounded
            && body.footing.isWalkable()
            && !actor.traits.has(PhysicsState.SLEDDING))) {
      Ballistics.bounce(actor, impact);
    }
    if (body.isGrounded()) {
      body.floor = body.spot.origin.z;
      if (!wasGrounded) {
        body.omega.clear();
      }
    } else if (wasGrounded
        && actor.conduct != null
        && !takeOffVelocity(actor.conduct, offset).isZero()) {
      body.velocity.set(body.spot.rotation.apply(offset));
    }
    body.moved();
  }

  private @Nullable Vector sweep(Actor actor, Sweep sweep, Vector offset) {
    Body body = actor.body;
    sweep.askGuards(actor.isOwn ? guards : null);
    boolean leaving = body.velocity.dot(body.footing.normal()) > Vector.EPSILON;
    boolean moved = sweep.move(actor.hull, body.spot, body.footing, offset, leaving);
    if (moved && (sweep.wasHalted() || body.footing.isStalled())) {
      body.velocity.clear();
    }
    return moved ? sweep.impact() : null;
  }

  /** With no content, the ground is level, at the height where the body was last known to stand. */
  private @Nullable Vector crossLevelFloor(Actor actor, Vector offset, boolean wasGrounded) {
    Body body = actor.body;
    Spot spot = body.spot;
    spot.origin.add(offset);
    if (!spot.followGround()) {
      spot.origin.subtract(offset);
      body.velocity.clear();
    }
    boolean lands =
        !wasGrounded
            && !actor.traits.has(PhysicsState.MISSILE)
            && offset.z <= 0
            && spot.origin.z <= body.floor;
    spot.origin.z = lands ? body.floor : spot.origin.z;
    if (wasGrounded || lands) {
      body.footing.standAt(spot.origin.z);
    } else {
      body.footing.clear();
    }
    return lands ? up : null;
  }

  private void measure(Body body) {
    Rotation now = body.spot.rotation;
    Rotation then = before.rotation;
    boolean turned = now.w != then.w || now.z != then.z || now.x != then.x || now.y != then.y;
    if (turned || body.spot.distanceSquared(before) > 0) {
      before.towards(body.spot, body.stride);
      body.spin = turned ? Rotation.shortest(now.heading() - then.heading()) : 0;
      body.moved();
    } else {
      hold(body);
    }
  }

  /** Two kinds of hook change the physics. All of them go on to whoever shows the world. */
  private void obeyHooks(Actor actor, Cues cues) {
    Body body = actor.body;
    for (int i = 0; i < step.cues.size(); i++) {
      Hook hook = step.cues.hook(i);
      cues.add(actor.id, hook);
      if (hook.type() == Hook.Type.ETHEREAL && hook.effect() instanceof Effect.Toggle toggle) {
        body.closing = !toggle.on();
        setEthereal(actor, true);
      } else if (hook.effect() instanceof Effect.SetOmega spinning && spinning.axis().isFinite()) {
        body.omega.set(spinning.axis());
        body.moved();
      }
    }
    if (body.closing && !wouldTrapOwn(actor)) {
      body.closing = false;
      setEthereal(actor, false);
    }
  }

  private static void setEthereal(Actor actor, boolean on) {
    actor.thing.setEthereal(on);
    actor.readTraits();
    actor.body.moved();
  }

  private boolean wouldTrapOwn(Actor door) {
    Actor own = cast.own();
    return own != null
        && own != door
        && door.obstacle != null
        && surroundings.sweep != null
        && own.body.spot.distanceSquared(door.body.spot) < Placing.ACTIVE_METRES
        && surroundings.sweep.isInside(own.hull, own.body.spot, door.obstacle);
  }

  private boolean admitsOwn(int guard) {
    Actor house = cast.placed(guard);
    Actor own = cast.own();
    return house == null || own == null || Houses.admits(house.thing.description(), own.thing);
  }
}
