package acrecall.client.play;

import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Holds the frame rate to a cap. Each frame is due one period after the last was due, so a wait
 * that ends late shortens the next, and the rate is right on a coarse timer too.
 */
final class FrameLimiter implements AutoCloseable {
  /** Two periods of Windows' default timer. Time lost beyond this is not made up. */
  private static final long MAX_LAG_NANOS = 32_000_000;

  private long dueNanos;
  private @Nullable Thread timerResolutionThread;

  FrameLimiter(long nowNanos) {
    dueNanos = nowNanos;
  }

  /** Waits until the next frame is due. A cap of 0 is none. */
  void await(int framesASecond) {
    if (framesASecond > 0) {
      raiseTimerResolution();
      LockSupport.parkNanos(nextWaitNanos(framesASecond, System.nanoTime()));
    }
  }

  /** Call it once after each frame. It is 0 or less if the next frame is due already. */
  long nextWaitNanos(int framesASecond, long nowNanos) {
    long waitNanos = Math.max(dueNanos + 1_000_000_000L / framesASecond - nowNanos, -MAX_LAG_NANOS);
    dueNanos = nowNanos + waitNanos;
    return waitNanos;
  }

  /**
   * On Windows a park ends on a 15.6 ms timer, which would space the frames unevenly. HotSpot sets
   * that timer to 1 ms while any thread is in a long {@code Thread.sleep}.
   */
  private void raiseTimerResolution() {
    if (timerResolutionThread == null) {
      timerResolutionThread =
          Thread.ofPlatform()
              .name("timer-resolution")
              .daemon()
              .start(FrameLimiter::sleepUntilInterrupted);
    }
  }

  private static void sleepUntilInterrupted() {
    try {
      Thread.sleep(Long.MAX_VALUE);
    } catch (InterruptedException _) {
      // The limiter was closed.
    }
  }

  @Override
  public void close() {
    if (timerResolutionThread != null) {
      timerResolutionThread.interrupt();
    }
  }
}
