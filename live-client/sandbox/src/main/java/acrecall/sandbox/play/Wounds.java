package acrecall.sandbox.play;

import acrecall.protocol.combat.BodyPart;
import acrecall.protocol.combat.CombatMode;
import acrecall.protocol.combat.CombatNotice;
import acrecall.protocol.combat.DamageType;
import acrecall.protocol.combat.PlayerDied;
import acrecall.protocol.magic.EnchantmentFlag;
import acrecall.protocol.magic.SpellNotice;
import acrecall.protocol.message.Message;
import acrecall.protocol.movement.MotionCommand;
import acrecall.protocol.movement.MoveToFlag;
import acrecall.protocol.movement.MoveToRules;
import acrecall.protocol.movement.MovementOrder;
import acrecall.protocol.objects.EffectType;
import acrecall.protocol.objects.PlayEffect;
import acrecall.protocol.objects.PlaySound;
import acrecall.protocol.objects.SoundType;
import acrecall.protocol.properties.VitalId;
import acrecall.protocol.space.Place;
import acrecall.protocol.space.Position;
import acrecall.protocol.space.Vec3;
import acrecall.sandbox.world.Figure;
import acrecall.sandbox.world.Hero;
import acrecall.sandbox.world.Places;
import acrecall.sandbox.world.Realm;
import acrecall.sandbox.world.Task;
import acrecall.sandbox.world.Weenie;
import java.util.LinkedHashMap;
import java.util.Map;

/** Damage and death, and the beasts that fight back. None attacks first. */
final class Wounds {
  private static final double BITE_METRES = 2.2;
  private static final double CHASE_METRES = 25;
  private static final double CHARGE_METRES_A_SECOND = 4;
  private static final double MISSILE_METRES_A_SECOND = 20;
  private static final double CORPSE_SECONDS = 120;
  private static final double RESPAWN_SECONDS = 30;
  private static final int EXPERIENCE = 400;
  private static final int EVADED_ONE_IN = 8;

  private static final class Grudge {
    final Hero foe;
    final Position home;
    long dueMicros;

    Grudge(Hero foe, Position home) {
      this.foe = foe;
      this.home = home;
    }
  }

  private final Realm realm;
  private final Journeys journeys;
  private final Fellowships fellowships;
  private final Map<Figure, Grudge> grudges = new LinkedHashMap<>();

  Wounds(Realm realm, Journeys journeys, Fellowships fellowships) {
    this.realm = realm;
    this.journeys = journeys;
    this.fellowships = fellowships;
  }

  static void recover(Hero hero) {
    if (hero.sheet.current(VitalId.MAX_HEALTH) > 0) {
      hero.sheet.change(VitalId.MAX_HEALTH, 1);
      hero.sheet.change(VitalId.MAX_STAMINA, 4);
      hero.sheet.change(VitalId.MAX_MANA, 3);
    }
  }

  Message healthOf(Figure figure) {
    Hero hero = realm.hero(figure.id);
    return new CombatNotice.TargetHealth(
        figure.id,
        hero == null
            ? (float) figure.health / figure.maxHealth
            : (float) hero.sheet.current(VitalId.MAX_HEALTH)
                / hero.sheet.maximum(VitalId.MAX_HEALTH));
  }

  /** Sends a missile in a straight line. It always arrives. */
  void launch(Hero hero, Weenie kind, Figure target, Runnable hit) {
    Position hand = Places.moved(hero.figure.place(), new Vec3(0, 0, 1.3f));
    Position aim = Places.moved(target.place(), new Vec3(0, 0, 0.5f));
    double metres = Math.max(0.1, Places.metresApart(hand, aim));
    Figure missile = realm.make(kind);
    missile.velocity = Places.times(Places.way(hand, aim), MISSILE_METRES_A_SECOND / metres);
    realm.place(missile, Places.between(hand, aim, Math.min(0.5, 0.9 / metres)));
    realm.later(
        metres / MISSILE_METRES_A_SECOND,
        () -> {
          realm.destroy(missile);
          hit.run();
        });
  }

  void strike(Hero hero, Figure beast, int damage, float power, int type) {
    if (beast.health == 0) {
      return;
    }
    if (realm.random.nextInt(EVADED_ONE_IN) == 0) {
      hero.send(new CombatNotice.AttackMissed(beast.name));
      provoke(hero, beast);
      return;
    }
    int points = Math.max(1, (int) (damage * (0.5 + power) * realm.random.nextDouble(0.7, 1)));
    hero.send(
        new CombatNotice.HitDealt(
            beast.name, type, (double) points / beast.maxHealth, points, false, 0, 0));
    realm.tell(beast, new PlaySound(beast.id, SoundType.HIT_FLESH1, 1));
    realm.tell(beast, new PlayEffect(beast.id, EffectType.SPLATTER_MID_LEFT_FRONT, 1));
    hurt(hero, beast, points);
  }

  void hurt(Hero hero, Figure beast, int points) {
    if (beast.health == 0) {
      return;
    }
    Position home = provoke(hero, beast).home;
    beast.health = Math.max(0, beast.health - points);
    realm.online().stream()
        .filter(watcher -> watcher.watchedHealth == beast.id)
        .forEach(watcher -> watcher.send(healthOf(beast)));
    if (beast.health == 0) {
      grudges.remove(beast);
      hero.send(new CombatNotice.KillMade("You have slain the " + beast.name + "!"));
      fellowships.share(hero, EXPERIENCE);
      realm.tell(beast, beast.hold(MotionCommand.DEAD));
      realm.later(1.5, () -> bury(beast, home));
    }
  }

