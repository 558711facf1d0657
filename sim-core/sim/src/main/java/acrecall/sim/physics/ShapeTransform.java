package acrecall.sim.physics;

import acrecall.content.math.Quaternions;
import acrecall.content.math.Vectors;
import acrecall.content.records.common.Frame;
import acrecall.content.records.motion.Pose;
import acrecall.content.shape.CollisionMesh;
import acrecall.content.shape.Model;
import acrecall.sim.math.CellTransform;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** The transform between a collision mesh's local space and a collision query's space. */
final class ShapeTransform {
  final Vector3f origin = new Vector3f();
  final Quaternionf rotation = new Quaternionf();
  float scale = 1;

  private final Vector3f point = new Vector3f();
  private final Quaternionf turn = new Quaternionf();

  void set(ShapeTransform other) {
    origin.set(other.origin);
    rotation.set(other.rotation);
    scale = other.scale;
  }

  void set(CellTransform spot, int anchor) {
    spot.seenFrom(anchor, origin);
    rotation.set(spot.rotation);
    scale = 1;
  }

  /** Sets it to one part of a collider, in its current pose. */
  void setToPart(Collider collider, int part, int anchor) {
    Pose pose = collider.pose;
    if (pose != null && part < pose.parts().size()) {
      Frame frame = pose.parts().get(part);
      point.set(frame.origin());
      turn.set(frame.orientation());
    } else {
      collider.model.restPose().get(part * Model.FRAME_STRIDE, point);
      collider.model.restPose().get(part * Model.FRAME_STRIDE + 3, turn);
    }
    set(collider.spot, anchor);
    origin.fma(collider.scale, Quaternions.transform(rotation, point));
    Quaternions.mul(rotation, turn);
    scale = Math.max(Vectors.EPSILON, collider.scale * collider.model.scales().get(part * 3 + 2));
  }

  Vector3f inward(Vector3f outside, Vector3f into) {
    return Quaternions.transformInverse(rotation, into.set(outside).sub(origin)).mul(1 / scale);
  }

  Vector3f up(Vector3f into) {
    return Quaternions.transformInverse(rotation, into.set(0, 0, 1));
  }

  Vector3f normalOf(CollisionMesh solid, int polygon, Vector3f into) {
    return Quaternions.transform(rotation, solid.polygonPlanes().get(polygon * 4, into));
  }
}
