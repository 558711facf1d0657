package acrecall.stage.panels;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.protocol.chat.HearSpeech;
import acrecall.protocol.chat.SystemText;
import acrecall.protocol.chat.TextType;
import acrecall.stage.input.ChatSettings;
import acrecall.stage.input.Input;
import acrecall.stage.ui.HostRequest;
import org.junit.jupiter.api.Test;

class ChatOptionsPanelTest extends PanelTest {
  @Override
  void open() {
    take(new Input.ChatConfigured(ChatSettings.DEFAULT));
    enterWorld();
    receive(
        new SystemText("Welcome.", 0), new HearSpeech("Morning.", "Bran", BRAN, TextType.SPEECH));
    click("chat.tab2");
    click("chat.options");
  }

  @Test
  void aFilterIsEditedByTickingKindsOfLine() {
    click("chatoptions.kinds", "Speech");
    assertThat(rows("chat.lines")).isEmpty();

    click("chatoptions.all");
    assertThat(rows("chat.lines")).hasSize(2);

    click("chatoptions.none");
    click("chatoptions.kinds", "All else");
    assertThat(rows("chat.lines")).containsExactly("Welcome.");
    assertThat(hostRequests()).endsWith(new HostRequest.Change("chat.tab2.shows", "other"));
  }

  @Test
  void aTabIsAddedNamedAndRemoved() {
    click("chatoptions.views", "Tab: Tells");
    click("chatoptions.open");
    type("chatoptions.name", "\"Mail\"");
    press("Enter");
    assertThat(text("chat.tab5")).isEqualTo("'Mail'");

    click("chatoptions.views", "Tab: Talk");
    click("chatoptions.open");
    assertThat(text("chat.tab2")).isEqualTo("Global");
    assertThat(rows("chat.lines")).contains("Welcome.");

    click("chatoptions.views", "Tab: All");
    click("chatoptions.open");
    assertThat(text("chat.tab1")).isEqualTo("All");
  }

  @Test
  void aColourIsChangedAndRestored() {
    click(increaseArrow("chatoptions.kinds", "Speech"));
    assertThat(widget("chat.lines").item(0).colour).isEqualTo(0xFFD2D2C8);

    click("chatoptions.colours");
    assertThat(hostRequests())
        .containsExactly(
            new HostRequest.Change("chat.colour.speech", "grey"),
            new HostRequest.Change("chat.colour.speech", "white"));
  }

  @Test
  void timestampsAreSwitchedOnAndEscapeClosesIt() {
    click("chatoptions.timestamps");
    press("Escape");

    assertThat(rows("chat.lines")).containsExactly("00:00:07 Bran says, \"Morning.\"");
    assertThat(shows("chatoptions")).isFalse();
  }
}
