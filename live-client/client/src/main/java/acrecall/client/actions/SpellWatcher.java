package acrecall.client.actions;

import acrecall.content.records.rules.SpellTable;
import acrecall.plugin.Action.Reason;
import acrecall.protocol.chat.SystemText;
import acrecall.protocol.chat.TextType;
import acrecall.protocol.combat.CombatNotice;
import acrecall.protocol.message.Message;
import acrecall.protocol.movement.MovementUpdate;
import acrecall.sim.World;
import acrecall.sim.event.Command;
import acrecall.sim.properties.SpellFormula;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A spell succeeds when it was cast and not resisted, and a projectile only when it hits. */
final class SpellWatcher extends BusyRequestWatcher {
  /** ACE's Projectile, LifeProjectile and EnchantmentProjectile. */
  private static final Set<Integer> PROJECTILE_KINDS = Set.of(2, 10, 15);

  private final int player;
  private final int target;
  private final String targetName;
  private final boolean projectile;
  private final double flightSeconds;
  private boolean cast;
  private boolean hit;

  SpellWatcher(World world, int spellId, int target) {
    super(_ -> new ActionResult(Reason.REFUSED, "The server did not cast the spell."));
    SpellTable.Spell spell = world.spellCatalog().spell(spellId);
    this.target = target;
    player = world.player();
    targetName = world.possessions().nameOf(target);
    projectile =
        spell != null
            && PROJECTILE_KINDS.contains(spell.kind())
            && target != player
            && new SpellFormula(spell).needsTarget();
    flightSeconds = AttackWatcher.flightSeconds(world, target);
  }

  @Override
  public boolean onFailure(ActionResult failure) {
    return failure.reason() != Reason.DECLINED && super.onFailure(failure);
  }

  @Override
  public boolean onServerMessage(Message message) {
    switch (message) {
      case MovementUpdate gesture when gesture.object() == player -> cast = true;
      case SystemText(String text, int type) when type == TextType.MAGIC -> {
        cast = true;
        // A critical hit's or a sneak attack's line has words before these.
        hit |=
            text.matches("(.*! )?You \\w+ .*")
                && text.contains(targetName)
                && FailureClassifier.of(message) == null;
      }
      case CombatNotice.KillMade _ -> hit = true;
      default -> {}
    }
    return false;
  }

  @Override
  @Nullable ActionResult afterRequest(World world, double idleSeconds, List<Command> commands) {
    if (!cast) {
      return super.afterRequest(world, idleSeconds, commands);
    }
    if (!projectile || hit) {
      return ActionResult.SUCCESS;
    }
    if (idleSeconds < flightSeconds) {
      return null;
    }
    return Objects.requireNonNullElse(
        AttackWatcher.unfit(world, target),
        new ActionResult(Reason.MISSED, "The spell missed " + targetName + "."));
  }
}
