package acrecall.sim.movement;

import static java.util.Objects.requireNonNull;

import acrecall.codec.meaning.ObjectId;
import acrecall.codec.state.State;
import acrecall.codec.state.Table;
import acrecall.codec.state.Tracked;
import acrecall.protocol.movement.SeenSequences;
import acrecall.protocol.objects.PhysicsDescription;
import acrecall.protocol.space.Position;
import org.jspecify.annotations.Nullable;

/** The body of every object. */
@State
public final class Positions extends Tracked {
  /** Where the client said that its player is, and which of the server's updates it had seen. */
  public record Report(Position position, SeenSequences seen) {}

  final @ObjectId Table<Body> bodies = new Table<>();
  @Nullable Report lastReport;

  public @Nullable Body of(int id) {
    return bodies.get(id);
  }

  public Body require(int id) {
    return requireNonNull(of(id));
  }

  public @Nullable Position positionOf(int id) {
    Body body = of(id);
    return body == null ? null : body.position;
  }

  public @Nullable Report lastReport() {
    return lastReport;
  }

  public void describe(int id, PhysicsDescription physics, boolean isPlayer) {
    if (of(id) == null) {
      add(id, new Body());
    }
    require(id).describe(physics, isPlayer && lastReport != null);
  }

  public void add(int id, Body body) {
    bodies.put(id, body);
  }

  public void remove(int id) {
    bodies.remove(id);
  }

  public void report(Report report) {
    lastReport = report;
    changed();
  }
}
