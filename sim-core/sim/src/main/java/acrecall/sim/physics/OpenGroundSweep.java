package acrecall.sim.physics;

import acrecall.content.math.Quaternions;
import acrecall.content.math.Vectors;
import acrecall.content.terrain.Terrain;
import acrecall.sim.math.CellTransform;
import org.joml.Vector3f;

/**
 * The commonest sweep: one short step of a walker on dry ground, with nothing else in reach. It
 * gives what the full sweep would to the last bit, or declines. {@code OpenGroundSweepTest} holds
 * the two against each other.
 */
final class OpenGroundSweep {
  private final CollisionCellCache cellCache;
  private final BroadphaseGrid broadphase;
  private final Vector3f step = new Vector3f();
  private final Vector3f to = new Vector3f();
  private final Vector3f centre = new Vector3f();
  private final Vector3f normal = new Vector3f();

  OpenGroundSweep(CollisionCellCache cellCache, BroadphaseGrid broadphase) {
    this.cellCache = cellCache;
    this.broadphase = broadphase;
  }

  /** Returns false, with nothing changed, where it takes the full sweep. */
  boolean move(Hull hull, CellTransform spot, ContactPlane footing, Vector3f offset) {
    CollisionCell cell = hull.clearance.collisionCell;
    if (cell == null || cell.ground == null || cell.id != spot.cell) {
      return false;
    }
    float length = Vectors.length(offset);
    if (!cell.dry
        || cell.deepWater
        || !(length <= hull.radii[0])
        || !isWalking(hull, spot, footing)
        || !takeStep(hull, spot.origin, footing, offset)
        || !isClear(hull, cell, spot.origin, length)) {
      return false;
    }
    Terrain ground = cell.ground;
    int plane = ground.triangleAt(to.x, to.y) * 4;
    ground.planes().get(plane, normal);
    // Here and below, terms of 0 stand for the full sweep's shifts between landblocks. They can
    // change the sign of a zero, which is in the digest.
    float distance = ground.planes().get(plane + 3) - normal.x * 0 - normal.y * 0;
    if (!(normal.z >= ContactPlane.WALKABLE)
        || !standOnGround(hull, distance)
        || Vectors.isNear(to, spot.origin)) {
      return false;
    }
    spot.origin.set(to.x, to.y, to.z + 0);
    footing.clear();
    footing.touch(normal, distance + (normal.x * 0 + normal.y * 0), false);
    return true;
  }

  private static boolean isWalking(Hull hull, CellTransform spot, ContactPlane footing) {
    return footing.isWalkable()
        && Vectors.isZero(footing.wall)
        && hull.isOnAxis
        && !hull.filter.flies()
        && footing.stalls == 0
        && Quaternions.isUpright(spot.rotation);
  }

  /** Sets {@link #to}, unless too little of the step lies along the floor. */
  private boolean takeStep(Hull hull, Vector3f from, ContactPlane footing, Vector3f offset) {
    ContactPlane.deflect(step.set(offset), footing.normal);
    to.set(from).z += footing.lift(centre.set(from).add(hull.centres[0]), hull.radii[0]);
    to.add(step);
    return Vectors.lengthSquared(step) >= Vectors.EPSILON * Vectors.EPSILON;
  }

  private boolean isClear(Hull hull, CollisionCell cell, Vector3f from, float length) {
    float radius = hull.widestRadius;
    hull.clearance.refresh(cell, from, radius, cellCache);
    return cell.clearlyContains(to.x, to.y)
        && hull.clearance.isClearOfAll(to, radius)
        && cell.metresFromShell(to.x, to.y) > radius + CollisionCell.ROUNDING_METRES
        && broadphase.isClear(cell.id, from, to, length, hull, radius);
  }

  /** A hull above the ground is first lowered by a whole step, as retail does, and then raised. */
  private boolean standOnGround(Hull hull, float distance) {
    float height = heightOf(hull, distance);
    boolean stepsDown = height > Vectors.EPSILON;
    if (stepsDown) {
      to.z -= hull.drop();
      height = heightOf(hull, distance);
    }
    if (height < -Vectors.EPSILON) {
      float rise = -height / normal.z;
      float spanLeft = 1 - rise / hull.drop();
      if (stepsDown && !(spanLeft < 1 && spanLeft >= -SphereCylinderContact.OVERSHOOT)) {
        return false;
      }
      to.z += rise;
      height = heightOf(hull, distance);
    }
    return Math.abs(height) <= Vectors.EPSILON;
  }

  private float heightOf(Hull hull, float distance) {
    return Vectors.dot(normal, centre.set(to).add(hull.centres[0]))
        - normal.z * hull.radii[0]
        + distance;
  }
}
