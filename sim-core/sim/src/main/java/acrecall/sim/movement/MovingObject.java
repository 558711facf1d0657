package acrecall.sim.movement;

import acrecall.content.Content;
import acrecall.content.math.Quaternions;
import acrecall.content.math.Vectors;
import acrecall.content.shape.Model;
import acrecall.protocol.inventory.ItemType;
import acrecall.protocol.objects.ObjectFlag;
import acrecall.protocol.objects.PhysicsState;
import acrecall.protocol.objects.WeenieDescription;
import acrecall.sim.animation.MotionTableIndex;
import acrecall.sim.objects.GameObject;
import acrecall.sim.physics.Collider;
import acrecall.sim.physics.CollisionFilter;
import acrecall.sim.physics.Hull;
import org.joml.Quaternionfc;
import org.jspecify.annotations.Nullable;

/**
 * An object that has a position, with cached references to all that moving it needs. None of this
 * is state.
 */
final class MovingObject {
  /** For a creature whose model we lack. */
  private static final float NOMINAL_RADIUS = 0.5f;

  private static final float NOMINAL_HEIGHT = 1.8f;

  final int id;
  final GameObject gameObject;
  final GameObject.Model physics;
  final Body body;
  final CollisionFilter filter = new CollisionFilter();
  final float scale;
  final float radius;
  final float height;
  final @Nullable MotionTableIndex table;
  final @Nullable Collider collider;
  final Hull hull;
  final @Nullable MovementManager controller;
  final boolean isOwn;

  /** No tick moves it, and nothing collides with it: see {@link DeadReckoningSystem}. */
  final boolean isDistant;

  /** The last heading that was worked out, and its forward vector. */
  private float heading;

  private float forwardEast = Float.NaN;
  private float forwardNorth;

  MovingObject(
      GameObject gameObject,
      Body body,
      @Nullable MovementManager controller,
      boolean isOwn,
      boolean isDistant,
      PhysicsWorld physicsWorld) {
    this.isDistant = isDistant;
    this.controller = controller;
    this.isOwn = isOwn;
    this.gameObject = gameObject;
    this.body = body;
    id = gameObject.id();
    filter.id = id;
    physics = gameObject.model();
    scale = scaleOf(gameObject);
    Content content = physicsWorld.content();
    Model model = physicsWorld.modelOf(gameObject);
    radius = scale * (model == null ? NOMINAL_RADIUS : model.setup().radius());
    height = scale * (model == null ? NOMINAL_HEIGHT : model.setup().height());
    table = physicsWorld.motionTableOf(gameObject);
    hull = new Hull(model, scale, filter);
    collider =
        content == null || isDistant ? null : Collider.of(content, model, scale, body.spot, filter);
    updateFilter();
  }

  static float scaleOf(GameObject gameObject) {
    float scale = gameObject.model().scale();
    return scale > 0 && scale < 1000 ? scale : 1;
  }

  void updateFilter() {
    WeenieDescription description = gameObject.description();
    filter.state =
        description == null ? PhysicsState.GRAVITY | PhysicsState.EDGE_SLIDE : gameObject.state();
    filter.flags = description == null ? ObjectFlag.PLAYER : description.objectFlags();
    filter.creature = description == null || (description.type() & ItemType.CREATURE) != 0;
  }

  /** A tick of turning asks three times, for two rotations, of which one is the last tick's. */
  float headingOf(Quaternionfc rotation) {
    float east = Quaternions.forwardEast(rotation);
    float north = Quaternions.forwardNorth(rotation);
    if (east != forwardEast || north != forwardNorth || east == 0) {
      forwardEast = east;
      forwardNorth = north;
      heading = Quaternions.heading(rotation);
    }
    return heading;
  }

  /** Anything else stays exactly where the server puts it, unless it is a loose item in the air. */
  boolean isSwept() {
    return filter.creature || filter.has(PhysicsState.MISSILE);
  }

  /** An item or a corpse with gravity. Fixtures such as doors and hooks have the flag too. */
  boolean isLooseItem() {
    return !isSwept()
        && filter.has(PhysicsState.GRAVITY)
        && !filter.has(PhysicsState.STATIC)
        && ((filter.flags & ObjectFlag.STUCK) == 0 || (filter.flags & ObjectFlag.CORPSE) != 0);
  }

  boolean falls() {
    return filter.has(PhysicsState.GRAVITY) && !body.isGrounded();
  }

  /** Whether others collide with its parts, so that their pose matters. */
  boolean hasBspParts() {
    return collider != null && collider.hasBspParts();
  }

  /** Whether a tick would leave it as it is. */
  boolean isAtRest() {
    return isIdleIgnoringAnimation()
        && (controller == null
            || (controller.gait.isStill()
                && !(controller.gait.isIdling() && filter.has(PhysicsState.FROZEN))));
  }

  /** Whether it is idle, ignoring animation. */
  boolean isIdleIgnoringAnimation() {
    return !body.unsettled
        && !body.closing
        && body.waypoints == null
        && Vectors.isZero(body.stride)
        && body.spin == 0
        && Vectors.isZero(body.velocity)
        && Vectors.isZero(body.omega)
        && !falls()
        && (controller == null || controller.isIdle());
  }
}
