package acrecall.protocol.patching;

import acrecall.codec.ByteReader;
import acrecall.codec.ByteWriter;
import java.util.ArrayList;
import java.util.List;

/** Words that go on until they have accounted for a number of iterations. */
final class IterationRuns {
  private IterationRuns() {}

  static List<Integer> read(ByteReader in, int count) {
    List<Integer> runs = new ArrayList<>();
    long covered = 0;
    while (covered < count) {
      int word = in.i32();
      runs.add(word);
      covered += covered(word);
    }
    return List.copyOf(runs);
  }

  static void write(ByteWriter out, List<Integer> runs, int count) {
    long covered = 0;
    for (int word : runs) {
      ByteWriter.require(covered < count, "the runs hold more iterations than their count");
      out.i32(word);
      covered += covered(word);
    }
    ByteWriter.require(covered >= count, "the runs hold fewer iterations than their count");
  }

  /** A negative word is a run's length, and the word after it counts the run's first iteration. */
  private static long covered(int word) {
    return word < 0 ? -(long) word - 1 : 1;
  }
}
