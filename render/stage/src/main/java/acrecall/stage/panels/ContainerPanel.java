package acrecall.stage.panels;

import acrecall.codec.state.State;
import acrecall.sim.InventoryQueries;
import acrecall.sim.event.ItemBatchCommand;
import acrecall.sim.event.ItemCommand;
import acrecall.stage.input.InputActions;
import acrecall.stage.ui.PanelContext;
import acrecall.stage.ui.UiPanel;
import acrecall.stage.widget.WidgetTree;
import java.util.List;

/** The panel for an open chest or corpse. */
@State
final class ContainerPanel extends UiPanel {
  int openPack;

  ContainerPanel() {
    super("container");
  }

  @Override
  public boolean isShown(PanelContext ui) {
    return ui.isPlaying() && ui.world().dealings().container() != 0;
  }

  @Override
  public void present(WidgetTree widgets, PanelContext ui) {
    InventoryQueries own = ui.world().possessions();
    int container = ui.world().dealings().container();
    int open = own.packsIn(container).contains(openPack) ? openPack : container;
    widgets.text("name", ui.objects().nameOf(open));
    boolean holdsAny = !own.itemsIn(container).isEmpty() || !own.packsIn(container).isEmpty();
    widgets.button("takeAll", holdsAny, new ItemBatchCommand.TakeAll());
    widgets
        .at("top")
        .grid(
            List.of(
                ObjectActions.icon(container, ui)
                    .draggable(null)
                    .highlighted(open == container)
                    .click(() -> openPack = 0)));
    widgets.grid(
        "packs",
        own.packsIn(container),
        id -> ObjectActions.icon(id, ui).highlighted(id == open).click(() -> openPack = id));
    widgets
        .at("contents")
        .grid(ObjectActions.icons(own.itemsIn(open), ui))
        .drop((payload, place) -> ObjectActions.dropInContainer(payload, open, place, ui));
  }

  @Override
  public boolean perform(String action, PanelContext ui) {
    if (action.equals(InputActions.TAKE_ALL)) {
      ui.sendCommand(new ItemBatchCommand.TakeAll());
    }
    return action.equals(InputActions.TAKE_ALL);
  }

  @Override
  public boolean close(PanelContext ui) {
    ui.sendCommand(new ItemCommand.CloseContainer(ui.world().dealings().container()));
    return true;
  }
}
