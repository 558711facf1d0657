package acrecall.stage.panels;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.protocol.character.Contract;
import acrecall.protocol.character.ContractMessage;
import acrecall.protocol.character.ContractStage;
import acrecall.sim.event.ContractCommand;
import org.junit.jupiter.api.Test;

class ContractsPanelTest extends PanelTest {
  @Override
  void open() {
    enterWorld();
    receive(
        new ContractMessage.ContractUpdate(
            new Contract(1, 1, ContractStage.COUNTING + 2, 0, 0), false, false, null),
        new ContractMessage.ContractUpdate(
            new Contract(1, 2, ContractStage.DONE, 0, 7000), false, false, null));
    press("Ctrl+J");
    click("contracts.rows", "Apples");
  }

  @Test
  void theChosenContractIsDescribedAndAbandoned() {
    assertThat(rows("contracts.rows"))
        .containsExactly("Apples for the Warden: 2 of 5 apples", "The Old Mine: Again in 1h 56m");
    assertThat(rows("contracts.details"))
        .anyMatch(row -> row.startsWith("Begins with Warden, at "));

    click("contracts.abandon");
    click("question.yes");
    assertSent(new ContractCommand.AbandonContract(1));
  }
}
