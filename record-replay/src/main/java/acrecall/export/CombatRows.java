package acrecall.export;

import static acrecall.export.RowWriter.id;

import acrecall.export.ObjectIndex.Identity;
import acrecall.protocol.chat.HearSpeech;
import acrecall.protocol.chat.SystemText;
import acrecall.protocol.chat.TextType;
import acrecall.protocol.combat.BodyPartNames;
import acrecall.protocol.combat.CombatNotice;
import acrecall.protocol.combat.CombatRequest;
import acrecall.protocol.combat.DamageType;
import acrecall.protocol.combat.DamageTypeNames;
import acrecall.protocol.errors.ErrorNotice;
import acrecall.protocol.errors.WeenieError;
import acrecall.protocol.magic.Enchantment;
import acrecall.protocol.magic.EnchantmentFlag;
import acrecall.protocol.magic.SpellNotice;
import acrecall.protocol.magic.SpellRequest;
import acrecall.protocol.message.Message;
import acrecall.protocol.properties.ObjectIdProperty;
import acrecall.protocol.properties.PropertyChange;
import acrecall.protocol.properties.PropertyTable;
import acrecall.protocol.properties.PropertyValue;
import org.jspecify.annotations.Nullable;

/** The rows of {@code combat} and {@code casts}. */
final class CombatRows {
  /** What a hit did. */
  private record Damage(int type, int amount, boolean critical, @Nullable String bodyPart) {}

  private final RowWriter rows;
  private final ObjectIndex objects;

  // Notices name the opponent without an id, and these tell creatures of one name apart.
  private int lastTarget;
  private int lastAttacker;

  CombatRows(RowWriter rows, ObjectIndex objects) {
    this.rows = rows;
    this.objects = objects;
  }

  void onMessage(Message message) {
    switch (message) {
      case CombatRequest.MeleeAttack attack -> lastTarget = attack.target();
      case CombatRequest.MissileAttack attack -> lastTarget = attack.target();
      case PropertyChange change
          when change.table() == PropertyTable.OBJECT_ID
              && change.key() == ObjectIdProperty.CURRENT_ATTACKER
              && change.owner() == null
              && change.newValue() instanceof PropertyValue.ObjectReference(int attacker) ->
          lastAttacker = attacker;
      case CombatNotice notice -> onNotice(notice);
      case SpellRequest.Cast cast ->
          addCast(player(), Identity.UNKNOWN, "requested", cast.spell(), null, null);
      case SpellRequest.CastAt cast -> {
        lastTarget = cast.target();
        addCast(player(), objects.byId(cast.target()), "requested", cast.spell(), null, null);
      }
      case SpellNotice.Enchanted enchanted -> onEnchantment(enchanted.enchantment());
      case SpellNotice.EnchantedMany many -> many.enchantments().forEach(this::onEnchantment);
      case ErrorNotice notice when notice.error() == WeenieError.YOUR_SPELL_FIZZLED ->
          addCast(player(), Identity.UNKNOWN, "fizzled", null, null, null);
      case HearSpeech speech when speech.type() == TextType.SPELLCASTING ->
          addCast(
              objects.byName(speech.senderName(), speech.sender()),
              Identity.UNKNOWN,
              "spoken",
              null,
              null,
              speech.text());
      case SystemText text when text.type() == TextType.MAGIC ->
          onSpellText(SpellText.parse(text.text()));
      default -> {}
    }
  }

  private void onNotice(CombatNotice notice) {
    switch (notice) {
      case CombatNotice.HitDealt hit ->
          addAttack(
              player(),
              objects.byName(hit.defender(), lastTarget),
              "hit",
              null,
              new Damage(hit.damageType(), hit.damage(), hit.critical(), null));
      case CombatNotice.HitTaken hit ->
          addAttack(
              objects.byName(hit.attacker(), lastAttacker),
              player(),
              "hit",
              null,
              new Damage(
                  hit.damageType(),
                  hit.damage(),
                  hit.critical(),
                  BodyPartNames.NAMES.of(hit.part())));
      case CombatNotice.AttackMissed miss ->
          addAttack(player(), objects.byName(miss.defender(), lastTarget), "evaded", null, null);
      case CombatNotice.AttackEvaded miss ->
          addAttack(objects.byName(miss.attacker(), lastAttacker), player(), "evaded", null, null);
      case CombatNotice.KillMade kill ->
          addAttack(player(), ifNamedIn(kill.text(), lastTarget), "killed", null, null);
      case CombatNotice.Killed death ->
          addAttack(ifNamedIn(death.text(), lastAttacker), player(), "killed", null, null);
      default -> {}
    }
  }

  private void onEnchantment(Enchantment enchantment) {
    // Vitae and cooldowns are enchantments that nobody casts.
    if ((enchantment.flags() & (EnchantmentFlag.VITAE | EnchantmentFlag.COOLDOWN)) == 0) {
      addCast(
          objects.byId(enchantment.caster()),
          player(),
          "enchanted",
          enchantment.id().spell(),
          null,
          null);
    }
  }

  private void onSpellText(@Nullable SpellText text) {
    if (text == null) {
      return;
    }
    Identity caster =
        text.caster() == null ? player() : objects.byName(text.caster(), lastAttacker);
    Identity target = text.target() == null ? player() : objects.byName(text.target(), lastTarget);
    addCast(caster, target, text.spell() == null ? "resisted" : "landed", null, text.spell(), null);
    if (text.damage() != null) {
      addAttack(
          caster,
          target,
          "hit",
          text.spell(),
          new Damage(text.damageType(), text.damage(), text.critical(), null));
    } else if (text.spell() == null) {
      addAttack(caster, target, "resisted", null, null);
    }
  }

  private Identity player() {
    return objects.byId(objects.player());
  }

  private Identity ifNamedIn(String text, int object) {
    Identity known = objects.byId(object);
    return known.name() != null && text.contains(known.name()) ? known : Identity.UNKNOWN;
  }

  private void addAttack(
      Identity attacker,
      Identity target,
      String outcome,
      @Nullable String spell,
      @Nullable Damage damage) {
    Identity weapon = objects.weaponOf(attacker.id());
    rows.add(
        ExportSchema.COMBAT,
        id(attacker.id()),
        attacker.name(),
        attacker.weenieClass(),
        id(target.id()),
        target.name(),
        target.weenieClass(),
        outcome,
        id(weapon.id()),
        weapon.name(),
        spell,
        damage == null || damage.type == DamageType.UNDEF
            ? null
            : DamageTypeNames.NAMES.of(damage.type),
        damage == null ? null : damage.amount,
        damage == null ? null : damage.critical ? 1 : 0,
        damage == null ? null : damage.bodyPart);
  }

  private void addCast(
      Identity caster,
      Identity target,
      String event,
      @Nullable Integer spell,
      @Nullable String spellName,
      @Nullable String words) {
    rows.add(
        ExportSchema.CASTS,
        id(caster.id()),
        caster.name(),
        caster.weenieClass(),
        id(target.id()),
        target.name(),
        target.weenieClass(),
        event,
        spell,
        spellName,
        words);
  }
}
