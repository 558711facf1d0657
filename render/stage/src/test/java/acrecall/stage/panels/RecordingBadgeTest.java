package acrecall.stage.panels;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.stage.input.Input;
import java.util.List;
import org.junit.jupiter.api.Test;

class RecordingBadgeTest extends PanelTest {
  private static final List<Input.RecordingEntry> OWN =
      List.of(new Input.RecordingEntry("This play", 0, List.of()));

  @Override
  void open() {
    enterWorld();
    take(new Input.RecordingList(true, OWN));
  }

  @Test
  void itLeadsToTheRecordingsAndTheKeys() {
    click("badge.keys");
    click("badge.recording");

    assertThat(shows("recordings") && shows("keys")).isTrue();
  }

  @Test
  void itSaysWhenRecordingHasStopped() {
    assertThat(text("badge.recording")).isEqualTo("Recording");

    take(new Input.RecordingList(false, OWN));

    assertThat(text("badge.recording")).isEqualTo("Stopped");
  }
}
