package acrecall.stage.panels;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.sample.ids.SampleIds;
import acrecall.sim.event.CharacterCommand;
import org.junit.jupiter.api.Test;

class ComponentsPanelTest extends PanelTest {
  private static final int SCARAB_CLASS = 691;
  private static final int HOLLY_CLASS = 774;
  private static final int TAPER_CLASS = 20631;

  @Override
  void open() {
    enterWorld();
    put(OBJECT, PLAYER, item("Scarab", SampleIds.GEM).classId(SCARAB_CLASS).stackSize(4));
    put(OBJECT + 1, PLAYER, item("Scarab", SampleIds.GEM).classId(SCARAB_CLASS).stackSize(8));
    command(new CharacterCommand.WantComponents(HOLLY_CLASS, 20));
    press("F5");
    click("spellbook.components");
    click("components.rows", "Tin Scarab");
  }

  @Test
  void whatIsCarriedOrWantedIsCountedByKind() {
    assertThat(rows("components.rows"))
        .containsExactly("Scarabs", "Tin Scarab: 12", "Herbs", "Sea Holly: 0 of 20");
    assertThat(widget("components.restock").enabled).as("with no vendor").isFalse();
  }

  @Test
  void theWantedNumberIsSetByEnterOrTheButton() {
    type("components.wanted", "30");
    press("Enter");
    click("components.all");
    click("components.rows", "Tallow Taper");
    type("components.wanted", "500");
    click("components.set");

    assertThat(rows("components.rows")).contains("Tin Scarab: 12 of 30", "Tallow Taper: 0 of 500");
    assertSent(
        new CharacterCommand.WantComponents(SCARAB_CLASS, 30),
        new CharacterCommand.WantComponents(TAPER_CLASS, 500));
  }

  @Test
  void moreThanRetailsLimitIsRefused() {
    type("components.wanted", "5001");
    press("Enter");

    assertThat(rows("components.rows")).contains("Tin Scarab: 12");
    assertThat(rows("chat.lines")).contains("You can want at most 5000 of a component.");
  }
}
