package acrecall.sim.physics;

import acrecall.codec.state.State;
import acrecall.content.math.Vectors;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The plane that a body stands on or slides along, carried from one sweep to the next. */
@State
public final class ContactPlane {
  /** The smallest z component of a walkable surface's normal: a slope of 48.4 degrees. */
  public static final float WALKABLE = 0.66417414f;

  /** The same for a surface that a body can land on at all: 85 degrees. */
  static final float LANDABLE = 0.0871557f;

  /** After this many sweeps that made no progress, a falling body counts as standing. */
  static final int STUCK_SWEEPS = 3;

  boolean touching;
  boolean wet;

  /** With {@link #offset}, the plane that it touches, in its own landblock. */
  final Vector3f normal = new Vector3f();

  float offset;

  /** The horizontal normal of the wall that it is pressed against; zero if there is none. */
  final Vector3f wall = new Vector3f();

  int stalls;

  public boolean isTouching() {
    return touching;
  }

  public boolean isWalkable() {
    return touching && normal.z >= WALKABLE;
  }

  public Vector3fc normal() {
    return normal;
  }

  public boolean isStalled() {
    return stalls > 1;
  }

  public void clear() {
    touching = false;
    wet = false;
    normal.zero();
    offset = 0;
    wall.zero();
    stalls = 0;
  }

  /** Stands on a level floor, where nothing better is known. */
  public void standAt(float height) {
    clear();
    touch(Vectors.UP, -height, false);
  }

  void touch(Vector3fc planeNormal, float distance, boolean water) {
    touching = true;
    normal.set(planeNormal);
    offset = distance;
    wet = water;
  }

  public void takePlane(ContactPlane other) {
    touching = other.touching;
    wet = other.wet;
    normal.set(other.normal);
    offset = other.offset;
  }

  public ContactPlane copyPlane() {
    ContactPlane copy = new ContactPlane();
    copy.takePlane(this);
    return copy;
  }

  public boolean hasPlaneOf(ContactPlane other) {
    return Vectors.isNear(normal, other.normal)
        && Math.abs(offset - other.offset) < Vectors.EPSILON;
  }

  /** How far a point lies above the plane. */
  public float heightOf(Vector3f point) {
    return Vectors.dot(normal, point) + offset;
  }

  /** How far a sphere that has sunk into the plane is raised before a step. */
  float lift(Vector3f centre, float radius) {
    float sunk = radius - heightOf(centre);
    return !wet && sunk > Vectors.EPSILON && sunk < radius * normal.z ? sunk / normal.z : 0;
  }

  /** Lays a step on a floor. Uphill costs speed, and downhill does not. */
  public static void deflect(Vector3f step, Vector3fc normal) {
    float rising = Vectors.dot(step, normal);
    if (rising <= 0) {
      step.fma(-rising, normal);
    } else if (normal.z() > Vectors.EPSILON) {
      step.z -= rising / normal.z();
    }
  }
}
