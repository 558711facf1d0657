package acrecall.packing;

import acrecall.recording.JournalEntry;
import acrecall.recording.Recording;
import acrecall.replay.Recordings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A session's length and its marks, in microseconds from its start. */
public record PlaySummary(Path file, long micros, List<Long> marks) {
  /** It reads the whole recording, as far as that is undamaged. */
  public static PlaySummary of(Path file) {
    long micros = 0;
    List<Long> marks = new ArrayList<>();
    try (Recording recording = Recordings.open(file)) {
      for (JournalEntry entry = recording.next(); entry != null; entry = recording.next()) {
        if (entry instanceof JournalEntry.Mark mark) {
          marks.add(mark.micros());
        } else if (entry instanceof JournalEntry.Happened happened) {
          micros = happened.event().micros();
        }
      }
    }
    return new PlaySummary(file, micros, List.copyOf(marks));
  }
}
