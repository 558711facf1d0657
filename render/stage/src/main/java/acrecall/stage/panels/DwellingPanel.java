package acrecall.stage.panels;

import static acrecall.stage.panels.PanelWidgets.count;

import acrecall.codec.state.State;
import acrecall.content.terrain.CellIds;
import acrecall.content.terrain.MapCoordinates;
import acrecall.protocol.housing.Guest;
import acrecall.protocol.housing.HouseAccess;
import acrecall.protocol.housing.HousePayment;
import acrecall.protocol.housing.HouseType;
import acrecall.protocol.housing.HouseTypeNames;
import acrecall.protocol.space.Position;
import acrecall.sim.chat.MessageText;
import acrecall.sim.event.InteractionCommand;
import acrecall.sim.event.SocialCommand;
import acrecall.sim.social.SocialState;
import acrecall.stage.ui.PanelContext;
import acrecall.stage.widget.ListItem;
import acrecall.stage.widget.TextField;
import acrecall.stage.widget.UiColours;
import acrecall.stage.widget.WidgetTree;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;

/** The player's own house: its rent, its guests, and who may use its storage. */
@State
final class DwellingPanel extends SharedSlotPanel {
  private static final int DAY_SECONDS = 86_400;

  final TextField newName = textField("name");
  String chosenName = "";
  boolean hasAskedForGuests;

  DwellingPanel() {
    super("dwelling");
  }

  /** The server sends the guests only on request. */
  @Override
  public void onEvent(PanelContext ui) {
    boolean showsGuests = isShown(ui) && ui.world().society().house() != null;
    if (showsGuests && !hasAskedForGuests) {
      ui.sendCommand(new InteractionCommand.RefreshGuests());
    }
    hasAskedForGuests = showsGuests;
  }

  @Override
  public void present(WidgetTree widgets, PanelContext ui) {
    SocialState.House house = ui.world().society().house();
    boolean owns = house != null;
    List<Guest> guests = ui.world().society().guests();
    Guest chosen =
        guests.stream().filter(guest -> guest.name().equals(chosenName)).findFirst().orElse(null);
    int access = ui.world().permissions().houseAccess();
    widgets
        .at("terms")
        .wrapped(house != null ? terms(house) : List.of(new ListItem("You have no dwelling.")));
    widgets.rows(
        "guests",
        guests,
        guest ->
            new ListItem(guest.name())
                .value(guest.usesStorage() ? "storage" : "")
                .highlighted(guest.equals(chosen))
                .click(() -> chosenName = guest.name()));

    Runnable add = () -> change(ui, "guest add " + newName.take().strip());
    widgets.field(newName, 40, add).text("A guest's name");
    widgets.button("add", owns && !newName.text().isBlank(), add);
    widgets.button("remove", chosen != null, () -> change(ui, "guest remove " + chosenName));
    boolean stores = chosen != null && chosen.usesStorage();
    widgets
        .button(
            "storage",
            chosen != null,
            () -> change(ui, (stores ? "storage remove " : "storage add ") + chosenName))
        .highlighted(stores);

    boolean open = (access & HouseAccess.OPEN) != 0;
    boolean sharesStorage = (access & HouseAccess.ALLEGIANCE_STORAGE) != 0;
    boolean admits = sharesStorage || (access & HouseAccess.ALLEGIANCE_GUESTS) != 0;
    widgets.button("open", owns, () -> change(ui, open ? "close" : "open")).highlighted(open);
    widgets
        .button(
            "allegiance",
            owns,
            () -> change(ui, admits ? "guest remove_allegiance" : "guest add_allegiance"))
        .highlighted(admits);
    widgets
        .button(
            "allegianceStorage",
            owns,
            () ->
                change(ui, sharesStorage ? "storage remove_allegiance" : "storage add_allegiance"))
        .highlighted(sharesStorage);
    widgets.button("showHooks", owns, new SocialCommand.Type("/house hooks on"));
    widgets.button("hideHooks", owns, new SocialCommand.Type("/house hooks off"));
    widgets.button("recall", owns, new SocialCommand.Type("/house recall"));
  }

  /** The server answers a change only in chat. */
  private static void change(PanelContext ui, String subcommand) {
    ui.sendCommand(new SocialCommand.Type("/house " + subcommand));
    ui.sendCommand(new InteractionCommand.RefreshGuests());
  }

  private static List<ListItem> terms(SocialState.House house) {
    // A house's own position may be in one of its rooms. Apartments are in dungeons.
    Position at = house.position();
    MapCoordinates place =
        house.type() == HouseType.APARTMENT
            ? null
            : MapCoordinates.of(CellIds.outdoorsAt(at.cell(), at.origin().x(), at.origin().y()));
    List<ListItem> rows = new ArrayList<>();
    rows.add(
        new ListItem(
                MessageText.of(HouseTypeNames.NAMES, house.type())
                    + (place == null ? "" : " at " + place))
            .colour(UiColours.GOLD));
    rows.addAll(house.rentFree() ? List.of(rentFreeRow()) : rent(house));
    if (house.boughtTime() != 0) {
      rows.add(new ListItem("Bought").value(date(house.boughtTime(), 0)));
    }
    for (HousePayment paid : house.price()) {
      rows.add(new ListItem("Price: " + paid.pluralName()).value(count(paid.needed())));
    }
    return rows;
  }

  static ListItem rentFreeRow() {
    return new ListItem("No rent is due.").colour(UiColours.GOOD);
  }

  private static List<ListItem> rent(SocialState.House house) {
    List<ListItem> rows = new ArrayList<>();
    if (house.rentTime() != 0) {
      int periodDays = house.type() == HouseType.APARTMENT ? 90 : 30;
      rows.add(new ListItem("The period of rent ends").value(date(house.rentTime(), periodDays)));
    }
    for (HousePayment due : house.rent()) {
      rows.add(
          new ListItem("Rent: " + due.pluralName())
              .value(count(due.paid()) + " of " + count(due.needed()))
              .colour(due.paid() >= due.needed() ? UiColours.GOOD : UiColours.BAD));
    }
    return rows;
  }

  private static String date(int unixSeconds, int daysLater) {
    return LocalDate.ofEpochDay(Integer.toUnsignedLong(unixSeconds) / DAY_SECONDS + daysLater)
        + " UTC";
  }
}
