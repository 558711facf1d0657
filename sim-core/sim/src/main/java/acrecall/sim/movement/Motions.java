package acrecall.sim.movement;

import acrecall.codec.meaning.ObjectId;
import acrecall.codec.state.State;
import acrecall.codec.state.Table;
import acrecall.codec.state.Tracked;
import acrecall.protocol.movement.HeldMotions;
import acrecall.protocol.movement.StampedMovement;
import acrecall.protocol.objects.ObjectSequences;
import acrecall.protocol.objects.PhysicsDescription;
import acrecall.protocol.objects.StartingMovement;
import acrecall.sim.objects.Sequences;
import org.jspecify.annotations.Nullable;

/** The server's last order to each object that moves, and the keys that the player holds. */
@State
public final class Motions extends Tracked {
  final @ObjectId Table<StampedMovement> orders = new Table<>();
  @Nullable HeldMotions held;

  public @Nullable StampedMovement of(int id) {
    return orders.get(id);
  }

  public @Nullable HeldMotions held() {
    return held;
  }

  public void describe(int id, PhysicsDescription physics) {
    ObjectSequences sequences = physics.sequences();
    StartingMovement start = physics.movement();
    StampedMovement known = of(id);
    if (start != null
        && start.movement() != null
        && (known == null || !Sequences.isNewer(known.movementSequence(), sequences.movement()))) {
      orders.put(
          id,
          new StampedMovement(
              sequences.movement(),
              sequences.serverControl(),
              start.autonomous(),
              start.movement()));
    }
  }

  public void update(int id, StampedMovement order) {
    StampedMovement known = of(id);
    if (known == null
        || (Sequences.isNewer(order.movementSequence(), known.movementSequence())
            && !Sequences.isNewer(known.serverControlSequence(), order.serverControlSequence()))) {
      orders.put(id, order);
    }
  }

  public void hold(HeldMotions motions) {
    held = motions;
    changed();
  }

  public void remove(int id) {
    orders.remove(id);
  }
}
