package acrecall.client.play;

import acrecall.client.network.UdpSocket;
import acrecall.files.RecordingOutput;
import acrecall.recording.TemporaryFolder;
import acrecall.replay.Recorder;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.concurrent.CompletableFuture;

/**
 * Loads the classes of a session on another thread while the window opens. The journal, the core
 * and the network are a third of a start, and Chronicle cannot initialise once Ctrl-C has been
 * pressed.
 */
public final class SessionPreloader implements AutoCloseable {
  private final CompletableFuture<Void> done =
      CompletableFuture.runAsync(
          SessionPreloader::preload,
          task -> Thread.ofPlatform().name("preloader").daemon().start(task));

  private static void preload() {
    new UdpSocket().close();
    try (TemporaryFolder scratch = TemporaryFolder.create("preload")) {
      Recorder.start(
              scratch.path().resolve("journal"), RecordingOutput.liveHeader("preload"), _ -> {})
          .close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Waits for it. Its failure is ignored, since the session reports any that also affects it. */
  public void await() {
    done.exceptionally(_ -> null).join();
  }

  @Override
  public void close() {
    await();
  }
}
