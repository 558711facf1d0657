package acrecall.sim.physics;

import acrecall.content.math.Vectors;
import acrecall.content.terrain.CellIds;
import acrecall.sim.math.CellTransform;
import org.joml.Vector3f;

/**
 * The collision broadphase: uniform grids of the server's objects, so that a sweep tests only those
 * nearby. Query results depend on current positions, and not on insertion order.
 */
public final class BroadphaseGrid {
  /** Allows for a step that is deflected, and for rounding far from the world's origin. */
  private static final float MARGIN_METRES = 0.25f;

  private static final float SLENDER_METRES = 1.25f;
  private static final float MAX_RADIUS_METRES = 48;

  /** Spheres and cylinders, whose circle holds all that they can touch. */
  private final CircleGrid slender = new CircleGrid(2, 6);

  /**
   * A query must extend by the widest collider in a grid, so the few wide ones have their own grid.
   * So do those with BSP parts, whose circle is only an estimate.
   */
  private final CircleGrid wide = new CircleGrid(16, 4);

  private final PartSpheres partSpheres = new PartSpheres();
  private final Vector3f point = new Vector3f();

  /** Inserts a collider at its current position. Call it again whenever it moves. */
  public void place(Collider collider) {
    CellTransform spot = collider.spot;
    float radius = collider.horizontalRadius();
    (radius <= SLENDER_METRES && !collider.hasBspParts() ? slender : wide)
        .place(
            collider,
            east(spot.cell, spot.origin),
            north(spot.cell, spot.origin),
            Math.min(radius, MAX_RADIUS_METRES));
  }

  /** Colliders that were in the grid must not be used again. */
  public void clear() {
    slender.clear();
    wide.clear();
  }

  public void remove(Collider collider) {
    CircleGrid.remove(collider);
  }

  /** Lists the colliders that could block a hull within range of a point. */
  void near(
      CollisionCell from,
      Vector3f origin,
      float range,
      Hull mover,
      float horizontalRadius,
      NearColliders into) {
    into.clear();
    float span = span(horizontalRadius, range);
    search(slender, from, origin, span, mover.reach + range, mover.filter, into);
    search(wide, from, origin, span, mover.reach + range, mover.filter, into);
  }

  /**
   * Whether no collider can touch a hull that has moved by up to a range, from one point of a
   * landblock to another.
   */
  boolean isClear(
      int cell, Vector3f from, Vector3f to, float range, Hull mover, float horizontalRadius) {
    float reach = horizontalRadius + NearColliders.ROUNDING_METRES;
    for (int i = slender.find(east(cell, to), north(cell, to), reach) - 1; i >= 0; i--) {
      if (mover.filter.isStoppedBy(slender.found(i).filter)) {
        return false;
      }
    }
    float span = span(horizontalRadius, range);
    for (int i = wide.find(east(cell, from), north(cell, from), span) - 1; i >= 0; i--) {
      Collider collider = wide.found(i);
      if (mover.filter.isStoppedBy(collider.filter)
          && (!collider.hasBspParts()
              || partSpheres.mayTouch(collider, cell, to, horizontalRadius))) {
        return false;
      }
    }
    return true;
  }

  private void search(
      CircleGrid grid,
      CollisionCell from,
      Vector3f origin,
      float span,
      float radius,
      CollisionFilter mover,
      NearColliders into) {
    for (int i = grid.find(east(from.id, origin), north(from.id, origin), span) - 1; i >= 0; i--) {
      Collider collider = grid.found(i);
      if (mover.isStoppedBy(collider.filter) && isWithin(radius, from, origin, collider)) {
        into.add(collider, point);
      }
    }
  }

  /** Leaves the collider's origin in {@link #point}. */
  private boolean isWithin(float radius, CollisionCell from, Vector3f origin, Collider collider) {
    float apart = radius + collider.reach;
    return Vectors.distanceSquared(collider.spot.seenFrom(from.id, point), origin) < apart * apart
        && (from.id >>> 16 == collider.spot.cell >>> 16
            || !(from.isIndoors() || collider.spot.isIndoors()));
  }

  private static float span(float horizontalRadius, float range) {
    return Math.min(horizontalRadius + range, MAX_RADIUS_METRES) + MARGIN_METRES;
  }

  private static float east(int cell, Vector3f point) {
    return CellIds.blockX(cell) * CellIds.BLOCK_METRES + point.x;
  }

  private static float north(int cell, Vector3f point) {
    return CellIds.blockY(cell) * CellIds.BLOCK_METRES + point.y;
  }
}
