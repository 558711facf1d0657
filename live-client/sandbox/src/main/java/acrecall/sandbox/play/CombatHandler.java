package acrecall.sandbox.play;

import acrecall.protocol.combat.AttackHeight;
import acrecall.protocol.combat.CombatMode;
import acrecall.protocol.combat.CombatNotice;
import acrecall.protocol.combat.CombatRequest;
import acrecall.protocol.combat.DamageType;
import acrecall.protocol.errors.WeenieError;
import acrecall.protocol.movement.MotionCommand;
import acrecall.protocol.objects.SoundType;
import acrecall.protocol.options.OptionId;
import acrecall.protocol.properties.VitalId;
import acrecall.sandbox.rules.ServerRule;
import acrecall.sandbox.world.ActionChain;
import acrecall.sandbox.world.ServerGeometry;
import acrecall.sandbox.world.ServerObject;
import acrecall.sandbox.world.ServerPlayer;
import acrecall.sandbox.world.ServerWorld;
import acrecall.sandbox.world.Weenie;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Handles melee and missile attacks. As on ACE, moving does not end one: only CancelAttack does.
 */
final class CombatHandler {
  private static final double MELEE_METRES = 2;

  private static final double BOW_METRES = 60;
  private static final double WIND_UP_SECONDS = 0.5;
  private static final int FIST_DAMAGE = 4;

  private final ServerWorld world;
  private final InventoryService inventory;
  private final DamageSystem damageSystem;
  private final CombatModeService combatModes;
  private final Map<ServerPlayer, Attack> latestAttacks = new HashMap<>();

  CombatHandler(
      ServerWorld world,
      InventoryService inventory,
      DamageSystem damageSystem,
      CombatModeService combatModes) {
    this.world = world;
    this.inventory = inventory;
    this.damageSystem = damageSystem;
    this.combatModes = combatModes;
  }

  void handle(ServerPlayer player, CombatRequest request) {
    switch (request) {
      case CombatRequest.ChangeCombatMode(int mode) -> {
        if (attackOf(player) != null) {
          player.interrupt();
        }
        combatModes.request(player, mode);
      }
      case CombatRequest.MeleeAttack(int target, int height, float power) ->
          attack(player, CombatMode.MELEE, target, height, power);
      case CombatRequest.MissileAttack(int target, int height, float accuracy) ->
          attack(player, CombatMode.MISSILE, target, height, accuracy);
      case CombatRequest.CancelAttack _ ->
          Optional.ofNullable(attackOf(player)).ifPresent(Attack::cancel);
      case CombatRequest.AskHealth(int target) -> {
        player.watchedHealth = target;
        Stream.ofNullable(world.find(target))
            .filter(entity -> entity.maxHealth > 0)
            .forEach(entity -> player.send(damageSystem.healthOf(entity)));
      }
    }
  }

  /** CancelAttack may come just after the report of the first step, but not after the next. */
  void onMovementReport(ServerPlayer player, boolean byKeys) {
    Attack attack = attackOf(player);
    if (attack != null && !attack.cancelled) {
      if (attack.playerMoved) {
        player.reportViolation(ServerRule.R39, "it moved, and the attack goes on");
      }
      attack.playerMoved = byKeys;
    }
  }

  private @Nullable Attack attackOf(ServerPlayer player) {
    Attack attack = latestAttacks.get(player);
    return attack != null && attack.task.equals(player.task) ? attack : null;
  }

  private void attack(ServerPlayer player, int mode, int id, int height, float asked) {
    ServerObject target = player.find(id);
    Runnable done = () -> player.send(new CombatNotice.AttackDone(WeenieError.ACTION_CANCELLED));
    if (player.isStooped()
        || player.arrivingSinceMicros != null
        || (player.task != null && player.task.kind != ActionChain.Kind.ATTACK)) {
      player.sendError(WeenieError.YOURE_TOO_BUSY);
      done.run();
      return;
    }
    if (target == null
        || !PlayerKillerRules.isTarget(player, target)
        || player.combatMode != mode) {
      done.run();
      return;
    }
    // A new attack silently replaces the old one.
    player.task = null;
    Attack attack =
        new Attack(
            player,
            player.begin(ActionChain.Kind.ATTACK, done),
            target,
            Math.clamp(height, AttackHeight.HIGH, AttackHeight.LOW),
            asked >= 0 ? Math.min(asked, 1) : 0);
    latestAttacks.put(player, attack);
    attack.begin();
  }

