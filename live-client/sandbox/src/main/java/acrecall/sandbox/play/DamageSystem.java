package acrecall.sandbox.play;

import acrecall.protocol.combat.BodyPart;
import acrecall.protocol.combat.CombatNotice;
import acrecall.protocol.combat.DamageType;
import acrecall.protocol.magic.EnchantmentFlag;
import acrecall.protocol.message.Message;
import acrecall.protocol.movement.MotionCommand;
import acrecall.protocol.movement.MoveToFlag;
import acrecall.protocol.movement.MoveToParameters;
import acrecall.protocol.movement.MovementOrder;
import acrecall.protocol.objects.EffectType;
import acrecall.protocol.objects.PlayEffect;
import acrecall.protocol.objects.PlaySound;
import acrecall.protocol.objects.SoundType;
import acrecall.protocol.properties.VitalId;
import acrecall.protocol.space.CellPoint;
import acrecall.protocol.space.Position;
import acrecall.sandbox.world.Dice;
import acrecall.sandbox.world.PlayerEvent;
import acrecall.sandbox.world.ServerGeometry;
import acrecall.sandbox.world.ServerObject;
import acrecall.sandbox.world.ServerPlayer;
import acrecall.sandbox.world.ServerWorld;
import acrecall.sandbox.world.Weenie;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.joml.Vector3f;

/** Applies damage, kills monsters, and runs monsters' counterattacks. No monster attacks first. */
final class DamageSystem {
  private static final double BITE_METRES = 2.2;
  private static final double CHASE_METRES = 25;
  private static final double CHARGE_METRES_A_SECOND = 4;
  private static final double MISSILE_METRES_A_SECOND = 20;
  private static final double CORPSE_SECONDS = 120;
  private static final double RESPAWN_SECONDS = 30;

  /** With a player this near its home, a quest monster respawns only once its corpse has gone. */
  private static final double RESPAWN_CLEAR_METRES = 5;

  private static final int EXPERIENCE = 400;
  private static final double EVADE_CHANCE = 0.125;
  private static final double REPORT_SECONDS = 0.2;

  /** ACE picks one of many, so a client cannot know a kill by its words. */
  private static final List<String> KILL_TEXTS =
      List.of(
          "You have slain the %s!",
          "The %s falls, and does not get up.",
          "Your last blow is the end of the %s!",
          "The %s will trouble no one again.");

  private static final class Aggro {
    final ServerPlayer enemy;
    final Position home;
    long dueMicros;

    Aggro(ServerPlayer enemy, Position home) {
      this.enemy = enemy;
      this.home = home;
    }
  }

  private final ServerWorld world;
  private final DeathHandler deaths;
  private final FellowshipHandler fellowshipHandler;
  private final Map<ServerObject, Aggro> aggroByMonster = new LinkedHashMap<>();
  private int corpses;

  DamageSystem(ServerWorld world, DeathHandler deaths, FellowshipHandler fellowshipHandler) {
    this.world = world;
    this.deaths = deaths;
    this.fellowshipHandler = fellowshipHandler;
  }

  static void regenerate(ServerPlayer player) {
    if (player.sheet.current(VitalId.MAX_HEALTH) > 0) {
      player.sheet.change(VitalId.MAX_HEALTH, 1);
      player.sheet.change(VitalId.MAX_STAMINA, 4);
      player.sheet.change(VitalId.MAX_MANA, 3);
    }
  }

  Message healthOf(ServerObject entity) {
    ServerPlayer player = world.player(entity.id);
    return new CombatNotice.TargetHealth(
        entity.id,
        player == null
            ? (float) entity.health / entity.maxHealth
            : (float) player.sheet.current(VitalId.MAX_HEALTH)
                / player.sheet.maximum(VitalId.MAX_HEALTH));
  }

  /** Sends a missile in a straight line. It always arrives. */
  void launch(ServerPlayer player, Weenie kind, ServerObject target, Runnable hit) {
    Position hand = ServerGeometry.moved(player.entity.place(), new Vector3f(0, 0, 1.3f));
    Position aim = ServerGeometry.moved(target.place(), new Vector3f(0, 0, 0.5f));
    double metres = Math.max(0.1, ServerGeometry.metresApart(hand, aim));
    ServerObject missile = world.create(kind);
    missile.velocity =
        ServerGeometry.scaled(ServerGeometry.offset(hand, aim), MISSILE_METRES_A_SECOND / metres);
    world.place(missile, ServerGeometry.interpolate(hand, aim, Math.min(0.5, 0.9 / metres)));
    world.schedule(
        metres / MISSILE_METRES_A_SECOND,
        () -> {
          world.destroy(missile);
          hit.run();
        });
  }

  boolean isDead(ServerObject target) {
    ServerPlayer player = world.player(target.id);
    return (player == null ? target.health : player.sheet.current(VitalId.MAX_HEALTH)) == 0;
  }

