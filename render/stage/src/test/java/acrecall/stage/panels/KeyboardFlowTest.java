package acrecall.stage.panels;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.protocol.character.Confirmation;
import acrecall.protocol.character.QuestionType;
import acrecall.protocol.chat.PopUpText;
import acrecall.protocol.login.CharacterEntry;
import acrecall.sim.event.Command;
import acrecall.sim.event.InteractionCommand;
import acrecall.sim.event.ItemCommand;
import acrecall.sim.event.PluginCommand;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Escape, Enter, and the keys that need a selection. */
class KeyboardFlowTest extends PanelTest {
  @Override
  void open() {}

  @Test
  void escapeClosesThePanelThatWasOpenedLast() {
    enterWorld();
    press("I");
    command(new ItemCommand.Examine(SWORD));
    press("Escape");
    assertThat(List.of(shows("inventory"), shows("examine"))).containsExactly(true, false);

    command(new ItemCommand.Examine(SWORD));
    press("F8", "Escape");
    assertThat(List.of(shows("character"), shows("examine"))).containsExactly(false, true);
  }

  @Test
  void theCardOfKeysOpensInFrontOfOtherPanels() {
    enterWorld();
    press("I", "F1");
    assertThat(panelStack().shown())
        .containsSubsequence(panelStack().windowOf("inventory."), panelStack().windowOf("keys."));
  }

  @Test
  void enterAnswersAQuestionAndThenClosesAPopUp() {
    enterWorld();
    receive(
        new PopUpText("Mind the boars."),
        new Confirmation.Question(QuestionType.FELLOWSHIP, 1, "Bran"));
    press("Alt+Enter");
    assertSent();
    press("Enter", "Enter");

    assertSent(new InteractionCommand.Answer(true), new InteractionCommand.DismissPopUp());
    assertThat(worldStage.hud().wantsText()).isFalse();
  }

  @Test
  void enterEntersTheChosenCharacter() {
    enterLobby(new CharacterEntry(PLAYER, "Ayla", 0), new CharacterEntry(BRAN, "Bran", 0));
    click("characters.names", "Bran");
    press("Enter");

    assertSent(new Command.Enter(BRAN));
  }

  @ParameterizedTest
  @CsvSource({
    "R, Select something to use.",
    "E, Select something to examine.",
    "F, Select something to pick up.",
    "T, Select a stack to split.",
    "O, There is no unopened corpse nearby."
  })
  void aKeyThatNeedsASelectionSaysSo(String key, String message) {
    enterWorld();
    press(key);

    assertSent(new PluginCommand.Print(message));
  }
}
