package acrecall.stage.panels;

import acrecall.sim.Possessions;
import acrecall.sim.event.ItemCommand;
import acrecall.stage.ui.Panel;
import acrecall.stage.ui.Stagehand;
import acrecall.stage.widget.Sheet;
import java.util.List;

/** The chest or corpse that is open. */
final class ContainerPanel implements Panel {
  private static final String PACK = "container.pack";

  @Override
  public String name() {
    return "container";
  }

  @Override
  public boolean isShown(Stagehand ui) {
    return ui.isPlaying() && ui.world().dealings().container() != 0;
  }

  @Override
  public void present(Sheet sheet, Stagehand ui) {
    Possessions own = ui.world().possessions();
    int container = ui.world().dealings().container();
    int open =
        own.packsIn(container).contains(ui.notes().number(PACK))
            ? ui.notes().number(PACK)
            : container;
    sheet.at("name").text(ui.nameOf(open));
    sheet
        .at("top")
        .grid(
            List.of(
                ui.tile(container)
                    .carries(null)
                    .lit(open == container)
                    .click(() -> ui.notes().set(PACK, 0))));
    sheet
        .at("packs")
        .grid(
            own.packsIn(container).stream()
                .map(id -> ui.tile(id).lit(id == open).click(() -> ui.notes().set(PACK, id)))
                .toList());
    sheet
        .at("contents")
        .grid(ui.tiles(own.itemsIn(open)))
        .drop((cargo, place) -> ui.stow(cargo, open, place));
  }

  @Override
  public boolean close(Stagehand ui) {
    ui.give(new ItemCommand.CloseContainer(ui.world().dealings().container()));
    return true;
  }
}
