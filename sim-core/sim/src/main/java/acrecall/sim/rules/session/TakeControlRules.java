package acrecall.sim.rules.session;

import acrecall.protocol.link.LinkOutput;
import acrecall.sim.World;
import acrecall.sim.event.Command;
import acrecall.sim.rules.RuleContext;
import acrecall.sim.rules.Rules;
import acrecall.sim.rules.movement.PlayerControlRules;
import acrecall.sim.session.Phase;
import acrecall.sim.teleport.PortalSpace;
import org.jspecify.annotations.Nullable;

/** Hands the player of a replay to whoever is watching it. No server takes part from then on. */
public final class TakeControlRules extends Rules {
  private final PlayerControlRules playerControl;

  public TakeControlRules(RuleContext context, PlayerControlRules playerControl) {
    super(context);
    this.playerControl = playerControl;
  }

  /** Why control cannot be taken now, or null. Only a server ends portal space or a death. */
  public static @Nullable String refusal(World world) {
    if (world.teleport().stage() != PortalSpace.Stage.OFF) {
      return "The player is in portal space. Take control before or after it.";
    }
    if (world.session().phase() != Phase.IN_WORLD
        || world.positions().spotOf(world.player()) == null
        || world.motion().of(world.player()) == null) {
      return "No player is in the world at this moment, so there is none to control.";
    }
    return world.motion().isDead(world.player())
        ? "The player is dead. Take control before or after that."
        : null;
  }

  /** With the link closed, neither its timeout nor the session's runs. */
  public @Nullable String takeControl(Command.TakeControl command) {
    String refusal = refusal(world);
    if (refusal == null) {
      world.link().disconnect(new LinkOutput());
      world.patch().stop();
      world.session().rehearse();
      world.motion().playerControl().press(Command.Steer.NONE);
      playerControl.steer(Command.Steer.NONE);
    }
    return refusal;
  }
}
