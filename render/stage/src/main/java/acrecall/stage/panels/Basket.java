package acrecall.stage.panels;

import acrecall.protocol.objects.GameDescription;
import acrecall.stage.ui.Stagehand;
import acrecall.stage.widget.Widget;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Items that the player has laid out to sell or to pay with. They stay in the packs until then. */
record Basket(String key, Stagehand ui) {
  List<Integer> items() {
    return ui.notes().numbers(key).stream().filter(ui.world().possessions()::carries).toList();
  }

  void empty() {
    ui.notes().set(key, List.of());
  }

  /** A double click takes an item out again. A pack stands for what is in it. */
  void show(Widget grid, Predicate<GameDescription> accepted) {
    List<Integer> items = items();
    grid.grid(
            items.stream()
                .map(
                    id ->
                        ui.tile(id)
                            .carries(null)
                            .doubleClick(
                                () ->
                                    ui.notes()
                                        .set(
                                            key,
                                            items.stream()
                                                .filter(other -> !other.equals(id))
                                                .toList())))
                .toList())
        .drop(
            (cargo, _) -> {
              List<Integer> within = ui.world().possessions().itemsIn(cargo.id());
              Stream<Integer> added =
                  cargo.spell()
                      ? Stream.empty()
                      : within.isEmpty() ? Stream.of(cargo.id()) : within.stream();
              ui.notes()
                  .set(
                      key,
                      Stream.concat(items.stream(), added.filter(id -> ui.is(id, accepted)))
                          .distinct()
                          .toList());
            });
  }
}
