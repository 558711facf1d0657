package acrecall.sim.movement;

import static java.util.Objects.requireNonNull;

import acrecall.codec.annotations.ObjectId;
import acrecall.codec.state.State;
import acrecall.codec.state.Table;
import acrecall.codec.state.Tracked;
import acrecall.protocol.movement.MotionCommand;
import org.jspecify.annotations.Nullable;

/** The motion controller of each object that can move, and the player's input state. */
@State
public final class MovementManagerTable extends Tracked {
  final @ObjectId Table<MovementManager> conducts = new Table<>();
  final PlayerControl pilot = new PlayerControl();

  public @Nullable MovementManager of(int id) {
    return conducts.get(id);
  }

  /** Whether the server has ordered the motion of death. A corpse has it too. */
  public boolean isDead(int id) {
    MovementManager manager = of(id);
    return manager != null && manager.intent().forward() == MotionCommand.DEAD;
  }

  public MovementManager require(int id) {
    return requireNonNull(of(id));
  }

  /** The object's controller, created if it had none. */
  public MovementManager controllerFor(int id) {
    if (of(id) == null) {
      conducts.put(id, new MovementManager());
    }
    return require(id);
  }

  public PlayerControl playerControl() {
    return pilot;
  }

  public void remove(int id) {
    conducts.remove(id);
  }
}
