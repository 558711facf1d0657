package acrecall.client.plugins;

import acrecall.codec.EnumNames;
import acrecall.protocol.properties.AttributeIdNames;
import acrecall.protocol.properties.SkillIdNames;
import acrecall.protocol.properties.VitalIdNames;
import acrecall.sim.properties.CharacterStats;
import java.util.function.Function;
import java.util.stream.Stream;

/** Finds attributes, vitals and skills by the names that scripts give them. */
final class StatNames {
  /** The kind of stat that a name refers to. */
  enum Kind {
    ATTRIBUTE,
    VITAL,
    SKILL
  }

  /** A stat's kind and its id within that kind. */
  record Stat(Kind kind, int id) {
    String name() {
      return switch (kind) {
        case ATTRIBUTE -> AttributeIdNames.NAMES.of(id);
        case VITAL -> VitalIdNames.NAMES.of(id);
        case SKILL -> SkillIdNames.NAMES.of(id);
      };
    }

    int valueIn(CharacterStats stats) {
      return switch (kind) {
        case ATTRIBUTE -> stats.attribute(id);
        case VITAL -> stats.maximum(id);
        case SKILL -> stats.skill(id);
      };
    }
  }

  private StatNames() {}

  static Stat named(String name) {
    String joined = name.replace(" ", "");
    return Stream.of(
            find(Kind.ATTRIBUTE, AttributeIdNames.NAMES, joined),
            find(Kind.VITAL, VitalIdNames.NAMES, joined),
            find(Kind.SKILL, SkillIdNames.NAMES, joined))
        .flatMap(Function.identity())
        .findFirst()
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    "there is no attribute, vital or skill '" + name + "'"));
  }

  private static Stream<Stat> find(Kind kind, EnumNames names, String name) {
    return names.valueOf(name).stream().mapToObj(id -> new Stat(kind, id));
  }
}
