package acrecall.protocol.patching;

import acrecall.codec.wire.Args;
import acrecall.codec.wire.Wire;
import acrecall.codec.wire.With;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The iterations that one data file holds.
 *
 * @param runs single iterations, or a run as its negated length and then its first iteration
 */
@Wire
public record FileIterations(
    DataFile file, int count, @With(IterationRuns.class) @Args("count") List<Integer> runs) {
  /** A file that has every iteration from 1 to the last. */
  public static FileIterations upTo(DataFile file, int last) {
    return new FileIterations(
        file, last, last > 2 ? List.of(-last, 1) : IntStream.rangeClosed(1, last).boxed().toList());
  }
}
