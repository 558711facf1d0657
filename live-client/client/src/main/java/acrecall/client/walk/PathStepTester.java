package acrecall.client.walk;

import acrecall.content.Content;
import acrecall.content.math.Vectors;
import acrecall.protocol.objects.PhysicsState;
import acrecall.protocol.objects.WeenieDescription;
import acrecall.sim.World;
import acrecall.sim.animation.MotionState;
import acrecall.sim.event.Event;
import acrecall.sim.math.CellTransform;
import acrecall.sim.math.CellTransformView;
import acrecall.sim.movement.Body;
import acrecall.sim.objects.GameObject;
import acrecall.sim.objects.ObjectKind;
import acrecall.sim.physics.BroadphaseGrid;
import acrecall.sim.physics.Collider;
import acrecall.sim.physics.CollisionCellCache;
import acrecall.sim.physics.CollisionFilter;
import acrecall.sim.physics.ContactPlane;
import acrecall.sim.physics.Hull;
import acrecall.sim.physics.Sweep;
import java.util.function.Predicate;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * Tests steps with the player's collision hull, against the world and solid objects. Doors and
 * creatures are ignored.
 */
final class PathStepTester {
  private static final float STRIDE_METRES = 0.4f;
  static final float LEDGE_METRES = 0.5f;
  private static final float ON_COURSE_METRES = 0.05f;

  private final Sweep sweep;
  private final float tickMetres;
  private final CellTransform retrace = new CellTransform();
  private final ContactPlane retraceContact = new ContactPlane();
  private final Hull hull;
  private final Vector3f way = new Vector3f();
  private final CellTransform candidate = new CellTransform();
  private final ContactPlane candidateContact = new ContactPlane();

  PathStepTester(World world, Content content, CollisionCellCache cellCache) {
    BroadphaseGrid broadphase = new BroadphaseGrid();
    sweep = new Sweep(cellCache, broadphase);
    tickMetres = tickMetres(world);
    GameObject player = world.objects().require(world.player());
    hull = new Hull(modelOf(player, content), player.model().scale(), filterOf(player));
    hull.filter.state = PhysicsState.GRAVITY | PhysicsState.EDGE_SLIDE;
    for (GameObject gameObject : world.objects().present()) {
      CellTransformView spot = world.positions().spotOf(gameObject.id());
      WeenieDescription description = gameObject.description();
      if (spot != null
          && description != null
          && !ObjectKind.of(description).isCreature()
          && !isDoor(gameObject)) {
        Collider collider =
            Collider.of(
                content,
                modelOf(gameObject, content),
                gameObject.model().scale(),
                new CellTransform().set(spot),
                filterOf(gameObject));
        if (collider != null) {
          broadphase.place(collider);
        }
      }
    }
  }

  /** How far the player runs in a tick. */
  static float tickMetres(World world) {
    return MotionState.RUN_METRES
        * world.motion().require(world.player()).runRate()
        / Event.TICKS_PER_SECOND;
  }

  static boolean isDoor(GameObject gameObject) {
    WeenieDescription description = gameObject.description();
    return description != null && ObjectKind.of(description) == ObjectKind.DOOR;
  }

  /**
   * Moves a position as far as it can go, and returns whether it then stands on walkable ground.
   */
  boolean step(CellTransform spot, ContactPlane contactPlane, float east, float north) {
    retrace.set(spot);
    retraceContact.clear();
    retraceContact.takePlane(contactPlane);
    return sweep.move(hull, spot, contactPlane, way.set(east, north, 0), false)
        && contactPlane.isWalkable()
        && (spot.origin.z - retrace.origin.z < LEDGE_METRES || climbsByTicks(spot, east, north));
  }

  /**
   * One long step can mount a ledge that the player's short ones cannot, so a climb is retraced in
   * those.
   */
  private boolean climbsByTicks(CellTransformView top, float east, float north) {
    float share = tickMetres / Vectors.length(way.set(east, north, 0));
    for (int ticks = (int) (1 / share) + 2;
        ticks > 0 && top.origin().z() - retrace.origin.z > STRIDE_METRES;
        ticks--) {
      sweep.move(hull, retrace, retraceContact, way.set(east * share, north * share, 0), false);
    }
    return top.origin().z() - retrace.origin.z <= STRIDE_METRES;
  }

  /** Whether a walk straight from one to the other gets there without touching anything. */
  boolean isStraight(CellTransformView from, ContactPlane contactPlane, CellTransformView to) {
    return isStraight(from, contactPlane, to, _ -> false);
  }

  /** Whether a walk straight at a goal comes within reach of it without touching anything. */
  boolean leadsNear(Body from, CellTransformView goal, float reach) {
    return isStraight(
        from.spot(),
        from.copyFooting(new ContactPlane()),
        goal,
        here -> PathFollower.isNear(here, goal, reach));
  }

  private boolean isStraight(
      CellTransformView from,
      ContactPlane contactPlane,
      CellTransformView to,
      Predicate<CellTransformView> nearEnough) {
    candidate.set(from);
    candidateContact.clear();
    candidateContact.takePlane(contactPlane);
    for (int left = 4 + (int) (2 * from.distance(to) / STRIDE_METRES); left > 0; left--) {
      if (nearEnough.test(candidate)) {
        return true;
      }
      float rise = candidate.towards(to, way).z;
      way.z = 0;
      float metres = Vectors.length(way);
      if (metres < ON_COURSE_METRES) {
        return Math.abs(rise) < STRIDE_METRES;
      }
      way.mul(Math.min(1, STRIDE_METRES / metres));
      if (!step(candidate, candidateContact, way.x, way.y) || sweep.impact() != null) {
        return false;
      }
    }
    return false;
  }

  private static acrecall.content.shape.@Nullable Model modelOf(
      GameObject gameObject, Content content) {
    Integer setup = gameObject.model().setup();
    return setup == null ? null : content.model(setup);
  }

  private static CollisionFilter filterOf(GameObject gameObject) {
    CollisionFilter filter = new CollisionFilter();
    filter.id = gameObject.id();
    filter.state = gameObject.state();
    return filter;
  }
}
