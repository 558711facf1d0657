package acrecall.hunter;

import acrecall.plugin.View;
import acrecall.plugin.View.Spell;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Casts the best lasting spell of each family on the player, before the last one lapses. */
record BuffTask(HuntContext hunt, SpellCaster caster) implements HuntTask {
  private static final double RENEW_SECONDS = 300;

  /** Shorter ones are for a fight, and would be cast all the time. */
  private static final double MIN_DURATION_SECONDS = 600;

  /** One that was cast and does not show is not cast again at once. */
  private static final double REPEAT_SECONDS = 60;

  @Override
  public Optional<HuntStep> next() {
    List<Spell> active = hunt.view.enchantments();
    Set<Integer> families = new HashSet<>();
    return caster
        .spells()
        .filter(
            spell ->
                spell.onSelf()
                    && spell.effect() == View.Effect.HELPFUL
                    && spell.duration() >= MIN_DURATION_SECONDS)
        .filter(
            spell ->
                hunt.settings.buffs().isEmpty()
                    || hunt.settings.buffs().contains(HuntSettings.lower(spell.name())))
        .filter(
            spell ->
                !families.contains(spell.family())
                    && (secondsLeft(spell, active) > RENEW_SECONDS || caster.isAvailable(spell))
                    && families.add(spell.family()))
        .filter(
            spell ->
                secondsLeft(spell, active) <= RENEW_SECONDS && hunt.backoff.isDue(keyOf(spell)))
        .filter(
            spell ->
                caster.hasManaFor(spell)
                    && (!hunt.settings.buffs().isEmpty() || !isForUntrainedSkill(spell)))
        .findFirst()
        .map(spell -> step(spell, secondsLeft(spell, active)));
  }

  private HuntStep step(Spell spell, double secondsLeft) {
    String why =
        secondsLeft == 0
            ? spell.name() + " is not on"
            : spell.name() + " lapses in " + Math.round(secondsLeft) + " s";
    return caster
        .ready(why)
        .orElseGet(
            () ->
                caster
                    .cast(spell, 0, why)
                    .onSuccess(() -> hunt.backoff.putOff(keyOf(spell), REPEAT_SECONDS)));
  }

  private static double secondsLeft(Spell spell, List<Spell> active) {
    return active.stream()
        .filter(
            on ->
                on.effect() == View.Effect.HELPFUL
                    && on.family() == spell.family()
                    && on.power() >= spell.power())
        .mapToDouble(on -> on.seconds() < 0 ? Double.POSITIVE_INFINITY : on.seconds())
        .max()
        .orElse(0);
  }

  /** The spell table names a spell's skill only in its description. */
  private boolean isForUntrainedSkill(Spell spell) {
    String words = HuntSettings.lower(spell.description()).replace(" ", "");
    return words.contains("skill")
        && hunt.view.skills().stream()
            .anyMatch(
                skill ->
                    !SpellCaster.isTrained(skill)
                        && words.contains(HuntSettings.lower(skill.name()) + "skill"));
  }

  private static String keyOf(Spell spell) {
    return "buff " + spell.family();
  }
}
