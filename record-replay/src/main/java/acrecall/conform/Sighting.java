package acrecall.conform;

import acrecall.protocol.message.Message;
import acrecall.protocol.movement.AutonomousPosition;
import acrecall.protocol.movement.ContactFlag;
import acrecall.protocol.movement.Jump;
import acrecall.protocol.movement.MoveToState;
import acrecall.protocol.movement.SeenSequences;
import acrecall.protocol.space.Position;
import acrecall.sim.space.Spot;
import org.jspecify.annotations.Nullable;

/** A message in which the other client said where its player was. */
record Sighting(
    Message message,
    Position position,
    SeenSequences stamps,
    boolean grounded,
    double seconds,
    Score.Where where) {
  static @Nullable Sighting of(Message message, double seconds, Score.Where where) {
    return switch (message) {
      case MoveToState m ->
          new Sighting(m, m.position(), m.sequences(), isGrounded(m.contact()), seconds, where);
      case AutonomousPosition m ->
          new Sighting(m, m.position(), m.sequences(), isGrounded(m.contact()), seconds, where);
      case Jump m -> new Sighting(m, m.position(), m.sequences(), true, seconds, where);
      default -> null;
    };
  }

  private static boolean isGrounded(int contact) {
    return (contact & ContactFlag.ON_GROUND) != 0;
  }

  Spot spot() {
    return new Spot().set(position);
  }

  Score.Case judged(boolean agrees, double error, String detail) {
    return new Score.Case(where, agrees, error, Double.NaN, detail);
  }
}
