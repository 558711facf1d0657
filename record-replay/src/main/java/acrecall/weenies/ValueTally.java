package acrecall.weenies;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The values that sightings gave for one thing. */
final class ValueTally<T> {
  /** A value, how many sightings had it, and the first of them. */
  record Candidate<T>(T value, int count, SourceRecord first) {}

  private final Map<T, Candidate<T>> candidates = new LinkedHashMap<>();

  void add(T value, SourceRecord source) {
    candidates.merge(
        value,
        new Candidate<>(value, 1, source),
        (old, _) -> new Candidate<>(value, old.count + 1, old.first));
  }

  /** The commonest comes first, and of equals the one that was seen first. */
  List<Candidate<T>> ranked() {
    return candidates.values().stream().sorted(Comparator.comparingInt(one -> -one.count)).toList();
  }
}
