package acrecall.bisect;

import acrecall.codec.BadInputException;
import acrecall.recording.IoErrors;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Runs child processes, and can stop the running ones together with their descendants. */
public final class ProcessRunner {
  private static final long PATIENCE_MINUTES = 30;
  private static final String WARNING = "warning: ";
  private static final Pattern CRASH =
      Pattern.compile(
          "(?m)^(?:recall: This is a fault in recall: |Exception in thread \"main\" )(.*?)(?:\\. Please report it.*)?$");

  /** A shell's statuses for SIGABRT and SIGSEGV, which end a JVM whose native code has failed. */
  private static final List<Integer> FATAL_SIGNALS = List.of(134, 139);

  /** How a program ended, and the files that hold what it wrote. */
  public record Ending(int status, Path out, Path err) {
    String text() throws IOException {
      return read(out).strip();
    }

    public String complaint() throws IOException {
      return read(err).strip().lines().reduce("it said nothing", (_, next) -> next);
    }

    List<String> warnings() throws IOException {
      return read(err)
          .lines()
          .filter(line -> line.startsWith(WARNING))
          .map(line -> line.substring(WARNING.length()))
          .toList();
    }

    /** What a {@code recall} said of the exception that ended it; null if none did. */
    @Nullable String crash() throws IOException {
      if (status == 0) {
        return null;
      }
      Matcher report = CRASH.matcher(read(err));
      if (report.find()) {
        return report.group(1);
      }
      return FATAL_SIGNALS.contains(status) ? "the process ended with status " + status : null;
    }

    private static String read(Path file) throws IOException {
      return new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
    }
  }

  /** A program that has been started. */
  record Running(Process process, Path out, Path err) {
    Ending await() throws IOException {
      try {
        if (!process.waitFor(PATIENCE_MINUTES, TimeUnit.MINUTES)) {
          kill();
        }
        return new Ending(process.waitFor(), out, err);
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        throw new IOException("interrupted", e);
      }
    }

    void kill() {
      List<ProcessHandle> started = process.descendants().toList();
      process.destroyForcibly();
      started.forEach(ProcessHandle::destroyForcibly);
      process.onExit().join();
    }
  }

  /** What each program's environment gets besides this one's. */
  final Map<String, String> environment = new HashMap<>();

  private final Path scratch;
  private final List<Running> running = new ArrayList<>();
  private boolean stopped;
  private int runs;

  ProcessRunner(Path scratch) {
    this.scratch = scratch;
  }

  Ending run(Path folder, List<String> command) throws IOException {
    return start(folder, command, false).await();
  }

  /** With {@code piped}, the caller reads the process's output, and its file stays empty. */
  synchronized Running start(Path folder, List<String> command, boolean piped) throws IOException {
    if (stopped) {
      throw new BadInputException("Interrupted. The repository is as it was.");
    }
    Path out = Files.createFile(scratch.resolve(++runs + ".out"));
    Path err = scratch.resolve(runs + ".err");
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectOutput(piped ? Redirect.PIPE : Redirect.to(out.toFile()))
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
    builder.environment().putAll(environment);
    Running program = new Running(launch(builder), out, err);
    running.removeIf(old -> !old.process().isAlive());
    running.add(program);
    program.process().getOutputStream().close();
    return program;
  }

  private static Process launch(ProcessBuilder builder) {
    try {
      return builder.start();
    } catch (IOException e) {
      throw new BadInputException(
          builder.command().getFirst()
              + " cannot be run: "
              + IoErrors.cause(e)
              + ". Check that it is installed.",
          e);
    }
  }

  synchronized void stop() {
    stopped = true;
    running.forEach(Running::kill);
  }
}
