package acrecall.bench;

import acrecall.assets.GameDataFinder;
import acrecall.client.Client;
import acrecall.client.CommandSource;
import acrecall.client.play.LiveStage;
import acrecall.client.scenario.PortalTourScript;
import acrecall.codec.BadInputException;
import acrecall.content.pack.SystemFolder;
import acrecall.files.RecordingOutput;
import acrecall.harness.ScenarioRun;
import acrecall.harness.VirtualRun;
import acrecall.recording.GameData;
import acrecall.recording.TemporaryFolder;
import acrecall.replay.Recorder;
import acrecall.sandbox.SandboxServer;
import acrecall.sandbox.network.FaultyNetwork;
import acrecall.sandbox.network.NetworkFaults;
import acrecall.sim.SimOutputs;
import acrecall.sim.World;
import acrecall.sim.event.Command;
import acrecall.sim.event.Event;
import acrecall.sim.session.Phase;
import acrecall.stage.assets.RenderAssetCache;
import acrecall.stage.draw.DrawList;
import acrecall.stage.input.Input;
import acrecall.stage.landblock.RenderBlock;
import acrecall.stage.landblock.ViewRange;
import acrecall.text.Diagnostics;
import acrecall.vulkan.DeviceInfo;
import acrecall.vulkan.OffscreenRenderer;
import acrecall.vulkan.RenderQuality;
import acrecall.vulkan.Renderer;
import com.sun.management.ThreadMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * Plays a scenario in virtual time with all that a window has, at 100 frames a second. A frame is
 * charged with everything that the client's thread did since the last: the core, the journal, the
 * stage, streaming, composing, and recording the commands. The work of the server and of the script
 * is left out.
 */
final class FrameBenchmarkRun implements VirtualRun.Observer, AutoCloseable {
  private static final int WIDTH = 1920;
  private static final int HEIGHT = 1080;

  /** A sample and its place in the list. */
  private static final long SAMPLE_BYTES = 44;

  private final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
  private final LiveStage liveStage;
  private final OffscreenRenderer renderer;
  private final boolean onGpu;
  private final int weighEvery;
  private final ViewRange range = new ViewRange();
  private final List<Sample> samples = new ArrayList<>();
  private final List<Long> memoryBytes = new ArrayList<>();
  private long nanos;
  private long bytes;
  private int hops = -1;
  private boolean showedWorld;
  private boolean steady;

  /**
   * One frame.
   *
   * @param steady no tick, datagram or command came since the frame before
   * @param ready the near ring was resident
   * @param hops how many portals had been passed
   */
  record Sample(
      long nanos,
      long bytes,
      int drawCalls,
      boolean showsWorld,
      boolean steady,
      boolean ready,
      int hops) {}

  /** The script replaces a player, so its time is not charged to the client. */
  private final class Uncharged implements CommandSource {
    private final CommandSource script;

    Uncharged(CommandSource script) {
      this.script = script;
    }

    @Override
    public List<Command> act(World world) {
      pause();
      var commands = script.act(world);
      resume();
      return commands;
    }

    @Override
    public boolean isFinished() {
      return script.isFinished();
    }
  }

  private FrameBenchmarkRun(
      Recorder recorder,
      CommandSource script,
      OffscreenRenderer renderer,
      boolean onGpu,
      int weighEvery) {
    this.weighEvery = weighEvery;
    liveStage =
        new LiveStage(
            recorder,
            new Uncharged(script),
            RenderAssetCache.USUAL_BUDGET_BYTES,
            renderer::preload);
    this.renderer = renderer;
    renderer.compilePipelines(SystemFolder.CACHE.path());
    this.onGpu = onGpu;
  }

  /**
   * On a GPU a frame's time includes waiting for the device. Otherwise the device draws nothing.
   */
  static FrameBenchmarkRun of(ScenarioRun scenarioRun, boolean onGpu) throws IOException {
    return of(
        scenarioRun,
        onGpu,
        () -> GameDataFinder.sample(Diagnostics.SILENT),
        PortalTourScript.STOPS);
  }

