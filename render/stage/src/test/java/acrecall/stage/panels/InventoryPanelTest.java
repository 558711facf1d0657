package acrecall.stage.panels;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.protocol.inventory.EquipSlot;
import acrecall.protocol.inventory.ItemContained;
import acrecall.protocol.inventory.ItemEquipped;
import acrecall.protocol.inventory.ItemType;
import acrecall.protocol.inventory.SlotKind;
import acrecall.sample.ids.SampleIds;
import acrecall.sim.event.ItemBatchCommand;
import acrecall.sim.event.ItemCommand;
import acrecall.stage.widget.Icon;
import java.util.List;
import org.junit.jupiter.api.Test;

class InventoryPanelTest extends PanelTest {
  private static final int SACK = 0x80000010;

  @Override
  void open() {
    enterWorld();
    put(SACK, PLAYER, item("Sack", SampleIds.PACK).itemCapacity(4));
    receive(new ItemContained(SACK, PLAYER, 0, SlotKind.PACK));
    put(SACK + 1, SACK, item("Short sword", SampleIds.SWORD));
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

  @Test
  void eachPackShowsHowFullItIs() {
    assertThat(List.of(widget("inventory.mainPack").item(0), widget("inventory.packs").item(0)))
        .extracting(pack -> pack.tip + " " + Math.round(100 * pack.fullness))
        .containsExactly("Main pack 2/102 2", "Sack 1/4 25");
  }

  @Test
  void aSearchCoversEveryPackUntilOneIsOpened() {
    type("inventory.search", "SWORD");
    assertThat(widget("inventory.contents").items)
        .extracting(item -> item.tip)
        .containsExactly("Sword (Main pack)", "Short sword (Sack)");
    click("inventory.mainPack");

    assertThat(rows("inventory.contents")).containsExactly("Apple: 5", "Sword");
  }

  @Test
  void theOpenPackIsSorted() {
    put(SACK + 2, SACK, item("Torch", SampleIds.WAND));
    click("inventory.packs", "Sack");
    click("inventory.sort");

    assertSent(new ItemBatchCommand.SortPack(SACK));
  }
}
