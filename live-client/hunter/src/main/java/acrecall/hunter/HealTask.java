package acrecall.hunter;

import acrecall.plugin.Action;
import acrecall.plugin.View;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongFunction;
import java.util.function.Predicate;

/** Restores health, stamina and mana with a spell, a kit or a potion. */
record HealTask(HuntContext hunt, SpellCaster caster) implements HuntTask {
  // Retail's Heal Self I and Revitalize Self I, whose families are used.
  private static final int HEAL = 6;
  private static final int REVITALIZE = 1177;

  /** Every level of it, since a transfer's family names only the vital that it takes from. */
  private static final Set<Integer> STAMINA_TO_MANA =
      Set.of(1676, 1677, 1678, 1679, 1680, 1681, 2345, 4981);

  private static final double LOW_STAMINA = 0.3;
  private static final double LOW_MANA = 0.2;

  @Override
  public Optional<HuntStep> next() {
    View.Self me = hunt.player;
    return restore(
            "health",
            CarriedItems.HEALTH,
            caster.familyOf(HEAL),
            me.health(),
            me.maxHealth(),
            hunt.settings.healBelow())
        .or(
            () ->
                restore(
                    "stamina",
                    CarriedItems.STAMINA,
                    caster.familyOf(REVITALIZE),
                    me.stamina(),
                    me.maxStamina(),
                    LOW_STAMINA))
        .or(
            () ->
                restore(
                    "mana",
                    CarriedItems.MANA,
                    spell ->
                        STAMINA_TO_MANA.contains(spell.id())
                            && me.stamina() >= LOW_STAMINA * me.maxStamina(),
                    me.mana(),
                    me.maxMana(),
                    LOW_MANA));
  }

  /** Potions cost the most, and so come last, unless the need is pressing. */
  private Optional<HuntStep> restore(
      String name, int vital, Predicate<View.Spell> spells, int now, int most, double share) {
    if (now >= share * most) {
      return Optional.empty();
    }
    String why = name + " is " + now + " of " + most;
    boolean pressing = hunt.isUnderAttack() && now < share * most / 2;
    return (pressing ? potion(vital, why) : Optional.<HuntStep>empty())
        .or(() -> kit(vital, why))
        .or(() -> caster.bestRestoring(spells).map(best -> caster.cast(best, 0, why)))
        .or(() -> potion(vital, why));
  }

  private Optional<HuntStep> kit(int vital, String why) {
    return !SpellCaster.isTrained(hunt.view.stat("Healing"))
        ? Optional.empty()
        : first(
            item -> item.isKit() && item.restores(vital),
            why,
            id -> hunt.actions.useOn(id, hunt.player.id()));
  }

  private Optional<HuntStep> potion(int vital, String why) {
    return first(item -> !item.isKit() && item.restores(vital), why, hunt.actions::use);
  }

  private Optional<HuntStep> first(
      Predicate<CarriedItems.Item> wanted, String why, LongFunction<Action> use) {
    return hunt.carried
        .all()
        .filter(wanted.and(item -> !hunt.ledger.isProtected(item)))
        .map(
            item ->
                new HuntStep(
                    "use " + item.id(),
                    "Using " + item.entity().fullName(),
                    why,
                    () -> use.apply(item.id())))
        .filter(step -> hunt.backoff.isDue(step.key()))
        .findFirst();
  }
}
