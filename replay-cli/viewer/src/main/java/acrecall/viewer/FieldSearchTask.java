package acrecall.viewer;

import acrecall.replay.Moment;
import acrecall.seek.LastChangeSearch;
import acrecall.seek.ReplayRunner;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** Runs a {@link LastChangeSearch} on another thread. */
final class FieldSearchTask {
  private final String path;
  private final AtomicBoolean cancelled = new AtomicBoolean();
  private final Future<@Nullable Long> result;

  FieldSearchTask(ReplayRunner playback, String path, long before, ExecutorService threads) {
    this.path = path;
    result =
        threads.<@Nullable Long>submit(
            () -> {
              try (ReplayRunner fork = playback.fork()) {
                return LastChangeSearch.find(fork, path, before, cancelled::get);
              }
            });
  }

  /** By a flag, since an interrupt would close any file channel that the thread is reading. */
  void cancel() {
    cancelled.set(true);
  }

  boolean isDone() {
    return result.isDone();
  }

  /** Once it is done: seeks to the change if there is one, and returns a line of status. */
  String finish(PlaybackControl playbackControl) {
    if (result.state() == Future.State.FAILED) {
      return "The search failed: " + result.exceptionNow().getMessage();
    }
    Long tick = result.resultNow();
    if (tick == null) {
      return "There is no earlier change of " + path;
    }
    playbackControl.goTo(tick);
    return "Changed at " + new Moment.AtTick(tick) + ": " + path;
  }
}
