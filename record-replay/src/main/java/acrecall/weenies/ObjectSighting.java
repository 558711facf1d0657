package acrecall.weenies;

import acrecall.protocol.objects.WeenieDescription;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What one recording shows of one object, in the terms of its weenie. */
final class ObjectSighting {
  /** A property's value, and the kind of message that showed it. */
  record Observation(WeenieKey key, Object value, Evidence evidence) {}

  final int object;
  final int classId;
  final Map<Observation, SourceRecord> observations = new LinkedHashMap<>();
  final Set<Evidence> evidence = EnumSet.noneOf(Evidence.class);

  /** Shown only as changed by spells or contents, so neither known nor absent. */
  final Set<WeenieKey> masked = new HashSet<>();

  /** The last description, which an appraisal is read with. */
  WeenieDescription description;

  /** Generated treasure and missiles in flight differ from their weenie in most properties. */
  boolean mutated;

  /** Where it was first seen, if it is a static object. */
  @Nullable LandblockInstance instance;

  @Nullable SourceRecord instanceSource;

  ObjectSighting(int object, WeenieDescription description) {
    this.object = object;
    this.classId = description.classId();
    this.description = description;
  }
}
