package acrecall.sandbox.world;

import acrecall.codec.Pairs;
import acrecall.protocol.character.AbilitiesCodec;
import acrecall.protocol.character.Attributes;
import acrecall.protocol.character.AttributesCodec;
import acrecall.protocol.character.PlayerDescription;
import acrecall.protocol.character.PropertyTablesCodec;
import acrecall.protocol.login.CreateCharacter;
import acrecall.protocol.options.PlayerOptions;
import acrecall.protocol.properties.Attribute;
import acrecall.protocol.properties.IntProperty;
import acrecall.protocol.properties.Skill;
import acrecall.protocol.properties.StringProperty;
import acrecall.protocol.properties.Training;
import acrecall.protocol.properties.Vital;
import acrecall.protocol.properties.WeenieType;
import acrecall.sandbox.visitors.Avatar;
import java.util.LinkedHashMap;
import java.util.List;

/** A character's own description. */
final class Sheets {
  private static final int BUCKETS = 32;

  private Sheets() {}

  static PlayerDescription of(Avatar avatar) {
    CreateCharacter wish = avatar.wish;
    var skills = new LinkedHashMap<Integer, Skill>();
    for (int skill = 0; skill < wish.skills().size(); skill++) {
      if (wish.skills().get(skill) != Training.INACTIVE) {
        skills.put(skill, new Skill(0, 1, wish.skills().get(skill), 0, 0, 0, 0));
      }
    }
    Attributes attributes =
        AttributesCodec.builder()
            .strength(innate(wish.strength()))
            .endurance(innate(wish.endurance()))
            .quickness(innate(wish.quickness()))
            .coordination(innate(wish.coordination()))
            .focus(innate(wish.focus()))
            .self(innate(wish.self()))
            .health(full(Math.ceilDiv(wish.endurance(), 2)))
            .stamina(full(wish.endurance()))
            .mana(full(wish.self()))
            .build();
    return new PlayerDescription(
        PropertyTablesCodec.builder()
            .weenieType(WeenieType.CREATURE)
            .ints(new Pairs<>(BUCKETS, List.of(new Pairs.Pair<>(IntProperty.LEVEL, 1))))
            .strings(
                new Pairs<>(BUCKETS, List.of(new Pairs.Pair<>(StringProperty.NAME, avatar.name()))))
            .build(),
        AbilitiesCodec.builder()
            .hasHealth(true)
            .attributes(attributes)
            .skills(Pairs.of(BUCKETS, skills))
            .build(),
        PlayerOptions.withEmptySpellBars().build(),
        List.of(),
        List.of());
  }

  private static Attribute innate(int points) {
    return new Attribute(0, points, 0);
  }

  private static Vital full(int points) {
    return new Vital(0, 0, 0, points);
  }
}
