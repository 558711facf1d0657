package acrecall.sim.rules.combat;

import acrecall.content.records.rules.SpellTable;
import acrecall.protocol.combat.AttackHeight;
import acrecall.protocol.combat.CombatMode;
import acrecall.protocol.combat.CombatNotice;
import acrecall.protocol.combat.CombatRequest;
import acrecall.protocol.errors.WeenieError;
import acrecall.protocol.inventory.EquipSlot;
import acrecall.protocol.inventory.ItemRequest;
import acrecall.protocol.inventory.ItemType;
import acrecall.protocol.magic.SpellRequest;
import acrecall.protocol.objects.DeleteObject;
import acrecall.protocol.objects.ObjectFlag;
import acrecall.protocol.objects.WeenieDescription;
import acrecall.protocol.options.OptionId;
import acrecall.sim.InventoryQueries;
import acrecall.sim.activity.PlayerActionState;
import acrecall.sim.chat.ErrorText;
import acrecall.sim.event.CombatCommand;
import acrecall.sim.movement.Body;
import acrecall.sim.objects.GameObject;
import acrecall.sim.objects.ObjectNames;
import acrecall.sim.properties.SpellCatalog;
import acrecall.sim.properties.SpellFormula;
import acrecall.sim.rules.RuleContext;
import acrecall.sim.rules.Rules;
import acrecall.sim.rules.movement.PlayerControlRules;
import org.jspecify.annotations.Nullable;

/** Handles combat modes, attacks and spells. The server decides every outcome. */
public final class CombatRules extends Rules {

  private final PlayerControlRules playerControl;

  public CombatRules(RuleContext context, PlayerControlRules playerControl) {
    super(context);
    this.playerControl = playerControl;
  }

  public @Nullable String execute(CombatCommand command) {
    return switch (command) {
      case CombatCommand.ToggleCombat _ ->
          setMode(
              world.activity().combatMode() == CombatMode.PEACE ? modeInHand() : CombatMode.PEACE);
      case CombatCommand.SetMode(int mode) -> setMode(mode);
      case CombatCommand.Attack(int target, int height, float power) ->
          attack(target != 0 ? target : world.activity().selected(), height, power);
      case CombatCommand.StopAttacking _ -> send(new CombatRequest.CancelAttack());
      case CombatCommand.CastSpell(int spell, int target) ->
          world.character().knows(spell)
              ? cast(spell, target, 0)
              : ErrorText.of(WeenieError.YOU_DONT_KNOW_THAT_SPELL);
      case CombatCommand.CastWandSpell(int target) ->
          world.possessions().wandSpell() == 0
              ? "You hold nothing that has a spell of its own."
              : cast(
                  world.possessions().wandSpell(),
                  target,
                  world.possessions().equippedAt(EquipSlot.HELD));
    };
  }

  private @Nullable String setMode(int mode) {
    if (mode != CombatMode.PEACE) {
      WeenieDescription held =
          world.possessions().describe(world.possessions().equippedAt(EquipSlot.HELD));
      if (held != null && (held.type() & ItemType.CASTER) == 0) {
        return "You cannot enter combat while holding " + ObjectNames.fullName(held) + ".";
      }
      if (mode != modeInHand()) {
        return "You are not holding the right weapon for that.";
      }
    }
    return send(new CombatRequest.ChangeCombatMode(mode));
  }

  private int modeInHand() {
    InventoryQueries own = world.possessions();
    return own.equippedAt(EquipSlot.HELD) != 0
        ? CombatMode.MAGIC
        : own.equippedAt(EquipSlot.MISSILE_WEAPON) != 0 ? CombatMode.MISSILE : CombatMode.MELEE;
  }

  private @Nullable String attack(int target, int height, float power) {
    int mode = world.activity().combatMode();
    if (mode != CombatMode.MELEE && mode != CombatMode.MISSILE) {
      return "Ready a weapon first.";
    }
    if (height < AttackHeight.HIGH || height > AttackHeight.LOW || !(power >= 0 && power <= 1)) {
      return "An attack has a height from 1 to 3 and a power from 0 to 1.";
    }
    GameObject gameObject = world.objects().findPresent(target);
    WeenieDescription it = world.possessions().describe(target);
    if (target == world.player()
        || gameObject == null
        || !gameObject.isSelectable()
        || it == null
        || (it.type() & ItemType.CREATURE) == 0
        || (it.objectFlags() & ObjectFlag.ATTACKABLE) == 0) {
      return "Select a creature to attack.";
    }
    if (world.activity().isBusy()) {
      return ErrorText.of(WeenieError.YOURE_TOO_BUSY);
    }
    world.activity().attack(target);
    return sendWhenStanding(
        mode == CombatMode.MELEE
            ? new CombatRequest.MeleeAttack(target, height, power)
            : new CombatRequest.MissileAttack(target, height, power));
  }

