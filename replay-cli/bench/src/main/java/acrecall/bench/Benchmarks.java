package acrecall.bench;

import acrecall.bench.Benchmark.Inputs;
import acrecall.bench.Benchmark.Target;
import acrecall.codec.BadInputException;
import acrecall.codec.MalformedException;
import acrecall.protocol.catalogue.Messages;
import acrecall.protocol.message.DecodedMessage;
import acrecall.recording.JournalEntry;
import acrecall.recording.Recording;
import acrecall.replay.Moment;
import acrecall.replay.Recordings;
import acrecall.replay.Replayer;
import acrecall.sim.SimOutputs;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Everything that {@code recall bench} measures. */
public final class Benchmarks {
  /** The launcher gives replays these options. */
  private static final List<String> REPLAYING =
      List.of("-Xmx256m", "-XX:+UseParallelGC", "-XX:FreqInlineSize=100");

  /** And bots these. */
  private static List<String> forBots(String heap) {
    return List.of(
        heap,
        "-XX:+UseZGC",
        "-XX:ZCollectionIntervalMinor=15",
        "-XX:+UseCompactObjectHeaders",
        "-XX:FreqInlineSize=100");
  }

  private Benchmarks() {}

  public static List<Benchmark> all() {
    return Stream.of(
            ofReplays(),
            DataSpeed.all(),
            RetailStartSpeed.all(),
            RetailFrameSpeed.all(),
            FrameSpeed.all(),
            InterfaceSpeed.all(),
            List.of(LootSpeed.benchmark()))
        .flatMap(List::stream)
        .toList();
  }

  private static List<Benchmark> ofReplays() {
    return List.of(
        new Benchmark(
            "replay",
            "times real time",
            Target.atLeast(10_000),
            List.of("-Xmx128m"),
            Benchmarks::replay),
        new Benchmark(
            "decode",
            "messages a second",
            Target.atLeast(2_900_000),
            List.of("-XX:+UseSerialGC"),
            Benchmarks::decode),
        new Benchmark(
            "town", "times real time", Target.atLeast(200), REPLAYING, TownSpeed::timesRealTime),
        new Benchmark(
            "town-digests",
            "per cent added by the digests by field",
            new Target(15, true),
            REPLAYING,
            TownSpeed::costOfFieldDigests),
        new Benchmark(
            "town-tick", "bytes allocated", new Target(0, true), REPLAYING, TownSpeed::bytesATick),
        new Benchmark(
            "town-length",
            "times the time, at 10 times the length",
            new Target(11, true),
            REPLAYING,
            TownSpeed::costOfLength),
        new Benchmark(
            "town-crowd",
            "times the time, at 10 times the crowd",
            new Target(12, true),
            REPLAYING,
            TownSpeed::costOfCrowd),
        Benchmark.ofRun(
            "seek", "ms", new Target(250, true), List.of("-Xmx512m"), SeekSpeed::measure),
        Benchmark.ofRun(
            "seek-end",
            "times the median near the start",
            new Target(1.2, true),
            List.of("-Xmx512m"),
            SeekSpeed::measure),
        new Benchmark(
            "append",
            "times a bare Chronicle append",
            new Target(2, true),
            List.of("-Xmx256m"),
            StorageCost::append),
        new Benchmark(
            "packed",
            "of the capture's size",
            new Target(1, true),
            List.of(),
            StorageCost::packedShare),
        new Benchmark(
            "start",
            "times an empty Java program",
            new Target(8, true),
            List.of(),
            StartSpeed::overEmptyProgram),
        Benchmark.ofRun(
            "bots-cpu",
            "% of a core, for 30 in the town",
            new Target(15, true),
            forBots("-Xmx512m"),
            BotCosts::inTown),
        Benchmark.ofRun(
            "bots-heap",
            "MiB a bot, for 30 in the town",
            new Target(5, true),
            forBots("-Xmx512m"),
            BotCosts::inTown),
        new Benchmark(
            "bots-300",
            "ticks missed in 20 s, by 300 at nine places",
            new Target(0, true),
            forBots("-Xmx2g"),
            BotCosts::missedTicks),
        new Benchmark(
            "bots-600",
            "% of ticks missed, by 600 at nine places",
            new Target(0.1, true),
            forBots("-Xmx4g"),
            BotCosts::missedShare),
        new Benchmark(
            "search-cores",
            "times one core",
            Target.atLeast(1.7),
            List.of("-Xmx256m", "-XX:+UseParallelGC"),
            SearchSpeed::gainOfSecondCore),
        new Benchmark(
            "search-rate",
            "of the decoding rate",
            Target.atLeast(0.5),
            List.of("-Xmx256m", "-XX:+UseParallelGC"),
            SearchSpeed::shareOfDecoding));
  }

  public static Benchmark named(String name) {
    return all().stream()
        .filter(benchmark -> benchmark.name().equals(name))
        .findFirst()
        .orElseThrow(
            () ->
                new BadInputException(
                    "There is no measurement '"
                        + name
                        + "'. There are "
                        + all().stream().map(Benchmark::name).collect(Collectors.joining(", "))
                        + "."));
  }

  /** All that a replay of a capture takes, from opening the file to a digest at every tick. */
  private static double replay(Inputs inputs) throws IOException {
    return Stopwatch.warmRate(
        () -> {
          try (Recording recording = openCapture(inputs)) {
            return replay(new Replayer(recording));
          }
        });
  }

  /** Plays to the end with a digest at every tick, and gives the seconds played. */
  static double replay(Replayer replayer) {
    replayer.runTo(
        Moment.END,
        entry -> {
          if (entry.isTick()) {
            replayer.sim().digest();
          }
        });
    return replayer.lastEvent().event().micros() / 1e6;
  }

  /**
   * Whole messages into their records, on one thread. Those that cannot be decoded cost time and do
   * not count.
   */
  static double decode(Inputs inputs) throws IOException {
    List<SimOutputs.Seen> messages = new ArrayList<>();
    try (Recording recording = openCapture(inputs)) {
      Replayer replayer = new Replayer(recording);
      replayer.runTo(
          Moment.END,
          entry ->
              messages.addAll(
                  entry instanceof JournalEntry.Happened
                      ? replayer.outputs().messages()
                      : List.of()));
    }
    // The records are kept, so that the compiler cannot leave out making them.
    DecodedMessage[] decoded = new DecodedMessage[messages.size()];
    return Stopwatch.warmRate(
        () -> {
          int count = 0;
          for (SimOutputs.Seen message : messages) {
            try {
              decoded[count] = Messages.decode(message.kind().direction(), message.bytes());
              count++;
            } catch (MalformedException _) {
              // Not counted.
            }
          }
          return count;
        });
  }

  static Recording openCapture(Inputs inputs) {
    if (!Files.exists(inputs.capture())) {
      throw new Benchmark.Unmeasurable(inputs.capture() + " is absent; pass --capture");
    }
    return Recordings.open(inputs.capture());
  }
}
