package acrecall.hunter;

import acrecall.hunter.CarriedItems.Item;
import acrecall.plugin.Actions;
import acrecall.plugin.Entity;
import acrecall.plugin.View;
import java.util.Comparator;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Chooses what to fight with, and gives the steps of taking it up. */
final class Weapons {
  private final HuntContext hunt;
  private final SpellCaster caster;

  /** What was in hand at the start, which a change to a wand puts away. */
  private final Set<Long> firstWielded;

  /** How to attack: with an item, with a spell, or with neither for bare hands. */
  record Choice(Actions.Mode mode, @Nullable Item weapon, View.@Nullable Spell spell) {}

  Weapons(HuntContext hunt, SpellCaster caster) {
    this.hunt = hunt;
    this.caster = caster;
    firstWielded =
        hunt.carried
            .all()
            .filter(item -> item.entity().wielded())
            .map(Item::id)
            .collect(Collectors.toSet());
    String weapon = hunt.settings.weapon();
    if (!weapon.isEmpty() && hunt.carried.all().noneMatch(this::isNamed)) {
      throw new IllegalArgumentException("the character has no weapon called '" + weapon + "'.");
    }
    String spell = hunt.settings.spell();
    if (!spell.isEmpty()
        && hunt.view.spells().stream().noneMatch(known -> known.name().equalsIgnoreCase(spell))) {
      throw new IllegalArgumentException("the character knows no spell called '" + spell + "'.");
    }
  }

  /** What the settings name, or else what was in hand, or else what the character is best at. */
  Choice choose() {
    Optional<Item> weapon =
        hunt.carried
            .all()
            .filter(this::isUsable)
            .max(
                Comparator.comparing(this::isNamed)
                    .thenComparing(item -> firstWielded.contains(item.id()))
                    .thenComparingInt(this::skillWith)
                    .thenComparing(item -> item.is("MeleeWeapon")));
    Optional<View.Spell> spell =
        caster
            .spells()
            .filter(this::isAttack)
            .filter(each -> caster.hasManaFor(each) && caster.isAvailable(each))
            .findFirst();
    if (spell.isPresent() && (weapon.isEmpty() || prefers(spell.get(), weapon.get()))) {
      return new Choice(Actions.Mode.MAGIC, null, spell.get());
    }
    return new Choice(
        weapon.filter(item -> item.is("MissileWeapon")).isPresent()
            ? Actions.Mode.MISSILE
            : Actions.Mode.MELEE,
        weapon.orElse(null),
        null);
  }

  private boolean prefers(View.Spell spell, Item weapon) {
    if (!hunt.settings.spell().isEmpty() || isNamed(weapon) || firstWielded.contains(weapon.id())) {
      return !hunt.settings.spell().isEmpty();
    }
    return hunt.view.trait(SpellCaster.skillOf(spell.school())) > skillWith(weapon);
  }

  /** Empty once the choice is in hand. */
  Optional<HuntStep> ready(Choice choice, String why) {
    Item weapon = choice.weapon;
    if (choice.spell != null) {
      return caster.ready(why);
    }
    if (weapon == null) {
      return caster
          .wand()
          .filter(Entity::wielded)
          .map(
              wand ->
                  new HuntStep(
                      "unwield",
                      "Putting away " + wand.fullName(),
                      why,
                      () -> hunt.actions.put(wand.id(), hunt.player.id(), 0)))
          .or(() -> hunt.mode(choice.mode, why));
    }
    Stream<Item> offHand =
        hunt.carried
            .all()
            .filter(
                item ->
                    choice.mode == Actions.Mode.MELEE
                        && !weapon.details().slots().contains("TwoHanded")
                        && firstWielded.contains(item.id())
                        && item.details().slots().contains("Shield"));
    return Stream.of(Stream.of(weapon), ammunitionFor(weapon).stream(), offHand)
        .flatMap(items -> items)
        .filter(item -> !item.entity().wielded() && hunt.backoff.isDue("wield " + item.id()))
        .findFirst()
        .map(item -> hunt.wield(item.entity(), why))
        .or(() -> hunt.mode(choice.mode, why));
  }

  private boolean isAttack(View.Spell spell) {
    return hunt.settings.spell().isEmpty()
        ? (spell.school() == View.School.WAR || spell.school() == View.School.VOID)
            && spell.effect() == View.Effect.HARMFUL
            && spell.needsTarget()
            && spell.duration() == 0
        : spell.name().equalsIgnoreCase(hunt.settings.spell());
  }

  private boolean isUsable(Item item) {
    return (item.is("MeleeWeapon")
            || (item.is("MissileWeapon")
                && !item.isAmmunition()
                && !item.details().slots().isEmpty()))
        && !hunt.ledger.isLoot(item.id())
        && hunt.backoff.isDue("wield " + item.id())
        && (item.number("AmmoType") == 0 || ammunitionFor(item).isPresent());
  }

  private boolean isNamed(Item item) {
    String name = hunt.settings.weapon();
    return item.entity().name().equalsIgnoreCase(name)
        || item.entity().fullName().equalsIgnoreCase(name);
  }

  private Optional<Item> ammunitionFor(Item weapon) {
    return hunt.carried
        .all()
        .filter(item -> item.isAmmunition() && item.number("AmmoType") == weapon.number("AmmoType"))
        .max(Comparator.comparing(item -> item.entity().wielded()));
  }

  private int skillWith(Item weapon) {
    return hunt.view.skills().stream()
        .filter(skill -> skill.id() == weapon.number("WeaponSkill"))
        .mapToInt(View.Stat::buffed)
        .findFirst()
        .orElse(0);
  }
}
