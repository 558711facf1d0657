package acrecall.bench;

import acrecall.assets.GameDataFinder;
import acrecall.fields.StateDigests;
import acrecall.recording.GameData;
import acrecall.recording.IdentifiedContent;
import acrecall.recording.JournalEntry;
import acrecall.recording.Recording;
import acrecall.recording.TemporaryFolder;
import acrecall.replay.Moment;
import acrecall.replay.Recordings;
import acrecall.replay.Replayer;
import acrecall.sandbox.SandboxSettings;
import acrecall.sandbox.network.NetworkFaults;
import acrecall.sim.SimOutputs;
import acrecall.sim.World;
import acrecall.sim.core.Sim;
import acrecall.text.Diagnostics;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.stream.LongStream;

/** Times replays of the {@code town} scenario, recorded afresh. */
final class TownSpeed {
  private static final int SECONDS = 600;
  private static final int SHORT_SECONDS = 60;

  private TownSpeed() {}

  @FunctionalInterface
  interface Use<T> {
    T of(Path recording, IdentifiedContent content) throws IOException;
  }

  static double timesRealTime(Benchmark.Inputs inputs) throws IOException {
    return withTown(inputs, SECONDS, SandboxSettings.TOWN_CROWD, TownSpeed::speed);
  }

  /** How many times as long a recording takes that is ten times as long. */
  static double costOfLength(Benchmark.Inputs inputs) throws IOException {
    return 10
        * withTown(inputs, SECONDS / 2, SandboxSettings.TOWN_CROWD, TownSpeed::speed)
        / withTown(inputs, 5 * SECONDS, SandboxSettings.TOWN_CROWD, TownSpeed::speed);
  }

  /** How many times as long ten times the creatures take. */
  static double costOfCrowd(Benchmark.Inputs inputs) throws IOException {
    return withTown(inputs, SHORT_SECONDS, SandboxSettings.TOWN_CROWD, TownSpeed::speed)
        / withTown(inputs, SHORT_SECONDS, 10 * SandboxSettings.TOWN_CROWD, TownSpeed::speed);
  }

  /**
   * The 90th percentile over the ticks that send nothing, with their digests, once the code is
   * compiled.
   */
  static double bytesATick(Benchmark.Inputs inputs) throws IOException {
    return withTown(
        inputs,
        SECONDS,
        SandboxSettings.TOWN_CROWD,
        (file, content) -> {
          replay(file, content);
          var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
          LongStream.Builder bytes = LongStream.builder();
          try (Recording recording = Recordings.open(file)) {
            Sim sim = recording.header().newSim(content.content());
            SimOutputs outputs = new SimOutputs();
            for (JournalEntry entry = recording.next(); entry != null; entry = recording.next()) {
              if (entry instanceof JournalEntry.Happened happened) {
                outputs.clear();
                long before = threads.getCurrentThreadAllocatedBytes();
                sim.apply(happened.event(), outputs);
                sim.digest();
                long allocated = threads.getCurrentThreadAllocatedBytes() - before;
                if (entry.isTick() && outputs.datagrams().isEmpty()) {
                  bytes.add(allocated);
                }
              }
            }
          }
          long[] sorted = bytes.build().sorted().toArray();
          return (double) sorted[sorted.length * 9 / 10];
        });
  }

  static <T> T withTown(Benchmark.Inputs inputs, int seconds, int crowd, Use<T> use)
      throws IOException {
    try (TemporaryFolder scratch = TemporaryFolder.create("town");
        GameData sample = GameDataFinder.sample(Diagnostics.SILENT)) {
      Path file = scratch.path().resolve("town.recall");
      World world =
          inputs
              .town(seconds, crowd)
              .record(
                  file, Recording.Form.PACKED, GameData.used(sample), new NetworkFaults(0, 20_000))
              .sim()
              .world();
      if (world.objects().presentCount() < crowd) {
        throw new IllegalStateException("the stroller has left the town");
      }
      return use.of(file, GameData.used(sample));
    }
  }

  private static double speed(Path file, IdentifiedContent content) throws IOException {
    return Stopwatch.warmRate(() -> replay(file, content));
  }

  /** The time that the digests by field take, over all the rest of the same warm replay. */
  static double costOfFieldDigests(Benchmark.Inputs inputs) throws IOException {
    return withTown(
        inputs,
        SECONDS,
        SandboxSettings.TOWN_CROWD,
        (file, content) -> {
          replay(file, content);
          long start = System.nanoTime();
          long ofFields = play(file, content).fieldNanos();
          return 100.0 * ofFields / (System.nanoTime() - start - ofFields);
        });
  }

  private record Played(double seconds, long fieldNanos) {}

  private static double replay(Path file, IdentifiedContent content) {
    return play(file, content).seconds();
  }

  /** With a digest at every tick, and those of the fields at every second. */
  private static Played play(Path file, IdentifiedContent content) {
    try (Recording recording = Recordings.open(file)) {
      Replayer replayer = new Replayer(recording, content);
      StateDigests fields = new StateDigests(replayer.sim());
      long fieldNanos = 0;
      for (JournalEntry entry = replayer.step(Moment.END);
          entry != null;
          entry = replayer.step(Moment.END)) {
        if (entry.isTick()) {
          replayer.sim().digest();
        } else if (entry instanceof JournalEntry.FieldDigests) {
          long start = System.nanoTime();
          fields.changes();
          fieldNanos += System.nanoTime() - start;
        }
      }
      return new Played(replayer.lastEvent().event().micros() / 1e6, fieldNanos);
    }
  }
}
