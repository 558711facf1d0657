package acrecall.viewer;

import acrecall.replay.Moment;
import acrecall.replay.Replayer;
import acrecall.seek.Seeker;
import acrecall.sim.event.Event;
import java.util.Arrays;

/**
 * Plays, pauses, steps and seeks. A far seek is done a slice at a time, so that the window stays
 * responsive.
 */
final class PlaybackControl {
  private static final double[] SPEEDS = {0.1, 0.25, 0.5, 1, 2, 4, 10, 30, 100};
  private static final double FASTEST_AUDIBLE_SPEED = 2;
  private static final long SLICE_NANOS = 150_000_000;

  private final Replayer replayer;
  private final Seeker seeker;
  private final Timeline timeline;
  private int gear = Arrays.binarySearch(SPEEDS, 1);
  private boolean playing;
  private boolean audible;

  /** In ticks. The replay stands at the next whole one, and the frame is drawn on the way there. */
  private double position;

  PlaybackControl(Replayer replayer, Seeker seeker, Timeline timeline) {
    this.replayer = replayer;
    this.seeker = seeker;
    this.timeline = timeline;
  }

  boolean isPlaying() {
    return playing;
  }

  /** Whether the entries now being played are to be heard, as those of a seek are not. */
  boolean isAudible() {
    return audible;
  }

  double speed() {
    return SPEEDS[gear];
  }

  /** The tick that it is at, or is on its way to. */
  long tick() {
    return (long) Math.ceil(position);
  }

  float fraction() {
    return isSeeking() ? 1 : (float) (1 - (tick() - position));
  }

  boolean isSeeking() {
    return replayer.tick() != tick();
  }

  /** While a recording grows, the events after its last tick may not be there yet. */
  long lastTick() {
    return Math.max(0, timeline.lastTick() - (timeline.isWhole() ? 0 : 1));
  }

  void play(boolean on) {
    position = on && timeline.isWhole() && tick() >= lastTick() ? 0 : tick();
    playing = on;
  }

  void shift(int gears) {
    gear = Math.clamp(gear + gears, 0, SPEEDS.length - 1);
  }

  void goTo(long tick) {
    position = Math.clamp(tick, 0, Math.max(lastTick(), replayer.tick()));
  }

  void step(int ticks) {
    playing = false;
    goTo(tick() + ticks);
  }

  /**
   * Lets real time pass. Where the replay cannot keep up with the speed, it plays as fast as it
   * can.
   */
  void pass(double seconds) {
    boolean wasSeeking = isSeeking();
    audible = playing && !wasSeeking && speed() <= FASTEST_AUDIBLE_SPEED;
    if (playing && !wasSeeking) {
      position =
          Math.max(
              position,
              Math.min((double) lastTick(), position + seconds * speed() * Event.TICKS_PER_SECOND));
      playing = !timeline.isWhole() || position < lastTick();
    }
    if (!isSeeking()) {
      return;
    }
    if (!audible) {
      // A snapshot skips the sounds on the way to it.
      seeker.approach(new Moment.AtTick(tick()));
    }
    long deadline = System.nanoTime() + SLICE_NANOS;
    do {
      seeker.playTo(new Moment.AtTick(Math.min(tick(), replayer.tick() + Event.TICKS_PER_SECOND)));
    } while (isSeeking() && !replayer.hasEnded() && System.nanoTime() - deadline < 0);
    if (isSeeking() && (replayer.hasEnded() || !wasSeeking)) {
      position = replayer.tick();
    }
  }
}
