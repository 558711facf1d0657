package acrecall.sim.rules.character;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.protocol.character.Contract;
import acrecall.protocol.character.ContractMessage;
import acrecall.protocol.character.ContractStage;
import acrecall.sim.Scene;
import acrecall.sim.contracts.ContractCatalog;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ContractRulesTest {
  private final Scene scene = Scene.outdoors();

  private void update(int id, int stage, double repeat, boolean removed) {
    scene.receive(
        new ContractMessage.ContractUpdate(
            new Contract(1, id, stage, 0, repeat), removed, false, null));
  }

  private List<String> statuses() {
    return scene.world().contracts().entries().stream()
        .map(entry -> new ContractCatalog(null).statusOf(entry, scene.world().clock().tick()))
        .toList();
  }

  @Test
  void aFinishedContractCountsDownToItsRepeat() {
    update(1, ContractStage.DONE, 2, false);
    update(2, ContractStage.IN_PROGRESS, 0, false);
    assertThat(statuses()).containsExactly("Again in 0m 2s", "In progress");

    update(2, ContractStage.IN_PROGRESS, 0, true);
    scene.advance(2);
    assertThat(statuses()).containsExactly("Available");
  }

  @Test
  void theListIsBounded() {
    IntStream.range(0, 1030).forEach(id -> update(id, ContractStage.AVAILABLE, 0, false));

    assertThat(statuses()).hasSize(1024);
  }
}
