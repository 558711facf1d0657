package acrecall.fields;

import acrecall.sim.DeterministicMachine;
import acrecall.sim.core.Sim;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Detects changes to some fields of the state. Poll it after every event. */
public final class FieldWatch {
  private final List<FieldPattern> patterns;
  private final Sim sim;
  private final Set<String> facets = new HashSet<>();
  private final Map<String, Long> digests = new HashMap<>();
  private final Map<String, Map<String, FieldValue>> values = new HashMap<>();
  private int player;
  private boolean hasMatched;

  /** Begins with the fields as they are now. */
  public FieldWatch(List<FieldPattern> patterns, Sim sim) {
    this.patterns = patterns;
    this.sim = sim;
    for (FieldPattern pattern : patterns) {
      List<String> possible = StateFields.facetsOf(pattern);
      String first = pattern.steps().getFirst().toLowerCase(Locale.ROOT);
      facets.addAll(possible.contains(first) ? List.of(first) : possible);
    }
    changes();
  }

  /** Whether any field has ever been among the watched ones. */
  public boolean hasMatched() {
    return hasMatched;
  }

  /** The changes since the last call. */
  public List<FieldValues.Change> changes() {
    if (player != sim.world().player()) {
      player = sim.world().player();
      digests.clear();
    }
    List<FieldValues.Change> changes = new ArrayList<>();
    for (DeterministicMachine.FacetDigest facet : sim.facets()) {
      if (facets.contains(facet.name())
          && !Objects.equals(digests.put(facet.name(), facet.digest()), facet.digest())) {
        Map<String, FieldValue> now = valuesIn(sim, facet.name());
        changes.addAll(FieldValues.changes(values.getOrDefault(facet.name(), Map.of()), now));
        values.put(facet.name(), now);
        hasMatched |= !now.isEmpty();
      }
    }
    return changes;
  }

  /** The watched fields of one facet, in any core. It takes no digest. */
  Map<String, FieldValue> valuesIn(Sim core, String facet) {
    List<FieldPattern> resolved =
        patterns.stream().map(pattern -> StateFields.withPlayer(pattern, core)).toList();
    return FieldValues.of(
        StateFields.of(core, facet),
        at -> resolved.stream().anyMatch(pattern -> pattern.matches(at)));
  }
}
