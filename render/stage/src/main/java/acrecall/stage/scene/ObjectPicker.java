package acrecall.stage.scene;

import acrecall.content.Content;
import acrecall.content.math.Vectors;
import acrecall.content.shape.Mesh;
import acrecall.content.shape.Triangles;
import acrecall.sim.World;
import acrecall.sim.objects.GameObject;
import acrecall.stage.assets.ModelPose;
import acrecall.stage.camera.CameraBoom;
import acrecall.stage.camera.FrameCamera;
import acrecall.stage.draw.Matrices;
import acrecall.stage.effects.EffectActor;
import acrecall.stage.effects.EffectActors;
import acrecall.stage.effects.PoseEvaluator;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Finds the object under the mouse by ray casting. It reads only the content, so the result does
 * not depend on streaming.
 */
public final class ObjectPicker {
  private static final float REACH_METRES = 75;
  private static final float SPHERE_RANK = 2 * REACH_METRES;

  /**
   * Line of sight is tested with the camera's collision sphere, which stops short of a wall or a
   * floor.
   */
  private static final float SLACK_METRES = 2;

  private final Content content;
  private final PoseEvaluator poses;
  private final ModelPose modelPose = new ModelPose();
  private final Matrix4x3f matrix = new Matrix4x3f();

  public ObjectPicker(Content content) {
    this.content = content;
    poses = new PoseEvaluator(content);
  }

  /**
   * The nearest object that has a triangle on the ray, or failing that a part's sphere; 0 if none.
   * The player's spheres do not count, since they cover what stands in front of it. The point is
   * from -1 to 1, right and up.
   */
  public int pick(
      World world,
      EffectActors actors,
      FrameCamera frameCamera,
      CameraBoom boom,
      float right,
      float up,
      int unseen) {
    Vector3fc ray =
        Vectors.unit(
            Matrices.transformDirection(
                frameCamera.axes,
                new Vector3f(right * frameCamera.view.right, 1, up * frameCamera.view.bottom)));
    float open =
        SLACK_METRES + boom.clearDistance(frameCamera.eye, new Vector3f(ray).mul(REACH_METRES));
    int found = 0;
    float best = Float.MAX_VALUE;
    for (int i = 0; i < actors.objectCount(); i++) {
      EffectActor actor = actors.objectAt(i);
      GameObject gameObject = world.objects().findPresent(actor.id());
      if (actor.id() == unseen
          || !actor.isShown(world)
          || gameObject == null
          || !gameObject.isTargetable()
          || !poses.of(actor, world, 1, modelPose)
          || modelPose.model == null) {
        continue;
      }
      for (int part = 0; part < modelPose.model.partCount(); part++) {
        Mesh mesh = content.mesh(modelPose.model.setup().parts().get(part));
        frameCamera.fromEye(modelPose.cell, modelPose.mesh(part, matrix));
        float rank = mesh == null ? Float.MAX_VALUE : rank(mesh, ray, open);
        boolean besidePlayer = actor.id() == world.player() && rank >= SPHERE_RANK;
        if (rank < best && !besidePlayer) {
          best = rank;
          found = actor.id();
        }
      }
    }
    return found;
  }

  /** The distance to a triangle, or to the sphere plus more than any triangle's. */
  private float rank(Mesh mesh, Vector3fc ray, float open) {
    Vector3fc centre = placed(mesh.bounds().origin());
    float radius = mesh.bounds().radius() * Matrices.maxScale(matrix);
    float ahead = Vectors.dot(centre, ray);
    if (!(ahead > 0
        && ahead - radius < open
        && Vectors.distance(centre, ray.mul(ahead, new Vector3f())) < radius)) {
      return Float.MAX_VALUE;
    }
    float rank = SPHERE_RANK + ahead;
    for (int at = 0; at < mesh.triangles().indices().length(); at += 3) {
      Vector3fc a = corner(mesh, at);
      Vector3fc b = corner(mesh, at + 1);
      Vector3fc c = corner(mesh, at + 2);
      if (Vectors.dot(a.cross(b, new Vector3f()), ray) <= 0
          && Vectors.dot(b.cross(c, new Vector3f()), ray) <= 0
          && Vectors.dot(c.cross(a, new Vector3f()), ray) <= 0) {
        Vector3fc normal = b.sub(a, new Vector3f()).cross(c.sub(a, new Vector3f()));
        float metres = Vectors.dot(a, normal) / Vectors.dot(ray, normal);
        rank = metres > 0 && metres < open ? Math.min(rank, metres) : rank;
      }
    }
    return rank;
  }

  private Vector3fc corner(Mesh mesh, int index) {
    return placed(
        mesh.triangles().vertices().vec3(Triangles.STRIDE * mesh.triangles().indices().get(index)));
  }

  private Vector3fc placed(Vector3fc point) {
    return Matrices.transformPosition(matrix, new Vector3f(point));
  }
}
