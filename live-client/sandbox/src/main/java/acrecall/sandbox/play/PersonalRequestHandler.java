package acrecall.sandbox.play;

import acrecall.protocol.character.Age;
import acrecall.protocol.character.PersonalRequest;
import acrecall.protocol.character.Pong;
import acrecall.protocol.chat.SystemText;
import acrecall.protocol.chat.TextType;
import acrecall.protocol.errors.WeenieError;
import acrecall.protocol.options.OptionId;
import acrecall.sandbox.world.ServerPlayer;
import acrecall.sandbox.world.ServerWorld;
import org.jspecify.annotations.Nullable;

/** Handles a player's questions and commands about their own character. */
final class PersonalRequestHandler {
  private static final double CONSENT_SECONDS = 3600;

  private final ServerWorld world;
  private final DeathHandler deaths;

  PersonalRequestHandler(ServerWorld world, DeathHandler deaths) {
    this.world = world;
    this.deaths = deaths;
  }

  void handle(ServerPlayer player, PersonalRequest request) {
    long seconds = (world.micros() - player.createdMicros) / 1_000_000;
    switch (request) {
      case PersonalRequest.Ping _ -> player.send(new Pong());
      case PersonalRequest.Die _ -> deaths.suicide(player);
      case PersonalRequest.AskAge _ -> player.send(new Age("", seconds + "s"));
      case PersonalRequest.AskBirth _ ->
          player.sendText("You came to the island " + seconds + " s ago.", TextType.BROADCAST);
      case PersonalRequest.BecomePlayerKillerLite _ -> becomePlayerKillerLite(player);
      case PersonalRequest.PermitLooting(String name) ->
          tell(player, permit(player, world.player(name)));
      case PersonalRequest.ForbidLooting(String name) ->
          tell(player, revoke(world.player(name), player));
      case PersonalRequest.DropLootingConsent(String name) ->
          tell(player, revoke(player, world.player(name)));
      case PersonalRequest.ClearLootingConsents _ -> {
        player.lootConsents.clear();
        tell(player, "You have cleared the list of corpses that you may loot.");
      }
      case PersonalRequest.ListLootingConsents _ -> {
        player.lootConsents.values().removeIf(until -> until < world.micros());
        tell(
            player,
            OfficerHandler.names("You may loot the corpses of", player.lootConsents.keySet()));
      }
    }
  }

  private String permit(ServerPlayer owner, @Nullable ServerPlayer looter) {
    if (looter == null || !looter.isOnline() || looter.equals(owner)) {
      return "No one else of that name is online.";
    }
    if (!looter.has(OptionId.ACCEPT_CORPSE_LOOTING_PERMISSIONS)) {
      return looter.name() + " does not accept permission to loot.";
    }
    looter.lootConsents.put(owner, world.microsIn(CONSENT_SECONDS));
    tell(looter, owner.name() + " lets you loot their corpse for an hour.");
    return "You have given permission to " + looter.name() + " to loot your corpse for an hour.";
  }

  private static String revoke(@Nullable ServerPlayer looter, @Nullable ServerPlayer owner) {
    return looter != null && owner != null && looter.lootConsents.remove(owner) != null
        ? "The permission of "
            + looter.name()
            + " to loot the corpse of "
            + owner.name()
            + " has been revoked."
        : "There is no such permission.";
  }

  private static void becomePlayerKillerLite(ServerPlayer player) {
    if (player.entity.playerKillerLite) {
      player.sendError(WeenieError.ONLY_NON_P_KS_MAY_ENTER_PK_LITE);
      return;
    }

    player.broadcast(new SystemText(player.name() + " wants a fight.", TextType.BROADCAST));
    PlayerKillerRules.setLite(player, true);
  }

  private static void tell(ServerPlayer player, String text) {
    player.sendText(text, TextType.BROADCAST);
  }
}
