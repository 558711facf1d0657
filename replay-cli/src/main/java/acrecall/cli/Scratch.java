package acrecall.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A temporary folder, which closing or Ctrl-C removes. */
public final class Scratch implements AutoCloseable {
  private final Path path;
  private final Tidying tidying;
  private volatile Runnable first = () -> {};

  private Scratch(Path path) {
    this.path = path;
    tidying = new Tidying(this::discard);
  }

  public static Scratch create(String purpose) throws IOException {
    return new Scratch(Files.createTempDirectory("recall-" + purpose + "-"));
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
    tidying.doNow();
  }

  private synchronized void discard() {
    first.run();
    try {
      StagedOutput.delete(path);
    } catch (IOException _) {
      // The system clears its temporary folder in time.
    }
  }
}
