package acrecall.bench;

import acrecall.journal.BaselineChronicleQueue;
import acrecall.journal.Journal;
import acrecall.recording.EntryWriter;
import acrecall.recording.JournalEntry;
import acrecall.recording.Recording;
import acrecall.recording.TemporaryFolder;
import acrecall.replay.RecordingCopier;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Measures the time and bytes that recording costs. */
final class StorageCost {
  private static final int ROUNDS = 41;

  private StorageCost() {}

  /**
   * The median over rounds that take turns, each with all the events of the capture. The first half
   * only warm the JVM.
   */
  static double append(Benchmark.Inputs inputs) throws IOException {
    try (Recording capture = Benchmarks.openCapture(inputs);
        TemporaryFolder scratch = TemporaryFolder.create("append");
        EntryWriter journal = Journal.create(scratch.path().resolve("journal"), capture.header());
        BaselineChronicleQueue bare = new BaselineChronicleQueue(scratch.path().resolve("bare"))) {
      List<JournalEntry> events =
          Stream.generate(capture::next)
              .takeWhile(Objects::nonNull)
              .map(Objects::requireNonNull)
              .toList();
      List<byte[]> excerpts = events.stream().map(BaselineChronicleQueue::excerptOf).toList();
      double[] ratios = new double[ROUNDS];
      for (int round = -ROUNDS; round < ROUNDS; round++) {
        long start = System.nanoTime();
        for (JournalEntry event : events) {
          journal.append(event);
        }
        long between = System.nanoTime();
        for (byte[] excerpt : excerpts) {
          bare.append(excerpt);
        }
        ratios[Math.max(0, round)] = (between - start) / (double) (System.nanoTime() - between);
      }
      Arrays.sort(ratios);
      return ratios[ROUNDS / 2];
    }
  }

  static double packedShare(Benchmark.Inputs inputs) throws IOException {
    try (Recording capture = Benchmarks.openCapture(inputs);
        TemporaryFolder scratch = TemporaryFolder.create("packed")) {
      Path packed = scratch.path().resolve("packed.recall");
      RecordingCopier.copy(capture, packed, Recording.Form.PACKED, _ -> {});
      return Files.size(packed) / (double) Files.size(inputs.capture());
    }
  }
}
