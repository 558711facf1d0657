package acrecall.sim;

import acrecall.codec.Bytes;
import acrecall.codec.Hex;
import acrecall.protocol.inventory.ItemRemoved;
import acrecall.protocol.message.Message;
import acrecall.protocol.movement.Placement;
import acrecall.protocol.objects.AppearanceUpdate;
import acrecall.protocol.objects.AttachObject;
import acrecall.protocol.objects.Attachment;
import acrecall.protocol.objects.CreatePlayer;
import acrecall.protocol.objects.DeleteObject;
import acrecall.protocol.objects.ObjectDescription;
import acrecall.protocol.objects.PhysicsDescription;
import acrecall.protocol.objects.PickedUp;
import acrecall.protocol.objects.StateUpdate;
import acrecall.sim.objects.ObjectTable;
import acrecall.sim.objects.Sequences;
import acrecall.sim.objects.Thing;
import org.jspecify.annotations.Nullable;

/** The lives of objects: which one a message means, and their creation, change and deletion. */
final class ObjectRules {
  private ObjectRules() {}

  /** Says whether the message applies now. If its object has yet to come, it waits for that. */
  static boolean admit(World world, Subject subject, Bytes message) {
    Thing thing = world.objects.find(subject.object());
    Integer instance = subject.instance();
    if (thing == null || (instance != null && Sequences.isNewer(instance, thing.instance()))) {
      world
          .objects
          .waiting()
          .add(subject.object(), message, world.clock.after(subject.patienceSeconds()));
      return false;
    }
    return instance == null || instance == thing.instance();
  }

  static void describe(World world, ObjectDescription description, Outputs outputs) {
    int id = description.object();
    PhysicsDescription physics = description.physics();
    int instance = physics.sequences().instance();
    Thing known = world.objects.find(id);
    boolean rebuild = description instanceof ObjectDescription.RebuildObject;
    if (id == 0
        || (known != null
            && known.isDescribed()
            && !rebuild
            && Sequences.isNewer(known.instance(), instance))) {
      return;
    }
    if (known != null && known.isDescribed() && !rebuild && known.instance() == instance) {
      known.merge(description);
    } else if (Expiry.makeRoom(world, id)) {
      world.positions.remove(id);
      world.motion.remove(id);
      world.properties.remove(id);
      world.objects.add(Thing.of(description));
    } else {
      outputs.notice(
          Outputs.Topic.BAD_INPUT,
          "object "
              + Hex.of(id)
              + " was skipped: "
              + ObjectTable.MAX_OBJECTS
              + " objects are the limit");
      return;
    }
    MovementRules.describe(world, world.objects.require(id), physics);
    world.inventory.describe(id, description.game());
    Expiry.moved(world, id);
    for (Bytes waiting : world.objects.waiting().takeFor(id)) {
      Router.resume(world, waiting, outputs);
    }
  }

  /** Takes a message that {@link #admit} has let through, if it is one of these. */
  static void hear(World world, Message message, Bytes bytes) {
    switch (message) {
      case StateUpdate update -> {
        world.objects.require(update.object()).setState(update.state(), update.stateSequence());
        world.cast.recast(update.object());
      }
      case AppearanceUpdate update ->
          world
              .objects
              .require(update.object())
              .setAppearance(update.appearance(), update.appearanceSequence());

      case PickedUp update ->
          leaveTheGround(
              world, update.object(), null, Placement.DEFAULT, update.positionSequence());
      case AttachObject attach -> {
        if (admit(world, Subject.anyInstanceOf(attach.item()), bytes)) {
          leaveTheGround(
              world,
              attach.item(),
              new Attachment(attach.holder(), attach.place()),
              attach.placement(),
              attach.itemPositionSequence());
        }
      }
      case DeleteObject deletion -> delete(world, deletion.object());
      case ItemRemoved removal -> delete(world, removal.item());
      case CreatePlayer player -> PilotRules.identifyPlayer(world, player.player());
      default -> {}
    }
  }

  private static void leaveTheGround(
      World world, int id, @Nullable Attachment parent, int placement, int sequence) {
    world.positions.require(id).leaveTheGround(parent, placement, sequence);
    world.cast.recast(id);
    Expiry.moved(world, id);
  }

  /** What it held is only left to expire: a looted item's new place may still be on its way. */
  private static void delete(World world, int id) {
    if (id != world.player() && world.objects.find(id) != null) {
      world.forget(id);
      Expiry.orphan(world, id);
    }
  }
}
