package acrecall.stage.panels;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.sim.event.PluginCommand;
import acrecall.stage.input.Input;
import acrecall.stage.ui.HostRequest;
import acrecall.stage.widget.Widget;
import java.util.List;
import org.junit.jupiter.api.Test;

class PluginPanelTest extends PanelTest {
  private static final String HUNTER = "plugins-485d9d24";
  private static final String OTHER = "plugins-8a735f90";

  @Override
  void open() {
    enterWorld();
    take(
        new Input.Panel(
            "a.lua/hunter",
            "Hunter",
            List.of(
                new Input.Widget(Input.Widget.LABEL, "a", "Slain: 3", 0),
                new Input.Widget(Input.Widget.BAR, "b", "Pack", 0.4f),
                new Input.Widget(Input.Widget.CHECKBOX, "c", "Loot", 1),
                new Input.Widget(Input.Widget.BUTTON, "d", "Stop", 0))));
    take(
        new Input.Panel(
            "b.jar/other",
            "Other",
            List.of(
                new Input.Widget(Input.Widget.BUTTON, "e", "Go", 0),
                new Input.Widget(Input.Widget.TEXT_BOX, "prey", "Marsh Boar", 0),
                new Input.Widget(Input.Widget.LIST, "route", "Routes", 0),
                new Input.Widget(Input.Widget.LIST_ITEM, "", "Mine", 1),
                new Input.Widget(Input.Widget.LIST_ITEM, "", "Ridge", 0))));
  }

  @Test
  void aClickGoesToThePluginAndAnEmptyPanelIsRemoved() {
    click(OTHER + ".rows", "[ Go ]");
    assertSent(new PluginCommand.Click("b.jar/other", "e"));
    take(new Input.Panel("a.lua/hunter", "", List.of()));
    assertThat(shows(HUNTER)).isFalse();
    assertThat(shows(OTHER)).isTrue();
  }

  @Test
  void aMovedPanelStaysPutWhenTheOneAboveCollapses() {
    Point below = at(OTHER + ".title");
    Point aside = new Point(below.x() - 300, below.y());
    drag(below, aside);
    click(HUNTER + ".close");
    assertThat(panelStack().widget(HUNTER + ".rows")).isNull();
    assertThat(at(OTHER + ".title")).isEqualTo(aside);
    assertThat(worldStage.nextHostRequest())
        .isEqualTo(new HostRequest.Change("window." + OTHER, "-300, 108"));
  }

  @Test
  void aTextBoxIsEditedInItsRowAndSentByEnter() {
    assertThat(panelStack().widget(OTHER + ".entry")).isNull();
    click(OTHER + ".rows", "Marsh Boar");
    Widget rows = panelStack().widget(OTHER + ".rows");
    assertThat(panelStack().widget(OTHER + ".entry").y).isEqualTo(rows.y + rows.rowHeight());

    type("s");
    press("enter");

    assertSent(new PluginCommand.EnterText("b.jar/other", "prey", "Marsh Boars"));
    assertThat(panelStack().widget(OTHER + ".entry")).isNull();
  }

  @Test
  void escapeLeavesATextBoxAsItWas() {
    click(OTHER + ".rows", "Marsh Boar");
    type("s");
    press("escape");

    assertSent();
    assertThat(panelStack().widget(OTHER + ".entry")).isNull();
  }

  @Test
  void aListsItemsCountFromOne() {
    click(OTHER + ".rows", "Ridge");

    assertSent(new PluginCommand.ChooseItem("b.jar/other", "route", 2));
  }
}
