package acrecall.recording;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.stream.Stream;

/** A temporary folder, which closing or Ctrl-C removes. */
public final class TemporaryFolder implements AutoCloseable {
  private final Path path;
  private final ShutdownAction shutdownAction;
  private volatile Runnable first = () -> {};

  private TemporaryFolder(Path path) {
    this.path = path;
    shutdownAction = new ShutdownAction(this::discard);
  }

  public static TemporaryFolder create(String purpose) throws IOException {
    return new TemporaryFolder(Files.createTempDirectory("recall-" + purpose + "-"));
  }

  public Path path() {
    return path;
  }

  /** What must stop before the folder can go. */
  public void beforeRemoval(Runnable stop) {
    first = stop;
  }

  @Override
  public void close() {
    shutdownAction.doNow();
  }

  private synchronized void discard() {
    first.run();
    try {
      deleteTree(path);
    } catch (IOException _) {
      // The system clears its temporary folder in time.
    }
  }

  /** Deletes a file or a folder with all that it holds, and follows no link. */
  public static void deleteTree(Path path) throws IOException {
    if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
      try (Stream<Path> files = Files.list(path)) {
        for (Path child : files.toList()) {
          deleteTree(child);
        }
      }
    }
    Files.deleteIfExists(path);
  }
}
