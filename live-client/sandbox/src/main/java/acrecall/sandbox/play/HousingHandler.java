package acrecall.sandbox.play;

import acrecall.codec.Pairs;
import acrecall.protocol.chat.TextType;
import acrecall.protocol.errors.ErrorNoticeWithText;
import acrecall.protocol.errors.WeenieError;
import acrecall.protocol.errors.WeenieErrorWithText;
import acrecall.protocol.housing.Guest;
import acrecall.protocol.housing.GuestCommand;
import acrecall.protocol.housing.HouseAccess;
import acrecall.protocol.housing.HouseFlag;
import acrecall.protocol.housing.HouseNotice;
import acrecall.protocol.housing.HousePayment;
import acrecall.protocol.housing.HouseRequest;
import acrecall.protocol.housing.HouseType;
import acrecall.protocol.properties.BoolProperty;
import acrecall.protocol.properties.IntProperty;
import acrecall.protocol.properties.ObjectIdProperty;
import acrecall.protocol.space.Position;
import acrecall.sample.places.SampleLocations;
import acrecall.sandbox.world.ServerGeometry;
import acrecall.sandbox.world.ServerObject;
import acrecall.sandbox.world.ServerPlayer;
import acrecall.sandbox.world.ServerWorld;
import acrecall.sandbox.world.Weenie;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Handles housing requests for the one cottage on sale. Its rent is due once, and it keeps no one
 * out, but its storage and hooks need permission.
 */
final class HousingHandler {
  private static final int PRICE = 200;
  private static final int RENT = 50;
  private static final double PROPERTY_METRES = 10;
  private static final int GUEST_LIST_FORM = 0x10000002;

  private final ServerWorld world;
  private final InventoryService inventory;
  private final TeleportHandler teleports;
  private final TreeMap<Integer, Guest> guests = new TreeMap<>();
  private @Nullable ServerPlayer owner;
  private int rentPaid;
  private boolean open;
  private boolean hooksShown = true;
  private final AllegianceHandler allegiances;

  /** What the owner's allegiance may use, by {@link HouseAccess}. */
  private int allegianceAccess;

  HousingHandler(
      ServerWorld world,
      InventoryService inventory,
      TeleportHandler teleports,
      AllegianceHandler allegiances) {
    this.allegiances = allegiances;
    this.teleports = teleports;
    this.world = world;
    this.inventory = inventory;
  }

  @Nullable Position doorOf(ServerPlayer player) {
    return player.equals(owner) ? SampleLocations.COTTAGE.outside() : null;
  }

  boolean isOwner(ServerPlayer player) {
    return player.equals(owner);
  }

  List<String> guestNames() {
    return guests.values().stream().map(Guest::name).toList();
  }

  /** Of two characters that bought it in runs side by side, the first keeps it. */
  void restore(ServerPlayer buyer, List<ServerPlayer> invited) {
    if (owner == null) {
      owner = buyer;
      invited.forEach(guest -> guests.put(guest.id(), new Guest(false, guest.name())));
    }
  }

  private List<HousePayment> price() {
    return List.of(
        new HousePayment(
            PRICE, owner == null ? 0 : PRICE, Weenie.COINS.classId(), "Pyreal", "Pyreals"));
  }

  private List<HousePayment> rent() {
    return List.of(new HousePayment(RENT, rentPaid, Weenie.COINS.classId(), "Pyreal", "Pyreals"));
  }

  private static boolean isCrystal(ServerPlayer player, int id) {
    ServerObject entity = player.find(id);
    return entity != null && entity.weenie == Weenie.CRYSTAL;
  }

  void offer(ServerPlayer player, int crystal) {
    player.send(
        new HouseNotice.HouseOffer(
            crystal,
            1,
            owner == null ? 0 : owner.id(),
            HouseFlag.ACTIVE,
            -1,
            -1,
            -1,
            -1,
            false,
            HouseType.COTTAGE,
            owner == null ? "" : owner.name(),
            price(),
            rent()));
  }

