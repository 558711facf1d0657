package acrecall.bench;

import static java.util.Objects.requireNonNull;

import acrecall.harness.ScenarioRun;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One measurement of {@code recall bench}. It runs in a JVM of its own, so that no other has warmed
 * it or filled its heap.
 *
 * @param target null if there is none
 */
public record Benchmark(
    String name, String unit, @Nullable Target target, List<String> javaOptions, Method method) {
  /**
   * What a measurement is given.
   *
   * @param reportsASecond how often the sandbox reports a creature that moves
   * @param besides takes the results of other measurements that the same run gives, by name
   * @param recall runs a command line within this JVM, with its output thrown away
   * @param child prepares this build in another JVM, from Java options and a command line
   */
  public record Inputs(
      Path capture,
      int reportsASecond,
      Map<String, Double> besides,
      Consumer<List<String>> recall,
      BiFunction<List<String>, List<String>, ProcessBuilder> child) {
    ScenarioRun town(int seconds, int crowd) {
      return ScenarioRun.ofTown(seconds, crowd).reporting(reportsASecond);
    }
  }

  /** One with no target is a time. */
  boolean isMoreBetter() {
    return target != null && !target.isCeiling();
  }

  /** One of the results that a single run gives. */
  static Benchmark ofRun(
      String name, String unit, @Nullable Target target, List<String> javaOptions, Run run) {
    return new Benchmark(
        name,
        unit,
        target,
        javaOptions,
        inputs -> {
          run.measure(inputs);
          return requireNonNull(inputs.besides.get(name));
        });
  }

  @FunctionalInterface
  interface Run {
    /** Puts each result into {@link Inputs#besides}. */
    void measure(Inputs inputs) throws IOException;
  }

  @FunctionalInterface
  public interface Method {
    /** Throws {@link Unmeasurable} where this machine lacks what it takes. */
    double measure(Inputs inputs) throws IOException;
  }

  /** The value to reach. */
  public record Target(double value, boolean isCeiling) {
    static Target atLeast(double value) {
      return new Target(value, false);
    }

    static Target atMost(double value) {
      return new Target(value, true);
    }

    public boolean isMetBy(double measured) {
      return isCeiling ? measured <= value : measured >= value;
    }
  }

  /** This machine lacks something, which the message names. */
  public static final class Unmeasurable extends RuntimeException {
    private static final long serialVersionUID = 1;

    Unmeasurable(String reason) {
      super(reason);
    }
  }
}
