package acrecall.cli.compare;

import acrecall.codec.BadInputException;
import acrecall.recording.FileTrouble;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Runs other programs one at a time, and can stop the one that is running with all that it started.
 */
final class Program {
  private static final long PATIENCE_MINUTES = 30;

  /** How a program ended, and the files that hold what it wrote. */
  record Ending(int status, Path out, Path err) {
    String text() throws IOException {
      return read(out).strip();
    }

    String complaint() throws IOException {
      return read(err).strip().lines().reduce("it said nothing", (_, next) -> next);
    }

    private static String read(Path file) throws IOException {
      return new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
    }
  }

  private final Path scratch;
  private @Nullable Process running;
  private boolean stopped;
  private int runs;

  Program(Path scratch) {
    this.scratch = scratch;
  }

  Ending run(Path folder, List<String> command) throws IOException {
    Path out = scratch.resolve(++runs + ".out");
    Path err = scratch.resolve(runs + ".err");
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectOutput(out.toFile())
            .redirectError(err.toFile());
    // Within a hook or a rebase these would point git back at the user's repository.
    builder
        .environment()
        .keySet()
        .removeIf(
            name ->
                name.matches(
                    "GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|OBJECT_DIRECTORY|NAMESPACE|PREFIX)"));
    builder.environment().put("LANGUAGE", "C");
    Process process = start(builder);
    try {
      process.getOutputStream().close();
      if (!process.waitFor(PATIENCE_MINUTES, TimeUnit.MINUTES)) {
        kill(process);
      }
      return new Ending(process.waitFor(), out, err);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IOException("interrupted", e);
    }
  }

  private synchronized Process start(ProcessBuilder builder) throws IOException {
    if (stopped) {
      throw new BadInputException("Interrupted. The repository is as it was.");
    }
    try {
      running = builder.start();
      return running;
    } catch (IOException e) {
      throw new BadInputException(
          builder.command().getFirst()
              + " cannot be run: "
              + FileTrouble.cause(e)
              + ". Check that it is installed.",
          e);
    }
  }

  synchronized void stop() {
    stopped = true;
    if (running != null) {
      kill(running);
    }
  }

  private static void kill(Process process) {
    List<ProcessHandle> started = process.descendants().toList();
    process.destroyForcibly();
    started.forEach(ProcessHandle::destroyForcibly);
    process.onExit().join();
  }
}
