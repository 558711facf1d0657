package acrecall.stage.panels;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.sim.event.Event;
import acrecall.sim.event.SocialCommand;
import acrecall.stage.input.Input;
import acrecall.stage.input.InputActions;
import acrecall.stage.ui.HostRequest;
import java.util.List;
import org.junit.jupiter.api.Test;

class RecordingsPanelTest extends PanelTest {
  @Override
  void open() {
    enterWorld();
    take(
        new Input.RecordingList(
            true,
            List.of(
                new Input.RecordingEntry("This play", 0, List.of()),
                new Input.RecordingEntry("2026-01-31 20:15", 4000, List.of(95)))));
    press("F2");
  }

  @Test
  void aMarkIsWatchedAndReportedFromJustBeforeIt() {
    click("recordings.rows", "Mark");
    click("recordings.watch");
    click("recordings.report");

    assertThat(hostRequests())
        .containsExactly(new HostRequest.Watch(1, 85), new HostRequest.SaveBugReport(1, 85));
  }

  @Test
  void aKeyOrACommandAsksForTheLastMinute() {
    pass(70 * Event.TICKS_PER_SECOND);

    press("Ctrl+L");
    command(new SocialCommand.Type("/replay"));

    assertThat(hostRequests())
        .hasSize(2)
        .allSatisfy(
            request -> assertThat(((HostRequest.Watch) request).fromSeconds()).isBetween(10, 20));
  }

  @Test
  void aButtonOrACommandMarks() {
    click("recordings.mark");
    command(new SocialCommand.Type("/mark"));

    assertThat(List.of(worldStage.nextRequest(), worldStage.nextRequest()))
        .containsOnly(InputActions.MARK);
  }
}
