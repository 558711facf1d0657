package acrecall.packing;

import acrecall.codec.BadInputException;
import acrecall.files.JournalLock;
import acrecall.files.RecordingOutput;
import acrecall.journal.Journal;
import acrecall.recording.EntryWriter;
import acrecall.recording.IdentifiedContent;
import acrecall.recording.JournalEntry;
import acrecall.recording.Recording;
import acrecall.recording.RecordingHeader;
import acrecall.replay.Recorder;
import acrecall.replay.Recordings;
import acrecall.text.Diagnostics;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Set;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The recording of one live client. It is written as a journal beside its target, and takes the
 * target's name once it has been packed. A new journal that the user asked for is written in place.
 */
public final class LiveRecording {
  private final Path target;
  private final boolean replaces;
  private final CrashRecovery recovery;
  private final Diagnostics diagnostics;
  private @Nullable JournalLock lock;
  private IOException failure = new IOException("it has ended");
  private @Nullable Recorder recorder;
  private @Nullable Path result;

  private LiveRecording(
      Path target, boolean replaces, CrashRecovery recovery, Diagnostics diagnostics) {
    this.target = target;
    this.replaces = replaces;
    this.recovery = recovery;
    this.diagnostics = diagnostics;
  }

  /** Throws {@link FileAlreadyExistsException} if the name is taken. */
  static LiveRecording claim(
      Path target, boolean replaces, CrashRecovery recovery, Diagnostics diagnostics)
      throws IOException {
    boolean inPlace =
        Recordings.formFor(target) == Recording.Form.JOURNAL
            && (!Files.exists(target) || (Files.isDirectory(target) && !Journal.isJournal(target)));
    Path folder = inPlace ? target : JournalPacker.journalFor(target);
    if (Journal.isJournal(folder)) {
      throw new FileAlreadyExistsException(folder.toString());
    }
    JournalLock lock = JournalLock.claim(folder);
    // A run that is ending makes its file before it gives up its lock, so one of the two is seen.
    if (Journal.isJournal(folder)
        || (!inPlace && !replaces && Files.exists(target, LinkOption.NOFOLLOW_LINKS))) {
      lock.deleteLock();
      var _ = folder.toFile().delete();
      throw new FileAlreadyExistsException(target.toString());
    }
    var recording = new LiveRecording(target, replaces, recovery, diagnostics);
    recording.lock = lock;
    return recording;
  }

  /** For a run that goes on although nothing can be written. */
  static LiveRecording failed(
      Path target, IOException failure, CrashRecovery recovery, Diagnostics diagnostics) {
    var recording = new LiveRecording(target, false, recovery, diagnostics);
    recording.failure = failure;
    return recording;
  }

  /**
   * If the journal cannot be begun, as on a full disk, that is told and the recorder records
   * nothing.
   */
  public Recorder start(RecordingHeader plain, IdentifiedContent content) {
    RecordingHeader header = plain.using(content);
    recorder =
        new Recorder(
            header, content, open(header), RecordingOutput.stopWarning(target, diagnostics));
    return recorder;
  }

  private EntryWriter open(RecordingHeader header) {
    if (lock != null) {
      try {
        EntryWriter writer = Journal.create(lock.folder(), header);
        result = lock.folder();
        if (!result.equals(target)) {
          recovery.register(result);
        }
        return writer;
      } catch (IOException e) {
        failure = e;
      }
    }
    return new FailedWriter(failure);
  }

  private record FailedWriter(IOException failure) implements EntryWriter {
    @Override
    public void append(JournalEntry entry) throws IOException {
      throw failure;
    }

    @Override
    public void finish(@Nullable String damage) {}

    @Override
    public void close() {}
  }

  /** Where the recording is now, or null if nothing was recorded. */
  public @Nullable Path path() {
    return result;
  }

  /** Has the journal deleted at the end, and not packed. */
  void discard() {
    if (result != null) {
      recovery.unregister(result);
      result = null;
    }
  }

  /** Packs the journal. If that fails it stays, and the next start tries again. */
  void finish(JournalPacker packer, DoubleConsumer progress) {
    if (recorder != null) {
      recorder.close();
    }
    JournalLock held = lock;
    lock = null;
    if (held == null) {
      return;
    }
    try (held) {
      if (result == null) {
        held.deleteJournal();
      } else if (held.folder().equals(target)) {
        held.deleteLock();
      } else {
        result =
            replaces
                ? packer.replace(held, target, progress)
                : packer.pack(held, Set.of(), progress);
        recovery.unregister(held.folder());
      }
    } catch (IOException | BadInputException | LinkageError e) {
      diagnostics.warn(JournalPacker.describeFailure(held.folder(), e));
    }
  }
}
