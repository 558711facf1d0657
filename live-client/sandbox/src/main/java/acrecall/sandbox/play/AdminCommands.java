package acrecall.sandbox.play;

import acrecall.protocol.chat.TextType;
import acrecall.protocol.errors.WeenieError;
import acrecall.protocol.login.AccountBooted;
import acrecall.protocol.travel.PortalStorm;
import acrecall.sample.places.SampleLocations;
import acrecall.sandbox.lobby.LoginCheck;
import acrecall.sandbox.sessions.ConnectedClient;
import acrecall.sandbox.world.ServerPlayer;
import acrecall.sandbox.world.ServerWorld;
import acrecall.sandbox.world.Weenie;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Chat commands by which a player triggers an administrator's actions on themselves, to test how
 * the client responds.
 */
final class AdminCommands {
  private static final List<Weenie> FURNITURE =
      List.of(Weenie.CHESSBOARD, Weenie.STORAGE, Weenie.HOOK);
  private static final int MAX_OF_EACH_FURNITURE = 16;

  private AdminCommands() {}

  static void execute(
      ServerWorld world,
      ConnectedClient session,
      ServerPlayer player,
      String line,
      List<SampleLocations.Stop> places,
      TeleportHandler teleports,
      UseHandler useHandler,
      DeathHandler deaths,
      AmbienceHandler ambience,
      BarberHandler barber,
      ContractHandler contracts) {
    String[] words = line.split(" ", 2);
    String reason = words.length > 1 ? words[1] : "you asked for it";
    switch (words[0]) {
      case "@boot" -> session.reject(new AccountBooted(" - " + reason, null), world.micros());
      case "@ban" -> {
        session.account().banReason = reason;
        session.reject(LoginCheck.ban(reason), world.micros());
      }
      case "@goto" ->
          places.stream()
              .filter(stop -> stop.name().endsWith(reason.toLowerCase(Locale.ROOT)))
              .findFirst()
              .ifPresentOrElse(
                  stop -> teleports.teleport(player, stop.position()),
                  () ->
                      player.sendText(
                          "The places are "
                              + places.stream()
                                  .map(SampleLocations.Stop::name)
                                  .collect(Collectors.joining(", "))
                              + ".",
                          TextType.HELP));
      case "@setglobalenviron" -> ambience.set(player, words.length > 1 ? words[1].strip() : "");
      case "@barbershop" -> barber.open(player);
      case "@contract" -> contracts.advance(player, reason.strip());
      case "@create" -> create(world, player, reason.strip());
      case "@portalstorm" -> portalStorm(player, reason.strip(), teleports);
      case "@slay" -> deaths.kill(player, player.entity);
      case "@vanish" -> useHandler.vanishOnNextOpen(player);
      default ->
          player.sendText(
              "The sandbox knows @goto PLACE, @vanish, @slay, @create NAME, @contract NUMBER, @barbershop, @portalstorm STAGE, @setglobalenviron [NAME], @boot [REASON] and @ban [REASON].",
              TextType.HELP);
    }
  }

  /** An item goes into the pack, and furniture at the player's feet. */
  private static void create(ServerWorld world, ServerPlayer player, String name) {
    List<Weenie> choices =
        Stream.of(Weenie.values())
            .filter(weenie -> weenie.isItem() || FURNITURE.contains(weenie))
            .toList();
    Weenie chosen =
        choices.stream()
            .filter(weenie -> weenie.name().equalsIgnoreCase(name))
            .findFirst()
            .orElse(null);
    if (chosen == null) {
      player.sendText(
          choices.stream()
              .map(weenie -> weenie.name().toLowerCase(Locale.ROOT))
              .collect(Collectors.joining(", ", "You can create ", ".")),
          TextType.HELP);
    } else if (!chosen.isItem()) {
      if (world.placedObjects().stream().filter(object -> object.weenie == chosen).count()
          < MAX_OF_EACH_FURNITURE) {
        world.place(world.create(chosen), player.entity.place());
      } else {
        player.sendText(
            "There are "
                + MAX_OF_EACH_FURNITURE
                + " "
                + chosen.title.toLowerCase(Locale.ROOT)
                + "s already.",
            TextType.HELP);
      }
    } else if (player.entity.hasRoomFor(chosen, 1)) {
      new InventoryService(world).grant(player, world.create(chosen));
    } else {
      player.sendError(WeenieError.FULL_INVENTORY_LOCATION);
    }
  }

  private static void portalStorm(ServerPlayer player, String stage, TeleportHandler teleports) {
    switch (stage) {
      case "0" -> player.send(new PortalStorm.StormBrewing(0.4f));
      case "1" -> player.send(new PortalStorm.StormImminent(0.6f));
      case "2" -> {
        player.send(new PortalStorm.StormStrikes());
        teleports.teleport(player, SampleLocations.ROAD);
      }
      case "3" -> player.send(new PortalStorm.StormSubsides());
      default -> player.sendText("A storm's stages are 0 to 3.", TextType.HELP);
    }
  }
}
