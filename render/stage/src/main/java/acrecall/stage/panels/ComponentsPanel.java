package acrecall.stage.panels;

import static acrecall.stage.panels.PanelWidgets.count;

import acrecall.codec.state.State;
import acrecall.protocol.inventory.ItemType;
import acrecall.sim.ComponentQueries;
import acrecall.sim.event.CharacterCommand;
import acrecall.sim.event.SocialCommand;
import acrecall.stage.ui.PanelContext;
import acrecall.stage.widget.ListItem;
import acrecall.stage.widget.TextField;
import acrecall.stage.widget.UiColours;
import acrecall.stage.widget.WidgetTree;
import java.util.ArrayList;
import java.util.List;

/** The panel of spell components: how many of each the player has and wants, and restocking. */
@State
final class ComponentsPanel extends SharedSlotPanel {
  final TextField wanted = textField("wanted");
  int chosenClass;

  /** Whether it also lists the components that are neither carried nor wanted. */
  boolean listsAll;

  ComponentsPanel() {
    super("components");
  }

  @Override
  public void present(WidgetTree widgets, PanelContext ui) {
    linkTo(widgets, ui, "spellbook", "enchantments", "components");
    List<ComponentQueries.Supply> listed =
        new ComponentQueries(ui.world())
            .all().stream()
                .filter(supply -> listsAll || supply.carried() > 0 || supply.wanted() > 0)
                .toList();
    widgets.at("rows").rows(rows(listed, ui));
    widgets.at("all").highlighted(listsAll).click(() -> listsAll = !listsAll);
    widgets
        .button(
            "restock", ui.world().dealings().vendor() != null, new SocialCommand.Type("/fillcomps"))
        .tip("Put what you lack in the open vendor's basket");
    ComponentQueries.Supply chosen =
        listed.stream().filter(supply -> supply.classId() == chosenClass).findFirst().orElse(null);
    Runnable save =
        () -> {
          if (chosen != null && !wanted.text().isBlank()) {
            ui.sendCommand(new CharacterCommand.WantComponents(chosenClass, wanted.number()));
            wanted.set("");
          }
        };
    widgets.text("chosen", chosen == null ? "Choose a component" : chosen.component().name());
    widgets
        .field(wanted, 4, save)
        .text(chosen == null ? "" : Integer.toString(chosen.wanted()))
        .tip("How many you want")
        .digitsOnly();
    widgets.button("set", chosen != null, save);
  }

  private List<ListItem> rows(List<ComponentQueries.Supply> listed, PanelContext ui) {
    List<ListItem> rows = new ArrayList<>();
    String heading = "";
    for (ComponentQueries.Supply supply : listed) {
      if (!heading.equals(headingOf(supply))) {
        heading = headingOf(supply);
        rows.add(new ListItem(heading).colour(UiColours.GOLD));
      }
      rows.add(
          new ListItem(supply.component().name())
              .icon(
                  Icons.ofItem(
                      ItemType.SPELL_COMPONENTS,
                      null,
                      supply.component().icon(),
                      null,
                      null,
                      ui.host().content()))
              .value(
                  count(supply.carried())
                      + (supply.wanted() == 0 ? "" : " of " + count(supply.wanted())))
              .colour(supply.carried() < supply.wanted() ? UiColours.BAD : 0)
              .highlighted(supply.classId() == chosenClass)
              .click(
                  () -> {
                    chosenClass = supply.classId();
                    wanted.set("");
                  }));
    }
    return rows.isEmpty()
        ? List.of(new ListItem("You carry no components.").colour(UiColours.DIM))
        : rows;
  }

  private static String headingOf(ComponentQueries.Supply supply) {
    int category = supply.component().category();
    String name =
        category >= 0 && category < ComponentQueries.CATEGORIES.size()
            ? ComponentQueries.CATEGORIES.get(category)
            : "other";
    return Character.toUpperCase(name.charAt(0)) + name.substring(1) + "s";
  }
}
