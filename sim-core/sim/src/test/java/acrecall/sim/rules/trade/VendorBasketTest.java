package acrecall.sim.rules.trade;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.protocol.objects.WeenieDescriptionCodec;
import acrecall.protocol.properties.IntProperty;
import acrecall.protocol.properties.IntUpdate;
import acrecall.protocol.trade.VendorItemAmount;
import acrecall.protocol.trade.VendorMessage;
import acrecall.sim.Scene;
import acrecall.sim.event.InteractionCommand;
import acrecall.sim.event.InteractionCommand.Lot;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VendorBasketTest {
  private static final int BOW = 0x80000011;
  private static final int APPLE = 0x80000012;

  private final Scene scene = Scene.outdoors().withObject(Scene.PLAYER, it -> it.itemCapacity(10));

  private static VendorItemAmount ware(int id, String name, int stock) {
    return VendorItemAmount.of(
        stock, id, WeenieDescriptionCodec.builder().name(name).icon(0x06000000).value(1).build());
  }

  private void stock(int vendor, VendorItemAmount... wares) {
    scene.receive(
        new VendorMessage.VendorStock(vendor, -1, 0, -1, true, 1, 1, 0, 0, "", List.of(wares)));
  }

  private List<Lot> basket() {
    return scene.world().dealings().basket().lots();
  }

  private void add(int ware, int amount) {
    scene.command(new InteractionCommand.AddToBasket(List.of(new Lot(ware, amount))));
  }

  @BeforeEach
  void addABowAndTwoApples() {
    scene.receive(new IntUpdate.SetOwnInt(1, IntProperty.COIN_VALUE, 500));
    stock(Scene.BOAR, ware(BOW, "Bow", 2), ware(APPLE, "Apple", -1));
    add(BOW, 1);
    add(APPLE, 2);
  }

  @Test
  void itIsBoughtInOneMessageWithinTheStock() {
    add(BOW, 5);
    scene.command(new InteractionCommand.BuyBasket(0));

    assertThat(scene.notices()).containsExactly("The vendor has only 2 of Bow.");
    assertThat(scene.sent(VendorMessage.Buy.class))
        .containsExactly(
            new VendorMessage.Buy(
                Scene.BOAR,
                List.of(VendorItemAmount.of(2, BOW, null), VendorItemAmount.of(2, APPLE, null)),
                0));
    assertThat(basket()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "498|That costs 501 pyreals, and you have 500.",
        "200|Your packs have no room for all that."
      })
  void aRefusalKeepsIt(int apples, String refusal) {
    add(APPLE, apples);
    scene.command(new InteractionCommand.BuyBasket(0));

    assertThat(scene.notices()).containsExactly(refusal);
    assertThat(scene.sent(VendorMessage.Buy.class)).isEmpty();
    assertThat(basket()).hasSize(2);
  }

  @Test
  void itLosesWhatIsSoldOutAndIsEmptyAtAnotherVendor() {
    stock(Scene.BOAR, ware(APPLE, "Apple", -1));
    assertThat(basket()).containsExactly(new Lot(APPLE, 2));
    stock(Scene.BOAR + 1, ware(APPLE, "Apple", -1));

    assertThat(basket()).isEmpty();
  }
}
