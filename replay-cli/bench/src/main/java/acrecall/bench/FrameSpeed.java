package acrecall.bench;

import acrecall.bench.Benchmark.Target;
import acrecall.client.scenario.PortalTourScript;
import acrecall.client.scenario.Scenario;
import acrecall.harness.ScenarioRun;
import acrecall.sandbox.SandboxSettings;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/** Measures frame times in the {@code town} and {@code tour} scenarios. */
final class FrameSpeed {
  private static final List<String> JAVA = List.of("-Xmx1g");
  private static final int TOWN_SECONDS = 240;

  private FrameSpeed() {}

  static List<Benchmark> all() {
    return List.of(
        Benchmark.ofRun("town-frame", "ms, median", Target.atMost(1), JAVA, FrameSpeed::town),
        Benchmark.ofRun(
            "town-draws", "draw calls, at most", Target.atMost(100), JAVA, FrameSpeed::town),
        Benchmark.ofRun(
            "town-garbage", "bytes a frame, mean", Target.atMost(4096), JAVA, FrameSpeed::town),
        Benchmark.ofRun(
            "town-steady",
            "bytes in a frame with no event, median",
            Target.atMost(0),
            JAVA,
            FrameSpeed::town),
        Benchmark.ofRun(
            "tour-spread",
            "times the median frame, 99th percentile",
            Target.atMost(4),
            JAVA,
            FrameSpeed::tour),
        Benchmark.ofRun("tour-slow-frame", "ms, 99th percentile", null, JAVA, FrameSpeed::tour),
        Benchmark.ofRun(
            "tour-garbage", "MiB in one frame, at most", Target.atMost(4), JAVA, FrameSpeed::tour),
        Benchmark.ofRun(
            "tour-memory",
            "per cent, third lap against second",
            Target.atMost(5),
            JAVA,
            FrameSpeed::tour),
        Benchmark.ofRun("tour-unready", "frames", Target.atMost(0), JAVA, FrameSpeed::tour),
        Benchmark.ofRun("gpu-frame", "ms, median", Target.atMost(3.33), JAVA, FrameSpeed::onGpu),
        Benchmark.ofRun("gpu-worst", "ms", Target.atMost(33), JAVA, FrameSpeed::onGpu));
  }

  private static ScenarioRun ofTown(Benchmark.Inputs inputs) {
    return inputs.town(TOWN_SECONDS, SandboxSettings.TOWN_CROWD);
  }

  /** The first half is warm-up for the JIT compiler and for streaming. */
  private static void town(Benchmark.Inputs inputs) throws IOException {
    Map<String, Double> results = inputs.besides();
    List<FrameBenchmarkRun.Sample> all =
        FrameBenchmarkRun.of(ofTown(inputs), false).samples().stream()
            .filter(FrameBenchmarkRun.Sample::showsWorld)
            .toList();
    List<FrameBenchmarkRun.Sample> warm = all.subList(all.size() / 2, all.size());
    results.put("town-frame", millis(warm, 0.5));
    results.put(
        "town-draws",
        all.stream().mapToDouble(FrameBenchmarkRun.Sample::drawCalls).max().orElseThrow());
    results.put(
        "town-garbage",
        warm.stream().mapToDouble(FrameBenchmarkRun.Sample::bytes).average().orElseThrow());
    long[] steady =
        warm.stream()
            .filter(FrameBenchmarkRun.Sample::steady)
            .mapToLong(FrameBenchmarkRun.Sample::bytes)
            .sorted()
            .toArray();
    results.put("town-steady", (double) steady[steady.length / 2]);
  }

  /**
   * Times are of the frames that show the world, after the first lap. A frame of the tunnel costs
   * next to nothing, and most are such.
   */
  private static void tour(Benchmark.Inputs inputs) throws IOException {
    Map<String, Double> results = inputs.besides();
    FrameBenchmarkRun run = FrameBenchmarkRun.of(ScenarioRun.of(Scenario.TOUR, 1), false);
    List<FrameBenchmarkRun.Sample> world =
        run.samples().stream()
            .filter(sample -> sample.showsWorld() && sample.hops() > PortalTourScript.STOPS)
            .toList();
    results.put("tour-spread", millis(world, 0.99) / millis(world, 0.5));
    results.put("tour-slow-frame", millis(world, 0.99));
    results.put(
        "tour-garbage",
        run.samples().stream()
                .dropWhile(sample -> !sample.showsWorld())
                .mapToDouble(FrameBenchmarkRun.Sample::bytes)
                .max()
                .orElseThrow()
            / (1 << 20));
    results.put(
        "tour-memory",
        100 * Math.abs((double) run.memoryBytes().get(3) / run.memoryBytes().get(2) - 1));
    results.put(
        "tour-unready",
        (double)
            run.samples().stream()
                .filter(sample -> sample.showsWorld() && !sample.ready())
                .count());
  }

  /** The worse of the two scenarios, from the first sight of the world on. */
  private static void onGpu(Benchmark.Inputs inputs) throws IOException {
    Map<String, Double> results = inputs.besides();
    for (ScenarioRun scenarioRun : List.of(ofTown(inputs), ScenarioRun.of(Scenario.TOUR, 1))) {
      List<FrameBenchmarkRun.Sample> frames =
          FrameBenchmarkRun.of(scenarioRun, true).samples().stream()
              .dropWhile(sample -> !sample.showsWorld())
              .toList();
      results.merge(
          "gpu-frame",
          millis(frames.stream().filter(FrameBenchmarkRun.Sample::showsWorld).toList(), 0.5),
          Math::max);
      results.merge("gpu-worst", millis(frames, 1), Math::max);
    }
  }

  static double millis(List<FrameBenchmarkRun.Sample> samples, double quantile) {
    long[] nanos = samples.stream().mapToLong(FrameBenchmarkRun.Sample::nanos).sorted().toArray();
    return nanos[(int) (quantile * (nanos.length - 1))] / 1e6;
  }
}
