package acrecall.client.walk;

import acrecall.content.Content;
import acrecall.protocol.inventory.ItemType;
import acrecall.protocol.objects.GameDescription;
import acrecall.protocol.objects.ObjectFlag;
import acrecall.protocol.objects.PhysicsState;
import acrecall.sim.World;
import acrecall.sim.objects.Thing;
import acrecall.sim.physics.Atlas;
import acrecall.sim.physics.Crowd;
import acrecall.sim.physics.Footing;
import acrecall.sim.physics.Hull;
import acrecall.sim.physics.Obstacle;
import acrecall.sim.physics.Sweep;
import acrecall.sim.physics.Traits;
import acrecall.sim.space.Spot;
import acrecall.sim.space.Vector;
import org.jspecify.annotations.Nullable;

/**
 * Tries steps with the player's own hull, against the world and the solid things in it. Doors and
 * creatures do not count.
 */
final class Surveyor {
  private static final float STRIDE_METRES = 0.4f;
  private static final float ON_COURSE_METRES = 0.05f;

  private final Sweep sweep;
  private final Hull hull;
  private final Vector way = new Vector();
  private final Spot trial = new Spot();
  private final Footing trialFooting = new Footing();

  Surveyor(World world, Content content, Atlas atlas) {
    Crowd crowd = new Crowd();
    sweep = new Sweep(atlas, crowd);
    Thing player = world.objects().require(world.player());
    hull = new Hull(modelOf(player, content), player.model().scale(), traitsOf(player));
    hull.traits.state = PhysicsState.GRAVITY | PhysicsState.EDGE_SLIDE;
    for (Thing thing : world.objects().present()) {
      Spot spot = world.positions().spotOf(thing.id());
      GameDescription description = thing.description();
      if (spot != null
          && description != null
          && (description.type() & ItemType.CREATURE) == 0
          && !isDoor(thing)) {
        Obstacle obstacle =
            Obstacle.of(
                content,
                modelOf(thing, content),
                thing.model().scale(),
                new Spot().set(spot),
                traitsOf(thing));
        if (obstacle != null) {
          crowd.place(obstacle);
        }
      }
    }
  }

  static boolean isDoor(Thing thing) {
    GameDescription description = thing.description();
    return description != null && (description.objectFlags() & ObjectFlag.DOOR) != 0;
  }

  /** Moves a spot as far as it goes, and says whether it then stands on walkable ground. */
  boolean step(Spot spot, Footing footing, float east, float north) {
    return sweep.move(hull, spot, footing, way.set(east, north, 0), false) && footing.isWalkable();
  }

  /** Whether a walk straight from one to the other gets there without touching anything. */
  boolean isStraight(Spot from, Footing footing, Spot to) {
    trial.set(from);
    trialFooting.clear();
    trialFooting.takePlane(footing);
    for (int left = 4 + (int) (2 * from.distance(to) / STRIDE_METRES); left > 0; left--) {
      float rise = trial.towards(to, way).z;
      way.z = 0;
      float metres = way.length();
      if (metres < ON_COURSE_METRES) {
        return Math.abs(rise) < STRIDE_METRES;
      }
      way.scale(Math.min(1, STRIDE_METRES / metres));
      if (!step(trial, trialFooting, way.x, way.y) || sweep.impact() != null) {
        return false;
      }
    }
    return false;
  }

  private static acrecall.content.shape.@Nullable Model modelOf(Thing thing, Content content) {
    Integer setup = thing.model().setup();
    return setup == null ? null : content.model(setup);
  }

  private static Traits traitsOf(Thing thing) {
    Traits traits = new Traits();
    traits.id = thing.id();
    traits.state = thing.state();
    return traits;
  }
}
