package acrecall.stage.panels;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.protocol.inventory.ContainedItem;
import acrecall.protocol.inventory.ContainerContents;
import acrecall.protocol.inventory.ItemContained;
import acrecall.sample.ids.SampleIds;
import acrecall.sim.event.ItemBatchCommand;
import acrecall.sim.event.ItemCommand;
import java.util.List;
import org.junit.jupiter.api.Test;

class ContainerPanelTest extends PanelTest {
  @Override
  void open() {
    enterWorld();
    place(OBJECT, SampleIds.CHEST, 1, item("Chest", SampleIds.CHEST).itemCapacity(10));
    put(OBJECT + 1, OBJECT, item("Gem", SampleIds.GEM));
    receive(new ContainerContents(OBJECT, List.of(new ContainedItem(OBJECT + 1, 0))));
  }

  @Test
  void anItemIsPutInAndEscapeClosesIt() {
    assertThat(rows("container.contents")).containsExactly("Gem");
    dragFromPack("Sword", "container.contents");
    press("Escape", "Escape");
    assertSent(new ItemCommand.Put(SWORD, OBJECT, 1, 0), new ItemCommand.CloseContainer(OBJECT));
  }

  @Test
  void allIsTakenByTheButtonOrTheKey() {
    click("container.takeAll");
    receive(new ItemContained(OBJECT + 1, PLAYER, 0, 0));
    assertThat(widget("container.takeAll").enabled).isFalse();
    press("Ctrl+G");

    assertSent(new ItemBatchCommand.TakeAll(), new ItemBatchCommand.TakeAll());
  }
}
