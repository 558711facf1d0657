package acrecall.replay;

import acrecall.codec.BadInputException;
import acrecall.recording.JournalEntry;
import acrecall.recording.Recording;
import acrecall.recording.RecordingOrigin;
import acrecall.replay.Moment.*;

/** Locates a {@link Moment} in a recording. */
final class MomentLocator {
  private MomentLocator() {}

  /** Whether a moment has come before an event, with so many ticks played. */
  static boolean precedes(Moment moment, JournalEntry.Happened next, long ticks) {
    return switch (moment) {
      case End _ -> false;
      case AtTick at -> ticks >= at.tick();
      case AtTime at -> next.event().micros() > at.micros();
      case AtRecord at -> next.record() > at.record();
    };
  }

  /** Refuses a moment that names a record which the recording does not have. */
  static void requireRecordOf(Moment moment, Recording recording) {
    if (!(moment instanceof AtRecord at)) {
      return;
    }
    if (!(recording.header().origin() instanceof RecordingOrigin.Captured capture)) {
      throw new BadInputException(
          recording.name()
              + ": is of a live run, so it has no "
              + at
              + ". Name a time or a tick, such as 90s or tick:2700.");
    }
    if (capture.records() > 0 && at.record() > capture.records()) {
      throw new BadInputException(
          recording.name()
              + ": has no "
              + at
              + ". Its whole records are 1 to "
              + capture.records()
              + ".");
    }
  }

  /** Refuses a moment that lies past a recording's last event. */
  static void requireWithin(
      Moment moment, Recording recording, JournalEntry.Happened last, long ticks) {
    boolean beyond =
        switch (moment) {
          case End _ -> false;
          case AtTick at -> at.tick() > ticks;
          case AtTime at -> at.micros() > last.event().micros();
          case AtRecord at -> at.record() > last.record();
        };
    if (beyond) {
      throw new BadInputException(
          recording.name()
              + ": has no "
              + moment
              + ". It ends at "
              + new AtTime(last.event().micros())
              + ", tick:"
              + ticks
              + "; name a moment up to that, or end."
              + recording.damage().map(damage -> " " + damage).orElse(""));
    }
  }
}
