package acrecall.sim;

import acrecall.codec.Hex;
import acrecall.protocol.message.Message;
import acrecall.protocol.movement.Movement;
import acrecall.protocol.movement.MovementUpdate;
import acrecall.protocol.movement.PositionAndMovement;
import acrecall.protocol.movement.PositionUpdate;
import acrecall.protocol.movement.ServerPosition;
import acrecall.protocol.movement.StampedMovement;
import acrecall.protocol.movement.VectorUpdate;
import acrecall.protocol.objects.PhysicsDescription;
import acrecall.protocol.objects.PlayEffect;
import acrecall.protocol.objects.PlayScript;
import acrecall.protocol.objects.PlaySound;
import acrecall.protocol.objects.StartingMovement;
import acrecall.protocol.space.Position;
import acrecall.sim.motion.Repertoire;
import acrecall.sim.movement.Body;
import acrecall.sim.movement.Conduct;
import acrecall.sim.movement.Placing;
import acrecall.sim.objects.Thing;
import acrecall.sim.space.Spot;
import org.jspecify.annotations.Nullable;

/** Where the server puts things, and what it tells them to do. */
final class MovementRules {
  private MovementRules() {}

  /**
   * Takes a message that {@link ObjectRules#admit} has let through, and says whether it was one of
   * these.
   */
  static boolean hear(World world, Message message, Outputs outputs) {
    switch (message) {
      case PositionUpdate update -> place(world, update.object(), update.position(), outputs);
      case MovementUpdate update -> order(world, update.object(), update.movement());
      case PositionAndMovement both -> {
        place(world, both.object(), both.position(), outputs);
        order(world, both.object(), both.movement());
      }
      case VectorUpdate update -> push(world, update);
      case PlayEffect _, PlayScript _, PlaySound _ -> outputs.effects().add(message);
      default -> {
        return false;
      }
    }
    return true;
  }

  static void describe(World world, Thing thing, PhysicsDescription physics) {
    int id = thing.id();
    boolean own = id == world.player();
    Position position =
        physics.position() != null
                && physics.position().cell() != 0
                && world.surroundings.admits(id, physics.position())
            ? physics.position()
            : null;
    Body body = world.positions.bodyFor(id);
    body.describe(physics, position, own && world.motion.pilot().hasReported());

    boolean isNew = world.motion.of(id) == null;
    StartingMovement start = physics.movement();
    Movement movement = start == null ? null : start.movement();
    if (movement != null || own) {
      Conduct conduct = world.motion.conductFor(id);
      boolean fresh =
          conduct.accepts(
              physics.sequences().movement(), physics.sequences().serverControl(), true);
      if (fresh && movement != null && (isNew || !own)) {
        conduct.obey(movement, body.spot(), world.surroundings.repertoireOf(thing));
      }
    }
    if (isNew) {
      world.surroundings.animate(thing, world.motion);
    }
    world.cast.recast(id);
    if (own) {
      PilotRules.updatePace(world);
    }
  }

  static void tick(World world, Outputs outputs) {
    world.cast.tick(
        world.objects,
        world.positions,
        world.motion,
        world.player(),
        world.clock.tick(),
        outputs.cues(),
        world.crossings);
  }

  static @Nullable Repertoire repertoireOf(World world, int id) {
    return world.surroundings.repertoireOf(world.objects.require(id));
  }

  private static void place(World world, int id, ServerPosition update, Outputs outputs) {
    Position told = update.position();
    if (!world.surroundings.admits(id, told)) {
      return;
    }
    Body body = world.positions.require(id);
    boolean own = id == world.player();
    Placing placing =
        own ? Placing.ofOwn(body, update) : Placing.of(body, update, metresFromPlayer(world, body));
    int landblock = body.landblock();
    boolean wasPlaced = body.spot().isSomewhere();
    Conduct conduct = world.motion.of(id);
    if (placing == Placing.TELEPORT && conduct != null) {
      conduct.interrupt(repertoireOf(world, id));
    }
    body.obey(update, placing);
    world.cast.stir(id);
    if (body.landblock() != landblock) {
      Expiry.moved(world, id);
    }
    if (own && placing == Placing.TELEPORT && wasPlaced) {
      world.teleport.placed();
      PilotRules.teleported(world);
    } else if (placing == Placing.FORCE) {
      Router.send(world, Reports.position(world), outputs);
    }
  }

  private static void order(World world, int id, StampedMovement order) {
    boolean isNew = world.motion.of(id) == null;
    Conduct conduct = world.motion.conductFor(id);
    if (isNew) {
      world.cast.recast(id);
    }
    if (!conduct.accepts(order.movementSequence(), order.serverControlSequence(), false)) {
      return;
    }
    if (id == world.player() && order.autonomous()) {
      PilotRules.hearEcho(world, order.movement());
      return;
    }
    Body body = world.positions.require(id);
    conduct.obey(order.movement(), body.spot(), repertoireOf(world, id));
    if (id == world.player()) {
      world.motion.pilot().hold(null);
      PilotRules.updatePace(world);
    } else if (metresFromPlayer(world, body) > Placing.ACTIVE_METRES) {
      conduct.appear(repertoireOf(world, id));
    }
    world.cast.stir(id);
  }

  private static void push(World world, VectorUpdate update) {
    // Our own jump has already been made by the time that the server repeats it.
    if (update.object() == world.player() && world.motion.pilot().held() != null) {
      return;
    }
    if (!world
        .positions
        .require(update.object())
        .setVector(update.velocity(), update.omega(), update.vectorSequence())) {
      world.surroundings.report(
          "object " + Hex.of(update.object()) + " was given a velocity that is no number");
    }
    world.cast.stir(update.object());
  }

  private static float metresFromPlayer(World world, Body body) {
    Spot player = world.positions.spotOf(world.player());
    return player == null ? 0 : player.distance(body.spot());
  }
}
