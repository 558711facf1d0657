package acrecall.bench;

import acrecall.assets.GameDataFinder;
import acrecall.client.bots.Bot;
import acrecall.client.bots.BotScheduler;
import acrecall.client.macros.LuaMacro;
import acrecall.client.scenario.DefaultCharacter;
import acrecall.client.scenario.SessionScript;
import acrecall.files.RecordingOutput;
import acrecall.harness.VirtualRun;
import acrecall.recording.GameData;
import acrecall.recording.TemporaryFolder;
import acrecall.replay.Recorder;
import acrecall.sample.places.SampleLocations;
import acrecall.sandbox.SandboxServer;
import acrecall.sandbox.SandboxSettings;
import acrecall.sandbox.network.LoopbackServer;
import acrecall.sim.event.Command;
import acrecall.sim.event.Event;
import acrecall.sim.movement.SimulationProfile;
import acrecall.sim.session.Phase;
import acrecall.text.Diagnostics;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Measures the cost of bots in real time over UDP, each with a Lua macro and a recording. */
final class BotCosts {
  /** It looks around each second, and now and then walks a few steps. */
  private static final String MACRO =
      """
      local turn = game.player().id
      local place = game.setting("place")
      if place then game.say("@goto " .. place) end
      while true do
        game.find(nil, "monster", 30)
        turn = turn + 1
        if turn % 30 == 0 then
          game.face(turn * 47 % 360)
          game.steer(1)
          game.wait(1)
          game.steer(0)
        end
        game.wait(1)
      end
      """;

  private static final int PATIENCE_SECONDS = 300;
  private static final int SETTLING_SECONDS = 35;
  private static final int RECONNECTS = 3;
  private static final int SECONDS = 20;

  private record Costs(double shareOfACore, double mebibytesEach, long missedTicks, long absent) {}

  private BotCosts() {}

  /**
   * They are spread over the tour's stops. A bot that is not in the world has missed every tick.
   */
  static double missedTicks(Benchmark.Inputs inputs) throws IOException {
    return missedTicks(300, inputs);
  }

  static double missedShare(Benchmark.Inputs inputs) throws IOException {
    return 100 * missedTicks(600, inputs) / (600.0 * SECONDS * Event.TICKS_PER_SECOND);
  }

  private static double missedTicks(int bots, Benchmark.Inputs inputs) throws IOException {
    Costs costs =
        measure(
            bots,
            SandboxSettings.open(1).reporting(inputs.reportsASecond()),
            i -> Map.of("place", SampleLocations.TOUR.get(i % SampleLocations.TOUR.size()).name()));
    return costs.missedTicks + costs.absent * SECONDS * Event.TICKS_PER_SECOND;
  }

  static void inTown(Benchmark.Inputs inputs) throws IOException {
    Map<String, Double> results = inputs.besides();
    Costs costs =
        measure(
            30,
            SandboxSettings.open(1)
                .withCrowd(SandboxSettings.TOWN_CROWD)
                .reporting(inputs.reportsASecond()),
            _ -> Map.of());
    if (costs.absent > 0) {
      throw new Benchmark.Unmeasurable("this machine is too busy to keep 30 bots in the world");
    }
    results.put("bots-cpu", costs.shareOfACore);
    results.put("bots-heap", costs.mebibytesEach);
  }

  private static Costs measure(
      int bots, SandboxSettings sandbox, IntFunction<Map<String, String>> settings)
      throws IOException {

    AtomicLong serverThread = new AtomicLong();
    try (TemporaryFolder scratch = TemporaryFolder.create("bots");
        GameData sample = GameDataFinder.sample(Diagnostics.SILENT);
        LoopbackServer server =
            LoopbackServer.start(
                new SandboxServer(sandbox),
                0,
                _ -> serverThread.set(Thread.currentThread().threadId()));
        BotScheduler scheduler = new BotScheduler(10)) {
      Supplier<LuaMacro> macro = LuaMacro.compile("bench.lua", MACRO);
      long heapBefore = heapInUse();
      List<BotScheduler.Member> members =
          IntStream.range(0, bots)
              .mapToObj(
                  i ->
                      scheduler.add(
                          new SessionScript.Plan(
                              new Command.Connect(
                                  server.endpoint(), "bot" + i, sample.iterations()),
                              SessionScript.LobbyActions.playAs(
                                  DefaultCharacter.nameFor("bot" + i)),
                              List.of(),
                              0,
                              RECONNECTS),
                          VirtualRun.PASSWORD,
                          new Bot("bench.lua", macro.get(), settings.apply(i), 0, _ -> {}),
                          Recorder.start(
                              scratch.path().resolve("bot" + i),
                              RecordingOutput.liveHeader("bench")
                                  .simulating(SimulationProfile.NEARBY),
                              GameData.used(sample),
                              failure -> {
                                throw new UncheckedIOException(failure);
                              }),
                          _ -> {}))
              .toList();
      long start = System.nanoTime();
      while (System.nanoTime() - start < PATIENCE_SECONDS * 1_000_000_000L
          && !members.stream()
              .allMatch(
                  member -> member.session().phase() == acrecall.sim.session.Phase.IN_WORLD)) {
        scheduler.runFor(1);
      }
      scheduler.runFor(SETTLING_SECONDS);
      long cpuBefore = cpuNanosBut(serverThread.get());
      long missedBefore = scheduler.missedTicks();
      long began = System.nanoTime();
      scheduler.runFor(SECONDS);
      double share =
          100.0 * (cpuNanosBut(serverThread.get()) - cpuBefore) / (System.nanoTime() - began);
      long absent =
          members.stream().filter(member -> member.session().phase() != Phase.IN_WORLD).count();
      return new Costs(
          share,
          (heapInUse() - heapBefore) / 1048576.0 / bots,
          scheduler.missedTicks() - missedBefore,
          absent);
    }
  }

  /** The whole process's, with its collector and compilers. */
  private static long cpuNanosBut(long thread) {
    return ProcessHandle.current().info().totalCpuDuration().orElseThrow().toNanos()
        - ManagementFactory.getThreadMXBean().getThreadCpuTime(thread);
  }

  private static long heapInUse() {
    ManagementFactory.getMemoryMXBean().gc();
    return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
  }
}
