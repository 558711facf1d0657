package acrecall.sim.rules.commands;

import acrecall.protocol.housing.GuestCommand;
import acrecall.protocol.housing.HouseRequest;
import acrecall.protocol.housing.HouseTypeNames;
import acrecall.protocol.travel.RecallRequest;
import java.util.List;
import java.util.OptionalInt;

/** The typed commands that keep a house. */
final class HouseCommands {
  private static final String VERB = "house|hou ";

  private HouseCommands() {}

  static void register(ChatCommandTable table) {
    table.topic("house");
    for (String form : List.of(VERB + "recall|re", "hor|hr")) {
      table.send(form, "recall to your house", new RecallRequest.RecallToHouse());
    }
    for (String form : List.of(VERB + "mansion_recall|alleg_recall|ma|mansion", "hom|hoa")) {
      table.send(
          form, "recall to your monarch's villa or mansion", new RecallRequest.RecallToMansion());
    }
    table.send(VERB + "open", "let anyone in", new GuestCommand.SetOpenHouse(true));
    table.send(VERB + "close", "let only guests in", new GuestCommand.SetOpenHouse(false));
    table.sendName(VERB + "boot|remove NAME", "put a visitor out", GuestCommand.EjectVisitor::new);
    for (String form : List.of("boot|remove -all", "boot_all|remove_all")) {
      table.send(VERB + form, "put them all out", new GuestCommand.EjectAllVisitors());
    }
    registerGuests(table);
    registerStorage(table);
    table.send(VERB + "hooks on", "show the empty hooks", new HouseRequest.ShowHooks(true));
    table.send(VERB + "hooks off", "hide them", new HouseRequest.ShowHooks(false));
    table.sendConfirmed(
        VERB + "abandon",
        "give up the house, with all that is in it",
        new HouseRequest.AbandonHouse());
    for (String form : List.of(VERB + "available TYPE", "hslist TYPE")) {
      table.add(
          form,
          "list the cottages, villas, mansions or apartments for sale",
          (_, type) -> available(type));
    }
  }

  private static void registerGuests(ChatCommandTable table) {
    for (String form : List.of("guest list|show", "guests")) {
      table.send(VERB + form, "list the guests", new GuestCommand.AskGuestList());
    }
    for (String form : List.of("guest add NAME", "add NAME")) {
      table.sendName(VERB + form, "add a guest", GuestCommand.AddGuest::new);
    }
    table.sendName(VERB + "guest remove NAME", "remove one", GuestCommand.RemoveGuest::new);
    table.send(VERB + "guest remove_all", "remove them all", new GuestCommand.RemoveAllGuests());
    table.send(
        VERB + "guest add_allegiance",
        "let your allegiance in",
        new GuestCommand.AdmitAllegiance(true));
    table.send(
        VERB + "guest remove_allegiance", "keep it out", new GuestCommand.AdmitAllegiance(false));
  }

  private static void registerStorage(ChatCommandTable table) {
    String storage = VERB + "storage ";
    table.send(
        storage + "list|show", "list who may use the storage", new GuestCommand.AskGuestList());
    table.sendName(
        storage + "add NAME",
        "let someone use it",
        name -> new GuestCommand.ShareStorage(name, true));
    table.send(storage + "add -all", "let every guest", new GuestCommand.ShareStorageWithAll());
    table.sendName(
        storage + "remove NAME",
        "close it to someone",
        name -> new GuestCommand.ShareStorage(name, false));
    for (String form : List.of("remove -all", "remove_all")) {
      table.send(
          storage + form, "close it to every guest", new GuestCommand.ShareStorageWithNone());
    }
    table.send(
        storage + "add_allegiance",
        "let your allegiance use it",
        new GuestCommand.ShareStorageWithAllegiance(true));
    table.send(
        storage + "remove_allegiance",
        "close it to your allegiance",
        new GuestCommand.ShareStorageWithAllegiance(false));
  }

  private static ChatAction available(String name) {
    OptionalInt type = HouseTypeNames.NAMES.valueOf(name);
    return type.isPresent()
        ? ChatAction.send(new HouseRequest.AskHousesForSale(type.getAsInt()))
        : new ChatAction.Refuse("The types of house are cottage, villa, mansion and apartment.");
  }
}
