package acrecall.assets;

import acrecall.content.DeferredBakedSource;
import acrecall.content.pack.BakedPack;
import acrecall.content.records.Dats;
import acrecall.recording.GameData;
import acrecall.recording.ShutdownAction;
import acrecall.text.Diagnostics;
import acrecall.text.JobProgress;
import acrecall.text.Progress;
import java.nio.file.Path;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CountDownLatch;
import org.jspecify.annotations.Nullable;

/**
 * Opens data files on a thread of its own, for a window that must stay responsive. The files can be
 * used as soon as their identity is known, and are read directly while their pack is baked. Closing
 * this, or Ctrl-C, abandons the bake and removes its partial file.
 */
public final class GameDataLoader implements AutoCloseable {
  private final Dats dats;
  private final Diagnostics diagnostics;
  private final CompletableFuture<GameData> data = new CompletableFuture<>();
  private final CompletableFuture<Void> stopped = new CompletableFuture<>();
  private final CountDownLatch mayBake = new CountDownLatch(1);
  private final Thread thread;
  private final ShutdownAction cancel;
  private volatile @Nullable JobProgress progress;

  /**
   * Throws at once for a folder that holds no data files.
   *
   * @param cacheRoot as {@link PackCache} takes it
   * @param diagnostics is warned from the loader's thread, and is given no progress
   */
  public GameDataLoader(Path folder, Path cacheRoot, Diagnostics diagnostics) {
    this.diagnostics = diagnostics;
    dats = Dats.open(folder);
    dats.faults().forEach(diagnostics::warn);
    PackCache cache = new PackCache(cacheRoot, new Reporter());
    thread = Thread.ofPlatform().name("content-loader").daemon().start(() -> load(cache));
    cancel =
        new ShutdownAction(
            () -> {
              thread.interrupt();
              stopped.join();
            });
  }

  /** Publishes the cache's progress, and ends its job at the first step after an interrupt. */
  private final class Reporter implements Diagnostics {
    @Override
    public void warn(String message) {
      // An interrupt closes the pack's file, which is no fault of the cache folder.
      if (!Thread.currentThread().isInterrupted()) {
        diagnostics.warn(message);
      }
    }

    @Override
    public Progress progress(String label) {
      progress = new JobProgress(label, 0);
      return fraction -> {
        if (Thread.currentThread().isInterrupted()) {
          throw new CancellationException();
        }
        progress = new JobProgress(label, fraction);
      };
    }
  }

  private void load(PackCache cache) {
    try {
      String identity = cache.identity(dats);
      DeferredBakedSource source = new DeferredBakedSource();
      BakedPack pack = cache.sound(dats, identity, false);
      if (pack != null) {
        source.supply(pack);
      }
      data.complete(cache.gameData(dats, identity, source));
      if (pack == null) {
        mayBake.await();
        source.supply(cache.bakeAndOpen(dats, identity, WorkerPool.spareCores()));
      }
    } catch (CancellationException | InterruptedException e) {
      data.cancel(false);
    } catch (RuntimeException | Error e) {
      if (!data.completeExceptionally(e)) {
        diagnostics.warn("The bake failed (" + e + "), so the data files are read directly.");
      }
    } finally {
      progress = null;
      stopped.complete(null);
    }
  }

  /** The files, once they can be used; null before. They stay open until this is closed. */
  public @Nullable GameData poll() {
    try {
      return data.isCancelled() ? null : data.getNow(null);
    } catch (CompletionException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
  }

  /** A bake waits for this, so that it takes no time from what must be shown first. */
  public void allowBake() {
    mayBake.countDown();
  }

  /** What is under way; null if nothing is. */
  public @Nullable JobProgress progress() {
    return progress;
  }

  /** Whether all its work has ended, in whatever way. */
  public boolean isDone() {
    return stopped.isDone();
  }

  @Override
  public void close() {
    cancel.doNow();
    if (data.isCompletedExceptionally()) {
      dats.close();
    } else {
      data.join().close();
    }
  }
}
