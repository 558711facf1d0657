package acrecall.sim.physics;

import static java.util.Objects.requireNonNull;

import acrecall.content.arrays.Floats;
import acrecall.content.math.Quaternions;
import acrecall.content.math.Vectors;
import acrecall.content.shape.CollisionMesh;
import acrecall.sim.math.CellTransform;
import java.util.function.IntPredicate;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * The collision narrowphase: tests a candidate position against the terrain, walls, statics and
 * objects of every cell that it overlaps, its own cell first.
 */
final class Narrowphase {
  final OverlappedCells cells;
  final NearColliders near = new NearColliders();

  /** Whether the moving body may enter the cells that an object restricts. */
  @Nullable IntPredicate admits;

  /** The cell that the sweep began in, which is exempt from access checks. */
  int home;

  /** The hull's bounding radius about the query's origin. */
  float reach;

  private final CollisionCellCache cellCache;
  private final CollisionQuery query;
  private final GroundContact ground;
  private final BspContact solids;
  private final SphereCylinderContact sphereCylinder;
  private final Vector3f point = new Vector3f();

  /** A stack of the cells to visit, for a test and for the nested tests that it causes. */
  private final CollisionCell[] cellStack = new CollisionCell[4 * OverlappedCells.MAX_CELLS];

  private int cellStackSize;

  Narrowphase(CollisionCellCache cellCache, CollisionQuery query, StepSolver stepSolver) {
    this.cellCache = cellCache;
    this.query = query;
    cells = new OverlappedCells(cellCache);
    ground = new GroundContact(query);
    solids = new BspContact(query, stepSolver);
    sphereCylinder = new SphereCylinderContact(query, stepSolver);
  }

  /** Repeats the test while it keeps moving the body, up to a number of times. */
  CollisionOutcome settle(int attempts) {
    CollisionOutcome outcome = CollisionOutcome.MOVED;
    for (int i = 0;
        i < attempts && outcome != CollisionOutcome.CLEAR && outcome != CollisionOutcome.BLOCKED;
        i++) {
      outcome = testAll(attempts);
    }
    return outcome;
  }

  /** One pass. If nothing collides, the query's cell is updated to the one that contains it. */
  CollisionOutcome testAll(int attempts) {
    CollisionCell own = query.collisionCell;
    if (own == null) {
      return CollisionOutcome.BLOCKED;
    }
    CollisionOutcome outcome = CollisionOutcome.MOVED;
    for (int i = 0;
        i < attempts && outcome != CollisionOutcome.CLEAR && outcome != CollisionOutcome.BLOCKED;
        i++) {
      outcome = test(requireNonNull(query.collisionCell), true);
    }
    return outcome == CollisionOutcome.CLEAR
        ? testObjects(requireNonNull(query.collisionCell))
        : outcome;
  }

  private CollisionOutcome testObjects(CollisionCell own) {
    Vector3f centre = query.centres[0];
    if (query.hull.clearance.isClearOfOthers(own, query)
        && own.clearlyContains(centre.x, centre.y)) {
      cells.reachesIndoors = false;
      return CollisionOutcome.CLEAR;
    }
    cells.gather(query.anchor, own, query.centres, query.hull.radii, query.hull.count);
    CollisionCell holder = cells.containing(centre);
    // A step up runs nested tests, which gather their own cells.
    int first = cellStackSize;
    for (int i = 0; i < cells.size(); i++) {
      if (cells.get(i).id != own.id) {
        cellStack[cellStackSize++] = cells.get(i);
      }
    }
    int end = cellStackSize;
    CollisionOutcome outcome = CollisionOutcome.CLEAR;
    for (int i = first; i < end && outcome == CollisionOutcome.CLEAR; i++) {
      outcome = test(cellStack[i], false);
    }
    cellStackSize = first;
    if (outcome != CollisionOutcome.CLEAR) {
      return outcome;
    }
    if (holder == null) {
      return CollisionOutcome.BLOCKED;
    }
    query.collisionCell = holder;
    return CollisionOutcome.CLEAR;
  }

