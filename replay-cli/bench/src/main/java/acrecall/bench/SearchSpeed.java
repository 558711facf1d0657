package acrecall.bench;

import acrecall.recording.Recording;
import acrecall.recording.TemporaryFolder;
import acrecall.research.TrafficReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;

/** Times {@code recall search} over a folder of 1,000 captures, each a link to one copy. */
final class SearchSpeed {
  private static final int CAPTURES = 1000;
  private static final int ROUNDS = 3;

  /** In a few dozen messages of the default capture. */
  private static final String TEXT = "training master";

  private SearchSpeed() {}

  /** How many times as fast two workers are as one. */
  static double gainOfSecondCore(Benchmark.Inputs inputs) throws IOException {
    double[] seconds = seconds(inputs, 2, 1);
    return seconds[1] / seconds[0];
  }

  /** Messages searched a second on two cores, over those that one core decodes from memory. */
  static double shareOfDecoding(Benchmark.Inputs inputs) throws IOException {
    double decoded = Benchmarks.decode(inputs);
    AtomicLong messages = new AtomicLong();
    try (Recording recording = Benchmarks.openCapture(inputs)) {
      TrafficReader.messages(recording, _ -> messages.incrementAndGet());
    }
    return messages.get() * (double) CAPTURES / seconds(inputs, 2)[0] / decoded;
  }

  /** The best time for each number of workers. The first round also warms the JVM. */
  private static double[] seconds(Benchmark.Inputs inputs, int... workers) throws IOException {
    Benchmarks.openCapture(inputs).close();
    if (Runtime.getRuntime().availableProcessors() < 2) {
      throw new Benchmark.Unmeasurable("it takes two cores");
    }
    try (TemporaryFolder scratch = TemporaryFolder.create("search")) {
      Path first = Files.copy(inputs.capture(), scratch.path().resolve("0.pcap"));
      for (int i = 1; i < CAPTURES; i++) {
        Files.createLink(scratch.path().resolve(i + ".pcap"), first);
      }
      double[] best = new double[workers.length];
      Arrays.fill(best, Double.MAX_VALUE);
      for (int round = 0; round < ROUNDS * workers.length; round++) {
        int which = round % workers.length;
        long start = System.nanoTime();
        inputs
            .recall()
            .accept(
                List.of(
                    "search",
                    TEXT,
                    scratch.path().toString(),
                    "--json",
                    "--jobs=" + workers[which]));
        best[which] = Math.min(best[which], (System.nanoTime() - start) / 1e9);
      }
      return best;
    }
  }
}
