package acrecall.stage.panels;

import acrecall.codec.state.State;
import acrecall.content.records.common.CellFrame;
import acrecall.content.records.rules.ContractTable;
import acrecall.content.terrain.MapCoordinates;
import acrecall.sim.contracts.ContractCatalog;
import acrecall.sim.contracts.ContractLog;
import acrecall.sim.event.ContractCommand;
import acrecall.stage.ui.PanelContext;
import acrecall.stage.widget.ListItem;
import acrecall.stage.widget.UiColours;
import acrecall.stage.widget.WidgetTree;
import java.util.List;
import java.util.stream.Stream;

/** The player's contracts, with the details of the chosen one. */
@State
final class ContractsPanel extends SharedSlotPanel {
  int chosenId;

  ContractsPanel() {
    super("contracts");
  }

  @Override
  public boolean countsSeconds() {
    return true;
  }

  @Override
  public void present(WidgetTree widgets, PanelContext ui) {
    ContractCatalog catalog = new ContractCatalog(ui.host().content());
    ContractLog log = ui.world().contracts();
    widgets.rows(
        "rows",
        log.entries(),
        entry ->
            new ListItem(catalog.nameOf(entry.contract().id()))
                .value(catalog.statusOf(entry, ui.world().clock().tick()))
                .highlighted(entry.contract().id() == chosenId)
                .click(() -> chosenId = entry.contract().id()));
    boolean chosen = log.find(chosenId) != null;
    ContractTable.Contract facts = chosen ? catalog.find(chosenId) : null;
    widgets
        .at("details")
        .wrapped(
            facts != null
                ? details(facts)
                : List.of(
                    new ListItem(log.entries().isEmpty() ? "You have no contracts." : "")
                        .colour(UiColours.DIM)));
    widgets.button(
        "abandon",
        chosen,
        ui.confirming(
            "Abandon " + catalog.nameOf(chosenId) + "?",
            new ContractCommand.AbandonContract(chosenId)));
  }

  private static List<ListItem> details(ContractTable.Contract facts) {
    return Stream.of(
            facts.description(),
            line("Begins with", facts.giver(), facts.giverPosition()),
            line("Ends with", facts.taker(), facts.takerPosition()),
            line("Takes place at", "", facts.area()))
        .filter(text -> !text.isEmpty())
        .map(ListItem::new)
        .toList();
  }

  /** Empty where there is neither a name nor a place outdoors. */
  private static String line(String heading, String name, CellFrame where) {
    MapCoordinates place = MapCoordinates.of(where.cell());
    String words =
        place == null ? name : name.isEmpty() ? place.toString() : name + ", at " + place;
    return words.isEmpty() ? "" : heading + " " + words;
  }
}
