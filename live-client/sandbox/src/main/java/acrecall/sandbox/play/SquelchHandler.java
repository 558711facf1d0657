package acrecall.sandbox.play;

import acrecall.protocol.chat.SquelchMessage;
import acrecall.protocol.chat.TextType;
import acrecall.protocol.chat.TextTypeNames;
import acrecall.sandbox.world.ServerPlayer;
import acrecall.sandbox.world.ServerWorld;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Handles changes to a player's squelches. Each is answered with a line and the whole list. */
final class SquelchHandler {
  private SquelchHandler() {}

  static void handle(ServerWorld world, ServerPlayer player, SquelchMessage request) {
    switch (request) {
      case SquelchMessage.SquelchCharacter(boolean on, int id, String name, int type) ->
          change(
              player,
              id != 0 ? world.player(id) : world.player(name),
              on,
              other -> player.squelches.setCharacter(other, type, on));
      case SquelchMessage.SquelchAccount(boolean on, String name) ->
          change(player, world.player(name), on, other -> player.squelches.setAccount(other, on));
      case SquelchMessage.SquelchEveryone(boolean on, int type) -> {
        player.squelches.setEveryone(type, on);
        report(player, on, TextTypeNames.NAMES.of(type) + " messages");
      }
      case SquelchMessage.Squelches _ -> {}
    }
  }

  private static void change(
      ServerPlayer player,
      @Nullable ServerPlayer other,
      boolean on,
      Consumer<ServerPlayer> change) {
    if (other == null || other.equals(player)) {
      player.sendText("There is no such character.", TextType.BROADCAST);
    } else {
      change.accept(other);
      report(player, on, other.name());
    }
  }

  private static void report(ServerPlayer player, boolean on, String what) {
    player.sendText(
        "You " + (on ? "no longer" : "now") + " hear " + what + ".", TextType.BROADCAST);
    player.send(player.squelches.message());
  }
}
