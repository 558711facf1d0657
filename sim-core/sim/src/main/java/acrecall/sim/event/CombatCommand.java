package acrecall.sim.event;

import acrecall.codec.annotations.Named;
import acrecall.codec.annotations.ObjectId;
import acrecall.codec.wire.Case;
import acrecall.protocol.combat.AttackHeight;
import acrecall.protocol.combat.CombatMode;

/** Combat and spellcasting commands. A target of 0 is the selection. */
public sealed interface CombatCommand extends Command.Play {
  /** Go from peace to the mode of what is in hand, or back. */
  @Case(60)
  record ToggleCombat() implements CombatCommand {}

  @Case(61)
  record SetMode(@Named(CombatMode.class) int mode) implements CombatCommand {}

  /** Swing or shoot, as the mode has it. The power, or a shot's accuracy, is from 0 to 1. */
  @Case(62)
  record Attack(@ObjectId int target, @Named(AttackHeight.class) int height, float power)
      implements CombatCommand {}

  @Case(63)
  record StopAttacking() implements CombatCommand {}

  /** The spell table decides whether the target counts. */
  @Case(64)
  record CastSpell(int spell, @ObjectId int target) implements CombatCommand {}

  /** Cast the spell that is built into the wand or orb in hand. The player need not know it. */
  @Case(65)
  record CastWandSpell(@ObjectId int target) implements CombatCommand {}
}
