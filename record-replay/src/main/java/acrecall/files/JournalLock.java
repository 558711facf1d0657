package acrecall.files;

import acrecall.journal.Journal;
import acrecall.recording.PrivateFiles;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Duration;
import java.time.Instant;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A locked file in the folder of a journal that is being written. The system drops the lock however
 * the process ends, so a file that is there and not locked marks a crash.
 */
public final class JournalLock implements AutoCloseable {
  private static final String FILE = "writer.lock";

  /** A writer locks its file at once, so one that is this old and unlocked has no writer. */
  private static final Duration LOCKED_WITHIN = Duration.ofSeconds(2);

  /**
   * POSIX drops a process's lock when it closes any channel to the file, so none is opened twice.
   */
  private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

  private final Path folder;
  private final Path file;
  private final FileChannel channel;

  private JournalLock(Path folder, Path file, FileChannel channel) {
    this.folder = folder;
    this.file = file;
    this.channel = channel;
  }

  /**
   * Claims a folder, which is created if need be. Throws {@link FileAlreadyExistsException} if it
   * has been claimed before, unless by a run that died before it began a journal.
   */
  public static JournalLock claim(Path folder) throws IOException {
    StagedOutput.parentOf(folder);
    deleteIfNeverBegun(folder);
    PrivateFiles.ensureFolder(folder);
    try {
      Path file = PrivateFiles.createFile(folder.resolve(FILE));
      JournalLock lock = lock(folder, file);
      if (lock != null) {
        return lock;
      }
      // The run that had the name has deleted its file, but not yet released the lock.
      Files.delete(file);
      var _ = folder.toFile().delete();
    } catch (NoSuchFileException _) {
      // The run that had the name has just removed the folder.
    } catch (FileAlreadyExistsException _) {
      // Another run has the name.
    }
    throw new FileAlreadyExistsException(folder.toString());
  }

  private static void deleteIfNeverBegun(Path folder) throws IOException {
    Path file = folder.resolve(FILE);
    try {
      if (!existsIn(folder)
          || Journal.isJournal(folder)
          || Files.getLastModifiedTime(file)
              .toInstant()
              .plus(LOCKED_WITHIN)
              .isAfter(Instant.now())) {
        return;
      }
      try (JournalLock abandoned = lock(folder, file)) {
        if (abandoned != null && !Journal.isJournal(folder)) {
          abandoned.deleteJournal();
        }
      }
    } catch (NoSuchFileException _) {
      // Its run has just ended.
    }
  }

  /** The lock of a journal whose writer has died, or else null. */
  public static @Nullable JournalLock takeOver(Path folder) throws IOException {
    try {
      // A writer takes its lock before it begins the journal.
      return Journal.isJournal(folder) ? lock(folder, folder.resolve(FILE)) : null;
    } catch (NoSuchFileException _) {
      return null;
    }
  }

  private static @Nullable JournalLock lock(Path folder, Path name) throws IOException {
    Path file = name.toRealPath();
    if (!HELD.add(file)) {
      return null;
    }
    FileChannel channel = null;
    boolean locked = false;
    try {
      Object before = keyOf(file);
      channel = FileChannel.open(file, StandardOpenOption.WRITE);
      // Its last holder may have deleted the file since it was opened.
      locked = channel.tryLock() != null && Objects.equals(before, keyOf(file));
      return locked ? new JournalLock(folder, file, channel) : null;
    } finally {
      if (!locked) {
        release(file, channel);
      }
    }
  }

  private static @Nullable Object keyOf(Path file) throws IOException {
    return Files.readAttributes(file, BasicFileAttributes.class).fileKey();
  }

  /** Whether a journal has a lock file, be its writer alive or dead. */
  public static boolean existsIn(Path folder) {
    return Files.exists(folder.resolve(FILE));
  }

  static boolean isHeld(Path folder) throws IOException {
    try (JournalLock abandoned = takeOver(folder)) {
      return abandoned == null && existsIn(folder);
    }
  }

  /** Whether a file belongs in a journal's folder. */
  public static boolean isJournalFile(Path file) {
    return Journal.isPart(file) || file.endsWith(FILE);
  }

  public Path folder() {
    return folder;
  }

  /** Deletes the journal and the lock. The folder stays if anything else has been put in it. */
  public void deleteJournal() throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      for (Path part : files.filter(Journal::isPart).toList()) {
        Files.delete(part);
      }
    }
    deleteLock();
    var _ = folder.toFile().delete();
  }

  /** Leaves a journal that no later start takes for a crash. */
  public void deleteLock() throws IOException {
    Files.deleteIfExists(file);
    close();
  }

  @Override
  public void close() throws IOException {
    if (channel.isOpen()) {
      release(file, channel);
    }
  }

  private static void release(Path file, @Nullable FileChannel channel) throws IOException {
    try {
      if (channel != null) {
        channel.close();
      }
    } finally {
      HELD.remove(file);
    }
  }
}