  /**
   * A wand's own spell is cast by using the wand on a target, which is the player if the spell
   * needs none. The wand is 0 for a spell of the book.
   */
  private @Nullable String cast(int id, int named, int wand) {
    if (world.activity().combatMode() != CombatMode.MAGIC) {
      return "Hold a wand or an orb, and ready it first.";
    }
    Body body = world.positions().of(world.player());
    if (body != null && !body.isGrounded()) {
      return ErrorText.of(WeenieError.YOU_CANT_DO_THAT_WHILE_IN_THE_AIR);
    }
    SpellCatalog spells = world.spellCatalog();
    int target =
        spells.isCastOnSelf(id) ? world.player() : named != 0 ? named : world.activity().selected();
    SpellTable.Spell spell = spells.spell(id);
    boolean targeted =
        spell == null
            ? target != 0
            : spells.isCastOnSelf(id) || new SpellFormula(spell).needsTarget();
    if (targeted && world.objects().findPresent(target) == null) {
      return "Select a target for " + spells.nameOf(id) + ".";
    }
    playerControl.stopForCast();
    if (wand != 0) {
      return request(new ItemRequest.UseOn(wand, targeted ? target : world.player()));
    }
    return request(targeted ? new SpellRequest.CastAt(target, id) : new SpellRequest.Cast(id));
  }

  /** Retail's server never confirms a change of mode, so the request itself makes it. */
  public void onRequest(CombatRequest request) {
    PlayerActionState activity = world.activity();
    switch (request) {
      case CombatRequest.ChangeCombatMode(int mode) -> {
        if (mode != activity.combatMode()) {
          endAttack();
        }
        activity.setMode(mode);
      }
      case CombatRequest.MeleeAttack attack -> beginAttack(attack.target());
      case CombatRequest.MissileAttack attack -> beginAttack(attack.target());
      case CombatRequest.CancelAttack _ -> endAttack();
      case CombatRequest.AskHealth(int target) -> {
        activity.watchHealth(target);
        activity.select(target != 0 ? target : activity.selected());
      }
    }
  }

  /**
   * After {@code Command.Rehearse} our own cancellations and queries count, and not the captured
   * client's.
   */
  public void onAutomaticRequest(CombatRequest request, boolean ours) {
    if (ours || !world.session().isRehearsing()) {
      onRequest(request);
    }
  }

  /** Call it before the object is forgotten. */
  public void onDeleted(DeleteObject deleted) {
    int id = deleted.object();
    if (id == world.activity().attackTarget()) {
      send(new CombatRequest.CancelAttack());
    }
    if (id == world.activity().healthWatched()) {
      send(new CombatRequest.AskHealth(0));
    }
  }

  private void beginAttack(int target) {
    world.activity().attack(target);
    awaitAttack();
  }

  /**
   * Also for each repeat, since the end of an earlier attack can arrive after the request for this
   * one.
   */
  public void awaitAttack() {
    world.waits().awaitAttack(deadline());
  }

  public void endAttack() {
    world.activity().attack(0);
    world.waits().endAttack();
  }

  public void giveUpIfOverdue() {
    if (world.waits().isAttackOverdue(world.clock().tick())) {
      if (isAwaitingAnswers() && world.activity().attackTarget() != 0) {
        send(new CombatRequest.CancelAttack());
        refuse(NO_ANSWER);
      }
      endAttack();
    }
  }

  public void onTargetHealth(CombatNotice.TargetHealth health) {
    world.activity().setHealth(health.target(), health.fraction());
  }

  public void onAttackDone(CombatNotice.AttackDone done) {
    if (done.error() != WeenieError.NONE || !world.character().has(OptionId.AUTO_REPEAT_ATTACKS)) {
      endAttack();
    } else if (world.waits().isAttacking()) {
      awaitAttack();
    }
    if (done.error() != WeenieError.ACTION_CANCELLED) {
      refuse(done.error());
    }
  }
}
