package acrecall.stage.panels;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.protocol.inventory.EquipSlot;
import acrecall.protocol.inventory.ItemEquipped;
import acrecall.protocol.inventory.ItemType;
import acrecall.sample.ids.SampleIds;
import acrecall.sim.event.ItemCommand;
import acrecall.stage.widget.Icon;
import java.util.List;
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
  void aWeaponIsDraggedFromOneHandToTheOther() {
    receive(new ItemEquipped(SWORD, EquipSlot.MELEE_WEAPON));
    drag(at("inventory.weapon"), at("inventory.shield"));
    receive(new ItemEquipped(SWORD, EquipSlot.SHIELD));
    drag(at("inventory.shield"), at("inventory.weapon"));
    assertSent(
        new ItemCommand.Wield(SWORD, EquipSlot.SHIELD, 0),
        new ItemCommand.Wield(SWORD, EquipSlot.MELEE_WEAPON, 0));
  }

  @Test
  void retailsCloseButtonClosesIt() {
    click(new Point(window("inventory").x() + 288f, window("inventory").y() + 11f));
    assertThat(shows("inventory")).isFalse();
  }

  @Test
  void anIconHasItsTypesBackingAndItsEffectsTintInPlaceOfWhite() {
    put(OBJECT, PLAYER, item("Plain sword", SampleIds.SWORD).type(ItemType.MELEE_WEAPON));
    Icon plain = widget("inventory.contents").items.getFirst().icon;
    Icon magic = widget("inventory.contents").items.getLast().icon;

    assertThat(magic.backing()).isNotIn(0, plain.backing());
    assertThat(List.of(magic.tint(), plain.tint())).doesNotContain(0).doesNotHaveDuplicates();
  }
}
