package acrecall.cli;

import static java.util.Objects.requireNonNull;

import acrecall.codec.BadInputException;
import acrecall.recording.FileTrouble;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * A file or folder that appears whole or not at all. It is written under a hidden name beside its
 * target, and {@link #commit} renames it. Closing without that, or Ctrl-C, removes it.
 */
public final class StagedOutput implements AutoCloseable {
  private final Path target;
  private final Path staged;
  private final Tidying tidying;

  private StagedOutput(Path target, Path staged) {
    this.target = target;
    this.staged = staged;
    tidying = new Tidying(this::discard);
  }

  /**
   * An empty file to fill. Not even {@code force} lets it replace a folder or one of the inputs.
   */
  public static StagedOutput file(Path target, boolean force, Path... inputs) {
    if (Files.isDirectory(target)) {
      throw new BadInputException(target + ": is a folder. Name a file to write.");
    }
    try {
      if (Files.exists(target) && !Files.isRegularFile(target)) {
        // A pipe or a device, such as /dev/stdout, is written to and never replaced.
        return new StagedOutput(target, target);
      }
      Path place = claim(target, force, inputs);
      return new StagedOutput(place, Files.createFile(hiddenBeside(place)));
    } catch (IOException e) {
      throw FileTrouble.writing(target, e);
    }
  }

  /**
   * An empty folder to fill.
   *
   * @param ours tells the files that this command writes; a folder that holds any other is never
   *     replaced
   */
  public static StagedOutput folder(
      Path target, boolean force, Predicate<Path> ours, Path... inputs) {
    try {
      List<Path> present = Files.isDirectory(target) ? children(target) : List.of();
      for (Path file : present) {
        if (!ours.test(file)) {
          throw new BadInputException(
              target
                  + ": holds other files, such as "
                  + file.getFileName()
                  + ", so it is never replaced. Name a new folder.");
        }
      }
      Path place = claim(target, force || (Files.isDirectory(target) && present.isEmpty()), inputs);
      return new StagedOutput(place, Files.createDirectory(hiddenBeside(place)));
    } catch (IOException e) {
      throw FileTrouble.writing(target, e);
    }
  }

  /** The name itself if nothing has it, and otherwise the first free one with a number added. */
  public static Path unusedName(String stem, String ending) {
    Path name = Path.of(stem + ending);
    for (int number = 2; Files.exists(name); number++) {
      name = Path.of(stem + "-" + number + ending);
    }
    return name;
  }

  /** Where to write. */
  public Path path() {
    return staged;
  }

  public synchronized void commit() {
    if (staged.equals(target)) {
      return;
    }
    try {
      Path old = hiddenBeside(target);
      if (Files.isDirectory(staged) && Files.exists(target)) {
        Files.move(target, old);
      }
      Files.move(staged, target, StandardCopyOption.ATOMIC_MOVE);
      delete(old);
    } catch (IOException e) {
      throw FileTrouble.writing(target, e);
    }
  }

  @Override
  public void close() {
    tidying.doNow();
  }

  private synchronized void discard() {
    try {
      if (!staged.equals(target)) {
        delete(staged);
      }
    } catch (IOException _) {
      // What stays is hidden, and the error that led here matters more.
    }
  }

  private static Path claim(Path target, boolean force, Path... inputs) throws IOException {
    Path absolute = target.toAbsolutePath();
    Path parent = requireNonNull(absolute.getParent());
    boolean exists = Files.exists(target);
    for (Path input : inputs) {
      if (Files.exists(input)
          && ((exists && Files.isSameFile(target, input))
              || (Files.exists(parent) && Files.isSameFile(parent, input)))) {
        throw new BadInputException(
            target + ": would change " + input + ", which is being read. Name another output.");
      }
    }
    if (!force && Files.exists(target, LinkOption.NOFOLLOW_LINKS)) {
      throw new BadInputException(
          target + ": already exists. Name another output, or pass --force to replace it.");
    }
    if (!Files.isDirectory(parent)) {
      Files.createDirectories(parent);
    }
    return exists ? target.toRealPath() : absolute;
  }

  private static Path hiddenBeside(Path target) {
    return target.resolveSibling(".recall-" + UUID.randomUUID() + ".part");
  }

  private static List<Path> children(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.sorted().toList();
    }
  }

  static void delete(Path path) throws IOException {
    if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
      for (Path child : children(path)) {
        delete(child);
      }
    }
    Files.deleteIfExists(path);
  }
}
