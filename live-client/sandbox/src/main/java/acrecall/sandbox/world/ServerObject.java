package acrecall.sandbox.world;

import static java.util.Objects.requireNonNull;

import acrecall.content.math.Vectors;
import acrecall.content.records.look.ObjDesc;
import acrecall.protocol.inventory.ContainedItem;
import acrecall.protocol.inventory.SlotKind;
import acrecall.protocol.login.CreationAppearance;
import acrecall.protocol.message.Message;
import acrecall.protocol.movement.MotionAction;
import acrecall.protocol.movement.MotionCommand;
import acrecall.protocol.movement.MotionIndex;
import acrecall.protocol.movement.Movement;
import acrecall.protocol.movement.MovementFlag;
import acrecall.protocol.movement.MovementOrder;
import acrecall.protocol.movement.MovementUpdate;
import acrecall.protocol.movement.Placement;
import acrecall.protocol.movement.PositionUpdate;
import acrecall.protocol.movement.ServerPosition;
import acrecall.protocol.movement.VectorUpdate;
import acrecall.protocol.objects.AppearanceUpdate;
import acrecall.protocol.objects.DeleteObject;
import acrecall.protocol.objects.HoldingPlace;
import acrecall.protocol.objects.ObjectDescription;
import acrecall.protocol.objects.PickedUp;
import acrecall.protocol.objects.StateUpdate;
import acrecall.protocol.properties.BoolUpdate;
import acrecall.protocol.properties.IntUpdate;
import acrecall.protocol.properties.ObjectIdUpdate;
import acrecall.protocol.properties.PropertyTable;
import acrecall.protocol.properties.StringProperty;
import acrecall.protocol.properties.StringUpdate;
import acrecall.protocol.space.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** An object on the server. It is in the world, in a container, or wielded. */
public final class ServerObject {
  public final int id;
  public final Weenie weenie;
  public final List<ServerObject> contents = new ArrayList<>();
  public String name;
  public int setup;
  public @Nullable Position position;
  public @Nullable ServerObject holder;

  /** Where its holder wields it, or 0. */
  public int slot;

  public int amount = 1;
  public int uses;

  /** Wielded ammunition is in the hand, ready to be shot. */
  public boolean nocked;

  public int dye;
  public double shade;
  public float scale = 1;
  public @Nullable CreationAppearance looks;

  /** Worn over its equipment. */
  ObjDesc outfit = ObjDesc.NONE;

  public Vector3fc velocity = Vectors.ZERO;
  public boolean hidden;
  public boolean playerKillerLite;
  public boolean open;
  public int health;
  public int maxHealth;

  /** Its bites leave a player at least one point of health. */
  public boolean nonLethal;

  public String inscription = "";
  public String scribe = "";

  /** What it tells a player who speaks to it. */
  public @Nullable String reply;

  public @Nullable Position destination;

  /** The player whose corpse it is, or 0. */
  public int victim;

  /** When a vendor that bought it from a player discards it; 0 for any other object. */
  public long resaleEndsMicros;

  /** The wares that a vendor has yet to make, which it does at its first visit, as on ACE. */
  public List<Weenie> unloadedWares = List.of();

  /** How often it has been tinkered. */
  public int tinkers;

  /** It does not patrol until then. */
  public long patrolPausedUntilMicros;

  public int stance = MotionCommand.NON_COMBAT;
  Movement movement;
  final SequenceCounters sequenceCounters = new SequenceCounters();

  ServerObject(int id, Weenie weenie) {
    this.id = id;
    this.weenie = weenie;
    name = weenie.title;
    setup = weenie.setup;
    maxHealth = weenie.isMonster() ? 30 : weenie.isPerson() ? 100 : 0;
    health = maxHealth;
    uses = weenie.maxUses();
    movement =
        holding(
            weenie == Weenie.DOOR || weenie.hasLid()
                ? MotionCommand.OFF
                : weenie == Weenie.CORPSE ? MotionCommand.DEAD : MotionCommand.READY,
            List.of());
  }

  /** Its position, or that of whatever holds it. */
  public Position place() {
    return requireNonNull(root().position);
  }

  public ServerObject root() {
    return holder == null ? this : holder.root();
  }

  public Stream<ServerObject> everythingInside() {
    return contents.stream()
        .flatMap(item -> Stream.concat(Stream.of(item), item.everythingInside()));
  }

  public List<ServerObject> equipment() {
    return contents.stream().filter(item -> item.slot != 0).toList();
  }

  public @Nullable ServerObject wielding(Weenie wanted) {
    return equipment().stream().filter(item -> item.weenie == wanted).findFirst().orElse(null);
  }

  public List<ContainedItem> containedItems() {
    return contents.stream()
        .filter(item -> item.slot == 0)
        .map(item -> new ContainedItem(item.id, item.slotKind()))
        .toList();
  }

  /** Where it shows when wielded. */
  public int hand() {
    return nocked ? HoldingPlace.RIGHT_HAND : weenie.hand();
  }

  public int slotKind() {
    return weenie == Weenie.PACK ? SlotKind.PACK : SlotKind.ITEM;
  }

