package acrecall.sim.motion;

import acrecall.sim.space.Rotation;
import acrecall.sim.space.Vector;

/** What an animation does to its body in one tick, in the body's own frame. */
public final class Step {
  public final Vector offset = new Vector();
  public final Rotation turn = new Rotation();

  /** The hooks that it passed. */
  public final Cues cues = new Cues();

  final Vector part = new Vector();
  final Rotation partTurn = new Rotation();

  public void clear() {
    offset.clear();
    turn.clear();
    cues.clear();
  }

  public boolean turns() {
    return turn.x != 0 || turn.y != 0 || turn.z != 0;
  }
}
