package acrecall.hunter;

import java.util.Optional;

/** Appraises what the player carries, to know weapons, kits and potions, and what must be kept. */
record AppraiseTask(HuntContext hunt) implements HuntTask {
  @Override
  public Optional<HuntStep> next() {
    return hunt.carried
        .all()
        .filter(
            item ->
                (!item.details().appraised() || hunt.ledger.isAppraisalStale(item.id()))
                    && !item.is("Money")
                    && !item.is("SpellComponents"))
        .map(
            item ->
                hunt.ledger.isAppraisalStale(item.id())
                    ? examine(item)
                    : hunt.appraise(item.entity(), "to know what is in the packs"))
        .filter(step -> hunt.backoff.isDue(step.key()))
        .findFirst();
  }

  private HuntStep examine(CarriedItems.Item item) {
    return new HuntStep(
            HuntContext.APPRAISE_KEY + item.id(),
            "Examining " + item.entity().fullName(),
            "it may have been tinkered since its appraisal",
            () -> hunt.actions.examine(item.id()))
        .onSuccess(() -> hunt.ledger.onExamined(item.id()));
  }
}
