package acrecall.sandbox.play;

import acrecall.codec.Pairs;
import acrecall.protocol.appraisal.AppraisalCodec;
import acrecall.protocol.appraisal.CreatureAppraisal;
import acrecall.protocol.appraisal.CreatureAppraisalCodec;
import acrecall.protocol.appraisal.CreatureFigures;
import acrecall.protocol.appraisal.WeaponAppraisal;
import acrecall.protocol.combat.DamageType;
import acrecall.protocol.inventory.ItemMana;
import acrecall.protocol.inventory.ItemType;
import acrecall.protocol.properties.AttributeId;
import acrecall.protocol.properties.IntProperty;
import acrecall.protocol.properties.SkillId;
import acrecall.protocol.properties.StringProperty;
import acrecall.protocol.properties.VitalId;
import acrecall.sandbox.world.CharacterSheet;
import acrecall.sandbox.world.Dice;
import acrecall.sandbox.world.ServerObject;
import acrecall.sandbox.world.ServerPlayer;
import acrecall.sandbox.world.ServerWorld;
import acrecall.sandbox.world.Weenie;
import java.util.Optional;
import java.util.TreeMap;

/** Handles appraisal (examine) requests. */
final class AppraisalHandler {
  private static final int BUCKETS = 16;

  private AppraisalHandler() {}

  static void mana(ServerPlayer player, int item) {
    if (player.carried(item) != null) {
      player.send(new ItemMana(item, 0, false));
    }
  }

  static void answer(ServerWorld world, ServerPlayer player, int id) {
    ServerObject target =
        Optional.ofNullable(player.find(id))
            .or(
                () ->
                    world.placedObjects().stream()
                        .filter(player::knows)
                        .flatMap(ServerObject::everythingInside)
                        .filter(item -> item.id == id)
                        .findFirst())
            .orElse(null);
    // As on ACE, a creature with no Deception is always assessed, and none here has any.
    boolean deceived =
        target != null && target.weenie.isMonster() && world.dice.roll(Dice.Roll.ASSESS, 0);
    var appraisal = AppraisalCodec.builder().object(id).success(target != null && !deceived);
    if (target != null) {
      Weenie weenie = target.weenie;
      ServerPlayer other = world.player(id);
      TreeMap<Integer, Integer> ints = new TreeMap<>();
      TreeMap<Integer, String> strings = new TreeMap<>();
      if (target.tinkers > 0) {
        ints.put(IntProperty.NUM_TIMES_TINKERED, target.tinkers);
      }
      strings.put(StringProperty.LONG_DESC, descriptionOf(target));
      if (weenie.isItem()) {
        ints.put(IntProperty.VALUE, weenie.value * target.amount);
        ints.put(IntProperty.ENCUMBRANCE_VAL, target.burden());
        if (weenie == Weenie.APPLE || weenie == Weenie.POTION || weenie == Weenie.HEALING_KIT) {
          ints.put(
              IntProperty.BOOSTER_ENUM, weenie == Weenie.APPLE ? VitalId.STAMINA : VitalId.HEALTH);
          ints.put(IntProperty.BOOST_VALUE, UseHandler.BOOST_POINTS);
        }
      } else if (weenie.type == ItemType.CREATURE) {
        ints.put(IntProperty.LEVEL, other == null ? 3 : other.sheet.level());
        appraisal.creature(
            other == null
                ? CreatureAppraisalCodec.builder()
                    .health(target.health)
                    .maxHealth(target.maxHealth)
                    .build()
                : creatureStats(other.sheet));
      }
      if (!target.inscription.isEmpty()) {
        strings.put(StringProperty.INSCRIPTION, target.inscription);
        strings.put(StringProperty.SCRIBE_NAME, target.scribe);
      }
      if (weenie.damage() > 0) {
        boolean bow = weenie == Weenie.BOW;
        appraisal.weapon(
            new WeaponAppraisal(
                bow ? DamageType.PIERCE : DamageType.SLASH,
                30,
                bow ? SkillId.MISSILE_WEAPONS : SkillId.HEAVY_WEAPONS,
                target.damage(),
                0.3,
                1,
                1,
                bow ? 20 : 0,
                1,
                0));
      }
      appraisal
          .ints(ints.isEmpty() ? null : Pairs.of(BUCKETS, ints))
          .strings(Pairs.of(BUCKETS, strings));
    }
    if (id != 0) {
      player.send(appraisal.build());
    }
  }

  private static CreatureAppraisal creatureStats(CharacterSheet sheet) {
    return CreatureAppraisalCodec.builder()
        .health(sheet.current(VitalId.MAX_HEALTH))
        .maxHealth(sheet.maximum(VitalId.MAX_HEALTH))
        .figures(
            new CreatureFigures(
                sheet.attribute(AttributeId.STRENGTH),
                sheet.attribute(AttributeId.ENDURANCE),
                sheet.attribute(AttributeId.QUICKNESS),
                sheet.attribute(AttributeId.COORDINATION),
                sheet.attribute(AttributeId.FOCUS),
                sheet.attribute(AttributeId.SELF),
                sheet.current(VitalId.MAX_STAMINA),
                sheet.current(VitalId.MAX_MANA),
                sheet.maximum(VitalId.MAX_STAMINA),
                sheet.maximum(VitalId.MAX_MANA)))
        .build();
  }

  private static String descriptionOf(ServerObject target) {
    return switch (target.weenie) {
      case APPLE -> "Crisp and red. It restores stamina.";
      case POTION -> "It restores health.";
      case GEM -> "Worn smooth by the tide. It can be set into a sword.";
      case WAND -> "Hold it to cast spells.";
      case BOAR, CRAWLER -> "It leaves alone those who leave it alone.";
      case LIFESTONE -> "Use it, and you return here when you die.";
      case PORTAL -> "Walk into it, or use it.";
      default -> target.name + ", of Sample Isle.";
    };
  }
}
