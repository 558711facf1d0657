package acrecall.hunter;

import acrecall.plugin.Action;
import acrecall.plugin.Actions;
import acrecall.plugin.Entity;
import acrecall.plugin.View;
import acrecall.plugin.View.Spell;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Chooses among the character's spells, and gives the steps of casting one. */
final class SpellCaster {
  /** With this much skill over a spell's difficulty, six casts in seven succeed. */
  private static final int SKILL_MARGIN = 25;

  private static final double REFRESH_SECONDS = 30;

  private final HuntContext hunt;
  private List<Spell> castable = List.of();
  private double readSeconds = Double.NEGATIVE_INFINITY;

  /** Many servers need none, so they are counted only once one has said that it does. */
  private boolean needsComponents;

  private final Set<Integer> used = new TreeSet<>();
  private final Map<Integer, Integer> families = new HashMap<>();

  SpellCaster(HuntContext hunt) {
    this.hunt = hunt;
  }

  static String skillOf(View.School school) {
    return switch (school) {
      case WAR -> "WarMagic";
      case LIFE -> "LifeMagic";
      case ITEM -> "ItemEnchantment";
      case VOID -> "VoidMagic";
      case CREATURE, NONE -> "CreatureEnchantment";
    };
  }

  static boolean isTrained(View.Stat skill) {
    return skill.training() == View.Training.TRAINED
        || skill.training() == View.Training.SPECIALIZED;
  }

  /**
   * Those of a trained school that are easy enough, the most powerful first and then the cheapest.
   */
  Stream<Spell> spells() {
    if (hunt.view.seconds() >= readSeconds + REFRESH_SECONDS) {
      readSeconds = hunt.view.seconds();
      Map<View.School, View.Stat> skills = new EnumMap<>(View.School.class);
      castable =
          hunt.view.spells().stream()
              .filter(
                  spell -> {
                    View.Stat skill =
                        skills.computeIfAbsent(
                            spell.school(), school -> hunt.view.stat(skillOf(school)));
                    return isTrained(skill)
                        && (spell.level() <= 1
                            || spell.difficulty() + SKILL_MARGIN <= skill.buffed());
                  })
              .sorted(
                  Comparator.comparingInt((Spell spell) -> -spell.power())
                      .thenComparingInt(Spell::mana))
              .toList();
    }
    return wand().isEmpty() ? Stream.empty() : castable.stream();
  }

  /** Whether it has what it needs, mana aside, and has not just failed. */
  boolean isAvailable(Spell spell) {
    return hunt.backoff.isDue(keyOf(spell))
        && (!needsComponents
            || hunt.view.components(spell.id()).stream()
                .allMatch(each -> each.carried() >= each.needed()));
  }

  boolean hasManaFor(Spell spell) {
    return hunt.player.mana() >= spell.mana();
  }

  /** Matches the spells of the same family as the spell of this number. */
  Predicate<Spell> familyOf(int id) {
    int family =
        families.computeIfAbsent(
            id, _ -> hunt.view.spell(Integer.toString(id)).map(Spell::family).orElse(-1));
    return spell -> spell.family() == family;
  }

  /** The best of these that acts on oneself at once, and can be cast now. */
  Optional<Spell> bestRestoring(Predicate<Spell> wanted) {
    return spells()
        .filter(wanted)
        .filter(
            spell ->
                spell.onSelf() && spell.effect() == View.Effect.HELPFUL && spell.duration() == 0)
        .filter(spell -> hasManaFor(spell) && isAvailable(spell))
        .findFirst();
  }

  /** The components of the spells that it has tried, on a server that needs them. */
  List<View.Component> components() {
    return needsComponents
        ? used.stream().flatMap(id -> hunt.view.components(id).stream()).toList()
        : List.of();
  }

  /** Takes up a wand and magic mode first. */
  HuntStep cast(Spell spell, long target, String why) {
    return ready(why)
        .orElseGet(
            () ->
                new HuntStep(
                        keyOf(spell),
                        "Casting " + spell.name(),
                        why,
                        () -> hunt.actions.cast(Integer.toString(spell.id()), target))
                    .onEnd(
                        action -> {
                          used.add(spell.id());
                          if (action.reason().equals(Optional.of(Action.Reason.NO_COMPONENTS))) {
                            needsComponents = true;
                            hunt.backoff.putOff(keyOf(spell), REFRESH_SECONDS);
                          }
                        }));
  }

  /** Empty once a spell can be cast. */
  Optional<HuntStep> ready(String why) {
    return wand()
        .filter(wand -> !wand.wielded())
        .map(wand -> hunt.wield(wand, why))
        .or(() -> hunt.mode(Actions.Mode.MAGIC, why));
  }

  Optional<Entity> wand() {
    return hunt.carried
        .all()
        .filter(item -> item.is("Caster") && hunt.backoff.isDue("wield " + item.id()))
        .filter(item -> item.entity().wielded() || !hunt.ledger.isLoot(item.id()))
        .map(CarriedItems.Item::entity)
        .min(Comparator.comparing(item -> !item.wielded()));
  }

  private static String keyOf(Spell spell) {
    return "cast " + spell.id();
  }
}
