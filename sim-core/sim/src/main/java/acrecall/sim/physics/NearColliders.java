package acrecall.sim.physics;

import org.joml.Vector3f;

/**
 * The objects near one sweep, in order of id. Each has its circle beside it, in the sweep's
 * landblock, so that most tests need not read the collider. A full list keeps the lowest ids.
 */
final class NearColliders {
  static final int MAX_NEAR = 64;

  /** Several times a float's rounding at the far corner of the world. */
  static final float ROUNDING_METRES = 0.05f;

  /** The low half of each is an index into the arrays below, and the high half sorts by id. */
  private final long[] order = new long[MAX_NEAR];

  private final Collider[] colliders = new Collider[MAX_NEAR];
  private final float[] circles = new float[3 * MAX_NEAR];
  private int count;

  int count() {
    return count;
  }

  Collider get(int index) {
    return colliders[(int) order[index]];
  }

  void clear() {
    count = 0;
  }

  void add(Collider collider, Vector3f origin) {
    long rank = (long) (collider.filter.id ^ Integer.MIN_VALUE) << 32;
    if (count == MAX_NEAR && rank > order[MAX_NEAR - 1]) {
      return;
    }
    int slot = count == MAX_NEAR ? (int) order[--count] : count;
    int at = count++;
    for (; at > 0 && order[at - 1] > rank; at--) {
      order[at] = order[at - 1];
    }
    order[at] = rank | slot;
    colliders[slot] = collider;
    circles[3 * slot] = origin.x;
    circles[3 * slot + 1] = origin.y;
    circles[3 * slot + 2] =
        collider.hasBspParts()
            ? Float.POSITIVE_INFINITY
            : collider.horizontalRadius() + ROUNDING_METRES;
  }

  /** False only if a hull that lies within this circle cannot touch the collider. */
  boolean mayTouch(int index, Vector3f at, float radius) {
    int slot = 3 * (int) order[index];
    float across = circles[slot] - at.x;
    float along = circles[slot + 1] - at.y;
    float apart = circles[slot + 2] + radius;
    return !(across * across + along * along > apart * apart);
  }
}
