package acrecall.sim.movement;

import static java.util.Objects.requireNonNull;

import acrecall.codec.meaning.ObjectId;
import acrecall.codec.state.State;
import acrecall.codec.state.Table;
import acrecall.codec.state.Tracked;
import org.jspecify.annotations.Nullable;

/** What each object that can move is doing, and what the player asks of their own. */
@State
public final class Motions extends Tracked {
  final @ObjectId Table<Conduct> conducts = new Table<>();
  final Pilot pilot = new Pilot();

  public @Nullable Conduct of(int id) {
    return conducts.get(id);
  }

  public Conduct require(int id) {
    return requireNonNull(of(id));
  }

  /** The object's conduct, begun now if it had none. */
  public Conduct conductFor(int id) {
    if (of(id) == null) {
      conducts.put(id, new Conduct());
    }
    return require(id);
  }

  public Pilot pilot() {
    return pilot;
  }

  public void remove(int id) {
    conducts.remove(id);
  }
}
