package acrecall.minimize;

import acrecall.sim.core.Sim;
import acrecall.sim.event.Event;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Removes steps for as long as a symptom stays: whole kinds first, since that makes each later
 * trial cheap, and then ever smaller runs of steps. At its end no single step can be removed.
 */
public final class Minimizer {
  private static final List<Long> PAUSE_MICROS = List.of(100_000L, 1_000_000L, 10_000_000L);

  /** With fewer steps a symptom may come a little later. */
  private static final long SLACK_MICROS = 2_000_000;

  private final Function<Script, OptionalLong> trial;
  private final BooleanSupplier stop;
  private final Consumer<Script> onBetter;
  private Script best;

  private Minimizer(
      Script whole,
      Function<Script, OptionalLong> trial,
      BooleanSupplier stop,
      Consumer<Script> onBetter) {
    best = whole;
    this.trial = trial;
    this.stop = stop;
    this.onBetter = onBetter;
  }

  /** When a symptom comes about in a script, on a new core. */
  public static OptionalLong timeOf(Symptom symptom, Script script, Sim sim) {
    BooleanSupplier holds = symptom.watch(sim);
    long[] found = {-1};
    ScriptPlayer.play(
        script,
        (event, outputs) -> {
          try {
            sim.apply(event, outputs);
          } catch (RuntimeException e) {
            found[0] = symptom.isCrash(e) ? event.micros() : -1;
            return false;
          }
          found[0] = event instanceof Event.Tick && holds.getAsBoolean() ? event.micros() : -1;
          return found[0] < 0;
        });
    return found[0] < 0 ? OptionalLong.empty() : OptionalLong.of(found[0]);
  }

  /**
   * Null if the whole script lacks the symptom. When it is stopped it gives its best so far.
   *
   * @param trial says when the symptom comes about in a script
   */
  public static @Nullable Script run(
      Script whole,
      Function<Script, OptionalLong> trial,
      BooleanSupplier stop,
      Consumer<Script> onBetter) {
    Minimizer minimizer = new Minimizer(whole, trial, stop, onBetter);
    if (!minimizer.keeps(whole)) {
      return null;
    }
    minimizer.removeKinds();
    for (int before = Integer.MAX_VALUE; minimizer.best.steps().size() < before; ) {
      before = minimizer.best.steps().size();
      minimizer.removeRuns();
    }
    return minimizer.best;
  }

  private void removeKinds() {
    Map<String, Long> counts =
        best.steps().stream()
            .collect(Collectors.groupingBy(Script.Step::kind, TreeMap::new, Collectors.counting()));
    for (String kind :
        counts.keySet().stream().sorted(Comparator.comparing(counts::get).reversed()).toList()) {
      tries(best.with(best.steps().stream().filter(step -> !step.kind().equals(kind)).toList()));
    }
  }

  /** From the end, so that a step goes before those that it depends on are tried. */
  private void removeRuns() {
    for (int length = Integer.highestOneBit(best.steps().size()); length > 0; length /= 2) {
      shortenPauses();
      for (int end = best.steps().size();
          end > 0;
          end = Math.min(end - length, best.steps().size())) {
        List<Script.Step> fewer = new ArrayList<>(best.steps());
        fewer.subList(Math.max(0, end - length), end).clear();
        tries(best.with(fewer));
      }
    }
  }

  private void shortenPauses() {
    for (long pause : PAUSE_MICROS) {
      Script shorter = best.withPausesOf(pause);
      if (shorter.endMicros() == best.endMicros() || tries(shorter)) {
        return;
      }
    }
  }

  private boolean tries(Script candidate) {
    return !stop.getAsBoolean() && keeps(candidate);
  }

  private boolean keeps(Script candidate) {
    OptionalLong micros = trial.apply(candidate.endingAt(candidate.endMicros() + SLACK_MICROS));
    if (micros.isPresent()) {
      best = candidate.endingAt(micros.getAsLong());
      onBetter.accept(best);
    }
    return micros.isPresent();
  }
}
