package acrecall.client.window;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.stage.draw.DrawList;
import acrecall.stage.input.Input;
import org.junit.jupiter.api.Test;

class StatusOverlayTest {
  @Test
  void aNoticeWiderThanTheWindowKeepsEveryLetter() {
    String notice = "No bug report was saved: " + "folder/".repeat(30) + " is full.";

    assertThat(quadsOf(notice, 640)).isEqualTo(quadsOf(notice, 4000));
  }

  private static int quadsOf(String notice, int width) {
    StatusOverlay overlay = new StatusOverlay();
    overlay.announce(notice);
    DrawList list = new DrawList();
    list.begin(width, 480);
    overlay.addTo(list, new Input.Resized(width, 480, 1));
    return list.overlay().size();
  }
}
