package acrecall.minimize;

import acrecall.fields.Condition;
import acrecall.fields.ConditionResult;
import acrecall.fields.StateCondition;
import acrecall.sim.core.Sim;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/** What must still come about in a smaller recording. */
public sealed interface Symptom {
  /** A test for one run of a core, to be asked after each tick. */
  BooleanSupplier watch(Sim sim);

  /** Whether an exception of the core is this symptom. */
  boolean isCrash(RuntimeException thrown);

  /** A condition on the state comes true. */
  record Holds(Condition condition) implements Symptom {
    @Override
    public BooleanSupplier watch(Sim sim) {
      StateCondition test = new StateCondition(condition, sim);
      return () -> test.test() == ConditionResult.TRUE;
    }

    @Override
    public boolean isCrash(RuntimeException thrown) {
      return false;
    }
  }

  /** The core throws the same kind of exception from the same line. */
  record Crash(RuntimeException first) implements Symptom {
    @Override
    public BooleanSupplier watch(Sim sim) {
      return () -> false;
    }

    @Override
    public boolean isCrash(RuntimeException thrown) {
      // The JIT compiler leaves out the trace of an exception that is thrown often.
      return thrown.getClass() == first.getClass()
          && (thrown.getStackTrace().length == 0 || placeOf(thrown).equals(placeOf(first)));
    }

    private static Optional<StackTraceElement> placeOf(RuntimeException thrown) {
      return Stream.of(thrown.getStackTrace())
          .filter(frame -> frame.getClassName().startsWith("acrecall."))
          .findFirst();
    }
  }
}