  private final class Attack {
    private final ServerPlayer player;
    private final ActionChain task;
    private final ServerObject target;
    private final int height;
    private final float power;
    private boolean swinging;
    private boolean cancelled;
    private boolean playerMoved;

    Attack(ServerPlayer player, ActionChain task, ServerObject target, int height, float power) {
      this.player = player;
      this.task = task;
      this.target = target;
      this.height = height;
      this.power = power;
    }

    /** A blow that has begun still lands. */
    void cancel() {
      cancelled = true;
      if (!swinging) {
        player.interrupt();
      }
    }

    private boolean isTargetGone() {
      return damageSystem.isDead(target) || !world.contains(target);
    }

    void begin() {
      ServerObject body = player.entity;
      if (isTargetGone()) {
        player.interrupt();
      } else if (player.combatMode == CombatMode.MELEE) {
        task.charge(target, MELEE_METRES, this::swing);
      } else if (body.wielding(Weenie.ARROW) == null
          || ServerGeometry.metresApart(body.place(), target.place()) > BOW_METRES) {
        player.sendError(
            body.wielding(Weenie.ARROW) == null
                ? WeenieError.YOU_ARE_OUT_OF_AMMUNITION
                : WeenieError.MISSILE_OUT_OF_RANGE);
        player.interrupt();
      } else {
        task.walkTo(target, BOW_METRES, this::shoot);
      }
    }

    private void swing() {
      ServerObject sword = player.entity.wielding(Weenie.SWORD);
      boolean armed = sword != null;
      swinging = true;
      player.broadcast(
          player.entity.attack(
              (armed ? MotionCommand.SLASH_HIGH : MotionCommand.ATTACK_HIGH1) + height - 1,
              target));
      task.after(
          WIND_UP_SECONDS,
          () -> {
            damageSystem.strike(
                player,
                target,
                sword != null ? sword.damage() : FIST_DAMAGE,
                power,
                armed ? DamageType.SLASH : DamageType.BLUDGEON);
            recover(0.4);
          });
    }

    private void shoot() {
      swinging = true;
      player.broadcast(player.entity.hold(MotionCommand.AIM_LEVEL));
      task.after(
          WIND_UP_SECONDS,
          () -> {
            ServerObject arrows = player.entity.wielding(Weenie.ARROW);
            if (arrows != null) {
              player.playSound(SoundType.BOW_RELEASE);
              CombatModeService.unnock(player);
              inventory.remove(player, arrows, 1);
              damageSystem.launch(
                  player,
                  Weenie.FLYING_ARROW,
                  target,
                  () ->
                      damageSystem.strike(
                          player, target, Weenie.BOW.damage(), power, DamageType.PIERCE));
            }
            combatModes.reload(player);
            recover(0.8);
          });
    }

    private void recover(double seconds) {
      player.sheet.change(VitalId.MAX_STAMINA, -1 - Math.round(power));
      task.after(
          seconds,
          () -> {
            swinging = false;
            if (cancelled || !player.has(OptionId.AUTO_REPEAT_ATTACKS) || !canRepeat()) {
              player.interrupt();
            } else {
              player.send(new CombatNotice.AttackDone(WeenieError.NONE));
              task.after(power, this::repeat);
            }
          });
    }

    private boolean canRepeat() {
      return !isTargetGone()
          && (player.combatMode == CombatMode.MISSILE
              || (player.combatMode == CombatMode.MELEE
                  && task.metresTo(target) <= ActionChain.STICKY_METRES));
    }

    private void repeat() {
      if (isTargetGone()) {
        player.interrupt();
        return;
      }
      player.send(new CombatNotice.AttackBegins());
      if (player.combatMode == CombatMode.MELEE) {
        swing();
      } else {
        shoot();
      }
    }
  }
}
