package acrecall.client.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import acrecall.stage.input.ChatColour;
import acrecall.stage.input.ChatLineKind;
import acrecall.stage.input.ChatSettings;
import acrecall.stage.input.ChatSettingsFormat;
import acrecall.stage.input.PanelSize;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChatSettingsTest {
  @Test
  void whatIsWrittenIsReadBack() {
    ChatSettings changed =
        ChatSettings.DEFAULT
            .withSize(new PanelSize(600, 200))
            .withColour(ChatLineKind.TRADE, 0x00A040)
            .withColour(ChatLineKind.LFG, ChatColour.DARK_YELLOW.rgb)
            .withView(
                1, view -> view.withTitle("a # b; c: d = \"e\"\n").withKinds(0).withOpen(false))
            .withView(8, view -> view.withSize(new PanelSize(300, 90)).withOpen(true));
    var settings = new PlayerSettings();
    ChatSettingsFormat.format(changed)
        .forEach((name, value) -> settings.take(name + " = " + value, "test"));
    var again = new PlayerSettings();
    settings.lines().forEach(line -> again.take(line, "test"));

    assertThat(settings.chat()).isEqualTo(changed);
    assertThat(again.chat()).isEqualTo(changed);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "chat.tab6.shows = all | there is no setting 'chat.tab6.shows'",
        "chat.tab1.open = off | there is no setting",
        "chat.tab2.shows = tells, gossip | not 'gossip'",
        "chat.window1.open = perhaps | is on or off",
        "chat.size = -4, 9 | a width and a height",
        "chat.colour.trade = #FFA040 | with no # before it",
        "chat.tab2.title = Café | ASCII"
      })
  void aBadLineNamesItsCauseAndChangesNothing(String line, String cause) {
    var settings = new PlayerSettings();

    assertThatThrownBy(() -> settings.take(line, "line 3"))
        .hasMessageStartingWith("line 3")
        .hasMessageContaining(cause);
    assertThat(settings.chat()).isEqualTo(ChatSettings.DEFAULT);
  }
}
