package acrecall.weenies;

import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All the sightings of one weenie class. An object counts once for each value that it had. */
final class MergedWeenie {
  /**
   * What the sightings say of one property.
   *
   * @param candidates the commonest first; never empty
   * @param lacking how many objects would have shown the property, and did not have it
   */
  record Property(
      WeenieKey key,
      List<ValueTally.Candidate<Object>> candidates,
      int lacking,
      Evidence evidence) {
    /** False if most objects lack it. */
    boolean isTypical() {
      return candidates.stream().mapToInt(ValueTally.Candidate::count).sum() >= lacking;
    }

    Object value() {
      return candidates.getFirst().value();
    }

    SourceRecord source() {
      return candidates.getFirst().first();
    }

    boolean varies() {
      return candidates.size() > 1 || lacking > 0;
    }
  }

  private record KeyInEvidence(WeenieKey key, Evidence evidence) {}

  final int classId;
  private int objects;
  private final Map<WeenieKey, ValueTally<Object>> values = new LinkedHashMap<>();
  private final Map<WeenieKey, Evidence> shownBy = new HashMap<>();
  private final Map<Evidence, Integer> objectsWith = new EnumMap<>(Evidence.class);

  /** How many objects with some evidence had a property, or had it masked. */
  private final Map<KeyInEvidence, Integer> notLacking = new HashMap<>();

  MergedWeenie(int classId) {
    this.classId = classId;
  }

  void add(ObjectSighting sighting) {
    objects++;
    Set<WeenieKey> keys = new HashSet<>(sighting.masked);
    Set<List<Object>> counted = new HashSet<>();
    sighting.observations.forEach(
        (seen, source) -> {
          keys.add(seen.key());
          shownBy.merge(
              seen.key(), seen.evidence(), BinaryOperator.minBy(Comparator.naturalOrder()));
          if (counted.add(List.of(seen.key(), seen.value()))) {
            values.computeIfAbsent(seen.key(), _ -> new ValueTally<>()).add(seen.value(), source);
          }
        });
    if (!sighting.mutated) {
      for (Evidence evidence : sighting.evidence) {
        objectsWith.merge(evidence, 1, Integer::sum);
        keys.forEach(key -> notLacking.merge(new KeyInEvidence(key, evidence), 1, Integer::sum));
      }
    }
  }

  int objects() {
    return objects;
  }

  /** How many objects were seen with this evidence, and without this property. */
  int lacking(WeenieKey key, Evidence evidence) {
    return objectsWith.getOrDefault(evidence, 0)
        - notLacking.getOrDefault(new KeyInEvidence(key, evidence), 0);
  }

  @Nullable Property property(WeenieKey key) {
    ValueTally<Object> tally = values.get(key);
    Evidence evidence = shownBy.get(key);
    return tally == null || evidence == null
        ? null
        : new Property(key, tally.ranked(), lacking(key, evidence), evidence);
  }

  List<Property> properties() {
    return values.keySet().stream()
        .sorted(WeenieKey.ORDER)
        .flatMap(key -> Stream.ofNullable(property(key)))
        .toList();
  }

  /** The value that the weenie gets, if it gets one. */
  @Nullable Object value(WeenieKey key) {
    Property property = property(key);
    return property != null && property.isTypical() ? property.value() : null;
  }

  String name() {
    return Objects.toString(value(WeenieKey.NAME), "");
  }
}
