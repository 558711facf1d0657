package acrecall.sim.movement;

import acrecall.content.Content;
import acrecall.content.shape.Model;
import acrecall.protocol.inventory.ItemType;
import acrecall.protocol.objects.GameDescription;
import acrecall.protocol.objects.ObjectFlag;
import acrecall.protocol.objects.PhysicsState;
import acrecall.sim.motion.Repertoire;
import acrecall.sim.objects.Thing;
import acrecall.sim.physics.Hull;
import acrecall.sim.physics.Obstacle;
import acrecall.sim.physics.Traits;
import org.jspecify.annotations.Nullable;

/** An object that has a place, with all that moving it needs at hand. None of this is state. */
final class Actor {
  /** For a creature whose model we lack. */
  private static final float NOMINAL_RADIUS = 0.5f;

  private static final float NOMINAL_HEIGHT = 1.8f;

  final int id;
  final Thing thing;
  final Thing.Model looks;
  final Body body;
  final Traits traits = new Traits();
  final float scale;
  final float radius;
  final float height;
  final @Nullable Repertoire table;
  final @Nullable Obstacle obstacle;
  final Hull hull;
  final @Nullable Conduct conduct;
  final boolean isOwn;

  Actor(
      Thing thing, Body body, @Nullable Conduct conduct, boolean isOwn, Surroundings surroundings) {
    this.conduct = conduct;
    this.isOwn = isOwn;
    this.thing = thing;
    this.body = body;
    id = thing.id();
    traits.id = id;
    looks = thing.model();
    scale = looks.scale() > 0 && looks.scale() < 1000 ? looks.scale() : 1;
    Content content = surroundings.content();
    Model model = surroundings.modelOf(thing);
    radius = scale * (model == null ? NOMINAL_RADIUS : model.setup().radius());
    height = scale * (model == null ? NOMINAL_HEIGHT : model.setup().height());
    table = surroundings.repertoireOf(thing);
    hull = new Hull(model, scale, traits);
    obstacle = content == null ? null : Obstacle.of(content, model, scale, body.spot, traits);
    readTraits();
  }

  void readTraits() {
    GameDescription description = thing.description();
    traits.state =
        description == null ? PhysicsState.GRAVITY | PhysicsState.EDGE_SLIDE : thing.state();
    traits.flags = description == null ? ObjectFlag.PLAYER : description.objectFlags();
    traits.creature = description == null || (description.type() & ItemType.CREATURE) != 0;
  }

  /** A number of no meaning, made from each part that a tick reads. */
  float sample() {
    float sum =
        (traits.state + body.spot.rotation.z)
            + (body.footing.normal().z + body.stride.z)
            + (hull.sample() + (obstacle != null && obstacle.pose != null ? 1 : 0));
    if (conduct == null) {
      return sum;
    }
    Errand errand = conduct.errand;
    return sum
        + (conduct.gait.animation() + conduct.gait.turnRate() + conduct.intent.turnSpeed)
        + (errand == null || errand.moveRules == null ? 0 : errand.moveRules.speed());
  }

  /** Anything else lies exactly where the server puts it. */
  boolean isSwept() {
    return traits.creature || traits.has(PhysicsState.MISSILE);
  }

  boolean falls() {
    return traits.has(PhysicsState.GRAVITY) && !body.isGrounded();
  }

  /** Whether others collide with its parts, so that their pose matters. */
  boolean isJointed() {
    return obstacle != null && obstacle.isJointed();
  }

  /** Whether a tick would leave it as it is. */
  boolean isAtRest() {
    return hasNothingToDo()
        && (conduct == null
            || (conduct.gait.isStill()
                && !(conduct.gait.isIdling() && traits.has(PhysicsState.FROZEN))));
  }

  /** But for its gait. */
  boolean hasNothingToDo() {
    return !body.unsettled
        && !body.closing
        && body.waypoints == null
        && body.stride.isZero()
        && body.spin == 0
        && body.velocity.isZero()
        && body.omega.isZero()
        && !falls()
        && (conduct == null || conduct.isIdle());
  }
}
