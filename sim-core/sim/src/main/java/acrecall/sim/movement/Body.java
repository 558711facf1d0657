package acrecall.sim.movement;

import acrecall.codec.annotations.Named;
import acrecall.codec.state.Derived;
import acrecall.codec.state.SnapshotOnly;
import acrecall.codec.state.State;
import acrecall.codec.state.Tracked;
import acrecall.content.math.Quaternions;
import acrecall.content.math.Vectors;
import acrecall.protocol.movement.Placement;
import acrecall.protocol.movement.PlayerSequences;
import acrecall.protocol.movement.ServerPosition;
import acrecall.protocol.objects.Attachment;
import acrecall.protocol.objects.ObjectSequences;
import acrecall.protocol.objects.PhysicsDescription;
import acrecall.protocol.space.Position;
import acrecall.sim.math.CellTransform;
import acrecall.sim.math.CellTransformView;
import acrecall.sim.objects.Sequences;
import acrecall.sim.physics.ContactPlane;
import java.util.Objects;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * An object's physical state. It has a cell and a frame in it, or is attached to another object, or
 * neither.
 */
@State
public final class Body extends Tracked {
  private static final float MAX_VECTOR = 10_000;
  static final float UNLEASHED = -1;

  final CellTransform spot = new CellTransform();
  final ContactPlane footing = new ContactPlane();
  final Vector3f velocity = new Vector3f();
  final Vector3f omega = new Vector3f();

  /** With {@link #spin}, how far the last tick took it, for interpolating between ticks. */
  @SnapshotOnly final Vector3f stride = new Vector3f();

  @SnapshotOnly float spin;

  /**
   * The height of the ground that it was last known on, which is the floor where there is no
   * content.
   */
  float floor;

  /** It has been placed, and the next tick must find free space and a floor for it. */
  boolean unsettled;

  /** A door that is waiting for the player to leave the doorway before it turns solid. */
  boolean closing;

  /** How far it has gone since the server last placed it. */
  float leash = UNLEASHED;

  @Nullable Waypoints waypoints;

  /** The queue is used again, since a creature empties it between any two reports. */
  @Derived private @Nullable Waypoints lastWaypoints;

  @Nullable Attachment parent;

  @Named(Placement.class)
  int placement;

  int positionSequence = Sequences.NONE;
  int teleportSequence;
  int forcePositionSequence;
  int vectorSequence = Sequences.NONE;

  /** The body of a player whose description was never seen. */
  public static Body reportedWith(PlayerSequences seen) {
    Body body = new Body();
    body.teleportSequence = seen.teleport();
    body.forcePositionSequence = seen.forcePosition();
    return body;
  }

  /** A copy. {@link #spot} gives the same without allocating. */
  public @Nullable Position position() {
    return spot.isSomewhere() ? spot.toPosition() : null;
  }

  public CellTransformView spot() {
    return spot;
  }

  /** Its render position, interpolated from the previous tick's by a fraction of a tick. */
  public CellTransform spotAt(float fraction, CellTransform into) {
    into.set(spot).origin.fma(fraction - 1, stride);
    if (spin != 0) {
      Quaternions.addHeading(into.rotation, spin * (fraction - 1));
    }
    return into;
  }

  /** How far the last tick turned it, in radians clockwise. */
  public float spin() {
    return spin;
  }

  /** Copies the plane that it stands on. */
  public ContactPlane copyFooting(ContactPlane into) {
    into.takePlane(footing);
    return into;
  }

  /** Whether it stands on ground that it can walk on, and is not on its way up from it. */
  public boolean isGrounded() {
    return footing.isWalkable() && Vectors.dot(velocity, footing.normal()) < Ballistics.LEAST_SPEED;
  }

  public @Nullable Attachment parent() {
    return parent;
  }

  /** The pose in which it lies or is held. */
  public int placement() {
    return placement;
  }

  /** Its velocity, excluding root motion. */
  public Vector3fc velocity() {
    return new Vector3f(velocity);
  }

  public int teleportSequence() {
    return teleportSequence;
  }

  public int forcePositionSequence() {
    return forcePositionSequence;
  }

  public int waypointCount() {
    return waypoints == null ? 0 : waypoints.size();
  }

