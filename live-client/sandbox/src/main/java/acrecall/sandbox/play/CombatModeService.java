package acrecall.sandbox.play;

import acrecall.protocol.combat.CombatMode;
import acrecall.protocol.movement.MotionCommand;
import acrecall.protocol.objects.HoldingPlace;
import acrecall.protocol.properties.IntProperty;
import acrecall.sandbox.world.ServerObject;
import acrecall.sandbox.world.ServerPlayer;
import acrecall.sandbox.world.ServerWorld;
import acrecall.sandbox.world.Weenie;

/** Changes a player's combat mode and stance, and keeps an arrow on the bow. */
final class CombatModeService {
  private static final double MOTION_SECONDS = 0.4;

  private final ServerWorld world;
  private final InventoryService inventory;

  CombatModeService(ServerWorld world, InventoryService inventory) {
    this.world = world;
    this.inventory = inventory;
  }

  /** The only combat mode other than peace that the wielded items allow. */
  private static int modeFor(ServerPlayer player) {
    return player.entity.wielding(Weenie.BOW) != null
        ? CombatMode.MISSILE
        : player.entity.wielding(Weenie.WAND) != null ? CombatMode.MAGIC : CombatMode.MELEE;
  }

  void request(ServerPlayer player, int asked) {
    int mode = asked == modeFor(player) ? asked : CombatMode.PEACE;
    if (mode != player.combatMode) {
      enter(player, mode);
    }
  }

  static void leaveCombat(ServerPlayer player) {
    if (player.combatMode != CombatMode.PEACE) {
      set(player, CombatMode.PEACE, MotionCommand.NON_COMBAT);
    }
  }

  void beforeUnwield(ServerPlayer player, ServerObject item) {
    if (item.slot != 0 && isWeaponInCombat(player, item)) {
      set(player, CombatMode.MELEE, MotionCommand.HAND_COMBAT);
    }
  }

  /** ACE goes by way of peace. */
  void afterWield(ServerPlayer player, ServerObject item) {
    if (isWeaponInCombat(player, item)) {
      leaveCombat(player);
      enter(player, modeFor(player));
    }
  }

  private static boolean isWeaponInCombat(ServerPlayer player, ServerObject item) {
    return item.weenie.hand() != HoldingPlace.NONE && player.combatMode != CombatMode.PEACE;
  }

  private void enter(ServerPlayer player, int mode) {
    set(
        player,
        mode,
        switch (mode) {
          case CombatMode.MELEE ->
              player.entity.wielding(Weenie.SWORD) != null
                  ? MotionCommand.SWORD_COMBAT
                  : MotionCommand.HAND_COMBAT;
          case CombatMode.MISSILE -> MotionCommand.BOW_COMBAT;
          case CombatMode.MAGIC -> MotionCommand.MAGIC;
          default -> MotionCommand.NON_COMBAT;
        });
    if (mode == CombatMode.MISSILE) {
      world.schedule(
          MOTION_SECONDS,
          () -> {
            if (player.task == null) {
              reload(player);
            }
          });
    }
  }

  /** Nocks an arrow, or leaves combat if there is none. */
  void reload(ServerPlayer player) {
    if (player.combatMode != CombatMode.MISSILE) {
      return;
    }
    if (player.entity.wielding(Weenie.ARROW) == null) {
      player.sendTransient("You are out of ammunition!");
      leaveCombat(player);
      return;
    }
    player.broadcast(player.entity.hold(MotionCommand.RELOAD));
    world.schedule(
        MOTION_SECONDS,
        () -> {
          ServerObject arrows = player.entity.wielding(Weenie.ARROW);
          if (player.combatMode == CombatMode.MISSILE) {
            player.broadcast(player.entity.hold(MotionCommand.READY));
            if (arrows != null) {
              arrows.nocked = true;
              inventory.attach(player, arrows);
            }
          }
        });
  }

  static void unnock(ServerPlayer player) {
    ServerObject arrows = player.entity.wielding(Weenie.ARROW);
    if (arrows != null && arrows.nocked) {
      arrows.nocked = false;
      player.broadcast(arrows.pickedUp());
    }
  }

  static void set(ServerPlayer player, int mode, int stance) {
    unnock(player);
    player.combatMode = mode;
    player.entity.stance = stance;
    player.setInt(IntProperty.COMBAT_MODE, mode);
    player.broadcast(player.entity.hold(MotionCommand.READY));
  }
}
