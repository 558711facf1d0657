package acrecall.stage.scene;

import acrecall.content.Content;
import acrecall.content.records.common.Vec3;
import acrecall.content.shape.Mesh;
import acrecall.content.shape.Triangles;
import acrecall.sim.World;
import acrecall.sim.space.Vector;
import acrecall.stage.camera.Boom;
import acrecall.stage.camera.Lens;
import acrecall.stage.draw.Affine;
import acrecall.stage.effects.Actor;
import acrecall.stage.effects.Stances;
import acrecall.stage.effects.Troupe;
import acrecall.stage.looks.Stance;

/**
 * Finds the object under the mouse. It reads only the content, so it gives the same whatever has
 * been streamed in.
 */
public final class Picker {
  private static final float REACH_METRES = 75;

  /** The way there is judged with the camera's own ball, which stops short of a wall or a floor. */
  private static final float SLACK_METRES = 2;

  private final Content content;
  private final Stances stances;
  private final Stance stance = new Stance();
  private final Affine matrix = new Affine();

  public Picker(Content content) {
    this.content = content;
    stances = new Stances(content);
  }

  /**
   * The nearest object that has a triangle on the ray, or failing that a part's sphere; 0 if none.
   * The point is from -1 to 1, right and up.
   */
  public int pick(
      World world, Troupe troupe, Lens lens, Boom boom, float right, float up, int unseen) {
    Vec3 ray =
        new Vec3(toward(lens, 0, right, up), toward(lens, 1, right, up), toward(lens, 2, right, up))
            .unit();
    float open = SLACK_METRES + boom.clearWay(lens.eye, new Vector().set(ray).scale(REACH_METRES));
    int found = 0;
    float best = Float.MAX_VALUE;
    for (int i = 0; i < troupe.objectCount(); i++) {
      Actor actor = troupe.objectAt(i);
      if (actor.id() == unseen
          || !actor.isShown()
          || !stances.of(actor, world, 1, stance)
          || stance.model == null) {
        continue;
      }
      for (int part = 0; part < stance.model.partCount(); part++) {
        Mesh mesh = content.mesh(stance.model.setup().parts().get(part));
        lens.fromEye(stance.cell, stance.mesh(part, matrix));
        float rank = mesh == null ? Float.MAX_VALUE : rank(mesh, ray, open);
        if (rank < best) {
          best = rank;
          found = actor.id();
        }
      }
    }
    return found;
  }

  private static float toward(Lens lens, int row, float right, float up) {
    return lens.axes.direction(row, right * lens.view.right, 1, up * lens.view.bottom);
  }

  /** The distance to a triangle, or to the sphere plus more than any triangle's. */
  private float rank(Mesh mesh, Vec3 ray, float open) {
    Vec3 centre = placed(mesh.bounds().origin());
    float radius = mesh.bounds().radius() * matrix.stretch();
    float ahead = centre.dot(ray);
    if (!(ahead > 0 && ahead - radius < open && centre.minus(ray.times(ahead)).length() < radius)) {
      return Float.MAX_VALUE;
    }
    float rank = 2 * REACH_METRES + ahead;
    for (int at = 0; at < mesh.triangles().indices().length(); at += 3) {
      Vec3 a = corner(mesh, at);
      Vec3 b = corner(mesh, at + 1);
      Vec3 c = corner(mesh, at + 2);
      if (a.cross(b).dot(ray) <= 0 && b.cross(c).dot(ray) <= 0 && c.cross(a).dot(ray) <= 0) {
        Vec3 normal = b.minus(a).cross(c.minus(a));
        float metres = a.dot(normal) / ray.dot(normal);
        rank = metres > 0 && metres < open ? Math.min(rank, metres) : rank;
      }
    }
    return rank;
  }

  private Vec3 corner(Mesh mesh, int index) {
    return placed(
        mesh.triangles().vertices().vec3(Triangles.STRIDE * mesh.triangles().indices().get(index)));
  }

  private Vec3 placed(Vec3 point) {
    return new Vec3(matrix.point(0, point), matrix.point(1, point), matrix.point(2, point));
  }
}
