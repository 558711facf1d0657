package acrecall.sim.movement;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The moving objects in order of id, each with an awake flag. A tick would not change an object
 * that is not awake, so it skips those without reading them.
 */
final class AwakeObjectList {
  private final List<MovingObject> actors = new ArrayList<>();

  /** Each with its sign bit flipped, so that they sort as unsigned. */
  private int[] ids = new int[64];

  private boolean[] awake = new boolean[64];

  /** As long as {@link #awake} and all false, so that the library's fast search can be used. */
  private boolean[] noneAwake = new boolean[64];

  int size() {
    return actors.size();
  }

  MovingObject get(int index) {
    return actors.get(index);
  }

  /** Below 0 where there is none. */
  int indexOf(int id) {
    return Arrays.binarySearch(ids, 0, size(), id ^ Integer.MIN_VALUE);
  }

  /** Adds an object whose id is not in the list, and marks it awake. */
  void add(MovingObject actor) {
    if (size() == ids.length) {
      ids = Arrays.copyOf(ids, 2 * size());
      awake = Arrays.copyOf(awake, 2 * size());
      noneAwake = new boolean[awake.length];
    }
    int at = -indexOf(actor.id) - 1;
    System.arraycopy(ids, at, ids, at + 1, size() - at);
    System.arraycopy(awake, at, awake, at + 1, size() - at);
    ids[at] = actor.id ^ Integer.MIN_VALUE;
    awake[at] = true;
    actors.add(at, actor);
  }

  MovingObject remove(int index) {
    MovingObject actor = actors.remove(index);
    System.arraycopy(ids, index + 1, ids, index, size() - index);
    System.arraycopy(awake, index + 1, awake, index, size() - index);
    return actor;
  }

  void setAwake(int index, boolean now) {
    awake[index] = now;
  }

  void wakeAll() {
    Arrays.fill(awake, 0, size(), true);
  }

  /** The first awake index from this one on, or -1. */
  int nextAwake(int from) {
    int skipped =
        from < size() ? Arrays.mismatch(awake, from, size(), noneAwake, from, size()) : -1;
    return skipped < 0 ? -1 : from + skipped;
  }
}
