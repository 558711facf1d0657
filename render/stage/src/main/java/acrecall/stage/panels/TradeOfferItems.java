package acrecall.stage.panels;

import acrecall.codec.state.State;
import acrecall.protocol.objects.WeenieDescription;
import acrecall.stage.ui.PanelContext;
import acrecall.stage.widget.Widget;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Items that the player has offered for sale or as payment. They stay in the packs until then. */
@State
final class TradeOfferItems {
  private static final int MAX_ITEMS = 256;

  List<Integer> ids = List.of();

  List<Integer> items(PanelContext ui) {
    return ids.stream().filter(ui.world().possessions()::carries).toList();
  }

  void remove(int item) {
    ids = ids.stream().filter(other -> other != item).toList();
  }

  /** An item that is sold and then bought back must not be on offer again. */
  void forgetUncarried(PanelContext ui) {
    for (int i = ids.size() - 1; i >= 0; i--) {
      if (!ui.world().possessions().carries(ids.get(i))) {
        remove(ids.get(i));
      }
    }
  }

  void clear() {
    ids = List.of();
  }

  /** A double click takes an item out again. A pack stands for what is in it. */
  void show(Widget grid, Predicate<WeenieDescription> accepted, PanelContext ui) {
    List<Integer> items = items(ui);

    grid.grid(
        items.stream()
            .map(id -> ObjectActions.icon(id, ui).draggable(null).doubleClick(() -> remove(id)))
            .toList());
    grid.drop(
        (payload, _) -> {
          List<Integer> within = ui.world().possessions().itemsIn(payload.id());
          Stream<Integer> added =
              payload.spell()
                  ? Stream.empty()
                  : within.isEmpty() ? Stream.of(payload.id()) : within.stream();
          ids =
              Stream.concat(items.stream(), added.filter(id -> ui.objects().is(id, accepted)))
                  .distinct()
                  .limit(MAX_ITEMS)
                  .toList();
        });
  }
}