  /** With other data files. Memory is measured at the start, and after each so many portals. */
  static FrameBenchmarkRun of(
      ScenarioRun scenarioRun, boolean onGpu, Supplier<GameData> files, int weighEvery)
      throws IOException {
    try (OffscreenRenderer renderer = open(onGpu);
        TemporaryFolder scratch = TemporaryFolder.create("frames");
        GameData data = files.get();
        Recorder recorder =
            RecordingOutput.startJournal(
                scratch.path().resolve("journal"),
                "bench",
                GameData.used(data),
                Diagnostics.SILENT);
        FrameBenchmarkRun run =
            new FrameBenchmarkRun(recorder, scenarioRun.player(), renderer, onGpu, weighEvery)) {
      LiveStage liveStage = run.liveStage;
      liveStage.handleInput(new Input.Resized(WIDTH, HEIGHT, 1));
      new VirtualRun(
              new SandboxServer(scenarioRun.settings()),
              new FaultyNetwork(new NetworkFaults(0, 20_000), 1),
              (_, _) -> true,
              recorder,
              liveStage,
              VirtualRun.PASSWORD)
          .observedBy(run)
          .play();
      if (scenarioRun.player().failure() != null) {
        throw new IllegalStateException(scenarioRun.player().failure());
      }
      return run;
    }
  }

  private static OffscreenRenderer open(boolean onGpu) {
    try {
      if (onGpu
          && DeviceInfo.list().stream()
              .noneMatch(device -> device.usable() && device.kind() != DeviceInfo.Kind.SOFTWARE)) {
        throw new Benchmark.Unmeasurable("there is no GPU");
      }
      RenderQuality usual = RenderQuality.REPEATABLE;
      return OffscreenRenderer.open(
          new RenderQuality(usual.geometryBytes(), usual.textureBytes(), onGpu, onGpu));
    } catch (BadInputException _) {
      throw new Benchmark.Unmeasurable("there is no Vulkan device");
    }
  }

  List<Sample> samples() {
    return samples;
  }

  /** On the heap and on the device, with streaming done, at each arrival that was measured. */
  List<Long> memoryBytes() {
    return memoryBytes;
  }

  @Override
  public void onEvent(Event event, SimOutputs outputs) {
    steady = false;
    liveStage.onEvent(event, outputs);
  }

  @Override
  public void runClientWork(Runnable work) {
    resume();
    work.run();
    pause();
  }

  private void resume() {
    bytes -= threads.getCurrentThreadAllocatedBytes();
    nanos -= clock();
  }

  private void pause() {
    nanos += clock();
    bytes += threads.getCurrentThreadAllocatedBytes();
  }

  /**
   * Our own work is the thread's processor time, which a software driver's threads cannot add to by
   * taking its core.
   */
  private long clock() {
    return onGpu ? System.nanoTime() : threads.getCurrentThreadCpuTime();
  }

  @Override
  public void close() {
    liveStage.close();
  }

  @Override
  public void afterStep(Client client, long micros) {
    resume();
    DrawList list = liveStage.frame(WIDTH, HEIGHT, client.fractionAt(micros));
    if (onGpu) {
      renderer.drawAndForget(list);
    } else {
      renderer.recordWithoutDrawing(list);
    }
    pause();

    World world = liveStage.worldStage().world();
    boolean showsWorld =
        world.teleport().showsWorld()
            && world.session().phase() != Phase.OFFLINE
            && list.layers() > 0;
    hops += showsWorld && !showedWorld ? 1 : 0;
    samples.add(
        new Sample(nanos, bytes, renderer.drawCalls(), showsWorld, steady, isReady(), hops));
    steady = true;
    nanos = 0;
    bytes = 0;
    if (showsWorld && !showedWorld && hops % weighEvery == 0) {
      weigh(list);
    }
    showedWorld = showsWorld;
    // Workers run in real time, so while they are busy the frames must too.
    if (liveStage.streamer().waiting() > 0) {
      LockSupport.parkNanos(10_000_000);
    }
  }

  private boolean isReady() {
    range.around(liveStage.worldStage().content(), liveStage.worldStage().focus(), 1);
    return IntStream.range(0, range.near())
        .allMatch(
            i ->
                liveStage.streamer().block(RenderBlock.outsideKey(range.key(i))) != null
                    || liveStage.streamer().block(RenderBlock.wholeKey(range.key(i))) != null);
  }

  /** Our own samples are on the heap too, so their share is taken off. */
  private void weigh(DrawList list) {
    while (liveStage.streamer().waiting() > 0) {
      liveStage.streamer().update();
      renderer.recordWithoutDrawing(list);
    }
    System.gc();
    Renderer.Memory device = renderer.memory();
    memoryBytes.add(
        ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed()
            - SAMPLE_BYTES * samples.size()
            + device.geometry()
            + device.textures()
            + device.frames());
  }
}
