package acrecall.sandbox.world;

import acrecall.protocol.inventory.ItemType;
import acrecall.protocol.message.Message;
import acrecall.protocol.movement.MotionCommand;
import acrecall.protocol.movement.MotionIndex;
import acrecall.protocol.movement.Movement;
import acrecall.protocol.movement.MovementOrderMotionsCodec;
import acrecall.protocol.movement.PositionUpdate;
import acrecall.protocol.movement.ServerPosition;
import acrecall.protocol.objects.Appearance;
import acrecall.protocol.objects.DeleteObject;
import acrecall.protocol.objects.GameDescriptionCodec;
import acrecall.protocol.objects.ObjectDescription;
import acrecall.protocol.objects.ObjectSequences;
import acrecall.protocol.objects.PhysicsDescriptionCodec;
import acrecall.protocol.objects.PhysicsState;
import acrecall.protocol.objects.StartingMovement;
import acrecall.protocol.objects.StateUpdate;
import acrecall.protocol.space.Position;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** An object in the world, and the messages that tell clients of it. */
final class Figure {
  private static final int SOLID =
      PhysicsState.REPORT_COLLISIONS | PhysicsState.GRAVITY | PhysicsState.EDGE_SLIDE;
  private static final float WALK_METRES_A_SECOND = 3.12f;
  private static final int FIRST_CLASS_ID = 1;

  final int id;
  final Resident resident;
  private final int instance;
  private Position position;
  private int state = SOLID;
  private int positionSequence;
  private int stateSequence;

  Figure(int id, int instance, Resident resident) {
    this.id = id;
    this.instance = instance & 0xFFFF;
    this.resident = resident;
    position = resident.route().getFirst();
  }

  Position position() {
    return position;
  }

  Message description() {
    MovementOrderMotionsCodec.Builder motions = MovementOrderMotionsCodec.builder();
    if (resident.metresASecond() > 0) {
      motions
          .forward(MotionIndex.of(MotionCommand.WALK_FORWARD))
          .forwardSpeed(resident.metresASecond() / WALK_METRES_A_SECOND);
    }
    Role role = resident.role();
    return new ObjectDescription.CreateObject(
        id,
        Appearance.PLAIN,
        PhysicsDescriptionCodec.builder()
            .state(state)
            .movement(
                role.itemType == ItemType.CREATURE
                    ? new StartingMovement(
                        Movement.of(MotionCommand.NON_COMBAT, motions.build()), false)
                    : null)
            .position(position)
            .sequences(
                new ObjectSequences(positionSequence, 0, stateSequence, 0, 0, 0, 0, 0, instance))
            .build(),
        GameDescriptionCodec.builder()
            .name(resident.name())
            .classId(role == Role.PLAYER ? FIRST_CLASS_ID : FIRST_CLASS_ID + (id & 0xFFFF))
            .icon(0x06000000)
            .type(role.itemType)
            .objectFlags(role.objectFlags)
            .build());
  }

  Message moveTo(Position place, boolean onGround) {
    position = place;
    positionSequence = (positionSequence + 1) & 0xFFFF;
    return new PositionUpdate(
        id,
        ServerPosition.at(place, onGround)
            .instanceSequence(instance)
            .positionSequence(positionSequence)
            .build());
  }

  Message hide(boolean hidden) {
    state = hidden ? SOLID | PhysicsState.HIDDEN : SOLID;
    stateSequence = (stateSequence + 1) & 0xFFFF;
    return new StateUpdate(id, state, instance, stateSequence);
  }

  Message deletion() {
    return new DeleteObject(id, instance);
  }

  /** Where its round has brought it by now. */
  Position onItsRound(long micros) {
    List<Position> route = resident.route();
    double[] legs =
        IntStream.range(0, route.size())
            .mapToDouble(i -> Places.metresApart(route.get(i), route.get((i + 1) % route.size())))
            .toArray();
    double left = micros / 1e6 * resident.metresASecond() % Arrays.stream(legs).sum();
    int leg = 0;
    while (leg < legs.length - 1 && left >= legs[leg]) {
      left -= legs[leg++];
    }
    return Places.between(
        route.get(leg), route.get((leg + 1) % route.size()), (float) (left / legs[leg]));
  }
}
