package acrecall.sim.physics;

import acrecall.content.shape.CollisionMesh;
import org.joml.Vector3f;

/**
 * The midphase for a collider with BSP parts. Its broadphase circle allows for any pose, and a
 * door's is many metres wide. This tests the sphere that each part's tree begins with, as it is
 * posed now.
 */
final class PartSpheres {
  private final ShapeTransform transform = new ShapeTransform();
  private final Vector3f centre = new Vector3f();

  /** False only if a hull within this circle, in the cell's landblock, touches no part. */
  boolean mayTouch(Collider collider, int cell, Vector3f at, float radius) {
    for (int part = 0; part < collider.solids.length; part++) {
      CollisionMesh solid = collider.solids[part];
      if (solid == null || solid.nodeCount() == 0) {
        continue;
      }
      transform.setToPart(collider, part, cell);
      transform.outward(solid.nodeSpheres().get(0, centre)).sub(at);
      float apart =
          solid.nodeSpheres().get(3) * transform.scale + radius + NearColliders.ROUNDING_METRES;
      // A tree that is one solid leaf is solid outside its sphere too.
      if ((solid.isLeaf(0) && solid.isSolid(0))
          || !(centre.x * centre.x + centre.y * centre.y > apart * apart)) {
        return true;
      }
    }
    return false;
  }
}
