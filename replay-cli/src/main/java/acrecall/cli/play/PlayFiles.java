package acrecall.cli.play;

import acrecall.cli.StagedOutput;
import acrecall.cli.terminal.Progress;
import acrecall.cli.terminal.Terminal;
import acrecall.client.play.Loop;
import acrecall.codec.BadInputException;
import acrecall.recording.FileTrouble;
import acrecall.recording.Recording;
import acrecall.replay.Copier;
import acrecall.replay.Recorder;
import acrecall.replay.Recordings;
import acrecall.vulkan.frame.Picture;
import acrecall.vulkan.frame.Png;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Looks after a play's files: its screenshots, and its recording's disk budget and packing. */
final class PlayFiles implements Loop.Host {
  private static final int CALLS_BETWEEN_CHECKS = 20;

  private final Home home;
  private final Terminal terminal;
  private final Recorder recorder;
  private final @Nullable Path budgeted;
  private final long budgetBytes;
  private final BooleanSupplier stopping;
  private int calls;
  private boolean toldOfStop;

  /** The journal is null where the player named their own, which no budget touches. */
  PlayFiles(
      Home home,
      Terminal terminal,
      Recorder recorder,
      @Nullable Path budgeted,
      long budgetBytes,
      BooleanSupplier stopping) {
    this.home = home;
    this.terminal = terminal;
    this.recorder = recorder;
    this.budgeted = budgeted;
    this.budgetBytes = budgetBytes;
    this.stopping = stopping;
  }

  @Override
  public String keep(Picture screenshot) {
    try {
      Path file = home.newScreenshot();
      Files.write(file, Png.encode(screenshot), StandardOpenOption.CREATE_NEW);
      return "Saved " + file;
    } catch (IOException e) {
      return "The screenshot could not be saved in "
          + home.folder()
          + ": "
          + FileTrouble.cause(e)
          + ".";
    }
  }

  @Override
  public void warn(String fault) {
    terminal.warn(fault);
  }

  @Override
  public @Nullable String attend() {
    if (budgeted != null
        && recorder.isRecording()
        && calls++ % CALLS_BETWEEN_CHECKS == 0
        && !hasRoom(budgeted)) {
      recorder.stop(new IOException("it has filled the recording-space setting"));
    }
    if (recorder.isRecording() || toldOfStop) {
      return null;
    }
    toldOfStop = true;
    return "Recording has stopped for want of room. Play goes on.";
  }

  private boolean hasRoom(Path journal) {
    try {
      return home.makeRoom(budgetBytes, journal);
    } catch (IOException _) {
      // Another client may be packing or deleting there. The next check sees the outcome.
      return true;
    }
  }

  @Override
  public boolean isStopping() {
    return stopping.getAsBoolean();
  }

  /** One file is what a player can attach to a report. If it cannot be made, the journal stays. */
  static Path packed(Path journal, Terminal terminal) {
    Path file = StagedOutput.unusedName(journal.toString(), ".recall");
    try {
      try (Recording whole = Recordings.open(journal);
          StagedOutput staged = StagedOutput.file(file, false);
          Progress progress = terminal.progress("packing")) {
        Copier.copy(whole, staged.path(), Recording.Form.PACKED, progress::set);
        staged.commit();
      }
      Home.delete(journal);
    } catch (IOException | BadInputException e) {
      terminal.warn(
          journal + ": could not be replaced by one packed file (" + FileTrouble.cause(e) + ").");
    }
    return Files.exists(file) ? file : journal;
  }
}
