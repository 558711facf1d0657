package acrecall.hunter;

import java.util.Optional;

/** Appraises what the player carries, to know weapons, kits and potions, and what must be kept. */
record AppraiseTask(HuntContext hunt) implements Task {
  @Override
  public Optional<Step> next() {
    return hunt.carried
        .all()
        .filter(
            item -> !item.details().appraised() && !item.is("Money") && !item.is("SpellComponents"))
        .map(item -> hunt.appraise(item.entity(), "to know what is in the packs"))
        .filter(step -> hunt.backoff.isDue(step.key()))
        .findFirst();
  }
}
