package acrecall.sandbox.play;

import acrecall.protocol.combat.AttackHeight;
import acrecall.protocol.combat.CombatMode;
import acrecall.protocol.combat.CombatNotice;
import acrecall.protocol.combat.CombatRequest;
import acrecall.protocol.combat.DamageType;
import acrecall.protocol.errors.WeenieError;
import acrecall.protocol.movement.MotionCommand;
import acrecall.protocol.options.OptionId;
import acrecall.protocol.properties.IntProperty;
import acrecall.protocol.properties.VitalId;
import acrecall.sandbox.world.Figure;
import acrecall.sandbox.world.Hero;
import acrecall.sandbox.world.Places;
import acrecall.sandbox.world.Realm;
import acrecall.sandbox.world.Task;
import acrecall.sandbox.world.Weenie;
import java.util.stream.Stream;

/** A player's stances, blows and shots. */
final class Fights {
  private static final double MELEE_METRES = 2;
  private static final double BOW_METRES = 60;
  private static final double WIND_UP_SECONDS = 0.5;
  private static final int FIST_DAMAGE = 4;

  private final Realm realm;
  private final Belongings belongings;
  private final Wounds wounds;

  Fights(Realm realm, Belongings belongings, Wounds wounds) {
    this.realm = realm;
    this.belongings = belongings;
    this.wounds = wounds;
  }

  /** The only mode but peace that what is in hand allows. */
  static int modeFor(Hero hero) {
    return hero.figure.wielding(Weenie.BOW) != null
        ? CombatMode.MISSILE
        : hero.figure.wielding(Weenie.WAND) != null ? CombatMode.MAGIC : CombatMode.MELEE;
  }

  static void setMode(Hero hero, int mode) {
    hero.combatMode = mode;
    hero.figure.stance =
        switch (mode) {
          case CombatMode.MELEE ->
              hero.figure.wielding(Weenie.SWORD) != null
                  ? MotionCommand.SWORD_COMBAT
                  : MotionCommand.HAND_COMBAT;
          case CombatMode.MISSILE -> MotionCommand.BOW_COMBAT;
          case CombatMode.MAGIC -> MotionCommand.MAGIC;
          default -> MotionCommand.NON_COMBAT;
        };
    hero.show(hero.figure.hold(MotionCommand.READY));
    hero.setInt(IntProperty.COMBAT_MODE, mode);
  }

  void handle(Hero hero, CombatRequest request) {
    switch (request) {
      case CombatRequest.ChangeCombatMode(int mode) -> {
        stop(hero);
        setMode(hero, mode == modeFor(hero) ? mode : CombatMode.PEACE);
      }
      case CombatRequest.MeleeAttack(int target, int height, float power) ->
          attack(hero, CombatMode.MELEE, target, height, power);
      case CombatRequest.MissileAttack(int target, int height, float accuracy) ->
          attack(hero, CombatMode.MISSILE, target, height, accuracy);
      case CombatRequest.CancelAttack _ -> stop(hero);
      case CombatRequest.AskHealth(int target) -> {
        hero.watchedHealth = target;
        Stream.ofNullable(realm.find(target))
            .filter(figure -> figure.maxHealth > 0)
            .forEach(figure -> hero.send(wounds.healthOf(figure)));
      }
    }
  }

  private static void stop(Hero hero) {
    if (hero.task != null && hero.task.sort == Task.Sort.ATTACK) {
      hero.interrupt();
    }
  }

  private void attack(Hero hero, int mode, int id, int height, float asked) {
    Figure target = hero.find(id);
    Runnable refusal = () -> hero.send(new CombatNotice.AttackDone(WeenieError.ACTION_CANCELLED));
    if (target == null
        || !target.weenie.isBeast()
        || hero.combatMode != mode
        || hero.arrivingSinceMicros != null
        || (hero.task != null && hero.task.sort != Task.Sort.ATTACK)) {
      refusal.run();
      return;
    }
    // A new attack takes over from the old one without a word.
    hero.task = null;
    new Attack(
            hero,
            hero.begin(Task.Sort.ATTACK, refusal),
            target,
            Math.clamp(height, AttackHeight.HIGH, AttackHeight.LOW),
            asked >= 0 ? Math.min(asked, 1) : 0)
        .begin();
  }

  private final class Attack {
    private final Hero hero;
    private final Task task;
    private final Figure target;
    private final int height;
    private final float power;

    Attack(Hero hero, Task task, Figure target, int height, float power) {
      this.hero = hero;
      this.task = task;
      this.target = target;
      this.height = height;
      this.power = power;
    }

    void begin() {
      Figure body = hero.figure;
      if (target.health == 0 || !realm.holds(target)) {
        hero.interrupt();
      } else if (hero.combatMode == CombatMode.MELEE) {
        task.reach(target, MELEE_METRES, this::swing);
      } else if (body.wielding(Weenie.ARROW) == null
          || Places.metresApart(body.place(), target.place()) > BOW_METRES) {
        hero.error(
            body.wielding(Weenie.ARROW) == null
                ? WeenieError.YOU_ARE_OUT_OF_AMMUNITION
                : WeenieError.MISSILE_OUT_OF_RANGE);
        hero.interrupt();
      } else {
        task.reach(target, BOW_METRES, this::shoot);
      }
    }

    private void swing() {
      boolean armed = hero.figure.wielding(Weenie.SWORD) != null;
      hero.show(
          hero.figure.act(
              (armed ? MotionCommand.SLASH_HIGH : MotionCommand.ATTACK_HIGH1) + height - 1));
      task.after(
          WIND_UP_SECONDS,
          () -> {
            wounds.strike(
                hero,
                target,
                armed ? Weenie.SWORD.damage() : FIST_DAMAGE,
                power,
                armed ? DamageType.SLASH : DamageType.BLUDGEON);
            recover();
          });
    }

    private void shoot() {
      hero.show(hero.figure.hold(MotionCommand.AIM_LEVEL));
      task.after(
          WIND_UP_SECONDS,
          () -> {
            Figure arrows = hero.figure.wielding(Weenie.ARROW);
            if (arrows != null) {
              belongings.remove(hero, arrows, 1);
              wounds.launch(
                  hero,
                  Weenie.FLYING_ARROW,
                  target,
                  () -> wounds.strike(hero, target, Weenie.BOW.damage(), power, DamageType.PIERCE));
            }
            hero.show(hero.figure.hold(MotionCommand.READY));
            recover();
          });
    }

    private void recover() {
      hero.sheet.change(VitalId.MAX_STAMINA, -1 - Math.round(power));
      task.after(
          0.4,
          () -> {
            hero.send(new CombatNotice.AttackDone(WeenieError.NONE));
            if (hero.has(OptionId.AUTO_REPEAT_ATTACKS) && target.health > 0) {
              hero.send(new CombatNotice.AttackBegins());
              task.after(power, this::begin);
            } else {
              hero.interrupt();
            }
          });
    }
  }
}