  /**
   * Takes what a description says, unless a later update has come.
   *
   * @param position the description's, if it is a sound one
   * @param steersItself its own reports are newer than anything but a teleport
   */
  public void describe(
      PhysicsDescription physics, @Nullable Position position, boolean steersItself) {
    ObjectSequences sequences = physics.sequences();
    if (positionSequence == Sequences.NONE
        || (steersItself
            ? Sequences.isNewer(sequences.teleport(), teleportSequence)
            : !Sequences.isNewer(positionSequence, sequences.position()))) {
      if (position == null) {
        clearPosition();
      } else {
        teleport(position);
      }
      parent = physics.parent();
      placement = Objects.requireNonNullElse(physics.placement(), Placement.DEFAULT);
      positionSequence = sequences.position();
      teleportSequence = sequences.teleport();
      forcePositionSequence = sequences.forcePosition();
    }
    if (vectorSequence == Sequences.NONE
        || !Sequences.isNewer(vectorSequence, sequences.vector())) {
      setVector(
          Objects.requireNonNullElse(physics.velocity(), Vectors.ZERO),
          Objects.requireNonNullElse(physics.omega(), Vectors.ZERO));
      vectorSequence = sequences.vector();
    }
    changed();
  }

  /** Applies a server's position update, and the position in it, with the action chosen for it. */
  public void applyUpdate(ServerPosition update, Position reported, PositionUpdateAction action) {
    switch (action) {
      case STALE, AIRBORNE, ECHO -> {}
      case TELEPORT -> teleport(reported);
      case FORCE ->
          teleport(
              new Position(reported.cell(), reported.origin(), new Quaternionf(spot.rotation)));
      case WAYPOINT -> {
        if (waypoints == null) {
          lastWaypoints = lastWaypoints == null ? new Waypoints() : lastWaypoints.reset();
          waypoints = lastWaypoints;
        }
        waypoints.add(reported);
        leash = spot.distance(reported);
      }
      case SNAP -> {
        put(reported);
        leash = 0;
      }
    }
    if (action != PositionUpdateAction.STALE) {
      positionSequence =
          isFresh(update.positionSequence()) ? update.positionSequence() : positionSequence;
      teleportSequence = newest(update.teleportSequence(), teleportSequence);
      forcePositionSequence = newest(update.forcePositionSequence(), forcePositionSequence);
      placement =
          action == PositionUpdateAction.AIRBORNE
              ? placement
              : Objects.requireNonNullElse(update.placement(), Placement.DEFAULT);
      changed();
    }
  }

  /** A captured client is the authority on where its player is. */
  public void applyReport(Position position, boolean grounded) {
    float known = spot.isSomewhere() ? floor : position.origin().z();
    put(position);
    if (!grounded) {
      floor = Math.min(known, floor);
      footing.clear();
      unsettled = false;
    } else if (velocity.z != 0) {
      velocity.z = 0;
    }
  }

  /** Makes it airborne, with a velocity in its own frame. */
  public void launch(Vector3fc own) {
    if (isPlausible(own)) {
      Quaternions.transform(spot.rotation, velocity.set(own));
      changed();
    }
  }

  public void face(float heading) {
    Quaternions.setHeading(spot.rotation, heading);
    changed();
  }

  /** It was picked up, or put into a creature's hand. */
  public void leaveWorld(@Nullable Attachment holder, int pose, int sequence) {
    if (isFresh(sequence)) {
      clearPosition();
      parent = holder;
      placement = pose;
      positionSequence = sequence;
    }
  }

  /** Returns whether the update's values were valid numbers. */
  public boolean setVector(Vector3fc newVelocity, Vector3fc newOmega, int sequence) {
    if (vectorSequence != Sequences.NONE && !Sequences.isNewer(sequence, vectorSequence)) {
      return true;
    }
    boolean valid = setVector(newVelocity, newOmega);
    vectorSequence = valid ? sequence : vectorSequence;
    return valid;
  }

  boolean isFresh(int sequence) {
    return positionSequence == Sequences.NONE || Sequences.isNewer(sequence, positionSequence);
  }

  /** The movement code writes its fields directly, and then calls this. */
  void moved() {
    changed();
  }

  void put(Position place) {
    clearPosition();
    spot.set(place);
    floor = spot.origin.z;
    footing.standAt(floor);
    unsettled = true;
  }

  private void teleport(Position place) {
    put(place);
    velocity.zero();
    leash = UNLEASHED;
  }

  private void clearPosition() {
    spot.clear();
    footing.clear();
    stride.zero();
    spin = 0;
    floor = 0;
    unsettled = false;
    waypoints = null;
    parent = null;
    changed();
  }

  private boolean setVector(Vector3fc newVelocity, Vector3fc newOmega) {
    if (!isPlausible(newVelocity) || !isPlausible(newOmega)) {
      return false;
    }
    velocity.set(newVelocity);
    omega.set(newOmega);
    changed();
    return true;
  }

  private static boolean isPlausible(Vector3fc vector) {
    return Math.abs(vector.x()) + Math.abs(vector.y()) + Math.abs(vector.z()) < MAX_VECTOR;
  }

  private static int newest(int sequence, int other) {
    return Sequences.isNewer(sequence, other) ? sequence : other;
  }
}
