package acrecall.sim.movement;

import acrecall.codec.state.State;
import acrecall.codec.state.Tracked;
import acrecall.protocol.movement.SeenSequences;
import acrecall.protocol.movement.ServerPosition;
import acrecall.protocol.objects.Attachment;
import acrecall.protocol.objects.ObjectSequences;
import acrecall.protocol.objects.PhysicsDescription;
import acrecall.protocol.space.Position;
import acrecall.protocol.space.Quaternion;
import acrecall.protocol.space.Vec3;
import acrecall.sim.objects.Sequences;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An object's place: a cell and a frame in it, or a hold on another object, or neither. */
@State
public final class Body extends Tracked {
  @Nullable Position position;
  @Nullable Attachment parent;
  Vec3 velocity = Vec3.ZERO;
  Vec3 omega = Vec3.ZERO;
  @Nullable Integer positionSequence;
  int teleportSequence;
  int forcePositionSequence;
  @Nullable Integer vectorSequence;

  /** The body of a player whose description was never seen. */
  public static Body reportedWith(SeenSequences seen) {
    Body body = new Body();
    body.teleportSequence = seen.teleport();
    body.forcePositionSequence = seen.forcePosition();
    return body;
  }

  /** Whether it names a cell, and all its parts are numbers. */
  public static boolean isPlace(Position position) {
    Vec3 at = position.origin();
    Quaternion turn = position.rotation();
    return position.cell() != 0
        && Double.isFinite(
            (double) at.x() + at.y() + at.z() + turn.w() + turn.x() + turn.y() + turn.z());
  }

  public @Nullable Position position() {
    return position;
  }

  public @Nullable Attachment parent() {
    return parent;
  }

  public Vec3 velocity() {
    return velocity;
  }

  public Vec3 omega() {
    return omega;
  }

  public int teleportSequence() {
    return teleportSequence;
  }

  /** -1 where it has no position. */
  public int landblock() {
    return position == null ? -1 : position.cell() >>> 16;
  }

  void describe(PhysicsDescription physics, boolean steersItself) {
    ObjectSequences sequences = physics.sequences();
    if (positionSequence == null
        || (steersItself
            ? Sequences.isNewer(sequences.teleport(), teleportSequence)
            : !Sequences.isNewer(positionSequence, sequences.position()))) {
      position =
          physics.position() != null && isPlace(physics.position()) ? physics.position() : null;
      parent = physics.parent();
      positionSequence = sequences.position();
      teleportSequence = sequences.teleport();
      forcePositionSequence = sequences.forcePosition();
    }
    if (vectorSequence == null || !Sequences.isNewer(vectorSequence, sequences.vector())) {
      velocity = Objects.requireNonNullElse(physics.velocity(), Vec3.ZERO);
      omega = Objects.requireNonNullElse(physics.omega(), Vec3.ZERO);
      vectorSequence = sequences.vector();
    }
    changed();
  }

  /** A body that steers itself hears its own reports echoed, and obeys only the corrections. */
  public void update(ServerPosition update, boolean steersItself) {
    boolean forced =
        steersItself && Sequences.isNewer(update.forcePositionSequence(), forcePositionSequence);
    boolean stale =
        !isFresh(update.positionSequence())
            || Sequences.isNewer(teleportSequence, update.teleportSequence());
    Position told = update.position();
    if ((stale && !forced) || !isPlace(told)) {
      return;
    }
    boolean teleported =
        Sequences.isNewer(update.teleportSequence(), teleportSequence) || position == null;
    if (forced || teleported || (update.onGround() && !steersItself)) {
      moveTo(told);
    }
    if (!stale) {
      positionSequence = update.positionSequence();
      teleportSequence = update.teleportSequence();
    }
    if (Sequences.isNewer(update.forcePositionSequence(), forcePositionSequence)) {
      forcePositionSequence = update.forcePositionSequence();
    }
    changed();
  }

  public void moveTo(Position place) {
    position = place;
    parent = null;
    changed();
  }

  /** It was picked up, or put into a creature's hand. */
  public void leaveTheGround(@Nullable Attachment holder, int sequence) {
    if (isFresh(sequence)) {
      position = null;
      parent = holder;
      positionSequence = sequence;
      changed();
    }
  }

  public void setVector(Vec3 newVelocity, Vec3 newOmega, int sequence) {
    if (vectorSequence == null || Sequences.isNewer(sequence, vectorSequence)) {
      velocity = newVelocity;
      omega = newOmega;
      vectorSequence = sequence;
      changed();
    }
  }

  private boolean isFresh(int sequence) {
    return positionSequence == null || Sequences.isNewer(sequence, positionSequence);
  }
}
