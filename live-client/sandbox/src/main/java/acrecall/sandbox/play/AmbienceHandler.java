package acrecall.sandbox.play;

import acrecall.protocol.chat.TextType;
import acrecall.protocol.travel.Ambience;
import acrecall.protocol.travel.AmbienceType;
import acrecall.protocol.travel.AmbienceTypeNames;
import acrecall.sandbox.world.ServerPlayer;
import acrecall.sandbox.world.ServerWorld;
import java.util.OptionalInt;
import java.util.stream.Collectors;

/**
 * Handles an administrator's fogs and sounds, which reach every player. A fog stays until it is
 * cleared.
 */
final class AmbienceHandler {
  private final ServerWorld world;
  private int fog = AmbienceType.CLEAR;

  AmbienceHandler(ServerWorld world) {
    this.world = world;
  }

  /** With no name it clears the fog. */
  void set(ServerPlayer player, String name) {
    OptionalInt named =
        name.isEmpty() ? OptionalInt.of(AmbienceType.CLEAR) : AmbienceTypeNames.NAMES.valueOf(name);
    if (named.isEmpty()) {
      player.sendText(
          "The fogs and sounds are "
              + AmbienceTypeNames.NAMES
                  .values()
                  .mapToObj(AmbienceTypeNames.NAMES::of)
                  .collect(Collectors.joining(", "))
              + ".",
          TextType.HELP);
      return;
    }
    int type = named.getAsInt();
    fog = type < AmbienceType.ROAR_SOUND ? type : fog;
    world.online().forEach(each -> each.send(new Ambience(type)));
  }

  void onLogIn(ServerPlayer player) {
    if (fog != AmbienceType.CLEAR) {
      player.send(new Ambience(fog));
    }
  }
}
