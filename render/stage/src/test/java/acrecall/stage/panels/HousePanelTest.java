package acrecall.stage.panels;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.protocol.housing.HouseNotice;
import acrecall.protocol.housing.HousePayment;
import acrecall.protocol.housing.HouseType;
import acrecall.sample.ids.SampleIds;
import acrecall.sim.event.InteractionCommand;
import java.util.List;
import org.junit.jupiter.api.Test;

class HousePanelTest extends PanelTest {
  @Override
  void open() {
    enterWorld();
    place(OBJECT, SampleIds.LIFESTONE, 1, item("Crystal", SampleIds.LIFESTONE));
    List<HousePayment> price = List.of(new HousePayment(5, 0, 1, "Apple", "Apples"));
    receive(
        new HouseNotice.HouseOffer(
            OBJECT, 1, 0, 0, 20, 0, 0, 0, false, HouseType.COTTAGE, "", price, price));
  }

  @Test
  void theOfferedItemsAreThePayment() {
    assertThat(rows("house.terms"))
        .containsExactly("For sale, from level 20", "Price: Apples: 5", "Rent: Apples: 0 of 5");
    click("house.pay");
    dragFromPack("Apple", "house.payment");
    click("house.pay");
    assertSent(new InteractionCommand.PayForHouse(List.of(APPLES)));
  }

  @Test
  void aRentFreeHouseShowsNothingDue() {
    List<HousePayment> rent = List.of(new HousePayment(5, 0, 1, "Apple", "Apples"));
    receive(
        new HouseNotice.HouseOffer(
            OBJECT, 1, BRAN, 0, 20, 0, 0, 0, true, HouseType.COTTAGE, "Bran", rent, rent));

    assertThat(rows("house.terms")).containsExactly("Owned by Bran", "No rent is due.");
  }
}
