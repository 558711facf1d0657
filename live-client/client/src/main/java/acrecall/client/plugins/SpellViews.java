package acrecall.client.plugins;

import acrecall.content.records.rules.SpellComponentTable;
import acrecall.content.records.rules.SpellTable;
import acrecall.plugin.View.Component;
import acrecall.plugin.View.Effect;
import acrecall.plugin.View.School;
import acrecall.plugin.View.Spell;
import acrecall.protocol.magic.Enchantment;
import acrecall.protocol.magic.EnchantmentFlag;
import acrecall.sim.ComponentQueries;
import acrecall.sim.World;
import acrecall.sim.properties.ActiveEnchantments;
import acrecall.sim.properties.ActiveEnchantments.Active;
import acrecall.sim.properties.SpellCatalog;
import acrecall.sim.properties.SpellFormula;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Copies spells and enchantments into the plugin API's records. */
record SpellViews(World world) {
  Spell of(int id) {
    SpellTable.Spell known = world.spellCatalog().spell(id);
    boolean harmful = known != null && (known.flags() & SpellTable.BENEFICIAL) == 0;
    return of(id, null, harmful ? Effect.HARMFUL : Effect.HELPFUL, false);
  }

  Spell of(Active active, boolean lacksEffect) {
    Enchantment enchantment = active.enchantment();
    Effect effect;
    if ((enchantment.flags() & EnchantmentFlag.COOLDOWN) != 0) {
      effect = Effect.COOLDOWN;
    } else if ((enchantment.flags() & EnchantmentFlag.VITAE) != 0) {
      effect = Effect.VITAE;
    } else {
      effect = world.spellCatalog().isHelpful(enchantment) ? Effect.HELPFUL : Effect.HARMFUL;
    }
    return of(enchantment.id().spell(), active, effect, lacksEffect && effect != Effect.COOLDOWN);
  }

  private Spell of(int id, @Nullable Active active, Effect effect, boolean overridden) {
    SpellTable.Spell known = world.spellCatalog().spell(id);
    Enchantment cast = active == null ? null : active.enchantment();
    int difficulty = known == null ? 0 : known.power();
    double duration = known == null || known.lasting() == null ? 0 : known.lasting().seconds();
    return new Spell(
        id,
        world.spellCatalog().nameOf(id),
        known == null ? 0 : known.baseMana(),
        active == null ? 0 : active.secondsLeft(world.clock().tick()),
        cast != null ? cast.category() : known == null ? 0 : known.category(),
        cast != null ? cast.power() : difficulty,
        schoolOf(known == null ? 0 : known.school()),
        difficulty,
        known == null ? 0 : new SpellFormula(known).level(),
        cast != null ? cast.durationSeconds() : duration,
        world.spellCatalog().isCastOnSelf(id),
        known != null && new SpellFormula(known).needsTarget(),
        effect,
        cast == null ? 0 : valueOf(cast, effect),
        active != null && effect == Effect.COOLDOWN
            ? ActiveEnchantments.sharedCooldownOf(active)
            : 0,
        overridden,
        known == null ? "" : known.description());
  }

  Optional<Spell> find(String nameOrNumber) {
    SpellCatalog catalog = world.spellCatalog();
    // Several spells can share a name, and the one that the character knows is meant.
    return Stream.concat(world.character().spells().stream(), catalog.ids().stream())
        .filter(
            id ->
                id.toString().equals(nameOrNumber)
                    || catalog.nameOf(id).equalsIgnoreCase(nameOrNumber))
        .findFirst()
        .map(this::of);
  }

  List<Spell> family(int family) {
    SpellCatalog catalog = world.spellCatalog();
    return catalog.ids().stream()
        .filter(id -> Objects.requireNonNull(catalog.spell(id)).category() == family)
        .map(this::of)
        .sorted(Comparator.comparingInt(Spell::power))
        .toList();
  }

  List<Spell> enchantments() {
    ActiveEnchantments enchantments = world.character().enchantments();
    List<Active> effective = enchantments.effective();
    return enchantments.all().stream()
        .map(active -> of(active, !effective.contains(active)))
        .toList();
  }

  /** Rounded to six places, so that the float 0.95 of vitae gives 0.05. */
  private static double valueOf(Enchantment cast, Effect effect) {
    double value = effect == Effect.VITAE ? 1.0 - cast.value() : cast.value();
    return Math.rint(value * 1e6) / 1e6;
  }

  private static School schoolOf(int number) {
    return switch (number) {
      case 1 -> School.WAR;
      case 2 -> School.LIFE;
      case 3 -> School.ITEM;
      case 4 -> School.CREATURE;
      case 5 -> School.VOID;
      default -> School.NONE;
    };
  }

  List<Component> components(int id) {
    SpellTable.Spell known = world.spellCatalog().spell(id);
    if (known == null) {
      return List.of();
    }
    List<SpellComponentTable.Component> formula =
        world
            .spellCatalog()
            .componentsOf(
                id,
                world.session().lobby().account(),
                world.possessions().hasFocus(known.school()));
    return new ComponentQueries(world)
        .all().stream()
            .filter(supply -> formula.contains(supply.component()))
            .map(
                supply ->
                    new Component(
                        supply.component().name(),
                        supply.classId(),
                        Collections.frequency(formula, supply.component()),
                        supply.carried()))
            .toList();
  }
}