  /** Whether the attack may take effect. If not, the players are told why. */
  boolean checkHarm(ServerPlayer attacker, ServerObject target) {
    ServerPlayer victim = world.player(target.id);
    return victim == null || PlayerKillerRules.checkHarm(attacker, victim);
  }

  void strike(ServerPlayer player, ServerObject target, int damage, float power, int type) {
    if (isDead(target) || !checkHarm(player, target)) {
      return;
    }
    ServerPlayer victim = world.player(target.id);
    if (victim != null) {
      strikePlayer(player, victim, rollDamage(damage, power), type);
    } else {
      strikeMonster(player, target, damage, power, type);
    }
  }

  private int rollDamage(int damage, float power) {
    return Math.max(1, (int) (damage * (0.5 + power) * world.random.nextDouble(0.7, 1)));
  }

  private void strikePlayer(ServerPlayer attacker, ServerPlayer victim, int points, int type) {
    hurt(attacker, victim.entity, points);
    if (!isDead(victim.entity)) {
      double share = (double) points / victim.sheet.maximum(VitalId.MAX_HEALTH);
      attacker.send(new CombatNotice.HitDealt(victim.name(), type, share, points, false, 0, 0));
      victim.send(
          new CombatNotice.HitTaken(
              attacker.name(), type, share, points, BodyPart.CHEST, false, 0, 0));
    }
  }

  private void strikeMonster(
      ServerPlayer player, ServerObject monster, int damage, float power, int type) {
    if (world.dice.roll(Dice.Roll.EVADE, EVADE_CHANCE)) {
      player.send(new CombatNotice.AttackMissed(monster.name));
      addAggro(player, monster);
      return;
    }
    int points = rollDamage(damage, power);
    hurt(player, monster, points);
    // The last blow is told as a kill, and not as a hit.
    if (monster.health > 0) {
      player.send(
          new CombatNotice.HitDealt(
              monster.name, type, (double) points / monster.maxHealth, points, false, 0, 0));
      world.broadcast(monster, new PlaySound(monster.id, SoundType.HIT_FLESH1, 1));
      world.broadcast(monster, new PlayEffect(monster.id, EffectType.SPLATTER_MID_LEFT_FRONT, 1));
    }
  }

  void hurt(ServerPlayer attacker, ServerObject target, int points) {
    if (isDead(target)) {
      return;
    }
    ServerPlayer victim = world.player(target.id);
    if (victim != null) {
      hurtPlayer(attacker, victim, points);
    } else {
      hurtMonster(attacker, target, points);
    }
  }

  private void hurtPlayer(ServerPlayer attacker, ServerPlayer victim, int points) {
    victim.sheet.change(VitalId.MAX_HEALTH, -points);
    reportHealth(victim.entity);
    if (isDead(victim.entity)) {
      attacker.send(new CombatNotice.KillMade("You have slain " + victim.name() + "!"));
      deaths.kill(victim, attacker.entity);
    }
  }

  private void reportHealth(ServerObject entity) {
    world.online().stream()
        .filter(watcher -> watcher.watchedHealth == entity.id)
        .forEach(watcher -> watcher.send(healthOf(entity)));
  }

  private void hurtMonster(ServerPlayer player, ServerObject monster, int points) {
    Position home = addAggro(player, monster).home;
    monster.health = Math.max(0, monster.health - points);
    reportHealth(monster);
    if (monster.health == 0) {
      aggroByMonster.remove(monster);
      player.send(
          new CombatNotice.KillMade(
              KILL_TEXTS.get(world.random.nextInt(KILL_TEXTS.size())).replace("%s", monster.name)));
      fellowshipHandler.share(player, EXPERIENCE);
      world.broadcast(monster, monster.hold(MotionCommand.DEAD));
      world.schedule(1.5, () -> removeDead(monster, home));
      player.raise(PlayerEvent.KILLED, monster);
    }
  }

  private Aggro addAggro(ServerPlayer player, ServerObject monster) {
    monster.patrolPausedUntilMicros = world.microsIn(5);
    return aggroByMonster.computeIfAbsent(
        monster,
        _ -> {
          monster.stance = MotionCommand.HAND_COMBAT;
          world.broadcast(monster, monster.hold(MotionCommand.READY));
          return new Aggro(player, monster.place());
        });
  }

