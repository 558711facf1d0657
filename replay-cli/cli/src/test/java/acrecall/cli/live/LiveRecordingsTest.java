package acrecall.cli.live;

import static acrecall.cli.Run.recall;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import acrecall.cli.terminal.Terminal;
import acrecall.files.RecordingOutput;
import acrecall.files.UserFolder;
import acrecall.packing.LiveRecording;
import acrecall.packing.LiveRecordings;
import acrecall.recording.IdentifiedContent;
import acrecall.replay.Recorder;
import acrecall.sim.SimOutputs;
import acrecall.sim.event.Event;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LiveRecordingsTest {
  @TempDir Path home;
  @TempDir Path folder;
  private final ByteArrayOutputStream warnings = new ByteArrayOutputStream();

  private LiveRecordings recordings() {
    return new LiveRecordings(
        new UserFolder(home, home),
        _ -> null,
        new Terminal(OutputStream.nullOutputStream(), warnings, Terminal.Screens.NONE));
  }

  private static Recorder run(LiveRecording recording, int ticks) {
    Recorder recorder = recording.start(RecordingOutput.liveHeader("test"), IdentifiedContent.NONE);
    for (int tick = 1; tick <= ticks; tick++) {
      recorder.apply(new Event.Tick(Event.Tick.microsOf(tick)), new SimOutputs());
    }
    return recorder;
  }

  private static int ticksIn(Path recording) {
    recall("verify", recording).succeeded();
    return recall("replay", recording, "--json").json().get("ticks").asInt();
  }

  @Test
  void twentyClientsStartedAtOnceLeaveTwentyRecordingsThatVerify() throws Exception {
    CyclicBarrier together = new CyclicBarrier(20);
    List<Future<Path>> runs = new ArrayList<>();
    try (ExecutorService threads = Executors.newFixedThreadPool(20)) {
      for (int i = 1; i <= 20; i++) {
        int ticks = i;
        runs.add(
            threads.submit(
                () -> {
                  together.await();
                  LiveRecording recording;
                  try (var recordings = recordings()) {
                    recording = recordings.claimDated(folder, "play", List.of());
                    run(recording, ticks).finish();
                  }
                  return requireNonNull(recording.path());
                }));
      }
    }

    for (int i = 1; i <= 20; i++) {
      assertThat(ticksIn(runs.get(i - 1).get())).isEqualTo(i);
    }
    assertThat(folder.toFile().list()).hasSize(20).allMatch(name -> name.endsWith(".recall"));
    assertThat(warnings.toString(StandardCharsets.UTF_8)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"out.recall", "out"})
  void anOutputIsReplacedOnlyWhenTheRunHasEndedAndNeverWhileItIsLive(String name) {
    Path target = folder.resolve(name);
    try (var first = recordings();
        var second = recordings()) {
      Recorder live = run(first.claim(List.of(target), false).getFirst(), 3);
      assertThatThrownBy(() -> second.claim(List.of(target), true))
          .hasMessageContaining("another run is recording");
      live.finish();
    }
    try (var recordings = recordings()) {
      assertThatThrownBy(() -> recordings.claim(List.of(target), false))
          .hasMessageContaining("--force");
      Recorder live = run(recordings.claim(List.of(target), true).getFirst(), 5);
      assertThat(ticksIn(target)).isEqualTo(3);
      live.finish();
    }

    assertThat(ticksIn(target)).isEqualTo(5);
    assertThat(folder.toFile().list()).containsExactly(name);
  }

  @Test
  void aRecordingThatIsNotWholeReplacesNothing() {
    Path target = folder.resolve("out.recall");
    try (var recordings = recordings()) {
      run(recordings.claim(List.of(target), false).getFirst(), 3).finish();
    }
    try (var recordings = recordings()) {
      run(recordings.claim(List.of(target), true).getFirst(), 5)
          .stop(new IOException("the disk is full"));
    }

    assertThat(ticksIn(target)).isEqualTo(3);
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("out.recall", "out-2.recall");
  }

  @Test
  void aRunGoesOnWhenItsJournalCannotBeBegun() throws IOException {
    try (var recordings = recordings()) {
      LiveRecording recording = recordings.claim(List.of(folder.resolve("out")), false).getFirst();
      // Stands in for a full disk: the journal's first file cannot be created.
      Files.createFile(folder.resolve("out/metadata.cq4t"));
      Recorder recorder = run(recording, 3);

      assertThat(recorder.isRecording()).isFalse();
      assertThat(recorder.sim().world().clock().tick()).isEqualTo(3);
      assertThat(recording.path()).isNull();
    }
    assertThat(warnings.toString(StandardCharsets.UTF_8))
        .contains("The run goes on")
        .hasLineCount(1);
    assertThat(folder).isEmptyDirectory();
  }

  /** A relay begins its journal only when a client comes. */
  @Test
  void aRunKilledBeforeItsJournalBeganDoesNotBlockItsOutput() throws IOException {
    Path target = folder.resolve("relay.recall");
    Path journal = Files.createDirectory(folder.resolve("relay.recall.journal"));
    Files.createFile(journal.resolve("metadata.cq4t"));
    Files.setLastModifiedTime(
        Files.createFile(journal.resolve("writer.lock")), FileTime.fromMillis(0));

    try (LiveRecordings recordings = recordings()) {
      run(recordings.claim(List.of(target), false).getFirst(), 3).finish();
    }

    assertThat(folder.toFile().list()).containsExactly("relay.recall");
    assertThat(ticksIn(target)).isEqualTo(3);
  }

  @Test
  void aRunThatHasNotBegunItsJournalKeepsItsOutputHoweverLongItWaits() throws IOException {
    List<Path> target = List.of(folder.resolve("relay.recall"));
    try (LiveRecordings waiting = recordings();
        LiveRecordings second = recordings()) {
      waiting.claim(target, false);
      Files.setAttribute(
          folder.resolve("relay.recall.journal/writer.lock"),
          "lastModifiedTime",
          FileTime.fromMillis(0));

      assertThatThrownBy(() -> second.claim(target, false))
          .hasMessageContaining("another run is recording to it");
    }
  }
}
