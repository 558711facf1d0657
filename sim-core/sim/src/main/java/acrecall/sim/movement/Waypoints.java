package acrecall.sim.movement;

import acrecall.codec.state.Derived;
import acrecall.codec.state.State;
import acrecall.codec.state.Table;
import acrecall.codec.state.Tracked;
import acrecall.protocol.space.Position;
import acrecall.sim.math.CellTransform;

/**
 * The interpolation queue: server positions that a body has yet to reach, and its progress towards
 * them.
 */
@State
final class Waypoints extends Tracked {
  static final int MAX_WAYPOINTS = 20;
  static final float ARRIVED_METRES = 0.05f;

  private static final float NEAR_ENOUGH_METRES = 0.2f;
  private static final int TICKS_A_CHECK = 5;
  private static final float LEAST_PROGRESS = 0.3f;
  private static final int MAX_FAILURES = 3;
  private static final float UNMEASURED = 999_999;

  final Table<Position> queue = new Table<>();
  int ticksSinceCheck;
  float metresAtCheck = UNMEASURED;
  int failures;

  /** The first waypoint, which every tick reads. It is nowhere until it is asked for. */
  @Derived private final CellTransform first = new CellTransform();

  /** Makes it as a new one is. */
  Waypoints reset() {
    queue.clear();
    first.cell = 0;
    ticksSinceCheck = 0;
    metresAtCheck = UNMEASURED;
    failures = 0;
    changed();
    return this;
  }

  int size() {
    return queue.size();
  }

  void add(Position place) {
    first.set(place);
    while (!queue.isEmpty() && first.distance(newest()) < ARRIVED_METRES) {
      queue.removeAt(size() - 1);
    }
    if (size() == MAX_WAYPOINTS) {
      queue.removeAt(0);
    }
    queue.append(place);
    first.set(queue.valueAt(0));
  }

  CellTransform first() {
    return first.isSomewhere() ? first : first.set(queue.valueAt(0));
  }

  Position newest() {
    return queue.valueAt(size() - 1);
  }

  /** What to do this tick about the first waypoint. */
  enum Progress {
    APPROACH,
    REACHED,
    /** It is making no progress, and tries the next. */
    SKIP,
    /** It snaps to the newest. */
    GIVE_UP
  }

  Progress checkProgress(float metres, float metresATick, boolean ignoreProgress) {
    changed();
    if (metres < ARRIVED_METRES) {
      return Progress.REACHED;
    }
    if (++ticksSinceCheck < TICKS_A_CHECK) {
      return Progress.APPROACH;
    }
    boolean gaining =
        ignoreProgress || metresAtCheck - metres >= LEAST_PROGRESS * metresATick * TICKS_A_CHECK;
    ticksSinceCheck = 0;
    metresAtCheck = metres;
    if (gaining) {
      return Progress.APPROACH;
    }
    if (metres < NEAR_ENOUGH_METRES) {
      return Progress.REACHED;
    }
    return ++failures > MAX_FAILURES || size() == 1 ? Progress.GIVE_UP : Progress.SKIP;
  }

  /** Drops the first, and returns whether there is another. */
  boolean next() {
    queue.removeAt(0);
    first.cell = 0;
    ticksSinceCheck = 0;
    return !queue.isEmpty();
  }

  void measure(float metres) {
    metresAtCheck = metres;
  }
}