  /** The monster comes back as a new object under its old id. */
  private void removeDead(ServerObject monster, Position home) {
    ServerObject corpse = world.create(Weenie.CORPSE);
    corpse.name = "Corpse of " + monster.name;
    corpse.setup = monster.setup;
    corpse.dye = monster.dye;
    corpse.shade = monster.shade;
    corpse.scale = monster.scale;
    corpse.addItem(world.create(Weenie.COINS, 5 + world.random.nextInt(20)), 0, 0);
    corpse.addItem(world.create(monster.weenie == Weenie.BOAR ? Weenie.APPLE : Weenie.GEM), 0, 0);
    if (++corpses % 2 == 0) {
      corpse.addItem(world.create(corpses % 4 == 0 ? Weenie.LANTERN : Weenie.BUCKLE), 0, 0);
    }
    world.place(corpse, monster.place());
    world.destroy(monster);
    world.schedule(CORPSE_SECONDS, () -> world.destroy(corpse));
    world.schedule(
        RESPAWN_SECONDS,
        () -> {
          if (monster.nonLethal && isPlayerNear(home)) {
            world.schedule(CORPSE_SECONDS - RESPAWN_SECONDS, () -> respawn(monster, home));
          } else {
            respawn(monster, home);
          }
        });
  }

  private boolean isPlayerNear(Position place) {
    return world.online().stream()
        .anyMatch(
            player ->
                ServerGeometry.metresApart(player.entity.place(), place) < RESPAWN_CLEAR_METRES);
  }

  private void respawn(ServerObject monster, Position home) {
    monster.sequenceCounters().nextInstance();
    dropAggro(monster);
    world.place(monster, home);
  }

  private void dropAggro(ServerObject monster) {
    monster.health = monster.maxHealth;
    monster.stance = MotionCommand.NON_COMBAT;
    world.broadcast(monster, monster.hold(MotionCommand.READY));
  }

  void advance() {
    aggroByMonster.entrySet().removeIf(entry -> !pursue(entry.getKey(), entry.getValue()));
  }

  /**
   * Returns whether the monster keeps attacking. With no physics, it never follows through a cell
   * portal.
   */
  private boolean pursue(ServerObject monster, Aggro aggro) {
    ServerPlayer enemy = aggro.enemy;
    Position here = monster.place();
    Position there = enemy.entity.place();
    monster.patrolPausedUntilMicros = world.microsIn(5);
    if (!enemy.isOnline()
        || enemy.sheet.current(VitalId.MAX_HEALTH) == 0
        || ServerGeometry.metresApart(aggro.home, there) > 3 * CHASE_METRES) {
      dropAggro(monster);
      return false;
    }
    if (world.micros() < aggro.dueMicros) {
      return true;
    }
    double metres = ServerGeometry.metresApart(here, there);
    boolean sameGround =
        (ServerGeometry.isIndoors(here) || ServerGeometry.isIndoors(there))
            ? here.cell() == there.cell()
            : Math.abs(here.origin().z() - there.origin().z()) < 0.1;
    if (metres <= BITE_METRES) {
      aggro.dueMicros = world.microsIn(2);
      world.broadcast(monster, monster.moveTo(ServerGeometry.interpolate(here, there, 0), true));
      world.broadcast(monster, monster.act(MotionCommand.ATTACK_MED1));
      monsterAttack(monster, enemy);
    } else if (sameGround && metres < CHASE_METRES) {
      double stride = Math.min(metres - 0.8 * BITE_METRES, CHARGE_METRES_A_SECOND * REPORT_SECONDS);
      // Half a step early, so that it is due at the second step from now.
      aggro.dueMicros = world.microsIn(0.75 * REPORT_SECONDS);
      world.broadcast(monster, monster.moveTo(ServerGeometry.interpolate(here, there, 0), true));
      if (!monster.isChasing()) {
        world.broadcast(
            monster,
            monster.order(
                new MovementOrder.MoveToObject(
                    enemy.id(),
                    new CellPoint(there.cell(), there.origin()),
                    new MoveToParameters(
                        0x1EE0F | MoveToFlag.CAN_CHARGE, 0.6f, 0, Float.MAX_VALUE, 1, 1, 0),
                    1)));
      }
      monster.position = ServerGeometry.interpolate(here, there, stride / metres);
    }
    return true;
  }

  private void monsterAttack(ServerObject monster, ServerPlayer enemy) {
    if (world.random.nextInt(3) == 0) {
      enemy.send(new CombatNotice.AttackEvaded(monster.name));
      return;
    }
    int points =
        Math.max(
            1,
            world.random.nextInt(1, 4)
                - enemy.sheet.bonus(EnchantmentFlag.BODY_ARMOR_VALUE, 0) / 10);
    if (monster.nonLethal && points >= enemy.sheet.current(VitalId.MAX_HEALTH)) {
      enemy.send(new CombatNotice.AttackEvaded(monster.name));
      return;
    }
    enemy.sheet.change(VitalId.MAX_HEALTH, -points);
    enemy.send(
        new CombatNotice.HitTaken(
            monster.name,
            DamageType.PIERCE,
            (double) points / enemy.sheet.maximum(VitalId.MAX_HEALTH),
            points,
            BodyPart.LOWER_LEG,
            false,
            0,
            0));
    enemy.broadcast(new PlaySound(enemy.id(), SoundType.WOUND1, 1));
    if (enemy.sheet.current(VitalId.MAX_HEALTH) == 0) {
      deaths.kill(enemy, monster);
    }
  }
}
