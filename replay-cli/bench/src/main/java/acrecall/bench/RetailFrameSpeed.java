package acrecall.bench;

import acrecall.assets.PackCache;
import acrecall.bench.Benchmark.Target;
import acrecall.client.scenario.InWorldScript;
import acrecall.client.scenario.PortalTourScript;
import acrecall.client.scenario.RandomWalkScript;
import acrecall.client.scenario.SessionScript;
import acrecall.harness.ScenarioRun;
import acrecall.harness.VirtualRun;
import acrecall.recording.GameData;
import acrecall.recording.TemporaryFolder;
import acrecall.sample.places.SampleLocations;
import acrecall.sample.scale.PaddedLocations;
import acrecall.sample.scale.RetailScale;
import acrecall.sandbox.SandboxSettings;
import acrecall.text.Diagnostics;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Measures frames and memory in the sample world padded to retail's size. */
final class RetailFrameSpeed {
  private static final List<String> JAVA = List.of("-Xmx1g");
  private static final int SECONDS = 120;
  private static final int LAPS = 3;

  private final Path files;
  private final Supplier<GameData> data;

  RetailFrameSpeed(Path files, Path cache) {
    this.files = files;
    data = () -> new PackCache(cache, Diagnostics.SILENT).openFolder(files);
  }

  static List<Benchmark> all() {
    Benchmark.Run frames = inputs -> withFiles(speed -> speed.frames(inputs.besides()));
    Benchmark.Run memory = inputs -> withFiles(speed -> speed.memory(inputs.besides()));
    return List.of(
        Benchmark.ofRun("retail-town", "ms a frame, mean", null, JAVA, frames),
        Benchmark.ofRun("retail-dungeon", "times the town's frame", Target.atMost(2), JAVA, frames),
        Benchmark.ofRun("retail-crowd", "times the town's frame", Target.atMost(2), JAVA, frames),
        Benchmark.ofRun("retail-memory", "MiB, at most", Target.atMost(1536), JAVA, memory),
        Benchmark.ofRun(
            "retail-growth", "per cent, third lap against second", Target.atMost(5), JAVA, memory));
  }

  private interface Measurement {
    void take(RetailFrameSpeed speed) throws IOException;
  }

  private static void withFiles(Measurement measurement) throws IOException {
    try (TemporaryFolder scratch = TemporaryFolder.create("retail")) {
      measurement.take(
          new RetailFrameSpeed(
              DataSpeed.generate(scratch.path().resolve("dats"), RetailScale.FULL),
              scratch.path()));
    }
  }

  /**
   * The town is measured first and last, so that neither warm-up nor a change of load flatters a
   * ratio.
   */
  void frames(Map<String, Double> results) throws IOException {
    SampleLocations.Stop green = SampleLocations.TOUR.getLast();
    double town = meanMillis(green);
    double dungeon = meanMillis(PaddedLocations.BIG_DUNGEON);
    double crowd = meanMillis(PaddedLocations.MARKET);
    town = Math.min(town, meanMillis(green));
    results.put("retail-town", town);
    results.put("retail-dungeon", dungeon / town);
    results.put("retail-crowd", crowd / town);
  }

  /** A mean, since only three frames in ten have a tick and the median would leave emitters out. */
  double meanMillis(SampleLocations.Stop place) throws IOException {
    List<FrameBenchmarkRun.Sample> there =
        play(new GotoScript(place.name(), new RandomWalkScript(SECONDS, 1)), Integer.MAX_VALUE)
            .samples()
            .stream()
            .filter(sample -> sample.showsWorld() && sample.hops() == 1)
            .toList();
    return there.subList(there.size() / 2, there.size()).stream()
            .mapToLong(FrameBenchmarkRun.Sample::nanos)
            .average()
            .orElseThrow()
        / 1e6;
  }

  /** The heap after a collection and the device's memory, at each stop of the padded tour. */
  void memory(Map<String, Double> results) throws IOException {
    List<Long> bytes = play(new PortalTourScript(LAPS), 1).memoryBytes();
    results.put("retail-memory", Collections.max(bytes) / 1048576.0);
    results.put(
        "retail-growth", 100 * Math.abs((double) peakOfLap(bytes, 3) / peakOfLap(bytes, 2) - 1));
  }

  private static long peakOfLap(List<Long> bytes, int lap) {
    return Collections.max(
        bytes.subList(1 + (lap - 1) * PortalTourScript.STOPS, 1 + lap * PortalTourScript.STOPS));
  }

  private FrameBenchmarkRun play(InWorldScript script, int weighEvery) throws IOException {
    return FrameBenchmarkRun.of(
        new ScenarioRun(
            SandboxSettings.open(1).withCrowd(SandboxSettings.TOWN_CROWD).withPlacesOf(files),
            new SessionScript(SessionScript.Plan.ofSandbox(VirtualRun.SERVER), script),
            "retail"),
        false,
        data,
        weighEvery);
  }
}
