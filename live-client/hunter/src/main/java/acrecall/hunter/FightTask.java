package acrecall.hunter;

import acrecall.plugin.Action.Reason;
import acrecall.plugin.Actions;
import acrecall.plugin.Entity;
import acrecall.plugin.View;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Attacks one monster until it is dead, or gives it up. */
final class FightTask {
  private static final double MELEE_METRES = 2.5;
  private static final double RANGED_METRES = 20;
  private static final double POWER = 0.8;

  /** A monster that is alive after this long cannot be reached or hurt. */
  private static final double MAX_FIGHT_SECONDS = 120;

  private static final double GIVEN_UP_SECONDS = 300;

  private final HuntContext hunt;
  private final SpellCaster caster;
  private final Weapons weapons;
  private long target;
  private double beganSeconds;

  /** After a miss from afar it goes close, in case something is in the way. */
  private boolean mustClose;

  FightTask(HuntContext hunt, SpellCaster caster) {
    this.hunt = hunt;
    this.caster = caster;
    weapons = new Weapons(hunt, caster);
  }

  /** Counts a kill, or gives a fight up. */
  void refresh() {
    if (target == 0) {
      return;
    }
    Optional<Entity> foe = hunt.view.object(target);
    if (foe.filter(Entity::dead).isPresent()) {
      hunt.onKill();
      target = 0;
    } else if (foe.isEmpty()
        || hunt.player.health() == 0
        || hunt.view.seconds() > beganSeconds + MAX_FIGHT_SECONDS) {
      hunt.backoff.putOff(
          keyOf(target), foe.isEmpty() || hunt.player.health() == 0 ? 0 : GIVEN_UP_SECONDS);
      target = 0;
    }
  }

  boolean hasTarget() {
    return target != 0;
  }

  /** Goes on with a fight, or answers an attack. */
  Optional<HuntStep> defend() {
    Optional<Entity> current = candidates().filter(monster -> monster.id() == target).findFirst();
    return current.isPresent()
        ? current.map(monster -> step(monster, "to finish the fight"))
        : candidates()
            .filter(hunt::mayBeAttacking)
            .findFirst()
            .map(monster -> step(monster, "it is attacking"));
  }

  /** Begins a fight with the nearest prey that a filter lets through. */
  Optional<HuntStep> seek(Predicate<Entity> allowed) {
    HuntSettings settings = hunt.settings;
    return candidates()
        .filter(monster -> monster.distance() <= settings.range() && allowed.test(monster))
        .filter(
            monster ->
                settings.prey().isEmpty()
                    || settings.prey().contains(HuntSettings.lower(monster.name())))
        .filter(monster -> !settings.avoid().contains(HuntSettings.lower(monster.name())))
        .findFirst()
        .map(
            monster ->
                step(
                    monster, "the nearest monster, " + Math.round(monster.distance()) + " m away"));
  }

  private Stream<Entity> candidates() {
    return hunt.monsters.stream()
        .filter(
            monster ->
                hunt.backoff.isDue(keyOf(monster.id()))
                    && hunt.view.property(monster.id(), "PetOwner").isEmpty());
  }

  private HuntStep step(Entity monster, String why) {
    Weapons.Choice choice = weapons.choose();
    return weapons
        .ready(choice, "to fight " + monster.name())
        .orElseGet(() -> attack(monster, choice, why));
  }

  private HuntStep attack(Entity monster, Weapons.Choice choice, String why) {
    long id = monster.id();
    double reach =
        choice.mode() == Actions.Mode.MELEE || (mustClose && id == target)
            ? MELEE_METRES
            : RANGED_METRES;
    if (monster.distance() > reach + 1) {
      return new HuntStep(
          keyOf(id), "Going to " + monster.name(), why, () -> hunt.actions.goTo(id, reach));
    }
    View.Spell spell = choice.spell();
    HuntStep blow =
        spell != null
            ? caster.cast(spell, id, why)
            : new HuntStep(
                keyOf(id),
                "Attacking " + monster.name(),
                why,
                () -> hunt.actions.attack(id, POWER, Actions.Height.MEDIUM));
    return new HuntStep(
            keyOf(id),
            blow.doing(),
            why,
            () -> {
              onAttack(monster);
              return blow.begin().get();
            },
            blow.onEnd())
        .onEnd(
            action ->
                mustClose |=
                    action
                        .reason()
                        .filter(
                            Set.of(Reason.MISSED, Reason.OUT_OF_RANGE, Reason.TIMED_OUT)::contains)
                        .isPresent());
  }

  private void onAttack(Entity monster) {
    if (target != monster.id()) {
      target = monster.id();
      beganSeconds = hunt.view.seconds();
      mustClose = false;
      hunt.attackedNames.add(monster.name());
      hunt.actions.select(target);
    }
  }

  private static String keyOf(long monster) {
    return "fight " + monster;
  }
}
