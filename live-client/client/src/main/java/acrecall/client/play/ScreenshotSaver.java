package acrecall.client.play;

import acrecall.files.UniqueNames;
import acrecall.files.UserFolder;
import acrecall.recording.IoErrors;
import acrecall.recording.PrivateFiles;
import acrecall.replay.Recorder;
import acrecall.sim.World;
import acrecall.stage.picture.Picture;
import acrecall.stage.picture.Png;
import acrecall.text.Diagnostics;
import acrecall.text.JobProgress;
import acrecall.text.NumberText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The game loop's host: saves screenshots, and tells the player about their recordings and the
 * bake.
 */
public final class ScreenshotSaver implements GameLoop.Host {
  private final UserFolder home;
  private final Diagnostics diagnostics;
  private final Recorder recorder;
  private final BooleanSupplier stopping;
  private final Supplier<@Nullable JobProgress> progress;
  private final Consumer<World> frameListener;
  private final AtomicInteger deletionsUntold = new AtomicInteger();
  private boolean toldOfStop;

  public ScreenshotSaver(
      UserFolder home,
      Diagnostics diagnostics,
      Recorder recorder,
      BooleanSupplier stopping,
      Supplier<@Nullable JobProgress> progress,
      Consumer<World> frameListener) {
    this.progress = progress;
    this.frameListener = frameListener;
    this.home = home;
    this.diagnostics = diagnostics;
    this.recorder = recorder;
    this.stopping = stopping;
  }

  @Override
  public String keep(Picture screenshot) {
    try {
      Path file =
          UniqueNames.claim(
              home.folder().resolve("screenshots").resolve(UniqueNames.dated("screenshot")),
              ".png",
              PrivateFiles::createFile);
      Files.write(file, Png.encode(screenshot));
      return "Saved " + file;
    } catch (IOException e) {
      return "The screenshot could not be saved in "
          + home.folder()
          + ": "
          + IoErrors.cause(e)
          + ".";
    }
  }

  @Override
  public void warn(String fault) {
    diagnostics.warn(fault);
  }

  /** May be called on any thread. */
  public void onDeleted(String message) {
    diagnostics.note(message);
    deletionsUntold.incrementAndGet();
  }

  @Override
  public @Nullable String attend() {
    if (!recorder.isRecording() && !toldOfStop) {
      toldOfStop = true;
      return "Recording has stopped for want of room. Play goes on.";
    }
    int deleted = deletionsUntold.getAndSet(0);
    return deleted == 0
        ? null
        : "Deleted "
            + NumberText.count(deleted, "old recording")
            + " to keep within recording-space.";
  }

  @Override
  public boolean isStopping() {
    return stopping.getAsBoolean();
  }

  @Override
  public @Nullable JobProgress progress() {
    return progress.get();
  }

  @Override
  public void onFrame(World world) {
    frameListener.accept(world);
  }
}
