package acrecall.sandbox.play;

import acrecall.protocol.chat.TextType;
import acrecall.protocol.login.AccountBooted;
import acrecall.sample.places.SampleLocations;
import acrecall.sandbox.lobby.LoginCheck;
import acrecall.sandbox.sessions.ConnectedClient;
import acrecall.sandbox.world.ServerPlayer;
import acrecall.sandbox.world.ServerWorld;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/**
 * Chat commands by which a player triggers an administrator's actions on themselves, to test how
 * the client responds.
 */
final class AdminCommands {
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
      AmbienceHandler ambience) {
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
      case "@slay" -> deaths.kill(player, player.entity);
      case "@vanish" -> useHandler.vanishOnNextOpen(player);
      default ->
          player.sendText(
              "The sandbox knows @goto PLACE, @vanish, @slay, @setglobalenviron [NAME], @boot [REASON] and @ban [REASON].",
              TextType.HELP);
    }
  }
}
