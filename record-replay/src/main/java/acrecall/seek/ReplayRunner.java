package acrecall.seek;

import acrecall.capture.ClientChoice;
import acrecall.content.pack.SystemFolder;
import acrecall.journal.GrowingRecording;
import acrecall.recording.GameData;
import acrecall.recording.JournalEntry;
import acrecall.recording.Recording;
import acrecall.recording.RecordingHeader;
import acrecall.recording.RecordingOrigin;
import acrecall.replay.Moment;
import acrecall.replay.Recordings;
import acrecall.replay.Replayer;
import acrecall.replay.StageReplayer;
import acrecall.sim.DeterministicMachine;
import acrecall.sim.SimOutputs;
import acrecall.text.Diagnostics;
import acrecall.text.NumberText;
import acrecall.text.Progress;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Runs a replay for a command, with a progress bar and warnings about damage in the recording. */
public final class ReplayRunner implements AutoCloseable {
  private static final int WARNINGS_SHOWN = 3;

  private final Path path;
  private Supplier<Recording> opener;
  private String growth = "";
  private final @Nullable GameData data;
  private final Replayer replayer;
  private final Diagnostics diagnostics;
  private final Progress progress;
  private final List<String> skipped = new ArrayList<>();
  private long skippedCount;
  private boolean ownsData = true;

  private ReplayRunner(
      Path path,
      Supplier<Recording> opener,
      Recording recording,
      @Nullable GameData data,
      Diagnostics diagnostics) {
    this.path = path;
    this.opener = opener;
    this.data = data;
    this.diagnostics = diagnostics;
    replayer = new Replayer(recording, GameData.used(data));
    progress = diagnostics.progress(recording.fileName());
  }

  /** The function opens the data files that a header names, and gives null where there are none. */
  public static ReplayRunner open(
      Path path,
      @Nullable ClientChoice client,
      Function<RecordingHeader, @Nullable GameData> dataFiles,
      Diagnostics diagnostics) {
    Recording recording = Recordings.open(path, client);
    try {
      return new ReplayRunner(
          path,
          () -> Recordings.open(path, client),
          recording,
          dataFiles.apply(recording.header()),
          diagnostics);
    } catch (RuntimeException e) {
      recording.close();
      throw e;
    }
  }

  public Replayer replayer() {
    return replayer;
  }

  public Recording recording() {
    return replayer.recording();
  }

  /** The folder of the data files in use; null if there are none. */
  public @Nullable Path dataFolder() {
    return data == null ? null : data.folder();
  }

  public Progress progress() {
    return progress;
  }

  /** Plays on to a moment, as {@link Replayer#runTo} does, and then gives the warnings. */
  public void runTo(Moment moment, Consumer<JournalEntry> each) {
    replayer.runTo(
        moment,
        entry -> {
          watch(entry);
          each.accept(entry);
        });
    warn(replayer.hasEnded());
  }

  /** Goes to a moment by way of the snapshots, and then gives the warnings of what it played. */
  public void seek(Moment moment) {
    seeker().seek(moment);
    warn(replayer.hasEnded());
  }

  /**
   * From now on it waits at the end of a recording that is unfinished. Call it before the first
   * step.
   */
  public void follow() {
    Supplier<Recording> once = opener;
    opener = () -> new GrowingRecording(once);
    // Its snapshots will reach past the bytes by which it is known.
    growth = UUID.randomUUID().toString();
    replayer.restore(replayer.snapshot(), opener.get());
  }

  /** A second, silent replay of the same recording and data files. Close it before this one. */
  public ReplayRunner fork() {
    ReplayRunner fork = new ReplayRunner(path, opener, opener.get(), data, Diagnostics.SILENT);
    fork.growth = growth;
    fork.ownsData = false;
    return fork;
  }

  /** The same recording, from its start. */
  public Recording reopen() {
    return opener.get();
  }

  /** Call it before the first step. */
  public Seeker seeker() {
    return seeker("core", List.of(), _ -> {});
  }

  /** A seeker that also updates a stage. */
  public Seeker seeker(StageReplayer viewer) {
    return seeker("stage", List.of(viewer.stage()), viewer);
  }

  private Seeker seeker(
      String machines, List<DeterministicMachine> followers, Consumer<JournalEntry> each) {
    return new Seeker(
        replayer,
        opener,
        followers,
        each.andThen(this::watch),
        new Snapshots(
            SystemFolder.CACHE.path().resolve("snapshots"),
            machines + growth + " " + SnapshotKey.of(path, replayer)));
  }

  /** For a command that steps by itself: takes note of the entry just played. */
  public void watch(JournalEntry entry) {
    progress.set(recording().progress());
    if (entry instanceof JournalEntry.Happened happened) {
      for (SimOutputs.Notice notice : replayer.outputs().notices()) {
        if (notice.topic() == SimOutputs.Topic.BAD_INPUT && skippedCount++ < WARNINGS_SHOWN) {
          String place =
              happened.record() == 0 ? "tick " + replayer.tick() : "record " + happened.record();
          skipped.add(recording().name() + ", " + place + ": " + notice.text() + ".");
        }
      }
    }
  }

  /** Reports what has been skipped, and the damage if the recording has been read to its end. */
  public void warn(boolean readToEnd) {
    skipped.forEach(diagnostics::warn);
    if (skippedCount > skipped.size()) {
      diagnostics.warn(
          recording().name()
              + ": "
              + NumberText.count(skippedCount - skipped.size())
              + " more datagrams or messages were skipped.");
    }
    skipped.clear();
    skippedCount = 0;
    if (!readToEnd) {
      return;
    }
    if (recording().header().origin() instanceof RecordingOrigin.Captured capture) {
      if (capture.cutDatagrams() > 0) {
        diagnostics.warn(
            recording().name()
                + ": the capture kept only the start of "
                + NumberText.count(capture.cutDatagrams(), "datagram")
                + ". Capture with no snap length (tcpdump -s 0).");
      }
      if (capture.unreadableFrames() > 0) {
        diagnostics.warn(
            recording().name()
                + ": "
                + NumberText.count(capture.unreadableFrames(), "frame")
                + " of an unknown link type could not be read.");
      }
    }
    recording().damage().ifPresent(diagnostics::warn);
  }

  @Override
  public void close() {
    progress.close();
    recording().close();
    if (data != null && ownsData) {
      data.close();
    }
  }
}
