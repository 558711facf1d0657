package acrecall.bench;

import static java.util.Objects.requireNonNull;

import acrecall.codec.BadInputException;
import acrecall.recording.TemporaryFolder;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;

/** Times {@code recall info} on a small capture through the launcher, with its start-up cache. */
final class StartSpeed {
  private static final int ROUNDS = 15;

  private StartSpeed() {}

  /** The empty Java program. */
  static final class Empty {
    private Empty() {}

    public static void main(String[] arguments) {}
  }

  static double overEmptyProgram(Benchmark.Inputs inputs) throws IOException {
    Path capture = inputs.capture().resolveSibling("ace-login.pcap");
    String launcher = System.getProperty("recall.launcher", "");
    if (!Files.exists(capture) || launcher.isEmpty()) {
      throw new Benchmark.Unmeasurable(
          "it takes " + capture + ", and the launcher for Linux or macOS");
    }
    try (TemporaryFolder scratch = TemporaryFolder.create("start")) {
      // By itself in a folder, so that it pays for none of our jars.
      String file = Empty.class.getName().replace('.', '/') + ".class";
      Path copy = scratch.path().resolve(file);
      Files.createDirectories(copy.getParent());
      try (InputStream bytes = requireNonNull(Empty.class.getResourceAsStream("/" + file))) {
        Files.copy(bytes, copy);
      }
      ProcessBuilder empty =
          new ProcessBuilder(
              Path.of(System.getProperty("java.home"), "bin", "java").toString(),
              "-cp",
              scratch.path().toString(),
              Empty.class.getName());
      ProcessBuilder info = new ProcessBuilder(launcher, "info", capture.toString());
      info.environment().put("RECALL_AOT", "1");
      info.environment().remove("RECALL_JAVA_OPTS");
      double[][] nanos = new double[2][ROUNDS];
      for (int round = 0; round < ROUNDS; round++) {
        nanos[0][round] = nanosOf(empty);
        nanos[1][round] = nanosOf(info);
      }
      Stream.of(nanos).forEach(Arrays::sort);
      return nanos[1][ROUNDS / 2] / nanos[0][ROUNDS / 2];
    }
  }

  private static long nanosOf(ProcessBuilder program) throws IOException {
    long start = System.nanoTime();
    Process process = program.redirectErrorStream(true).start();
    String said = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    if (process.onExit().join().exitValue() != 0) {
      throw new BadInputException(said.strip());
    }
    return System.nanoTime() - start;
  }
}
