package acrecall.capture;

/**
 * Turns a capture's times into a recording's, which start at 0, never run backwards, and have no
 * gap that would take long to tick through.
 */
final class CaptureClock {
  /** A server drops a client that has been silent for this long. */
  private static final long LONGEST_GAP_MICROS = 60_000_000;

  private static final long CLOSED_GAP_MICROS = 1_000_000;

  /** Up to this far back, frames are merely out of order; further, the clock has been set. */
  private static final long JITTER_MICROS = 1_000_000;

  private final long startEpochMicros;
  private long shift;
  private long now;

  CaptureClock(long startEpochMicros) {
    this.startEpochMicros = startEpochMicros;
  }

  /** The recording's time for the next datagram. */
  long advanceTo(long epochMicros) {
    long step = epochMicros - startEpochMicros - shift - now;
    long taken = step > LONGEST_GAP_MICROS ? CLOSED_GAP_MICROS : Math.max(0, step);
    if (step > LONGEST_GAP_MICROS || step < -JITTER_MICROS) {
      shift += step - taken;
    }
    now += taken;
    return now;
  }

  /** What to add to the present time to get a capture's time since the start. */
  long offsetTo(long epochMicros) {
    return epochMicros - startEpochMicros - now;
  }
}
