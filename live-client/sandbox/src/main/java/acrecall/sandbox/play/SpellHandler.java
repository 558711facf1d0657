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
import acrecall.protocol.objects.PlaySound;
import acrecall.protocol.objects.SoundType;
import acrecall.protocol.properties.AttributeId;
import acrecall.protocol.properties.SkillId;
import acrecall.protocol.properties.VitalId;
import acrecall.sample.SampleTables;
import acrecall.sample.ids.SampleIds;
import acrecall.sandbox.rules.ServerRule;
import acrecall.sandbox.world.ActionChain;
import acrecall.sandbox.world.Dice;
import acrecall.sandbox.world.PlayerEvent;
import acrecall.sandbox.world.ServerGeometry;
import acrecall.sandbox.world.ServerObject;
import acrecall.sandbox.world.ServerPlayer;
import acrecall.sandbox.world.ServerWorld;
import acrecall.sandbox.world.Weenie;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Handles spell casting, which costs mana, and needs no components or training. A spell can fizzle
 * or be resisted, and UseDone has no error even so.
 */
final class SpellHandler {
  private static final int SELF_TARGETED = 8;

  private static final double RESIST_CHANCE = 0.125;
  private static final int FIZZLE_MANA = 5;

  /** By a spell's school, from 1. */
  private static final List<Integer> SCHOOL_SKILLS =
      List.of(
          SkillId.WAR_MAGIC,
          SkillId.LIFE_MAGIC,
          SkillId.ITEM_ENCHANTMENT,
          SkillId.CREATURE_ENCHANTMENT);

  private final ServerWorld world;
  private final DamageSystem damageSystem;
  private final TeleportHandler teleports;

  SpellHandler(ServerWorld world, DamageSystem damageSystem, TeleportHandler teleports) {
    this.world = world;
    this.damageSystem = damageSystem;
    this.teleports = teleports;
  }

  void handle(ServerPlayer player, SpellRequest request) {
    switch (request) {
      case SpellRequest.Cast(int spell) -> cast(player, spell, player.entity, false);
      case SpellRequest.CastAt(int target, int spell) ->
          cast(player, spell, player.find(target), false);
      case SpellRequest.ForgetSpell(int spell) when player.sheet.spells.contains(spell) -> {
        player.sheet.spells.remove(spell);
        player.send(new SpellNotice.SpellForgotten(spell));
      }
      default -> {}
    }
  }

  static boolean isWieldedWand(ServerPlayer player, int item) {
    ServerObject wand = player.entity.wielding(Weenie.WAND);
    return wand != null && wand.id == item;
  }

  /**
   * As on ACE, the player need not know the spell, and spends no mana. The wand here never runs
   * out.
   */
  void castWandSpell(ServerPlayer player, int target) {
    cast(player, Weenie.WAND_SPELL, player.find(target), true);
  }

  private void cast(ServerPlayer player, int id, @Nullable ServerObject target, boolean fromWand) {
    if (player.combatMode != CombatMode.MAGIC || !player.grounded) {
      player.reportViolation(
          ServerRule.R34,
          player.grounded ? "it cast a spell outside magic mode" : "it cast a spell in the air");
      player.send(
          new UseDone(
              player.grounded ? WeenieError.NONE : WeenieError.YOU_CANT_DO_THAT_WHILE_IN_THE_AIR));
      return;
    }
    if (player.isTooBusyOrStooped(ServerRule.R31, "a spell")) {
      player.send(new UseDone(WeenieError.YOURE_TOO_BUSY));
      return;
    }
    SpellTable.Spell spell =
        fromWand || player.sheet.spells.contains(id) ? SampleTables.SPELLS.spells().get(id) : null;
    if (spell == null || target == null) {
      player.send(
          new UseDone(
              spell == null
                  ? WeenieError.YOU_DONT_KNOW_THAT_SPELL
                  : WeenieError.TARGET_NOT_ACQUIRED));
      return;
    }
    int mana = fromWand ? 0 : spell.baseMana();
    ActionChain task = player.begin(ActionChain.Kind.AWAITED, () -> UseHandler.done(player));
    // Retail's curve: even odds where the skill equals the spell's power.
    int margin = player.sheet.skill(SCHOOL_SKILLS.get(spell.school() - 1)) - spell.power();
    boolean fizzles =
        !fromWand && world.dice.roll(Dice.Roll.FIZZLE, 1 / (1 + StrictMath.exp(0.07 * margin)));
    task.walkTo(
        target,
        Float.MAX_VALUE,
        () -> {
          if (!fits(player, spell, target)) {
            player.sendTransient(spell.name() + " does not work on " + target.name + ".");
            UseHandler.done(player);
          } else if (ServerGeometry.metresApart(player.entity.place(), target.place())
              > spell.rangeConstant()) {
            player.send(new UseDone(WeenieError.MAGIC_TARGET_OUT_OF_RANGE));
          } else if (player.sheet.current(VitalId.MAX_MANA) < (fizzles ? FIZZLE_MANA : mana)) {
            player.send(new UseDone(WeenieError.YOU_DONT_HAVE_ENOUGH_MANA_TO_CAST));
            player.raise(PlayerEvent.CAST_FAILED, target);
          } else {
            windUp(
                player,
                task,
                spell,
                fizzles ? () -> fizzle(player) : () -> release(player, spell, target, mana));
          }
        });
  }

  private static boolean fits(ServerPlayer player, SpellTable.Spell spell, ServerObject target) {
    return (spell.flags() & SELF_TARGETED) != 0
        ? target.equals(player.entity)
        : (spell.flags() & SpellTable.BENEFICIAL) != 0
            ? target.weenie == Weenie.PLAYER
            : PlayerKillerRules.isTarget(player, target);
  }

