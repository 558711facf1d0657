package acrecall.hunter;

import acrecall.plugin.Action;
import acrecall.plugin.Entity;
import acrecall.plugin.LootVerdict.LootAction;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Salvages what was looted for that, combines the bags, and reads looted scrolls. */
record SalvageTask(HuntContext hunt) implements HuntTask {
  @Override
  public Optional<HuntStep> next() {
    return due(hunt.ledger.itemsTo(LootAction.READ).stream()
            .filter(item -> item.is("Writable"))
            .map(
                scroll ->
                    new HuntStep(
                            "read " + scroll.id(),
                            "Reading " + scroll.entity().name(),
                            "the profile says so",
                            () -> hunt.actions.use(scroll.id()))
                        // A book is still there afterwards, and so is a scroll whose spell is
                        // known.
                        .onEnd(
                            read -> {
                              if (read.reason().orElse(Action.Reason.REFUSED)
                                  == Action.Reason.REFUSED) {
                                hunt.ledger.keep(scroll.id());
                              }
                            })))
        .or(this::salvage);
  }

  private Optional<HuntStep> salvage() {
    List<CarriedItems.Item> items =
        hunt.ledger.itemsTo(LootAction.SALVAGE).stream()
            // A bag meets the rules for its material, and salvaging it only makes another.
            .filter(item -> !item.entity().material().isEmpty() && !item.is("TinkeringMaterial"))
            .toList();
    if (hunt.carried.all().noneMatch(item -> item.is("TinkeringTool"))) {
      if (!items.isEmpty()) {
        hunt.warn("ust", "There is no Ust in the packs, so nothing is salvaged.");
      }
      return Optional.empty();
    }
    hunt.warnings.remove("ust");
    // One at a time, since the server pours all that is salvaged together into one bag.
    return due(items.stream()
            .map(
                item ->
                    step(
                            List.of(item.id()),
                            "Salvaging " + item.entity().fullName(),
                            "the profile says so")
                        .onSuccess(() -> hunt.tally.salvaged++)))
        .or(this::combine);
  }

  private Optional<HuntStep> combine() {
    List<Entity> bags =
        hunt.game.salvageToCombine(
            hunt.profile.id(),
            hunt.carried
                .all()
                .filter(item -> item.is("TinkeringMaterial"))
                .map(CarriedItems.Item::id)
                .filter(bag -> !hunt.ledger.mayLose(bag))
                .toList());
    return bags.size() < 2
        ? Optional.empty()
        : due(
            Stream.of(
                step(
                    bags.stream().map(Entity::id).toList(),
                    "Combining " + bags.size() + " bags of " + bags.getFirst().material(),
                    "the profile's table says so")));
  }

  private HuntStep step(List<Long> items, String doing, String why) {
    Set<Long> before = hunt.carried.all().map(CarriedItems.Item::id).collect(Collectors.toSet());
    return new HuntStep(
            "salvage " + items.getFirst(), doing, why, () -> hunt.actions.salvageAll(items))
        .onSuccess(() -> hunt.ledger.onSalvaged(before));
  }

  private Optional<HuntStep> due(Stream<HuntStep> steps) {
    return steps.filter(step -> hunt.backoff.isDue(step.key())).findFirst();
  }
}
