package acrecall.stage.panels;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.codec.Pairs;
import acrecall.protocol.housing.Guest;
import acrecall.protocol.housing.HouseAccess;
import acrecall.protocol.housing.HouseNotice;
import acrecall.protocol.housing.HousePayment;
import acrecall.protocol.housing.HouseType;
import acrecall.protocol.space.Position;
import acrecall.sample.places.SampleLocations;
import acrecall.sim.event.Command;
import acrecall.sim.event.InteractionCommand;
import acrecall.sim.event.SocialCommand;
import java.util.List;
import org.junit.jupiter.api.Test;

class DwellingPanelTest extends PanelTest {
  private static final Command REFRESH = new InteractionCommand.RefreshGuests();

  @Override
  void open() {
    enterWorld();
    List<HousePayment> rent = List.of(new HousePayment(50, 20, 273, "Pyreal", "Pyreals"));
    List<HousePayment> price = List.of(new HousePayment(2000, 0, 273, "Pyreal", "Pyreals"));
    receive(
        new HouseNotice.OwnHouse(
            1_483_228_800,
            1_485_820_800,
            HouseType.COTTAGE,
            false,
            price,
            rent,
            SampleLocations.CRYSTAL));
    press("Ctrl+H");
    receive(
        new HouseNotice.GuestList(
            0x10000002,
            HouseAccess.ALLEGIANCE_GUESTS,
            0,
            new Pairs<>(1, List.of(new Pairs.Pair<>(BRAN, new Guest(true, "Bran")))),
            List.of()));
  }

  @Test
  void theRentAndTheGuestsAreShownWithoutALineOfChat() {
    assertThat(rows("dwelling.terms"))
        .endsWith(
            "The period of rent ends: 2017-03-02 UTC",
            "Rent: Pyreals: 20 of 50",
            "Bought: 2017-01-01 UTC",
            "Price: Pyreals: 2,000");
    assertThat(rows("dwelling.guests")).containsExactly("Bran: storage");
    assertThat(worldStage.world().chat().lines()).isEmpty();
  }

  @Test
  void eachChangeIsFollowedByARequestForTheList() {
    click("dwelling.guests", "Bran");
    click("dwelling.storage");
    click("dwelling.allegiance");
    type("dwelling.name", "Cal");
    press("Enter");

    assertSent(
        new SocialCommand.Type("/house storage remove Bran"), REFRESH,
        new SocialCommand.Type("/house guest remove_allegiance"), REFRESH,
        new SocialCommand.Type("/house guest add Cal"), REFRESH);
  }

  @Test
  void aCottageWhosePositionIsIndoorsHasCoordinatesAndAnApartmentHasNone() {
    Position room = SampleLocations.COTTAGE.groundFloor();
    receive(new HouseNotice.OwnHouse(0, 0, HouseType.COTTAGE, false, List.of(), List.of(), room));
    assertThat(rows("dwelling.terms")).singleElement().asString().startsWith("Cottage at 0.");

    receive(new HouseNotice.OwnHouse(0, 0, HouseType.APARTMENT, false, List.of(), List.of(), room));
    assertThat(rows("dwelling.terms")).containsExactly("Apartment");
  }

  @Test
  void aRentFreeHouseShowsNothingDueEvenAfterANewPeriodBegins() {
    List<HousePayment> rent = List.of(new HousePayment(50, 0, 273, "Pyreal", "Pyreals"));
    receive(
        new HouseNotice.OwnHouse(
            0, 1, HouseType.APARTMENT, true, List.of(), rent, SampleLocations.CRYSTAL),
        new HouseNotice.RentPeriod(2));

    assertThat(rows("dwelling.terms")).containsExactly("Apartment", "No rent is due.");
  }
}