  private Grudge provoke(Hero hero, Figure beast) {
    beast.detainedUntilMicros = realm.microsIn(5);
    return grudges.computeIfAbsent(
        beast,
        _ -> {
          beast.stance = MotionCommand.HAND_COMBAT;
          realm.tell(beast, beast.hold(MotionCommand.READY));
          return new Grudge(hero, beast.place());
        });
  }

  /** The beast comes back as a new object under its old id. */
  private void bury(Figure beast, Position home) {
    Figure corpse = realm.make(Weenie.CORPSE);
    corpse.name = "Corpse of " + beast.name;
    corpse.setup = beast.setup;
    corpse.dye = beast.dye;
    corpse.shade = beast.shade;
    corpse.take(realm.make(Weenie.COINS, 5 + realm.random.nextInt(20)), 0, 0);
    corpse.take(realm.make(beast.weenie == Weenie.BOAR ? Weenie.APPLE : Weenie.GEM), 0, 0);
    realm.place(corpse, beast.place());
    realm.destroy(beast);
    realm.later(CORPSE_SECONDS, () -> realm.destroy(corpse));
    realm.later(
        RESPAWN_SECONDS,
        () -> {
          beast.stamps().renew();
          calm(beast);
          realm.place(beast, home);
        });
  }

  private void calm(Figure beast) {
    beast.health = beast.maxHealth;
    beast.stance = MotionCommand.NON_COMBAT;
    realm.tell(beast, beast.hold(MotionCommand.READY));
  }

  void advance() {
    grudges.entrySet().removeIf(entry -> !pursue(entry.getKey(), entry.getValue()));
  }

  /**
   * Says whether the beast keeps at it. Having no physics, it never follows through a portal of a
   * cell.
   */
  private boolean pursue(Figure beast, Grudge grudge) {
    Hero foe = grudge.foe;
    Position here = beast.place();
    Position there = foe.figure.place();
    beast.detainedUntilMicros = realm.microsIn(5);
    if (!foe.isOnline()
        || foe.sheet.current(VitalId.MAX_HEALTH) == 0
        || Places.metresApart(grudge.home, there) > 3 * CHASE_METRES) {
      calm(beast);
      return false;
    }
    if (realm.micros() < grudge.dueMicros) {
      return true;
    }
    double metres = Places.metresApart(here, there);
    boolean sameGround =
        (Places.isIndoors(here) || Places.isIndoors(there))
            ? here.cell() == there.cell()
            : Math.abs(here.origin().z() - there.origin().z()) < 0.1;
    if (metres <= BITE_METRES) {
      grudge.dueMicros = realm.microsIn(2);
      realm.tell(beast, beast.moveTo(Places.between(here, there, 0), true));
      realm.tell(beast, beast.act(MotionCommand.ATTACK_MED1));
      bite(beast, foe);
    } else if (sameGround && metres < CHASE_METRES) {
      double stride = Math.min(metres - 0.8 * BITE_METRES, CHARGE_METRES_A_SECOND / 2);
      grudge.dueMicros = realm.microsIn(stride / CHARGE_METRES_A_SECOND);
      realm.tell(beast, beast.moveTo(Places.between(here, there, 0), true));
      realm.tell(
          beast,
          beast.order(
              new MovementOrder.MoveToObject(
                  foe.id(),
                  new Place(there.cell(), there.origin()),
                  new MoveToRules(
                      0x1EE0F | MoveToFlag.CAN_CHARGE, 0.6f, 0, Float.MAX_VALUE, 1, 1, 0),
                  1)));
      beast.position = Places.between(here, there, stride / metres);
    }
    return true;
  }

  private void bite(Figure beast, Hero foe) {
    if (realm.random.nextInt(3) == 0) {
      foe.send(new CombatNotice.AttackEvaded(beast.name));
      return;
    }
    int points =
        Math.max(
            1,
            realm.random.nextInt(1, 4) - foe.sheet.bonus(EnchantmentFlag.BODY_ARMOR_VALUE, 0) / 10);
    foe.sheet.change(VitalId.MAX_HEALTH, -points);
    foe.send(
        new CombatNotice.HitTaken(
            beast.name,
            DamageType.PIERCE,
            (double) points / foe.sheet.maximum(VitalId.MAX_HEALTH),
            points,
            BodyPart.LOWER_LEG,
            false,
            0,
            0));
    foe.show(new PlaySound(foe.id(), SoundType.WOUND1, 1));
    if (foe.sheet.current(VitalId.MAX_HEALTH) == 0) {
      kill(foe, "The " + beast.name + " has slain you!");
    }
  }

  /** Death costs the enchantments, and nothing else. */
  void kill(Hero hero, String how) {
    Task dying =
        hero.begin(
            Task.Sort.RITE,
            () -> {
              hero.sheet.change(VitalId.MAX_HEALTH, hero.sheet.maximum(VitalId.MAX_HEALTH));
              Fights.setMode(hero, CombatMode.PEACE);
            });
    hero.sheet.change(VitalId.MAX_HEALTH, -hero.sheet.current(VitalId.MAX_HEALTH));
    hero.sheet.enchantments.clear();
    hero.send(new CombatNotice.Killed(how));
    hero.send(new SpellNotice.EnchantmentsPurged());
    hero.show(new PlayerDied(hero.name() + " has died.", hero.id(), 0));
    hero.show(hero.figure.hold(MotionCommand.DEAD));
    dying.after(3, () -> journeys.teleport(hero, hero.sanctuary));
  }
}
