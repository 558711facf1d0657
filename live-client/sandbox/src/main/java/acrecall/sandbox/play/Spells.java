package acrecall.sandbox.play;

import static java.util.Objects.requireNonNull;

import acrecall.content.records.rules.SpellComponentTable;
import acrecall.content.records.rules.SpellTable;
import acrecall.protocol.chat.HearSpeech;
import acrecall.protocol.chat.TextType;
import acrecall.protocol.combat.CombatMode;
import acrecall.protocol.errors.WeenieError;
import acrecall.protocol.inventory.UseDone;
import acrecall.protocol.magic.Enchantment;
import acrecall.protocol.magic.EnchantmentCodec;
import acrecall.protocol.magic.EnchantmentFlag;
import acrecall.protocol.magic.SpellLayer;
import acrecall.protocol.magic.SpellNotice;
import acrecall.protocol.magic.SpellRequest;
import acrecall.protocol.movement.MotionCommand;
import acrecall.protocol.objects.EffectType;
import acrecall.protocol.objects.PlayEffect;
import acrecall.protocol.properties.AttributeId;
import acrecall.protocol.properties.VitalId;
import acrecall.sandbox.rules.Rule;
import acrecall.sandbox.sample.SampleIds;
import acrecall.sandbox.sample.SampleTables;
import acrecall.sandbox.world.Figure;
import acrecall.sandbox.world.Hero;
import acrecall.sandbox.world.Places;
import acrecall.sandbox.world.Realm;
import acrecall.sandbox.world.Task;
import acrecall.sandbox.world.Weenie;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Casting. It takes mana, needs no components or skill, and never fizzles. */
final class Spells {
  private static final int SELF_TARGETED = 8;
  private static final int BENEFICIAL = 4;

  private final Realm realm;
  private final Wounds wounds;
  private final Journeys journeys;

  Spells(Realm realm, Wounds wounds, Journeys journeys) {
    this.realm = realm;
    this.wounds = wounds;
    this.journeys = journeys;
  }

  void handle(Hero hero, SpellRequest request) {
    switch (request) {
      case SpellRequest.Cast(int spell) -> cast(hero, spell, hero.figure);
      case SpellRequest.CastAt(int target, int spell) -> cast(hero, spell, hero.find(target));
      case SpellRequest.ForgetSpell(int spell) when hero.sheet.spells.contains(spell) -> {
        hero.sheet.spells.remove(spell);
        hero.send(new SpellNotice.SpellForgotten(spell));
      }
      default -> {}
    }
  }

  private void cast(Hero hero, int id, @Nullable Figure target) {
    if (hero.combatMode != CombatMode.MAGIC || !hero.grounded) {
      hero.broke(
          Rule.R34,
          hero.grounded ? "it cast a spell outside magic mode" : "it cast a spell in the air");
      hero.send(
          new UseDone(
              hero.grounded ? WeenieError.NONE : WeenieError.YOU_CANT_DO_THAT_WHILE_IN_THE_AIR));
      return;
    }
    SpellTable.Spell spell =
        hero.sheet.spells.contains(id) ? SampleTables.SPELLS.spells().get(id) : null;
    int error =
        spell == null
            ? WeenieError.YOU_DONT_KNOW_THAT_SPELL
            : target == null ? WeenieError.TARGET_NOT_ACQUIRED : obstacle(hero, spell, target);
    if (spell == null || target == null || error != WeenieError.NONE) {
      hero.send(new UseDone(error));
      return;
    }
    Task task = Uses.begin(hero, "a spell", true);
    if (task == null) {
      return;
    }
    hero.sheet.change(VitalId.MAX_MANA, -spell.baseMana());
    hero.show(
        new HearSpeech(component(spell, 1).word(), hero.name(), hero.id(), TextType.SPELLCASTING));
    task.reach(
        target,
        Float.MAX_VALUE,
        () -> {
          hero.show(hero.figure.act(component(spell, 0).gesture()));
          task.after(
              0.8,
              () -> {
                hero.show(hero.figure.hold(component(spell, 2).gesture()));
                task.after(
                    0.6,
                    () -> {
                      hero.show(hero.figure.hold(MotionCommand.READY));
                      task.after(0.6, () -> Uses.done(hero));
                      takeEffect(hero, spell, target);
                    });
              });
        });
  }

