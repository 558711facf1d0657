package acrecall.stage.panels;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.sim.event.ItemCommand;
import org.junit.jupiter.api.Test;

class InventoryPanelTest extends PanelTest {
  @Override
  void open() {
    enterWorld();
    press("I");
  }

  @Test
  void anItemIsWieldedOrMovedByDragging() {
    assertThat(rows("inventory.contents")).containsExactly("Apple: 5", "Sword");
    dragFromPack("Sword", "inventory.doll");
    drag(at("inventory.contents", "Sword"), at("inventory.contents", "Apple"));
    assertSent(new ItemCommand.Wield(SWORD, 0, 0), new ItemCommand.Put(SWORD, PLAYER, 0, 0));
  }

  @Test
  void retailsCloseButtonClosesIt() {
    click(new Point(window("inventory").x() + 288f, window("inventory").y() + 11f));
    assertThat(shows("inventory")).isFalse();
  }
}
