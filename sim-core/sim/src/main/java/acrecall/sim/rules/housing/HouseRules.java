package acrecall.sim.rules.housing;

import acrecall.codec.Pairs;
import acrecall.content.terrain.MapCoordinates;
import acrecall.protocol.chat.TextType;
import acrecall.protocol.housing.GuestCommand;
import acrecall.protocol.housing.HouseAccess;
import acrecall.protocol.housing.HouseNotice;
import acrecall.protocol.housing.HousePayment;
import acrecall.protocol.housing.HouseRequest;
import acrecall.protocol.housing.HouseTypeNames;
import acrecall.sim.chat.MessageText;
import acrecall.sim.event.InteractionCommand;
import acrecall.sim.interaction.OpenInteractions;
import acrecall.sim.objects.GameObject;
import acrecall.sim.rules.RuleContext;
import acrecall.sim.rules.Rules;
import acrecall.sim.social.SocialState;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Handles house offers, the player's own house and its guests. */
public final class HouseRules extends Rules {
  private static final int MAX_ITEMS = 256;

  /** As many as ACE lists. */
  private static final int MAX_PLACES_SHOWN = 400;

  public HouseRules(RuleContext context) {
    super(context);
  }

  public @Nullable String execute(InteractionCommand.ForHouse command) {
    OpenInteractions.HouseOffer offer = world.dealings().houseOffer();
    return switch (command) {
      case InteractionCommand.PayForHouse(List<Integer> items) ->
          offer != null && items.size() <= MAX_ITEMS
              ? send(
                  offer.owner() == 0
                      ? new HouseRequest.BuyHouse(offer.crystal(), items)
                      : new HouseRequest.PayRent(offer.crystal(), items))
              : "Use a covenant crystal first, and offer at most " + MAX_ITEMS + " items.";
      case InteractionCommand.ReloadHouseOffer _ ->
          offer != null
              ? send(new HouseRequest.AskHouseOffer(offer.crystal()))
              : "Use a covenant crystal first.";
      case InteractionCommand.RefreshGuests _ -> {
        if (world.society().house() == null) {
          yield "You have no dwelling.";
        }
        world.permissions().countSilentGuestLists(1);
        yield send(new GuestCommand.AskGuestList());
      }
      case InteractionCommand.CloseHouseOffer _ ->
          locally(() -> world.dealings().setHouseOffer(null));
      case InteractionCommand.AskOwnHouse _ -> send(new HouseRequest.AskOwnHouse());
    };
  }

  public void onNotice(HouseNotice notice) {
    SocialState own = world.society();
    switch (notice) {
      case HouseNotice.HouseOffer offer ->
          world
              .dealings()
              .setHouseOffer(
                  new OpenInteractions.HouseOffer(
                      offer.crystal(),
                      offer.type(),
                      offer.owner(),
                      offer.ownerName(),
                      offer.minLevel(),
                      offer.price(),
                      offer.rent(),
                      offer.rentFree()));
      case HouseNotice.HouseDealDone(int error) -> refuse(error);
      case HouseNotice.RestrictionsUpdate update -> {
        GameObject house = world.objects().find(update.house());
        if (house != null) {
          house.amend(d -> d.restrictions(update.restrictions()));
        }
      }
      case HouseNotice.OwnHouse house ->
          own.setHouse(
              new SocialState.House(
                  house.type(),
                  house.position(),
                  house.rentTime(),
                  house.rent(),
                  house.rentFree(),
                  house.boughtTime(),
                  house.price()));
      case HouseNotice.RentPeriod(int since) -> own.updateRent(since, null);
      case HouseNotice.RentPaid(List<HousePayment> rent) -> own.updateRent(null, rent);
      case HouseNotice.NoHouse _ -> {
        own.setHouse(null);
        own.setGuests(Stream.empty());
        world.permissions().setHouseAccess(0);
      }
      case HouseNotice.GuestList list -> {
        own.setGuests(list.guests().entries().stream().map(Pairs.Pair::value));
        world
            .permissions()
            .setHouseAccess(Objects.requireNonNullElse(list.access(), list.version()));
        if (world.permissions().silentGuestLists() > 0) {
          world.permissions().countSilentGuestLists(-1);
        } else {
          showGuests();
        }
      }
      case HouseNotice.HousesForSale list -> showForSale(list);
    }
  }

  private void showGuests() {
    List<String> names =
        world.society().guests().stream()
            .map(guest -> guest.name() + (guest.usesStorage() ? " (storage)" : ""))
            .toList();
    show(MessageText.list("Guests", names), TextType.BROADCAST);
    int access = world.permissions().houseAccess();
    if ((access & HouseAccess.OPEN) != 0) {
      show("The house is open to all.", TextType.BROADCAST);
    }
    if ((access & (HouseAccess.ALLEGIANCE_GUESTS | HouseAccess.ALLEGIANCE_STORAGE)) != 0) {
      show(
          "Your allegiance may enter"
              + ((access & HouseAccess.ALLEGIANCE_STORAGE) != 0 ? " and use the storage." : "."),
          TextType.BROADCAST);
    }
  }

  /** Apartments are indoors, and so have no coordinates. */
  private void showForSale(HouseNotice.HousesForSale list) {
    show(
        MessageText.of(HouseTypeNames.NAMES, list.type()) + "s for sale: " + list.total() + ".",
        TextType.BROADCAST);
    list.cells().stream()
        .flatMap(cell -> Stream.ofNullable(MapCoordinates.of(cell)))
        .limit(MAX_PLACES_SHOWN)
        .forEach(place -> show(place.toString(), TextType.BROADCAST));
  }

  /** The server sends nothing when the player walks away from a covenant crystal. */
  public void closeIfOutOfReach() {
    OpenInteractions.HouseOffer offer = world.dealings().houseOffer();
    if (offer != null && isOutOfReach(offer.crystal())) {
      world.dealings().setHouseOffer(null);
    }
  }
}
