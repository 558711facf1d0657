package acrecall.seek;

import acrecall.fields.FieldPattern;
import acrecall.fields.FieldWatch;
import acrecall.recording.JournalEntry;
import acrecall.replay.Moment;
import acrecall.replay.Replayer;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Finds when a field last changed. It goes back a snapshot at a time, and replays each interval.
 */
public final class LastChangeSearch {
  private LastChangeSearch() {}

  /**
   * Returns the latest tick before the given one at which the field shows a change, or null if
   * there is none or the search is cancelled.
   *
   * @param playback a replay that has not begun
   * @param path the field's whole path
   */
  public static @Nullable Long find(
      ReplayRunner playback, String path, long before, BooleanSupplier cancelled) {
    Seeker seeker = playback.seeker();
    Replayer replayer = playback.replayer();
    List<FieldPattern> patterns = List.of(FieldPattern.parse(path));
    Long found = null;
    for (long end = before - 1; end > 0 && found == null; ) {
      long start = (end - 1) / Seeker.TICKS_APART * Seeker.TICKS_APART;
      seeker.approach(new Moment.AtTick(start));
      do {
        if (cancelled.getAsBoolean()) {
          return null;
        }
        seeker.playTo(new Moment.AtTick(Math.min(start, replayer.tick() + Seeker.TICKS_APART)));
      } while (replayer.tick() < start && !replayer.hasEnded());

      FieldWatch watch = new FieldWatch(patterns, replayer.sim());
      Moment until = new Moment.AtTick(end);
      for (JournalEntry entry = replayer.step(until); entry != null; entry = replayer.step(until)) {
        if (entry instanceof JournalEntry.Happened
            && watch.changes().stream().anyMatch(change -> change.path().equals(path))) {
          found = replayer.tick() + (entry.isTick() ? 0 : 1);
        }
      }
      end = start;
    }
    return found;
  }
}
