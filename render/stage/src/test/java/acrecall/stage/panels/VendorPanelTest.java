package acrecall.stage.panels;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.protocol.inventory.ItemType;
import acrecall.protocol.objects.ObjectFlag;
import acrecall.protocol.properties.IntProperty;
import acrecall.protocol.trade.VendorItemAmount;
import acrecall.protocol.trade.VendorMessage;
import acrecall.sample.ids.SampleIds;
import acrecall.sim.event.InteractionCommand;
import java.util.List;
import org.junit.jupiter.api.Test;

class VendorPanelTest extends PanelTest {
  @Override
  void open() {
    meetVendor();
    dragFromPack("Sword", "vendor.basket");
  }

  final void meetVendor() {
    enterWorld();
    setProperty(IntProperty.COIN_VALUE, 50);
    place(OBJECT, SampleIds.MAN, 1, person("Provisioner").objectFlags(ObjectFlag.VENDOR));
    List<VendorItemAmount> goods =
        List.of(VendorItemAmount.of(-1, OBJECT + 1, item("Draught", SampleIds.POTION).build()));
    receive(
        new VendorMessage.VendorStock(
            OBJECT, ItemType.MISC, 0, 99, true, 0.5f, 2, 0, 0, "", goods));
    click("vendor.wares", "Draught");
  }

  @Test
  void waresAreBoughtAndItemsSoldAtTheVendorsRates() {
    type("vendor.amount", "2");
    assertThat(List.of(text("vendor.buy"), text("vendor.sell")))
        .containsExactly("Buy 2 for 40", "Sell for 5");
    click("vendor.buy");
    click("vendor.sell");
    assertSent(
        new InteractionCommand.Buy(List.of(new InteractionCommand.Lot(OBJECT + 1, 2))),
        new InteractionCommand.Sell(List.of(SWORD)));
  }
}