  private CollisionOutcome test(CollisionCell collisionCell, boolean withObjects) {
    CollisionOutcome outcome =
        collisionCell.guard == 0
                || collisionCell.id == home
                || admits == null
                || admits.test(collisionCell.guard)
            ? testShell(collisionCell)
            : CollisionOutcome.BLOCKED;
    if (query.kind != CollisionQuery.Kind.DEPENETRATE) {
      for (int i = 0; withObjects && i < near.count() && outcome == CollisionOutcome.CLEAR; i++) {
        if (near.mayTouch(i, query.at, query.horizontalRadius)) {
          outcome = test(near.get(i), true);
        }
      }
      if (outcome == CollisionOutcome.CLEAR
          && !query.hull.clearance.isClearOfStatics(collisionCell, query)) {
        outcome = testStatics(collisionCell);
      }
    }
    if (outcome == CollisionOutcome.SLID) {
      query.floor.touching = false;
    }
    return outcome;
  }

  private CollisionOutcome testStatics(CollisionCell collisionCell) {
    CollisionCell.Statics cellStatics = cellCache.staticsOf(collisionCell);
    float[] circles = cellStatics.circles();
    float east = CellTransform.eastOf(query.anchor, collisionCell.id);
    float north = CellTransform.northOf(query.anchor, collisionCell.id);
    CollisionOutcome outcome = CollisionOutcome.CLEAR;
    for (int at = circles.length - 3; at >= 0 && outcome == CollisionOutcome.CLEAR; at -= 3) {
      float apart = query.horizontalRadius + circles[at + 2];
      float across = circles[at] + east - query.at.x;
      float along = circles[at + 1] + north - query.at.y;
      if (across * across + along * along <= apart * apart) {
        outcome = test(cellStatics.colliders()[at / 3], true);
      }
    }
    return outcome;
  }

  private CollisionOutcome testShell(CollisionCell collisionCell) {
    if (collisionCell.room != null) {
      solids.transform.set(collisionCell.frame, query.anchor);
      return solids.collide(collisionCell.room.solid(), true);
    }
    CollisionOutcome outcome =
        ground.collide(collisionCell, requireNonNull(collisionCell.ground), cells.reachesIndoors);
    return outcome == CollisionOutcome.CLEAR
            && collisionCell.shell != null
            && collisionCell.metresFromShell(
                    query.at.x - CellTransform.eastOf(query.anchor, collisionCell.id),
                    query.at.y - CellTransform.northOf(query.anchor, collisionCell.id))
                <= query.horizontalRadius + CollisionCell.ROUNDING_METRES
        ? test(collisionCell.shell, !cells.reachesIndoors)
        : outcome;
  }

  CollisionOutcome test(Collider collider, boolean filled) {
    float apart = reach + collider.reach;
    if (Vectors.distanceSquared(collider.spot.seenFrom(query.anchor, point), query.at)
        > apart * apart) {
      return CollisionOutcome.CLEAR;
    }
    CollisionOutcome outcome = CollisionOutcome.CLEAR;
    if (collider.hasBspParts()) {
      for (int part = 0;
          part < collider.solids.length && outcome == CollisionOutcome.CLEAR;
          part++) {
        CollisionMesh solid = collider.solids[part];
        if (solid != null) {
          solids.transform.setToPart(collider, part, query.anchor);
          outcome = solids.collide(solid, filled);
        }
      }
      return outcome;
    }
    boolean upright = collider.model.cylinders().length() > 0;
    Floats shapes = upright ? collider.model.cylinders() : collider.model.spheres();
    for (int at = 0;
        at < shapes.length() && outcome == CollisionOutcome.CLEAR;
        at += upright ? 5 : 4) {
      Quaternions.transform(
              collider.spot.rotation, shapes.get(at, sphereCylinder.base).mul(collider.scale))
          .add(collider.spot.seenFrom(query.anchor, point));
      float radius = shapes.get(at + 3) * collider.scale;
      outcome =
          upright
              ? sphereCylinder.collideCylinder(radius, shapes.get(at + 4) * collider.scale)
              : sphereCylinder.collideSphere(radius, collider.filter.creature);
    }
    return outcome;
  }
}
