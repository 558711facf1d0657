package acrecall.bench;

import static java.util.Objects.requireNonNull;

import acrecall.assets.PackCache;
import acrecall.bench.Benchmark.Target;
import acrecall.client.play.StartMilestones.Milestone;
import acrecall.codec.BadInputException;
import acrecall.recording.TemporaryFolder;
import acrecall.sample.scale.RetailScale;
import acrecall.text.Diagnostics;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Times {@code recall play} on files of retail's size, from the start of its process, in a window
 * on an X server of its own. The files are in the system's page cache.
 */
final class RetailStartSpeed {
  private static final int ROUNDS = 3;
  private static final int TIMEOUT_SECONDS = 120;

  private final Benchmark.Inputs inputs;
  private final Path files;
  private final Path scratch;
  private final String display;

  private RetailStartSpeed(Benchmark.Inputs inputs, Path files, Path scratch, String display) {
    this.inputs = inputs;
    this.files = files;
    this.scratch = scratch;
    this.display = display;
  }

  static List<Benchmark> all() {
    return List.of(
        benchmark("retail-first-start", "seconds to the login screen", Target.atMost(5)),
        benchmark("retail-start", "seconds until the world is loaded", Target.atMost(5)),
        benchmark("retail-start-shown", "seconds until portal space ends", null));
  }

  private static Benchmark benchmark(String name, String unit, @Nullable Target target) {
    return new Benchmark(
        name,
        unit,
        target,
        List.of("-Xmx1g"),
        inputs -> {
          measure(inputs);
          return requireNonNull(inputs.besides().get(name));
        });
  }

  private static void measure(Benchmark.Inputs inputs) throws IOException {
    Process server = startXServer();
    try (TemporaryFolder scratch = TemporaryFolder.create("retail");
        BufferedReader said = server.inputReader(StandardCharsets.UTF_8)) {
      String display = said.readLine();
      if (display == null) {
        throw new Benchmark.Unmeasurable("Xvfb did not start");
      }
      Path files = DataSpeed.generate(scratch.path().resolve("dats"), RetailScale.FULL);
      new RetailStartSpeed(inputs, files, scratch.path(), ":" + display).measure();
    } finally {
      server.destroy();
    }
  }

  private static Process startXServer() {
    try {
      return new ProcessBuilder(
              "Xvfb",
              "-displayfd",
              "1",
              "-nolisten",
              "tcp",
              "-noreset",
              "-screen",
              "0",
              "640x480x24")
          .redirectError(ProcessBuilder.Redirect.DISCARD)
          .start();
    } catch (IOException _) {
      throw new Benchmark.Unmeasurable("it takes Xvfb");
    }
  }

  private void measure() throws IOException {
    List<Map<Milestone, Double>> first = new ArrayList<>();
    for (int round = 0; round < ROUNDS; round++) {
      first.add(start(scratch.resolve("empty-" + round), Milestone.FIRST_FRAME, "--servers"));
    }
    Path baked = scratch.resolve("baked");
    new PackCache(baked, Diagnostics.SILENT).openFolder(files).close();
    List<Map<Milestone, Double>> later = new ArrayList<>();
    for (int round = 0; round < ROUNDS; round++) {
      later.add(start(baked, Milestone.WORLD_SHOWN, "--character=Wanderer"));
    }
    inputs.besides().put("retail-first-start", median(first, Milestone.FIRST_FRAME));
    inputs.besides().put("retail-start", median(later, Milestone.WORLD_LOADED));
    inputs.besides().put("retail-start-shown", median(later, Milestone.WORLD_SHOWN));
  }

  private static double median(List<Map<Milestone, Double>> rounds, Milestone milestone) {
    return rounds.stream()
        .mapToDouble(round -> requireNonNull(round.get(milestone)))
        .sorted()
        .toArray()[ROUNDS / 2];
  }

  /**
   * The seconds to each milestone up to the last. The window is small, since it may be drawn in
   * software.
   */
  private Map<Milestone, Double> start(Path cache, Milestone last, String option)
      throws IOException {
    ProcessBuilder builder =
        inputs
            .child()
            .apply(
                List.of("-Drecall.cache=" + cache, "-Drecall.home=" + scratch.resolve("home")),
                List.of(
                    "play",
                    "--dats=" + files,
                    "--timings",
                    "--set=width=320",
                    "--set=height=240",
                    "--set=frame-cap=30",
                    option));
    builder.environment().remove("WAYLAND_DISPLAY");
    builder.environment().put("DISPLAY", display);
    builder.environment().put("ALSOFT_DRIVERS", "null");
    Map<Milestone, Double> seconds = new EnumMap<>(Milestone.class);
    long began = System.nanoTime();
    Process play = builder.redirectErrorStream(true).start();
    CompletableFuture.delayedExecutor(TIMEOUT_SECONDS, TimeUnit.SECONDS)
        .execute(play::destroyForcibly);
    String lastLine = "it said nothing";
    try (BufferedReader said = play.inputReader(StandardCharsets.UTF_8)) {
      for (String line = said.readLine(); line != null; line = said.readLine()) {
        lastLine = line;
        for (Milestone milestone : Milestone.values()) {
          if (line.contains(milestone.text)) {
            seconds.put(milestone, (System.nanoTime() - began) / 1e9);
          }
        }
        if (line.contains(last.text)) {
          // As Ctrl-C does.
          play.toHandle().destroy();
        }
      }
    } finally {
      play.destroy();
    }
    if (!seconds.containsKey(last)) {
      throw lastLine.contains("Vulkan")
          ? new Benchmark.Unmeasurable("there is no Vulkan device")
          : new BadInputException("recall play ended early: " + lastLine);
    }
    return seconds;
  }
}
