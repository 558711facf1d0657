package acrecall.stage.panels;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.protocol.chat.HearSpeech;
import acrecall.protocol.chat.SystemText;
import acrecall.protocol.chat.TextType;
import acrecall.sim.event.SocialCommand;
import acrecall.stage.input.Input;
import acrecall.stage.ui.HostRequest;
import org.junit.jupiter.api.Test;

class ChatPanelTest extends PanelTest {
  @Override
  void open() {
    enterWorld();
    receive(
        new SystemText("Welcome.", 0),
        new HearSpeech("Good morning.", "Bran", BRAN, TextType.SPEECH));
  }

  @Test
  void aPlainLineGoesToTheChosenChannel() {
    click("chat.channel");
    say("hello");
    say("/who");
    assertSent(new SocialCommand.Type("/fellow hello"), new SocialCommand.Type("/who"));
  }

  @Test
  void aClickOnALineBeginsATellThatCanBeCopiedRecalledAndEdited() {
    click("chat.lines", "Bran says");
    type("we hunt");
    press("Ctrl+A", "Ctrl+C", "Enter", "Enter", "Up", "Ctrl+Backspace");
    take(new Input.Pasted("shop\n"));
    press("Enter");
    assertThat(worldStage.nextHostRequest()).isEqualTo(new HostRequest.Copy("/tell Bran, we hunt"));
    assertSent(
        new SocialCommand.Type("/tell Bran, we hunt"),
        new SocialCommand.Type("/tell Bran, we shop"));
  }

  @Test
  void theNextCharacterCannotRecallTheLastOnesLines() {
    say("/tell Bran, a secret");
    beginEntering(BRAN);
    click("chat.input");
    press("Up");
    type("new");

    assertThat(widget("chat.input").typed()).isEqualTo("new");
  }
}
