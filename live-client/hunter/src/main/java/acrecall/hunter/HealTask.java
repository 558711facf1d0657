package acrecall.hunter;

import acrecall.plugin.Action;
import acrecall.plugin.View;
import java.util.Optional;
import java.util.function.LongFunction;
import java.util.function.Predicate;

/** Restores health, stamina and mana with a spell, a kit or a potion. */
record HealTask(HuntContext hunt, Caster caster) implements Task {
  // Retail's Heal Self I, Revitalize Self I and Stamina to Mana Self I, whose families are used.
  private static final int HEAL = 6;
  private static final int REVITALIZE = 1177;
  private static final int STAMINA_TO_MANA = 1676;

  private static final double LOW_STAMINA = 0.3;
  private static final double LOW_MANA = 0.2;

  @Override
  public Optional<Step> next() {
    View.Self me = hunt.player;
    return restore(
            "health",
            CarriedItems.HEALTH,
            HEAL,
            me.health(),
            me.maxHealth(),
            hunt.settings.healBelow())
        .or(
            () ->
                restore(
                    "stamina",
                    CarriedItems.STAMINA,
                    REVITALIZE,
                    me.stamina(),
                    me.maxStamina(),
                    LOW_STAMINA))
        .or(
            () ->
                restore(
                    "mana", CarriedItems.MANA, STAMINA_TO_MANA, me.mana(), me.maxMana(), LOW_MANA));
  }

  /** Potions cost the most, and so come last, unless the need is pressing. */
  private Optional<Step> restore(
      String name, int vital, int spell, int now, int most, double share) {
    if (now >= share * most) {
      return Optional.empty();
    }
    String why = name + " is " + now + " of " + most;
    boolean pressing = hunt.isUnderAttack() && now < share * most / 2;
    return (pressing ? potion(vital, why) : Optional.<Step>empty())
        .or(() -> kit(vital, why))
        .or(() -> caster.bestLike(spell).map(best -> caster.cast(best, 0, why)))
        .or(() -> potion(vital, why));
  }

  private Optional<Step> kit(int vital, String why) {
    return !Caster.isTrained(hunt.view.stat("Healing"))
        ? Optional.empty()
        : first(
            item -> item.isKit() && item.restores(vital),
            why,
            id -> hunt.actions.useOn(id, hunt.player.id()));
  }

  private Optional<Step> potion(int vital, String why) {
    return first(item -> !item.isKit() && item.restores(vital), why, hunt.actions::use);
  }

  private Optional<Step> first(
      Predicate<CarriedItems.Item> wanted, String why, LongFunction<Action> use) {
    return hunt.carried
        .all()
        .filter(wanted)
        .map(
            item ->
                new Step(
                    "use " + item.id(),
                    "Using " + item.entity().fullName(),
                    why,
                    () -> use.apply(item.id())))
        .filter(step -> hunt.backoff.isDue(step.key()))
        .findFirst();
  }
}
