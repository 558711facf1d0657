package acrecall.client.play;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.packing.RecordingRetention;
import acrecall.recording.RecordingHeader;
import acrecall.recording.RecordingOrigin;
import acrecall.replay.Recorder;
import acrecall.sim.SimOutputs;
import acrecall.sim.event.Event;
import acrecall.stage.input.Input;
import acrecall.stage.ui.HostRequest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecordingBrowserTest {
  @TempDir Path folder;
  private final BlockingQueue<List<String>> started = new LinkedBlockingQueue<>();

  private Recorder record(String name) {
    return Recorder.start(
        folder.resolve(name),
        RecordingHeader.of(1, Instant.EPOCH, new RecordingOrigin.Live("test")),
        Assertions::fail);
  }

  private RecordingBrowser browser(Recorder recorder) {
    return new RecordingBrowser(
        folder.resolve("journal"),
        recorder,
        folder,
        arguments -> {
          started.add(arguments);
          return new ProcessBuilder(folder.resolve("no-such-program").toString());
        });
  }

  @Test
  void itListsThisPlayAndEarlierOnesWithTheirMarks() throws Exception {
    try (Recorder earlier = record("play-20260131-201500.recall")) {
      for (int tick = 1; tick <= 90; tick++) {
        earlier.apply(new Event.Tick(Event.Tick.microsOf(tick)), new SimOutputs());
      }
      earlier.mark(3_000_000);
      earlier.finish();
    }
    Files.writeString(folder.resolve("play-20260130-100000.recall"), "no recording");
    List<Input> given = new ArrayList<>();
    try (Recorder recorder = record("now.recall")) {
      RecordingBrowser browser = browser(recorder);
      browser.readEarlier(new RecordingRetention(folder).plays(), () -> false);
      browser.onMark(7_500_000);

      browser.poll(given::add);
      browser.poll(given::add);
      browser.watch(new HostRequest.Watch(1, 2));
    }

    assertThat(given)
        .containsExactly(
            new Input.RecordingList(
                true,
                List.of(
                    new Input.RecordingEntry("This play", 0, List.of(7)),
                    new Input.RecordingEntry("2026-01-31 20:15", 3, List.of(3)))));
    assertThat(started.take())
        .containsExactly(
            "view", folder.resolve("play-20260131-201500.recall").toString(), "--from", "2s");
  }

  @Test
  void aBugReportIsScrubbedAndItsFailureIsTold() throws Exception {
    try (Recorder recorder = record("now.recall")) {
      RecordingBrowser browser = browser(recorder);

      browser.saveBugReport(new HostRequest.SaveBugReport(0, 5), 900);

      assertThat(started.take())
          .startsWith("pack")
          .containsSequence("--scrub", "--from", "5s", "--to", "tick:900");
      assertThat(browser.poll(_ -> {})).startsWith("Saving");
      assertThat(nextNotice(browser)).startsWith("No bug report was saved");
    }
  }

  @Test
  void aPlayHasOneViewerAtATime() {
    Semaphore exit = new Semaphore(0);
    try (Recorder recorder = record("now.recall")) {
      RecordingBrowser browser =
          new RecordingBrowser(
              folder.resolve("journal"),
              recorder,
              folder,
              _ -> {
                exit.acquireUninterruptibly();
                return new ProcessBuilder(folder.resolve("no-such-program").toString());
              });
      browser.watch(new HostRequest.Watch(0, 2));
      browser.watch(new HostRequest.Watch(0, 9));
      assertThat(nextNotice(browser)).startsWith("The viewer will open");
      assertThat(nextNotice(browser)).startsWith("This play's viewer is still loading");
      exit.release(2);
      assertThat(nextNotice(browser)).startsWith("The viewer failed");
      browser.watch(new HostRequest.Watch(0, 9));
      assertThat(nextNotice(browser)).startsWith("The viewer will open");
    }
  }

  private static String nextNotice(RecordingBrowser browser) {
    return Stream.generate(() -> browser.poll(_ -> {}))
        .filter(Objects::nonNull)
        .findFirst()
        .orElseThrow();
  }
}
