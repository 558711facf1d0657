package acrecall.cli.machine;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One figure that {@code recall bench} can give. It is taken in a JVM of its own, so that no other
 * has warmed or filled it.
 *
 * @param target null if there is none
 */
record Measurement(
    String name, String unit, @Nullable Target target, List<String> javaOptions, Method method) {
  /** The files that a measurement may read. */
  record Inputs(Path capture) {}

  @FunctionalInterface
  interface Method {
    /** Throws {@link Unmeasurable} where this machine lacks what it takes. */
    double measure(Inputs inputs) throws IOException;
  }

  /** The figure to reach. */
  record Target(double value, boolean isCeiling) {
    static Target atLeast(double value) {
      return new Target(value, false);
    }

    boolean isMetBy(double measured) {
      return isCeiling ? measured <= value : measured >= value;
    }
  }

  /** This machine lacks something, which the message names. */
  static final class Unmeasurable extends RuntimeException {
    private static final long serialVersionUID = 1;

    Unmeasurable(String reason) {
      super(reason);
    }
  }
}
