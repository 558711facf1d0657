package acrecall.client.actions;

import acrecall.protocol.message.Message;
import acrecall.sim.World;
import acrecall.sim.event.Command;
import acrecall.sim.event.Event;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Watches for the result of one action. It is made just before the action's command is given. */
public abstract class ResultWatcher {
  /** Longer than the core waits for a request, so that its reason comes first. */
  static final int DEFAULT_LIMIT_SECONDS = 30;

  private double limitSeconds = DEFAULT_LIMIT_SECONDS;
  private long ticks;

  /** Returns whether the message answered this action, and so no other. */
  public boolean onServerMessage(Message message) {
    return false;
  }

  /** Returns whether the failure is this action's, and so no other's. */
  public boolean onFailure(ActionResult failure) {
    return false;
  }

  /** Call it once a tick. It returns null until there is a result, and may add commands. */
  public final @Nullable ActionResult tick(World world, List<Command> commands) {
    ticks++;
    ActionResult result = poll(world, commands);
    return result != null || seconds() < limitSeconds ? result : onTimeout(commands);
  }

  abstract @Nullable ActionResult poll(World world, List<Command> commands);

  ActionResult onTimeout(List<Command> commands) {
    return ActionResult.TIMED_OUT;
  }

  final ResultWatcher within(double seconds) {
    limitSeconds = seconds;
    return this;
  }

  /** Since the action began. */
  final double seconds() {
    return (double) ticks / Event.TICKS_PER_SECOND;
  }
}
