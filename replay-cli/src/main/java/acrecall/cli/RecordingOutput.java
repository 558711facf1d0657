package acrecall.cli;

import acrecall.cli.terminal.Terminal;
import acrecall.journal.Journal;
import acrecall.recording.FileTrouble;
import acrecall.recording.Header;
import acrecall.recording.Origin;
import acrecall.recording.Recording;
import acrecall.recording.UsedContent;
import acrecall.replay.Recorder;
import acrecall.replay.Recordings;
import java.nio.file.Path;
import java.time.Instant;

/** A recording that a command writes: packed if it is named {@code *.recall}, else a journal. */
public final class RecordingOutput {
  private RecordingOutput() {}

  public static StagedOutput stage(
      Path target, Recording.Form form, boolean force, Path... inputs) {
    return form == Recording.Form.PACKED
        ? StagedOutput.file(target, force, inputs)
        : StagedOutput.folder(target, force, Journal::isPart, inputs);
  }

  /** For a live run, which is written in place so that a crash leaves all that came before it. */
  public static Recorder startLive(
      Path target, boolean force, String description, UsedContent content, Terminal terminal) {
    try (StagedOutput staged = stage(target, Recordings.formFor(target), force)) {
      staged.commit();
    }
    Instant now = Instant.now();
    return Recorder.start(
        target,
        Header.of(now.getEpochSecond(), now, new Origin.Live(description)),
        content,
        failure ->
            terminal.warn(
                target
                    + ": recording has stopped ("
                    + FileTrouble.cause(failure)
                    + "). The run goes on."));
  }
}
