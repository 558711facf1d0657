package acrecall.client.play;

import acrecall.sim.event.Event;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Updates a session on a thread of its own whenever the game loop has not done so for a tick. At 30
 * frames a second or more it does nothing.
 */
final class BackgroundTicker implements AutoCloseable {
  private static final long TICK_NANOS = 1_000_000_000L / Event.TICKS_PER_SECOND;

  private final Object sessionLock;
  private final Runnable update;
  private volatile long lastUpdateNanos = System.nanoTime();
  private volatile boolean closed;
  private @Nullable Throwable failure;

  /** The update is only ever run with the lock held. */
  BackgroundTicker(Object sessionLock, Runnable update) {
    this.sessionLock = sessionLock;
    this.update = update;
  }

  void start() {
    Thread.ofPlatform().name("background-ticker").daemon().start(this::run);
  }

  /** Updates the session on the calling thread, or throws what the background thread caught. */
  void update() {
    synchronized (sessionLock) {
      throwFailure();
      update.run();
      lastUpdateNanos = System.nanoTime();
    }
  }

  private void run() {
    while (!closed) {
      long waitNanos = lastUpdateNanos + TICK_NANOS - System.nanoTime();
      if (waitNanos > 0) {
        LockSupport.parkNanos(waitNanos);
      } else {
        updateInBackground();
      }
    }
  }

  private void updateInBackground() {
    synchronized (sessionLock) {
      try {
        if (!closed) {
          update();
        }
      } catch (RuntimeException | Error e) {
        failure = e;
        closed = true;
      }
    }
  }

  private void throwFailure() {
    Throwable caught = failure;
    failure = null;
    if (caught instanceof RuntimeException unchecked) {
      throw unchecked;
    } else if (caught instanceof Error error) {
      throw error;
    }
  }

  /** After this the background thread no longer touches the session. */
  @Override
  public void close() {
    synchronized (sessionLock) {
      closed = true;
      throwFailure();
    }
  }
}
