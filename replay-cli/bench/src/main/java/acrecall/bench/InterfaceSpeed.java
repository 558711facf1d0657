package acrecall.bench;

import acrecall.assets.GameDataFinder;
import acrecall.bench.Benchmark.Target;
import acrecall.client.Client;
import acrecall.client.play.LiveStage;
import acrecall.files.RecordingOutput;
import acrecall.harness.ScenarioRun;
import acrecall.harness.VirtualRun;
import acrecall.recording.GameData;
import acrecall.recording.TemporaryFolder;
import acrecall.replay.Recorder;
import acrecall.sandbox.SandboxServer;
import acrecall.sandbox.SandboxSettings;
import acrecall.sandbox.network.FaultyNetwork;
import acrecall.sandbox.network.NetworkFaults;
import acrecall.sim.SimOutputs;
import acrecall.sim.event.Event;
import acrecall.sim.session.Phase;
import acrecall.stage.WorldStage;
import acrecall.stage.assets.RenderAssetCache;
import acrecall.stage.draw.DrawList;
import acrecall.stage.input.Input;
import acrecall.stage.input.KeyCodes;
import acrecall.text.Diagnostics;
import com.sun.management.ThreadMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;

/**
 * Measures the cost of an idle UI in the crowded town, with the inventory and its paper doll open.
 */
final class InterfaceSpeed implements VirtualRun.Observer {
  private static final int FRAMES = 20_000;
  private static final int SETTLED_TICK = 25 * Event.TICKS_PER_SECOND;

  private final LiveStage liveStage;
  private final Map<String, Double> results;

  private InterfaceSpeed(LiveStage liveStage, Map<String, Double> results) {
    this.liveStage = liveStage;
    this.results = results;
  }

  static List<Benchmark> all() {
    return List.of(
        Benchmark.ofRun(
            "interface-frame",
            "ms, median",
            Target.atMost(0.2),
            List.of(),
            InterfaceSpeed::measure),
        Benchmark.ofRun(
            "interface-garbage",
            "bytes a frame",
            Target.atMost(0),
            List.of(),
            InterfaceSpeed::measure),
        SpellbookSpeed.benchmark());
  }

  private static void measure(Benchmark.Inputs inputs) throws IOException {
    Map<String, Double> results = inputs.besides();
    ScenarioRun town = ScenarioRun.ofTown(30, SandboxSettings.TOWN_CROWD);
    try (TemporaryFolder scratch = TemporaryFolder.create("interface");
        GameData sample = GameDataFinder.sample(Diagnostics.SILENT);
        Recorder recorder =
            RecordingOutput.startJournal(
                scratch.path().resolve("journal"),
                "bench",
                GameData.used(sample),
                Diagnostics.SILENT);
        LiveStage liveStage =
            new LiveStage(recorder, town.player(), RenderAssetCache.USUAL_BUDGET_BYTES, _ -> 0)) {
      liveStage.handleInput(new Input.Resized(1920, 1080, 1));
      new VirtualRun(
              new SandboxServer(town.settings()),
              new FaultyNetwork(new NetworkFaults(0, 20_000), 1),
              (_, _) -> true,
              recorder,
              liveStage,
              VirtualRun.PASSWORD)
          .observedBy(new InterfaceSpeed(liveStage, results))
          .play();
    }
  }

  @Override
  public void onEvent(Event event, SimOutputs outputs) {
    liveStage.onEvent(event, outputs);
  }

  @Override
  public void afterStep(Client client, long micros) {
    WorldStage worldStage = liveStage.worldStage();
    liveStage.streamer().update();
    if (liveStage.streamer().waiting() > 0) {
      LockSupport.parkNanos(1_000_000);
    }
    if (!results.containsKey("interface-frame")
        && worldStage.world().clock().tick() >= SETTLED_TICK
        && worldStage.world().session().phase() == Phase.IN_WORLD) {
      liveStage.handleInput(new Input.Key(KeyCodes.named("I"), 0, true));
      DrawList list = liveStage.frame(1920, 1080, 1);
      long[] nanos = new long[FRAMES];
      // The first round is JIT warm-up.
      draw(worldStage, list, nanos);
      long bytes = draw(worldStage, list, nanos);
      Arrays.sort(nanos);
      results.put("interface-frame", nanos[FRAMES / 2] / 1e6);
      results.put("interface-garbage", (double) bytes / FRAMES);
    }
  }

  private static long draw(WorldStage worldStage, DrawList list, long[] nanos) {
    var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long before = threads.getCurrentThreadAllocatedBytes();
    for (int i = 0; i < nanos.length; i++) {
      long start = System.nanoTime();
      list.begin(1920, 1080);
      worldStage.composeInterface(list);
      nanos[i] = System.nanoTime() - start;
    }
    return threads.getCurrentThreadAllocatedBytes() - before;
  }
}
