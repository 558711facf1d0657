package acrecall.sim.movement;

import acrecall.codec.annotations.ObjectId;
import acrecall.codec.state.State;
import acrecall.codec.state.Table;
import acrecall.codec.state.Tracked;

/** The creatures that no tick moves. There are none in {@link SimulationProfile#FULL}. */
@State
public final class DistantCreatures extends Tracked {
  final @ObjectId Table<DeadReckoning> creatures = new Table<>();

  public boolean has(int id) {
    return creatures.get(id) != null;
  }

  public int count() {
    return creatures.size();
  }

  public void remove(int id) {
    creatures.remove(id);
  }
}
