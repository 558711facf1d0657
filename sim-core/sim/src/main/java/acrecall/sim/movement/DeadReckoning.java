package acrecall.sim.movement;

import acrecall.codec.state.Derived;
import acrecall.codec.state.State;
import acrecall.codec.state.Tracked;
import acrecall.content.math.DeterministicTrig;
import acrecall.content.math.Quaternions;
import acrecall.content.math.Vectors;
import acrecall.sim.event.Event;
import acrecall.sim.math.CellTransform;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** How a creature that no tick moves is going on from where its body was last put. */
@State
final class DeadReckoning extends Tracked {
  /** The tick at which its body was put there. */
  long since;

  /** Towards the goal of its move-to, in metres a second; 0 while it stands. */
  float speed;

  /** The last report repeated the one before, so something is in its way. */
  boolean blocked;

  /** Its body, once that has been looked up. A row never outlasts it. */
  @Derived @Nullable Body body;

  void setBlocked(boolean now) {
    blocked = now;
    changed();
  }

  void restart(long tick) {
    since = tick;
    changed();
  }

  void setSpeed(float metresASecond) {
    speed = metresASecond;
    blocked = false;
    changed();
  }

  /** The farthest that it can have gone by a tick. */
  float reachBy(long tick) {
    return speed * (tick - since) / Event.TICKS_PER_SECOND;
  }

  /**
   * Moves a copy of its body's transform on to a time: it turns to its goal, and goes straight
   * there through whatever is in the way. Indoors its cell stays as it is.
   */
  void advance(CellTransform spot, double tick, MoveToOrder moveTo, CellTransform goal) {
    float seconds = (float) (tick - since) / Event.TICKS_PER_SECOND;
    Vector3f way = spot.towards(goal, new Vector3f());
    float metres = Vectors.length(way);
    float left = metres - Math.max(Vectors.EPSILON, moveTo.stopMetres());
    if (blocked || !(seconds > 0 && left > 0 && left < Float.MAX_VALUE)) {
      return;
    }
    float course = Vectors.heading(way);
    float off = DeterministicTrig.wrap(course - Quaternions.heading(spot.rotation));
    float going = seconds - Math.abs(off) / moveTo.turnRate();
    if (going > 0) {
      Quaternions.setHeading(spot.rotation, course);
      spot.origin.fma(Math.min(speed * going, left) / metres, way);
      spot.followGround();
    } else {
      Quaternions.addHeading(spot.rotation, Math.signum(off) * moveTo.turnRate() * seconds);
    }
  }
}
