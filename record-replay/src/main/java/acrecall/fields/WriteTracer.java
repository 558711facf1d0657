package acrecall.fields;

import acrecall.codec.state.Tracked;
import acrecall.sim.SimOutputs;
import acrecall.sim.core.Sim;
import acrecall.sim.event.Event;
import java.lang.StackWalker.StackFrame;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Finds the code that changed a watched field. A second core follows the first by one event, so
 * only an event that is known to change the field is traced.
 */
public final class WriteTracer {
  private static final StackWalker STACK =
      StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE);

  private final FieldWatch watch;
  private final Sim follower;
  private final SimOutputs outputs = new SimOutputs();

  /** The follower is a new core with the same content as the one that is watched. */
  public WriteTracer(FieldWatch watch, Sim watched, Sim follower) {
    this.watch = watch;
    this.follower = follower;
    follower.restore(watched.snapshot());
  }

  /**
   * Give it every event, with the changes that it made. Returns the stack of the last write to each
   * path, innermost first.
   */
  public Map<String, List<StackTraceElement>> follow(
      Event event, List<FieldValues.Change> changes) {
    outputs.clear();
    if (changes.isEmpty()) {
      follower.apply(event, outputs);
      return Map.of();
    }
    Trace trace = new Trace(changes);
    Thread own = Thread.currentThread();
    Tracked.observeWrites(
        () -> {
          if (Thread.currentThread().equals(own)) {
            trace.onWrite();
          }
        },
        () -> follower.apply(event, outputs));
    trace.attribute();
    return trace.writers;
  }

  /** The writes of one event. */
  private final class Trace {
    private final List<String> facets;
    private final List<List<StackFrame>> stacks = new ArrayList<>();
    private final Map<String, List<StackTraceElement>> writers = new HashMap<>();
    private Map<String, FieldValue> values;

    Trace(List<FieldValues.Change> changes) {
      facets = changes.stream().map(change -> steps(change.path()).getFirst()).distinct().toList();
      values = read();
    }

    void onWrite() {
      List<StackFrame> stack =
          STACK.walk(
              frames ->
                  frames
                      .dropWhile(frame -> frame.getDeclaringClass() != Tracked.class)
                      .takeWhile(frame -> frame.getDeclaringClass() != Sim.class)
                      .filter(frame -> frame.getClassName().matches("acrecall\\.(?!codec\\.).*"))
                      .toList());
      if (!stack.isEmpty()) {
        stacks.add(stack);
        attribute();
      }
    }

    /**
     * A method may report a write just before it makes it. So a change belongs to the latest report
     * from the class that declares the field, which need not be the latest of all.
     */
    void attribute() {
      Map<String, FieldValue> now = read();
      for (FieldValues.Change change : FieldValues.changes(values, now)) {
        List<String> steps = steps(change.path());
        // What comes or goes is a row of a table, which reports afterwards.
        boolean isRow = change.a() == null || change.b() == null;
        stacks.reversed().stream()
            .limit(isRow ? 1 : stacks.size())
            .max(Comparator.comparingInt(stack -> lastStepDeclaredBy(stack.getFirst(), steps)))
            .ifPresent(
                stack ->
                    writers.put(
                        change.path(),
                        stack.stream().map(StackFrame::toStackTraceElement).toList()));
      }
      values = now;
    }

    private Map<String, FieldValue> read() {
      Map<String, FieldValue> all = new LinkedHashMap<>();
      facets.forEach(facet -> all.putAll(watch.valuesIn(follower, facet)));
      return all;
    }
  }

  private static List<String> steps(String path) {
    return List.of(path.split("\\.", -1));
  }

  private static int lastStepDeclaredBy(StackFrame frame, List<String> steps) {
    return Stream.of(frame.getDeclaringClass().getDeclaredFields())
        .mapToInt(field -> steps.lastIndexOf(field.getName()))
        .max()
        .orElse(-1);
  }
}