  void handle(ServerPlayer player, HouseRequest request) {
    switch (request) {
      case HouseRequest.BuyHouse(int id, List<Integer> payment) when isCrystal(player, id) -> {
        if (owner != null || coinsIn(player, payment) < PRICE) {
          player.send(
              new HouseNotice.HouseDealDone(
                  owner != null ? WeenieError.HOUSE_ALREADY_OWNED : WeenieError.HOUSE_BUY_FAILED));
          return;
        }
        inventory.pay(player, PRICE);
        setOwner(player, player, "You now own this dwelling.");
        player.setInt(IntProperty.HOUSE_PURCHASE_TIMESTAMP, (int) (world.micros() / 1_000_000));
        describe(player);
        offer(player, id);
      }
      case HouseRequest.PayRent(int id, List<Integer> payment)
          when isCrystal(player, id) && player.equals(owner) -> {
        int paid = Math.min(RENT - rentPaid, coinsIn(player, payment));
        inventory.pay(player, paid);
        rentPaid += paid;
        offer(player, id);
        describe(player);
        player.sendText(
            "Maintenance " + (rentPaid < RENT ? "partially " : "") + "paid: " + paid + " pyreals.",
            TextType.BROADCAST);
      }
      case HouseRequest.AbandonHouse _ when player.equals(owner) -> {
        setOwner(player, null, "You abandon the cottage.");
        describe(player);
      }
      case HouseRequest.AskHouseOffer(int id) when isCrystal(player, id) -> offer(player, id);
      case HouseRequest.AskOwnHouse _ -> describe(player);
      case HouseRequest.AskHousesForSale(int type) -> {
        List<Integer> cells =
            type == HouseType.COTTAGE && owner == null
                ? List.of(SampleLocations.CRYSTAL.cell())
                : List.of();
        player.send(new HouseNotice.HousesForSale(type, cells, cells.size()));
      }
      case HouseRequest.ShowHooks(boolean shown) when player.equals(owner) -> {
        player.sendText(
            "Empty hooks are set to " + (shown ? "shown." : "hidden."), TextType.BROADCAST);
        showHooks(shown);
      }
      default -> player.sendError(WeenieError.YOU_MUST_OWN_HOUSE_TO_USE_COMMAND);
    }
  }

  private void showHooks(boolean shown) {
    hooksShown = shown;
    for (ServerObject hook : world.placedObjects()) {
      if (hook.weenie == Weenie.HOOK && hook.contents.isEmpty() && hook.hidden == shown) {
        hook.hidden = !shown;
        world.broadcast(hook, hook.state());
        world.broadcast(hook, hook.boolUpdate(BoolProperty.UI_HIDDEN, hook.hidden));
      }
    }
  }

  /** Whether the player may open this storage chest or hook. If not, they are told as on ACE. */
  boolean checkAccess(ServerPlayer player, ServerObject container) {
    boolean owns = player.equals(owner);
    if (container.weenie == Weenie.STORAGE) {
      if (owns || mayUseStorage(player)) {
        return true;
      }
      player.sendTransient("You have no permission to open the " + container.name + ".");
    } else if (owns && hooksShown) {
      return true;
    } else if (hooksShown && container.contents.isEmpty()) {
      player.sendError(WeenieError.HOOK_ITEM_NOT_USABLE_CANNOT_OPEN);
    } else {
      player.send(
          new ErrorNoticeWithText(
              owns
                  ? WeenieErrorWithText.ITEM_UNUSABLE_ON_HOOK_CAN_OPEN
                  : WeenieErrorWithText.ITEM_UNUSABLE_ON_HOOK_CANNOT_OPEN,
              container.name));
    }
    return false;
  }

  private boolean mayUseStorage(ServerPlayer player) {
    Guest guest = guests.get(player.id());
    return (guest != null && guest.usesStorage())
        || (owner != null
            && allegianceAccess == HouseAccess.ALLEGIANCE_STORAGE
            && allegiances.membersWith(owner).contains(player));
  }

  private static int coinsIn(ServerPlayer player, List<Integer> payment) {
    return payment.stream()
        .distinct()
        .flatMap(item -> Stream.ofNullable(player.carried(item)))
        .filter(item -> item.weenie == Weenie.COINS)
        .mapToInt(item -> item.amount)
        .sum();
  }

  private void setOwner(ServerPlayer player, @Nullable ServerPlayer next, String text) {
    owner = next;
    guests.clear();
    rentPaid = 0;
    open = false;
    allegianceAccess = 0;
    showHooks(true);
    List<ServerObject> crystals =
        world.placedObjects().stream().filter(object -> object.weenie == Weenie.CRYSTAL).toList();
    crystals.forEach(
        crystal ->
            world.broadcast(
                crystal,
                crystal.objectIdUpdate(
                    ObjectIdProperty.HOUSE_OWNER, next == null ? 0 : next.id())));
    player.sendText(text, TextType.BROADCAST);
    for (ServerObject crystal : crystals) {
      crystal.name = (next == null ? "" : next.name() + "'s ") + Weenie.CRYSTAL.title;
      world.broadcast(crystal, crystal.nameUpdate());
    }
  }

