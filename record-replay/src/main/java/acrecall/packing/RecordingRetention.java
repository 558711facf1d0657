package acrecall.packing;

import acrecall.codec.BadInputException;
import acrecall.files.JournalLock;
import acrecall.journal.Journal;
import acrecall.recording.JournalEntry;
import acrecall.recording.Recording;
import acrecall.replay.RecordingDetector;
import acrecall.replay.Recordings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Keeps the recordings of earlier sessions within the {@code recording-space} setting. */
public final class RecordingRetention {
  /** Nothing else is ever counted or deleted, so a recording that has been renamed is safe. */
  private static final String PLAY = "play-\\d{8}-\\d{6}(-\\d+)*";

  /** A journal grows every few seconds while it is written. */
  private static final long IDLE_MILLIS = 600_000;

  private final Path folder;

  /** Newest first. A session that is packed after this list was made is not in it. */
  private final List<Path> plays;

  public RecordingRetention(Path folder) {
    this.folder = folder;
    plays = named(PLAY + "\\.recall");
  }

  private List<Path> named(String pattern) {
    return Stream.of(Objects.requireNonNullElse(folder.toFile().list(), new String[0]))
        .filter(name -> name.matches(pattern))
        .sorted(Comparator.comparing((String name) -> name.replace(".recall", "")).reversed())
        .map(folder::resolve)
        .toList();
  }

  /** Newest first. */
  public List<Path> plays() {
    return plays;
  }

  /** The journals of sessions, some of which may be live. */
  public List<Path> journals() {
    // The first release named a journal without an ending, and gave it no lock.
    for (Path old : named(PLAY)) {
      if (Journal.isJournal(old)
          && System.currentTimeMillis() - Journal.queueFile(old).toFile().lastModified()
              > IDLE_MILLIS) {
        try (JournalLock _ = JournalLock.claim(old)) {
          // With a lock that nobody holds, it is packed like any journal that a crash left.
        } catch (IOException _) {
          // It has one already, or stays as it is.
        }
      }
    }
    return named(PLAY + "(\\.recall\\.journal)?");
  }

  /**
   * Deletes the oldest recordings that do not fit, apart from those with a mark, and reports each.
   */
  public void deleteOldest(long budgetBytes, Consumer<String> tell) {
    long used = 0;
    for (Path play : plays) {
      used += play.toFile().length();
      if (used > budgetBytes && !mayHaveMark(play) && play.toFile().delete()) {
        tell.accept(
            "Deleted "
                + play
                + ", to keep within recording-space = "
                + (budgetBytes >> 20)
                + " MiB.");
      }
    }
  }

  /** Also true of a recording that cannot be read to its end, such as one from a later release. */
  private static boolean mayHaveMark(Path play) {
    try {
      if (!RecordingDetector.isRecording(play)) {
        return !Files.isRegularFile(play);
      }
      try (Recording recording = Recordings.open(play)) {
        return Stream.generate(recording::next)
                .takeWhile(Objects::nonNull)
                .anyMatch(JournalEntry.Mark.class::isInstance)
            || recording.hasUnreadRest();
      }
    } catch (IOException | BadInputException _) {
      return true;
    }
  }
}