  private static SpellComponentTable.Component component(SpellTable.Spell spell, int slot) {
    return requireNonNull(SampleTables.COMPONENTS.components().get(spell.components().get(slot)));
  }

  private static int obstacle(Hero hero, SpellTable.Spell spell, Figure target) {
    boolean fits =
        (spell.flags() & SELF_TARGETED) != 0
            ? target.equals(hero.figure)
            : (spell.flags() & BENEFICIAL) != 0
                ? target.weenie == Weenie.PLAYER
                : target.weenie.isBeast();
    if (!fits) {
      return WeenieError.INCORRECT_TARGET_TYPE;
    }
    if (Places.metresApart(hero.figure.place(), target.place()) > spell.rangeConstant()) {
      return WeenieError.MAGIC_TARGET_OUT_OF_RANGE;
    }
    return hero.sheet.current(VitalId.MAX_MANA) < spell.baseMana()
        ? WeenieError.YOU_DONT_HAVE_ENOUGH_MANA_TO_CAST
        : WeenieError.NONE;
  }

  private void takeEffect(Hero hero, SpellTable.Spell spell, Figure target) {
    hero.say(
        "You cast "
            + spell.name()
            + " on "
            + (target.equals(hero.figure) ? "yourself" : target.name)
            + ".",
        TextType.MAGIC);
    if (spell.targetEffect() != 0) {
      realm.tell(target, new PlayEffect(target.id, spell.targetEffect(), 1));
    }
    switch (spell.spell()) {
      case SampleIds.STRENGTH_SELF ->
          enchant(
              hero,
              spell,
              EnchantmentFlag.ATTRIBUTE | EnchantmentFlag.SINGLE_STAT,
              AttributeId.STRENGTH,
              10);
      case SampleIds.ARMOR_SELF ->
          enchant(
              hero, spell, EnchantmentFlag.BODY_ARMOR_VALUE | EnchantmentFlag.MULTIPLE_STAT, 0, 20);
      case SampleIds.HEAL_SELF, SampleIds.HEAL_OTHER ->
          requireNonNull(realm.hero(target.id)).sheet.change(VitalId.MAX_HEALTH, 15);
      case SampleIds.HARM_OTHER -> wounds.hurt(hero, target, 8);
      case SampleIds.FLAME_BOLT ->
          wounds.launch(
              hero,
              Weenie.FIRE_BOLT,
              target,
              () -> {
                realm.tell(target, new PlayEffect(target.id, EffectType.PROJECTILE_COLLISION, 1));
                hero.say("You scorch the " + target.name + " for 14 points.", TextType.MAGIC);
                wounds.hurt(hero, target, 14);
              });
      default -> journeys.teleport(hero, hero.sanctuary);
    }
  }

  private void enchant(Hero hero, SpellTable.Spell spell, int flags, int key, float value) {
    var enchantment =
        EnchantmentCodec.builder()
            .id(new SpellLayer(spell.spell(), 1))
            .category(spell.category())
            .power(spell.power())
            .durationSeconds(requireNonNull(spell.lasting()).seconds())
            .caster(hero.id())
            .flags(flags | EnchantmentFlag.ADDITIVE | EnchantmentFlag.BENEFICIAL)
            .key(key)
            .value(value);
    hero.send(new SpellNotice.Enchanted(enchantment.build()));
    hero.sheet.enchantments.put(
        spell.spell(), enchantment.startSeconds(realm.micros() / 1e6).build());
  }

  void expire(Hero hero) {
    for (Enchantment spell : List.copyOf(hero.sheet.enchantments.values())) {
      if (realm.micros() / 1e6 >= spell.startSeconds() + spell.durationSeconds()) {
        hero.sheet.enchantments.remove(spell.id().spell());
        hero.send(new SpellNotice.EnchantmentExpired(spell.id()));
      }
    }
  }
}
