package acrecall.sandbox.play;

import acrecall.protocol.chat.SystemText;
import acrecall.protocol.chat.TextType;
import acrecall.protocol.errors.WeenieError;
import acrecall.protocol.movement.MotionCommand;
import acrecall.protocol.objects.PlayerTeleport;
import acrecall.protocol.properties.VitalId;
import acrecall.protocol.space.Position;
import acrecall.sample.places.SampleLocations;
import acrecall.sandbox.world.ActionChain;
import acrecall.sandbox.world.PlayerEvent;
import acrecall.sandbox.world.ServerGeometry;
import acrecall.sandbox.world.ServerObject;
import acrecall.sandbox.world.ServerPlayer;
import acrecall.sandbox.world.ServerWorld;
import acrecall.sandbox.world.Weenie;
import org.joml.Vector3fc;

/** Handles teleports by portal, recall or death. */
final class TeleportHandler {
  private static final double RECALL_SECONDS = 3;

  private final ServerWorld world;

  TeleportHandler(ServerWorld world) {
    this.world = world;
  }

  void teleport(ServerPlayer player, Position destination) {
    ServerObject entity = player.entity;
    player.interrupt();
    player.arrivingSinceMicros = world.micros();
    player.lastGround = destination;
    player.grounded = true;
    player.send(new PlayerTeleport(entity.sequenceCounters().nextTeleport()));
    player.broadcast(entity.moveTo(destination, true));
    if (!entity.hidden) {
      entity.hidden = true;
      player.broadcast(entity.state());
    }
    world.updateVisibility(player);
  }

  /** To the ground below an outdoor position near the town. */
  void teleportToGround(ServerPlayer player, Position above) {
    if (ServerGeometry.isIndoors(above)
        || ServerGeometry.landblocksApart(above, SampleLocations.START) > 1) {
      player.sendText("That is too far from the town.", TextType.BROADCAST);
      return;
    }
    Vector3fc offset = ServerGeometry.offset(SampleLocations.green(0, 0, 0), above);
    teleport(player, SampleLocations.green(offset.x(), offset.y(), 0));
  }

  void usePortal(ServerPlayer player, Position destination) {
    player.sendError(WeenieError.I_TELEPORTED);
    teleport(player, destination);
  }

  static void arrive(ServerPlayer player) {
    if (player.arrivingSinceMicros != null) {
      player.arrivingSinceMicros = null;
      player.entity.hidden = false;
      player.broadcast(player.entity.state());
      player.raise(PlayerEvent.ARRIVED, player.entity);
    }
  }

  /** Takes a portal that a step went through. */
  void step(ServerPlayer player, Position from, Position to) {
    for (ServerObject portal : world.placedObjects()) {
      if (portal.destination != null
          && ServerGeometry.landblocksApart(to, portal.place()) <= 1
          && ServerGeometry.distanceToSegment(from, to, portal.place())
              < Weenie.PORTAL.radius + 0.48) {
        usePortal(player, portal.destination);
        return;
      }
    }
  }

  void recallToLifestone(ServerPlayer player) {
    if (recall(player, player.lifestone, MotionCommand.LIFESTONE_RECALL)) {
      player.sheet.change(VitalId.MAX_MANA, -player.sheet.current(VitalId.MAX_MANA) / 2);
    }
  }

  /** Returns whether the recall has begun. */
  boolean recall(ServerPlayer player, Position destination, int motion) {
    if (player.arrivingSinceMicros != null || player.task != null || player.isStooped()) {
      player.sendError(WeenieError.YOURE_TOO_BUSY);
      return false;
    }
    CombatModeService.leaveCombat(player);
    player.broadcast(player.entity.act(motion));
    player.broadcast(new SystemText(player.name() + " is recalling.", TextType.RECALL));
    player
        .begin(ActionChain.Kind.UNINTERRUPTIBLE, () -> {})
        .after(RECALL_SECONDS, () -> teleport(player, destination));
    return true;
  }
}
