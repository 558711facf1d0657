package acrecall.stage.panels;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.protocol.chat.HearSpeech;
import acrecall.protocol.chat.TextType;
import org.junit.jupiter.api.Test;

/**
 * A recording of an earlier release has no chat settings, and its clicks must land where they did.
 */
class UnconfiguredChatTest extends PanelTest {
  @Override
  void open() {
    enterWorld();
    receive(new HearSpeech("Good morning.", "Bran", BRAN, TextType.SPEECH));
  }

  @Test
  void thereAreNoTabsAndAnEdgeMovesTheWindow() {
    dragBy(inWindow("chat", 100, 1), 30, -50);

    assertThat(boundsOf("chat")).containsExactly(30, HEIGHT - 150, 410, 100);
  }

  @Test
  void aPressAnywhereOnALineBeginsATell() {
    point(within("chat.lines", 300, 5));
    hold("MouseLeft", true);

    assertThat(widget("chat.input").typed()).isEqualTo("/tell Bran, ");
  }
}
