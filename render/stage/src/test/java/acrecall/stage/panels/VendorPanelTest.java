package acrecall.stage.panels;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.protocol.inventory.ItemContained;
import acrecall.protocol.inventory.ItemType;
import acrecall.protocol.objects.ObjectFlag;
import acrecall.protocol.properties.IntProperty;
import acrecall.protocol.trade.VendorItemAmount;
import acrecall.protocol.trade.VendorMessage;
import acrecall.sample.ids.SampleIds;
import acrecall.sim.event.CharacterCommand;
import acrecall.sim.event.Command;
import acrecall.sim.event.InteractionCommand;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class VendorPanelTest extends PanelTest {
  static final int DRAUGHT = OBJECT + 1;
  static final int BOW = OBJECT + 2;
  private static final int SCARAB = OBJECT + 3;
  private static final int SCARAB_CLASS = 691;

  @Override
  void open() {
    meetVendor();
    click("vendor.add");
    turnTo("selling");
    dragFromPack("Sword", "vendor.basket");
    turnTo("stock");
  }

  /** The built-in layout has no tabs. */
  void turnTo(String page) {}

  private void meetVendor() {
    enterWorld();
    setProperty(IntProperty.COIN_VALUE, 150);
    place(OBJECT, SampleIds.MAN, 1, person("Provisioner").objectFlags(ObjectFlag.VENDOR));
    List<VendorItemAmount> goods =
        List.of(
            VendorItemAmount.of(
                -1, DRAUGHT, item("Draught", SampleIds.POTION).type(ItemType.FOOD).build()),
            VendorItemAmount.of(
                2, BOW, item("Bow", SampleIds.BOW).type(ItemType.MISSILE_WEAPON).build()),
            VendorItemAmount.of(
                -1,
                SCARAB,
                item("Scarab", SampleIds.GEM)
                    .classId(SCARAB_CLASS)
                    .type(ItemType.SPELL_COMPONENTS)
                    .value(1)
                    .maxStackSize(100)
                    .build()));
    receive(
        new VendorMessage.VendorStock(
            OBJECT, ItemType.MISC, 0, 99, true, 0.5f, 2, 0, 0, "", goods));
    click("vendor.wares", "Draught");
  }

  private List<String> wares() {
    return widget("vendor.wares").items.stream().map(ware -> ware.text).toList();
  }

  /** On retail's layout a caption that does not fit its button is the tooltip. */
  private String caption(String button) {
    return widget(button).tip.isEmpty() ? text(button) : widget(button).tip;
  }

  @Test
  void waresAreBoughtAndItemsSoldAtTheVendorsRates() {
    type("vendor.amount", "2");
    assertThat(caption("vendor.buy")).isEqualTo("Buy 2 for 40");
    click("vendor.buy");
    turnTo("selling");
    assertThat(caption("vendor.sell")).isEqualTo("Sell for 5");
    click("vendor.sell");

    assertSent(
        new InteractionCommand.Buy(List.of(new InteractionCommand.Lot(DRAUGHT, 2))),
        new InteractionCommand.Sell(List.of(SWORD)));
  }

  @Test
  void theCategoriesAreThoseInStock() {
    List<String> seen = new ArrayList<>();
    for (int i = 0; i < 4; i++) {
      click("vendor.category");
      seen.add(text("vendor.category") + " " + wares());
    }

    assertThat(seen)
        .containsExactly(
            "Food [Draught]",
            "Components [Scarab]",
            "Weapons [Bow]",
            "All wares [Draught, Bow, Scarab]");
  }

  @Test
  void aSearchNarrowsTheWares() {
    type("vendor.search", "RA");

    assertThat(wares()).containsExactly("Draught", "Scarab");
  }

  @Test
  void noMoreThanTheStockIsBought() {
    assertThat(rows("vendor.wares").get(1)).startsWith("Bow: 2");
    type("vendor.amount", "5");
    doubleClick(at("vendor.wares", "Bow"));

    assertSent(new InteractionCommand.Buy(List.of(new InteractionCommand.Lot(BOW, 2))));
  }

  @Test
  void theBasketHasItsTotalAndIsBoughtAtOnce() {
    click("vendor.wares", "Bow");
    type("vendor.amount", "2");
    click("vendor.add");
    turnTo("buying");
    assertThat(caption("vendor.buyAll")).isEqualTo("Buy all 3 for 60");
    doubleClick(at("vendor.order", "Bow"));
    assertThat(rows("vendor.order")).containsExactly("Draught: 1", "Bow: 1");
    click("vendor.buyAll");

    assertThat(rows("vendor.order")).isEmpty();
    assertSent(
        new InteractionCommand.AddToBasket(List.of(new InteractionCommand.Lot(BOW, 2))),
        new InteractionCommand.RemoveFromBasket(BOW, 1),
        new InteractionCommand.BuyBasket(0));
  }

  @Test
  void restockingFillsTheBasketAndShowsIt() {
    command(new Command.Watch());
    command(new CharacterCommand.WantComponents(SCARAB_CLASS, 7));
    press("Ctrl+O");
    click("components.restock");

    assertThat(rows("vendor.order")).containsExactly("Draught: 1", "Scarab: 7");
  }

  @Test
  void anItemThatIsBoughtBackIsNotOnOffer() {
    receive(new ItemContained(SWORD, OBJECT, 0, 0), new ItemContained(SWORD, PLAYER, 0, 0));
    turnTo("selling");

    assertThat(rows("vendor.basket")).isEmpty();
  }
}
