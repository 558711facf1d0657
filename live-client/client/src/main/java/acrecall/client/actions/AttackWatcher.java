package acrecall.client.actions;

import acrecall.plugin.Action.Reason;
import acrecall.protocol.combat.CombatMode;
import acrecall.protocol.combat.CombatNotice;
import acrecall.protocol.errors.WeenieError;
import acrecall.protocol.message.Message;
import acrecall.protocol.objects.WeenieDescription;
import acrecall.protocol.options.OptionId;
import acrecall.sim.World;
import acrecall.sim.event.CombatCommand;
import acrecall.sim.event.Command;
import acrecall.sim.objects.ObjectKind;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A single attack succeeds when it hits, and a repeating one when its target dies. */
final class AttackWatcher extends ResultWatcher {
  private static final int LIMIT_SECONDS = 300;
  private static final double SLOWEST_PROJECTILE_METRES_A_SECOND = 10;
  private static final ActionResult CANCELLED =
      new ActionResult(Reason.CANCELLED, "The attack was cancelled.");

  private final int target;
  private final String targetName;
  private final boolean repeats;
  private final double lateHitSeconds;
  private boolean hit;
  private boolean killed;
  private boolean evaded;
  private boolean endedByServer;
  private double attackingUntilSeconds;
  private @Nullable ActionResult failure;

  AttackWatcher(World world, int target) {
    this.target = target;
    targetName = world.possessions().nameOf(target);
    repeats = world.character().has(OptionId.AUTO_REPEAT_ATTACKS);
    lateHitSeconds =
        world.activity().combatMode() == CombatMode.MISSILE ? flightSeconds(world, target) : 0.5;
    within(LIMIT_SECONDS);
  }

  /** The longest that a projectile can take to reach a target. */
  static double flightSeconds(World world, int target) {
    return 1
        + Math.min(100, ItemWatchers.metresTo(world, target)) / SLOWEST_PROJECTILE_METRES_A_SECOND;
  }

  /** Why an object cannot be a target, or null. */
  static @Nullable ActionResult unfit(World world, int target) {
    WeenieDescription it = world.possessions().describe(target);
    if (it == null) {
      return ActionResult.GONE;
    }
    return ObjectKind.of(it).isCreature() && world.motion().isDead(target)
        ? new ActionResult(Reason.TARGET_DEAD, world.possessions().nameOf(target) + " is dead.")
        : null;
  }

  @Override
  public boolean onServerMessage(Message message) {
    switch (message) {
      case CombatNotice.HitDealt _ -> {
        hit = true;
        failure = null;
      }
      case CombatNotice.KillMade _ -> killed = true;
      case CombatNotice.AttackMissed _ -> evaded = true;
      case CombatNotice.AttackDone done ->
          endedByServer = done.error() != WeenieError.NONE || !repeats;
      default -> {}
    }
    return false;
  }

  /** It only explains an attack that then ends badly, so another action may have it too. */
  @Override
  public boolean onFailure(ActionResult next) {
    failure = FailureClassifier.isOfSpeech(next) ? failure : next;
    return false;
  }

  @Override
  @Nullable ActionResult poll(World world, List<Command> commands) {
    if (world.activity().attackTarget() == target) {
      attackingUntilSeconds = seconds();
      return null;
    }
    ActionResult unfit = unfit(world, target);
    boolean targetDead = unfit != null && unfit.reason() == Reason.TARGET_DEAD;
    if (killed || (hit && (!repeats || targetDead))) {
      return ActionResult.SUCCESS;
    }
    if (world.motion().isDead(world.player())) {
      return ActionResult.DIED;
    }
    if (evaded && !repeats) {
      return new ActionResult(Reason.MISSED, targetName + " evaded the attack.");
    }
    if (endedByServer && seconds() - attackingUntilSeconds < lateHitSeconds) {
      return null;
    }
    return unfit != null ? unfit : Objects.requireNonNullElse(failure, CANCELLED);
  }

  @Override
  ActionResult onTimeout(List<Command> commands) {
    commands.add(new CombatCommand.StopAttacking());
    return new ActionResult(Reason.TIMED_OUT, "The attack did not end in time.");
  }
}
