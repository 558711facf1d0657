package acrecall.sim.physics;

import acrecall.content.math.Vectors;
import acrecall.content.shape.CollisionMesh;
import org.joml.Vector3f;

/**
 * The midphase for a collider with BSP parts. Its broadphase circle allows for any pose, and a
 * door's is many metres wide. This tests the sphere that each part's tree begins with, as it is
 * posed now. Like {@link BspContact} it works in the part's space, since a rotation that is not of
 * unit length changes distances.
 */
final class PartSpheres {
  private final ShapeTransform transform = new ShapeTransform();
  private final Vector3f offset = new Vector3f();
  private final Vector3f centre = new Vector3f();
  private final Vector3f up = new Vector3f();

  /**
   * False only if no sphere of this radius touches a part, wherever it is on the vertical through a
   * point of the cell's landblock.
   */
  boolean mayTouch(Collider collider, int cell, Vector3f at, float radius) {
    for (int part = 0; part < collider.solids.length; part++) {
      CollisionMesh solid = collider.solids[part];
      if (solid == null || solid.nodeCount() == 0) {
        continue;
      }
      transform.setToPart(collider, part, cell);
      transform.inward(at, offset).sub(solid.nodeSpheres().get(0, centre)).cross(transform.up(up));
      float apart =
          solid.nodeSpheres().get(3) + (radius + NearColliders.ROUNDING_METRES) / transform.scale;
      // A tree that is one solid leaf is solid outside its sphere too.
      if ((solid.isLeaf(0) && solid.isSolid(0))
          || !(Vectors.lengthSquared(offset) > apart * apart * Vectors.lengthSquared(up))) {
        return true;
      }
    }
    return false;
  }
}