  private void describe(ServerPlayer player) {
    player.send(
        player.equals(owner)
            ? new HouseNotice.OwnHouse(
                0, 0, HouseType.COTTAGE, false, price(), rent(), SampleLocations.COTTAGE.outside())
            : new HouseNotice.NoHouse(WeenieError.BAD_PARAM));
  }

  void handle(ServerPlayer player, GuestCommand command) {
    if (!player.equals(owner)) {
      player.sendError(WeenieError.YOU_MUST_OWN_HOUSE_TO_USE_COMMAND);
      return;
    }
    switch (command) {
      case GuestCommand.AskGuestList _ ->
          player.send(
              new HouseNotice.GuestList(
                  GUEST_LIST_FORM,
                  (open ? HouseAccess.OPEN : 0) | allegianceAccess,
                  0,
                  Pairs.of(64, guests),
                  List.of()));
      case GuestCommand.AdmitAllegiance _, GuestCommand.ShareStorageWithAllegiance _
          when allegiances.roomOf(player) == 0 ->
          player.sendError(WeenieError.YOU_ARE_NOT_IN_ALLEGIANCE);
      default -> player.sendText(changeGuests(command), TextType.BROADCAST);
    }
  }

  /** Returns what the owner is told. */
  private String changeGuests(GuestCommand command) {
    return switch (command) {
      case GuestCommand.AddGuest(String name) -> addGuest(name, false);
      case GuestCommand.ShareStorage(String name, boolean on) ->
          on || guestNames().stream().anyMatch(name::equalsIgnoreCase)
              ? addGuest(name, on)
              : name + " is not a guest.";
      case GuestCommand.ShareStorageWithAll _, GuestCommand.ShareStorageWithNone _ -> {
        boolean on = command instanceof GuestCommand.ShareStorageWithAll;
        guests.replaceAll((_, guest) -> new Guest(on, guest.name()));
        yield on
            ? "You give storage permission to all guests."
            : "You take storage permission from all guests.";
      }
      case GuestCommand.AdmitAllegiance(boolean on) -> {
        allegianceAccess = on ? Math.max(allegianceAccess, HouseAccess.ALLEGIANCE_GUESTS) : 0;
        yield "You have " + (on ? "granted" : "revoked") + " your allegiance's entry.";
      }
      case GuestCommand.ShareStorageWithAllegiance(boolean on) -> {
        allegianceAccess =
            on
                ? HouseAccess.ALLEGIANCE_STORAGE
                : Math.min(allegianceAccess, HouseAccess.ALLEGIANCE_GUESTS);
        yield "You have " + (on ? "granted" : "revoked") + " your allegiance's use of the storage.";
      }
      case GuestCommand.EjectVisitor(String name) ->
          eject(visitor -> visitor.name().equalsIgnoreCase(name));
      case GuestCommand.EjectAllVisitors _ -> eject(_ -> true);
      case GuestCommand.RemoveGuest(String name) ->
          guests.values().removeIf(guest -> guest.name().equalsIgnoreCase(name))
              ? name + " is removed from your guest list."
              : name + " is not a guest.";
      case GuestCommand.RemoveAllGuests _ -> {
        guests.clear();
        yield "You have removed all the guests.";
      }
      case GuestCommand.SetOpenHouse(boolean on) -> {
        open = on;
        yield on ? "The house is now open to all." : "The house is now closed to all but guests.";
      }
      case GuestCommand.AskGuestList _ -> throw new IllegalArgumentException("It changes nothing.");
    };
  }

  private String addGuest(String name, boolean usesStorage) {
    ServerPlayer guest = world.player(name);
    if (guest == null) {
      return "There is no such character.";
    }
    boolean known = guests.put(guest.id(), new Guest(usesStorage, guest.name())) != null;
    return usesStorage
        ? "You have granted " + guest.name() + " the use of the storage."
        : guest.name()
            + (known ? " no longer has access to the storage." : " is added to your guest list.");
  }

  private String eject(Predicate<ServerPlayer> chosen) {
    List<ServerPlayer> visitors =
        world.online().stream()
            .filter(chosen)
            .filter(visitor -> !visitor.equals(owner))
            .filter(
                visitor ->
                    ServerGeometry.metresApart(
                            visitor.entity.place(), SampleLocations.COTTAGE.door())
                        < PROPERTY_METRES)
            .toList();
    visitors.forEach(visitor -> teleports.teleport(visitor, SampleLocations.START));
    return visitors.isEmpty()
        ? "There is no one to put out."
        : OfficerHandler.names("Booted from the house", visitors);
  }
}
