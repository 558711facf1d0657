package acrecall.files;

import static java.util.Objects.requireNonNull;

import acrecall.codec.BadInputException;
import acrecall.recording.IoErrors;
import acrecall.recording.PrivateFiles;
import acrecall.recording.ShutdownAction;
import acrecall.recording.TemporaryFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A file, or a set of files in a folder, that appears only once it is whole. It is written under a
 * hidden name, and {@link #commit} renames it. Closing without that, or Ctrl-C, removes it. {@link
 * OverwriteCheck} says what it may replace.
 */
public final class StagedOutput implements AutoCloseable {
  private static final Pattern HIDDEN = Pattern.compile("\\.recall-[-0-9a-f]{36}\\.part");

  private final Path target;
  private final Path staged;
  private final OverwriteCheck check;
  private final Predicate<Path> ours;
  private final ShutdownAction cleanup;

  private StagedOutput(Path target, Path staged, OverwriteCheck check, Predicate<Path> ours) {
    this.target = target;
    this.staged = staged;
    this.check = check;
    this.ours = ours;
    cleanup = new ShutdownAction(this::discard);
  }

  /**
   * An empty file to fill, which only its owner can read. Not even {@code force} lets it replace a
   * folder, a recording or one of the inputs.
   */
  public static StagedOutput file(Path target, boolean force, Path... inputs) {
    return file(target, new OverwriteCheck(force, false, List.of(inputs)));
  }

  /** As {@link #file}, for a packed recording or a capture, which may replace another. */
  public static StagedOutput recordingFile(Path target, boolean force, Path... inputs) {
    return file(target, new OverwriteCheck(force, true, List.of(inputs)));
  }

  private static StagedOutput file(Path target, OverwriteCheck check) {
    if (Files.isDirectory(target)) {
      throw new BadInputException(target + ": is a folder. Name a file to write.");
    }
    try {
      if (Files.exists(target) && !Files.isRegularFile(target)) {
        // A pipe or a device, such as /dev/stdout, is written to and never replaced.
        return new StagedOutput(target, target, check, _ -> true);
      }
      check.require(target);
      Path place = Files.exists(target) ? target.toRealPath() : target;
      return new StagedOutput(
          place, PrivateFiles.createFile(hiddenIn(parentOf(place))), check, _ -> true);
    } catch (IOException e) {
      throw IoErrors.writing(target, e);
    }
  }

  /**
   * An empty folder to fill. Its files join whatever else the target holds.
   *
   * @param ours tells the files that this command writes, which alone {@code force} replaces
   */
  public static StagedOutput folder(
      Path target, boolean force, Predicate<Path> ours, Path... inputs) {
    return folder(target, new OverwriteCheck(force, false, List.of(inputs)), ours);
  }

  /**
   * As {@link #folder}, for files among which is a recording. Only its owner can read a new folder.
   */
  public static StagedOutput recordingFolder(
      Path target, boolean force, Predicate<Path> ours, Path... inputs) {
    return folder(target, new OverwriteCheck(force, true, List.of(inputs)), ours);
  }

  private static StagedOutput folder(Path target, OverwriteCheck check, Predicate<Path> ours) {
    try {
      boolean exists = Files.isDirectory(target);
      if (exists) {
        check.requireNoInput(target);
        for (Path file : children(target).stream().filter(ours).toList()) {
          check.require(file);
        }
      } else {
        check.require(target);
      }
      Path hidden = hiddenIn(exists ? target : parentOf(target));
      return new StagedOutput(
          target,
          check.writesRecording()
              ? PrivateFiles.createFolder(hidden)
              : Files.createDirectory(hidden),
          check,
          ours);
    } catch (IOException e) {
      throw IoErrors.writing(target, e);
    }
  }

  /** For an output that needs a folder to itself. */
  public static void requireOnly(Path folder, Predicate<Path> ours) {
    try {
      for (Path file : Files.isDirectory(folder) ? children(folder) : List.<Path>of()) {
        if (!ours.test(file)) {
          throw new BadInputException(
              folder
                  + ": holds other files, such as "
                  + file.getFileName()
                  + ", so it is never replaced. Name a new folder.");
        }
      }
    } catch (IOException e) {
      throw IoErrors.writing(folder, e);
    }
  }

  /** Where to write. */
  public Path path() {
    return staged;
  }

  /** What has appeared at the target since the output was staged is checked as well. */
  public synchronized void commit() {
    if (staged.equals(target)) {
      return;
    }
    try {
      if (Files.isDirectory(staged) && Files.isDirectory(target)) {
        mergeIntoTarget();
      } else {
        check.require(target);
        replace(staged, target);
      }
    } catch (IOException e) {
      throw IoErrors.writing(target, e);
    }
  }

  private void mergeIntoTarget() throws IOException {
    List<Path> stale = new ArrayList<>();
    for (Path old : children(target)) {
      boolean rewritten = Files.exists(staged.resolve(old.getFileName()));
      if (ours.test(old)) {
        check.require(old);
        if (!rewritten) {
          stale.add(old);
        }
      } else if (rewritten) {
        throw new BadInputException(
            old
                + ": was not written by this command, so it is never replaced. Name another folder.");
      }
    }
    for (Path file : children(staged)) {
      replace(file, target.resolve(file.getFileName()));
    }
    for (Path old : stale) {
      TemporaryFolder.deleteTree(old);
    }
  }

  private void replace(Path file, Path place) throws IOException {
    boolean exists = Files.exists(place, LinkOption.NOFOLLOW_LINKS);
    Path old = hiddenIn(parentOf(place));
    if (Files.isDirectory(file)) {
      if (exists) {
        Files.move(place, old);
      }
    } else if (!check.force()) {
      // A rename replaces silently, so the name is claimed first.
      PrivateFiles.createFile(place);
    } else if (Files.exists(place)) {
      PrivateFiles.restrictToModeOf(place, file);
    }
    Files.move(file, place, StandardCopyOption.ATOMIC_MOVE);
    TemporaryFolder.deleteTree(old);
  }

  @Override
  public void close() {
    cleanup.doNow();
  }

  private synchronized void discard() {
    try {
      if (!staged.equals(target)) {
        TemporaryFolder.deleteTree(staged);
      }
    } catch (IOException _) {
      // What stays is hidden, and the error that led here matters more.
    }
  }

  /** Creates it if need be. */
  static Path parentOf(Path path) throws IOException {
    Path parent = requireNonNull(path.toAbsolutePath().getParent());
    return Files.isDirectory(parent) ? parent : Files.createDirectories(parent);
  }

  private static Path hiddenIn(Path folder) {
    return folder.resolve(".recall-" + UUID.randomUUID() + ".part");
  }

  /** Without the outputs that are being staged there. */
  private static List<Path> children(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files
          .filter(file -> !HIDDEN.matcher(String.valueOf(file.getFileName())).matches())
          .sorted()
          .toList();
    }
  }
}