  /**
   * A formula begins with the scarab, whose gesture winds up, and ends with the talisman, whose
   * gesture casts.
   */
  private void windUp(
      ServerPlayer player, ActionChain task, SpellTable.Spell spell, Runnable outcome) {
    List<SpellComponentTable.Component> formula =
        spell.components().stream()
            .filter(id -> id != 0)
            .map(id -> requireNonNull(SampleTables.COMPONENTS.components().get(id)))
            .toList();
    String words =
        formula.stream()
            .map(SpellComponentTable.Component::word)
            .filter(word -> !word.isEmpty())
            .collect(Collectors.joining(" "));
    player.broadcast(new HearSpeech(words, player.name(), player.id(), TextType.SPELLCASTING));
    player.broadcast(player.entity.act(formula.getFirst().gesture()));
    task.after(
        0.8,
        () -> {
          player.broadcast(player.entity.hold(formula.getLast().gesture()));
          task.after(
              0.6,
              () -> {
                task.after(0.6, () -> UseHandler.done(player));
                outcome.run();
                player.broadcast(player.entity.hold(MotionCommand.READY));
              });
        });
  }

  private static void fizzle(ServerPlayer player) {
    player.sheet.change(VitalId.MAX_MANA, -FIZZLE_MANA);
    player.sendError(WeenieError.YOUR_SPELL_FIZZLED);
    player.broadcast(new PlayEffect(player.id(), EffectType.FIZZLE, 0.5f));
    player.raise(PlayerEvent.CAST_FAILED, player.entity);
  }

  private void release(ServerPlayer player, SpellTable.Spell spell, ServerObject target, int mana) {
    player.sheet.change(VitalId.MAX_MANA, -mana);
    if (spell.spell() == SampleIds.FLAME_BOLT) {
      damageSystem.launch(player, Weenie.FIRE_BOLT, target, () -> onBoltHit(player, target));
    } else if ((spell.flags() & SpellTable.BENEFICIAL) != 0 || !resists(player, target)) {
      takeEffect(player, spell, target);
    }
    player.raise(PlayerEvent.CAST, target);
  }

  /** Also true of a player whom the caster may not harm. */
  private boolean resists(ServerPlayer player, ServerObject target) {
    if (!damageSystem.checkHarm(player, target)) {
      return true;
    }
    boolean resisted = world.dice.roll(Dice.Roll.RESIST, RESIST_CHANCE);
    if (resisted) {
      player.sendText(target.name + " resists your spell", TextType.MAGIC);
      player.send(new PlaySound(player.id(), SoundType.RESIST_SPELL, 1));
      damageSystem.hurt(player, target, 0);
    }
    return resisted;
  }

  private void onBoltHit(ServerPlayer player, ServerObject target) {
    world.broadcast(target, new PlayEffect(target.id, EffectType.PROJECTILE_COLLISION, 1));
    if (!resists(player, target)) {
      player.sendText("You scorch the " + target.name + " for 14 points.", TextType.MAGIC);
      damageSystem.hurt(player, target, 14);
    }
  }

  private void takeEffect(ServerPlayer player, SpellTable.Spell spell, ServerObject target) {
    player.sendText(
        "You cast "
            + spell.name()
            + " on "
            + (target.equals(player.entity) ? "yourself" : target.name)
            + ".",
        TextType.MAGIC);
    if (spell.targetEffect() != 0) {
      world.broadcast(target, new PlayEffect(target.id, spell.targetEffect(), 1));
    }
    switch (spell.spell()) {
      case SampleIds.STRENGTH_SELF ->
          enchant(
              player,
              spell,
              EnchantmentFlag.ATTRIBUTE | EnchantmentFlag.SINGLE_STAT,
              AttributeId.STRENGTH,
              10);
      case SampleIds.ARMOR_SELF ->
          enchant(
              player,
              spell,
              EnchantmentFlag.BODY_ARMOR_VALUE | EnchantmentFlag.MULTIPLE_STAT,
              0,
              20);
      case SampleIds.HEAL_SELF, SampleIds.HEAL_OTHER ->
          requireNonNull(world.player(target.id)).sheet.change(VitalId.MAX_HEALTH, 15);
      case SampleIds.HARM_OTHER -> damageSystem.hurt(player, target, 8);

      default -> teleports.teleport(player, player.lifestone);
    }
  }

  private void enchant(
      ServerPlayer player, SpellTable.Spell spell, int flags, int key, float value) {
    var enchantment =
        EnchantmentCodec.builder()
            .id(new SpellLayer(spell.spell(), 1))
            .category(spell.category())
            .power(spell.power())
            .durationSeconds(requireNonNull(spell.lasting()).seconds())
            .caster(player.id())
            .flags(flags | EnchantmentFlag.ADDITIVE | EnchantmentFlag.BENEFICIAL)
            .key(key)
            .value(value);
    player.send(new SpellNotice.Enchanted(enchantment.build()));
    player.sheet.enchantments.put(
        spell.spell(), enchantment.startSeconds(world.micros() / 1e6).build());
  }

  void expire(ServerPlayer player) {
    for (Enchantment spell : List.copyOf(player.sheet.enchantments.values())) {
      if (spell.durationSeconds() >= 0
          && world.micros() / 1e6 >= spell.startSeconds() + spell.durationSeconds()) {
        player.sheet.enchantments.remove(spell.id().spell());
        player.send(new SpellNotice.EnchantmentExpired(spell.id()));
      }
    }
  }
}
