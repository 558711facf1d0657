package acrecall.sandbox.play;

import acrecall.codec.Pairs;
import acrecall.protocol.character.Contract;
import acrecall.protocol.character.ContractMessage;
import acrecall.protocol.character.ContractStage;
import acrecall.protocol.chat.TextType;
import acrecall.sample.tables.ServerTables;
import acrecall.sandbox.world.ServerPlayer;
import java.util.HashMap;
import java.util.Map;
import java.util.SequencedMap;
import java.util.TreeMap;

/** Keeps each player's contracts. Only {@code @contract} gives and advances them. */
final class ContractHandler {
  private static final double REPEAT_SECONDS = 72_000;

  private final Map<ServerPlayer, SequencedMap<Integer, Contract>> contracts = new HashMap<>();

  void onLogIn(ServerPlayer player) {
    if (!of(player).isEmpty()) {
      player.send(new ContractMessage.Contracts(Pairs.of(32, of(player))));
    }
  }

  /** Gives a contract of the data files, or takes it to its next stage. */
  void advance(ServerPlayer player, String number) {
    int id = number.matches("\\d{1,9}") ? Integer.parseInt(number) : 0;
    if (ServerTables.CONTRACTS.contracts().get(id) == null) {
      player.sendText(
          "The contracts are 1 to " + ServerTables.CONTRACTS.contracts().size() + ".",
          TextType.HELP);
      return;
    }
    Contract was = of(player).get(id);
    int stage = was == null ? ContractStage.AVAILABLE : was.stage() % ContractStage.DONE + 1;
    Contract next = new Contract(1, id, stage, 0, stage == ContractStage.DONE ? REPEAT_SECONDS : 0);
    of(player).put(id, next);
    player.send(new ContractMessage.ContractUpdate(next, false, false, null));
  }

  void abandon(ServerPlayer player, int id) {
    Contract was = of(player).remove(id);
    if (was != null) {
      player.send(new ContractMessage.ContractUpdate(was, true, false, null));
    }
  }

  private SequencedMap<Integer, Contract> of(ServerPlayer player) {
    return contracts.computeIfAbsent(player, _ -> new TreeMap<>());
  }
}
