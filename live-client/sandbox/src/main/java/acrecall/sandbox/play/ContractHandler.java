package acrecall.sandbox.play;

import acrecall.codec.Pairs;
import acrecall.protocol.character.Contract;
import acrecall.protocol.character.ContractMessage;
import acrecall.protocol.character.ContractStage;
import acrecall.protocol.chat.TextType;
import acrecall.sandbox.world.ServerPlayer;
import java.util.HashMap;
import java.util.Map;
import java.util.SequencedMap;
import java.util.TreeMap;

/** Keeps each player's contracts. The quest and {@code @contract} give and advance them. */
final class ContractHandler {
  private static final double REPEAT_SECONDS = 72_000;

  /** The contracts after these belong to the quest. */
  private static final int COMMAND_CONTRACTS = 2;

  private final Map<ServerPlayer, SequencedMap<Integer, Contract>> contracts = new HashMap<>();

  void onLogIn(ServerPlayer player) {
    if (!of(player).isEmpty()) {
      player.send(new ContractMessage.Contracts(Pairs.of(32, of(player))));
    }
  }

  /** Gives a contract of the data files, or takes it to its next stage. */
  void advance(ServerPlayer player, String number) {
    int id = number.matches("\\d{1,9}") ? Integer.parseInt(number) : 0;
    if (id < 1 || id > COMMAND_CONTRACTS) {
      player.sendText("The contracts are 1 to " + COMMAND_CONTRACTS + ".", TextType.HELP);
      return;
    }
    Contract was = of(player).get(id);
    int stage = was == null ? ContractStage.AVAILABLE : was.stage() % ContractStage.DONE + 1;
    Contract next = new Contract(1, id, stage, 0, stage == ContractStage.DONE ? REPEAT_SECONDS : 0);
    of(player).put(id, next);
    player.send(new ContractMessage.ContractUpdate(next, false, false, null));
  }

  /** Tells the client only of a change. */
  void setStage(ServerPlayer player, int id, int stage) {
    Contract next = new Contract(1, id, stage, 0, 0);
    if (!next.equals(of(player).put(id, next))) {
      player.send(new ContractMessage.ContractUpdate(next, false, false, null));
    }
  }

  void remove(ServerPlayer player, int id) {
    Contract was = of(player).remove(id);
    if (was != null) {
      player.send(new ContractMessage.ContractUpdate(was, true, false, null));
    }
  }

  private SequencedMap<Integer, Contract> of(ServerPlayer player) {
    return contracts.computeIfAbsent(player, _ -> new TreeMap<>());
  }
}