  public boolean hasRoomFor(Weenie item, int count) {
    boolean pack = item == Weenie.PACK;
    return containedItems().stream()
                .filter(entry -> (entry.kind() == SlotKind.PACK) == pack)
                .count()
            + count
        <= (pack ? weenie.packCapacity() : weenie.capacity());
  }

  /** Each tinker with iron adds a point. */
  public int damage() {
    return weenie.damage() + tinkers;
  }

  public int burden() {
    return weenie.burden * amount + contents.stream().mapToInt(ServerObject::burden).sum();
  }

  /** Takes an item from wherever it is. Plain items and packs are numbered apart. */
  public void addItem(ServerObject item, int place, int wieldedAt) {
    item.leaveHolder();
    item.holder = this;
    item.position = null;
    item.slot = wieldedAt;
    int at = 0;
    for (int passed = 0; at < contents.size() && passed < place; at++) {
      passed +=
          contents.get(at).slot == 0 && contents.get(at).slotKind() == item.slotKind() ? 1 : 0;
    }
    contents.add(at, item);
  }

  public void leaveHolder() {
    if (holder != null) {
      holder.contents.remove(this);
    }
    holder = null;
    slot = 0;
    nocked = false;
  }

  public SequenceCounters sequenceCounters() {
    return sequenceCounters;
  }

  public Message description() {
    return ObjectDescriber.of(this);
  }

  public Message moveTo(Position place, boolean onGround) {
    position = place;
    return new PositionUpdate(
        id,
        ServerPosition.at(place, onGround)
            .placement(weenie.isItem() ? Placement.RESTING : null)
            .instanceSequence(sequenceCounters.instance)
            .positionSequence(sequenceCounters.nextPosition())
            .teleportSequence(sequenceCounters.teleport)
            .forcePositionSequence(sequenceCounters.forcePosition)
            .build());
  }

  /** Holds a motion in its stance. */
  public Message hold(int motion) {
    return move(holding(motion, List.of()), false);
  }

  /** Plays a motion once, from standing. */
  public Message act(int motion) {
    Message message =
        move(
            holding(
                MotionCommand.READY,
                List.of(
                    new MotionAction(MotionIndex.of(motion), sequenceCounters.nextAction(), 1))),
            false);
    movement = holding(MotionCommand.READY, List.of());
    return message;
  }

  /** Plays an attack, during which the client keeps it next to the target. */
  public Message attack(int motion, ServerObject target) {
    Movement swing = holding(motion, List.of());
    Message message =
        move(
            new Movement(
                swing.type(),
                MovementFlag.STICK_TO_OBJECT,
                swing.stance(),
                swing.order(),
                target.id),
            false);
    movement = holding(MotionCommand.READY, List.of());
    return message;
  }

  public boolean isChasing() {
    return movement.order() instanceof MovementOrder.MoveToObject;
  }

  public Message order(MovementOrder order) {
    return move(Movement.of(stance, order), false);
  }

  public Message move(Movement next, boolean autonomous) {
    movement = next;
    return new MovementUpdate(
        id, sequenceCounters.instance, sequenceCounters.stamp(next, autonomous));
  }

  public Message state() {
    return new StateUpdate(
        id, ObjectDescriber.state(this), sequenceCounters.instance, sequenceCounters.nextState());
  }

  public Message appearance() {
    return new AppearanceUpdate(
        id,
        AppearanceBuilder.of(this),
        sequenceCounters.instance,
        sequenceCounters.nextAppearance());
  }

  public Message vector(Vector3fc metresASecond) {
    return new VectorUpdate(
        id, metresASecond, Vectors.ZERO, sequenceCounters.instance, sequenceCounters.nextVector());
  }

  public Message pickedUp() {
    return new PickedUp(id, sequenceCounters.instance, sequenceCounters.nextPosition());
  }

  public Message objectIdUpdate(int key, int value) {
    return new ObjectIdUpdate.SetObjectId(
        sequenceCounters.next(PropertyTable.OBJECT_ID, key), id, key, value);
  }

  public Message intUpdate(int key, int value) {
    return new IntUpdate.SetInt(sequenceCounters.next(PropertyTable.INT, key), id, key, value);
  }

  public Message boolUpdate(int key, boolean value) {
    return new BoolUpdate.SetBool(sequenceCounters.next(PropertyTable.BOOL, key), id, key, value);
  }

  /** Replaces the description that clients have. */
  public Message redescription() {
    ObjectDescription.CreateObject now = ObjectDescriber.of(this);
    return new ObjectDescription.RebuildObject(id, now.appearance(), now.physics(), now.game());
  }

  public Message nameUpdate() {
    return new StringUpdate.SetString(
        sequenceCounters.next(PropertyTable.STRING, StringProperty.NAME),
        StringProperty.NAME,
        id,
        name);
  }

  public Message deletion() {
    return new DeleteObject(id, sequenceCounters.instance);
  }

  private Movement holding(int motion, List<MotionAction> actions) {
    return Movement.of(
        stance,
        MovementOrder.Motions.playing(actions)
            .stance(MotionIndex.of(stance))
            .forward(motion == MotionCommand.READY ? null : MotionIndex.of(motion))
            .build());
  }
}
