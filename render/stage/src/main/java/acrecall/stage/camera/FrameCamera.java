package acrecall.stage.camera;

import acrecall.content.math.DeterministicTrig;
import acrecall.content.records.common.Sphere;
import acrecall.sim.math.CellTransform;
import acrecall.stage.draw.Matrices;
import acrecall.stage.draw.Rect;
import org.joml.Matrix4f;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * The camera of one frame: its view, projection and frustum tests. Mutable, and allocates nothing.
 */
public final class FrameCamera {
  public static final float NEAR_METRES = 0.1f;

  /** The eye's cell, and its position in that cell's landblock. */
  public final CellTransform eye = new CellTransform();

  /** Its columns are right, forward and up. */
  public final Matrix4x3f axes = new Matrix4x3f();

  /** The frustum's extents, as metres right and up per metre forward. */
  public final Rect view = new Rect();

  private final Matrix4x3f roll = new Matrix4x3f();
  private final Vector3f scratch = new Vector3f();
  private final Vector3f clipX = new Vector3f();
  private final Vector3f clipY = new Vector3f();
  private final Vector3f clipW = new Vector3f();

  /** The heading is clockwise from north, and the pitch upward, in radians. */
  public void aim(double heading, double pitch) {
    float east = DeterministicTrig.sceneSin(heading);
    float north = DeterministicTrig.sceneCos(heading);
    float level = DeterministicTrig.sceneCos(pitch);
    float rise = DeterministicTrig.sceneSin(pitch);
    axes.set(
        north,
        -east,
        0,
        east * level,
        north * level,
        rise,
        -east * rise,
        -north * rise,
        level,
        0,
        0,
        0);
  }

  public void roll(float radians) {
    Matrices.mul(axes, Matrices.setRotationVector(roll, 0, radians, 0));
  }

  /** Takes the tangent of half the field of view across the picture's shorter side. */
  public void open(double halfView, int width, int height) {
    float across = (float) (halfView * width / Math.min(width, height));
    float down = (float) (halfView * height / Math.min(width, height));
    view.set(-across, -down, across, down);
  }

  /** Sets the matrix from eye-relative metres to clip space. */
  public void project(Matrix4f into) {
    project(
        clipX.set(axes.m00() / view.right, axes.m01() / view.right, axes.m02() / view.right),
        clipY.set(-axes.m20() / view.bottom, -axes.m21() / view.bottom, -axes.m22() / view.bottom),
        axes.getColumn(1, clipW),
        into);
  }

  /**
   * Makes a projection from the directions along which clip space's x, y and w grow. Depth runs
   * from one at the near plane to zero at infinity, which keeps a float's precision at any
   * distance.
   */
  static void project(Vector3fc x, Vector3fc y, Vector3fc w, Matrix4f into) {
    into.set(
        x.x(),
        y.x(),
        0,
        w.x(),
        x.y(),
        y.y(),
        0,
        w.y(),
        x.z(),
        y.z(),
        0,
        w.z(),
        0,
        0,
        NEAR_METRES,
        0);
  }

  /** Converts a point in a cell's landblock to eye-relative metres. */
  public Vector3f fromEye(int cell, Vector3f point) {
    return point.add(east(cell), north(cell), -eye.origin.z);
  }

  public Matrix4x3f fromEye(int cell, Matrix4x3f place) {
    return place.translateLocal(east(cell), north(cell), -eye.origin.z);
  }

  private float east(int cell) {
    return CellTransform.eastOf(eye.cell, cell) - eye.origin.x;
  }

  private float north(int cell) {
    return CellTransform.northOf(eye.cell, cell) - eye.origin.y;
  }

  /** Converts an eye-relative vector to metres right, forward and up. */
  public Vector3f toView(Vector3f v) {
    return v.set(metresRight(v), metresAhead(v), metresUp(v));
  }

  private float metresRight(Vector3fc v) {
    return axes.m00() * v.x() + axes.m01() * v.y() + axes.m02() * v.z();
  }

  private float metresAhead(Vector3fc v) {
    return axes.m10() * v.x() + axes.m11() * v.y() + axes.m12() * v.z();
  }

  private float metresUp(Vector3fc v) {
    return axes.m20() * v.x() + axes.m21() * v.y() + axes.m22() * v.z();
  }

  /** Whether an eye-relative sphere may be visible in a rectangle of the view. */
  public boolean isInFrustum(Rect clip, Vector3fc centre, float radius) {
    float ahead = metresAhead(centre);
    return !(ahead < -radius
        || isOutside(metresRight(centre), clip.left, clip.right, ahead, radius)
        || isOutside(metresUp(centre), clip.top, clip.bottom, ahead, radius));
  }

  /** The same for a sphere in a cell's landblock. */
  public boolean isInFrustum(Rect clip, int cell, Sphere sphere) {
    return isInFrustum(clip, fromEye(cell, scratch.set(sphere.origin())), sphere.radius());
  }

  private static boolean isOutside(float aside, float low, float high, float ahead, float radius) {
    return isPast(aside, high, ahead, radius) || isPast(-aside, -low, ahead, radius);
  }

  /** The factor on the radius is never less than the square root that it approximates. */
  private static boolean isPast(float aside, float edge, float ahead, float radius) {
    return aside - edge * ahead > radius * (1 + edge * edge / 2);
  }
}
