package acrecall.client.actions;

import acrecall.protocol.inventory.SalvageResults;
import acrecall.protocol.message.Message;
import acrecall.sim.World;
import acrecall.sim.event.Command;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** ACE sends one result for each skill used, and none if it salvaged nothing. */
final class SalvageWatcher extends ResultWatcher {
  private static final double ANSWER_SECONDS = 5;

  private final Function<World, ActionResult> effect;
  private boolean answered;
  private @Nullable ActionResult failure;

  SalvageWatcher(Function<World, ActionResult> effect) {
    this.effect = effect;
  }

  @Override
  public boolean onServerMessage(Message message) {
    answered |= message instanceof SalvageResults;
    return false;
  }

  @Override
  public boolean onFailure(ActionResult next) {
    boolean own = next.text().contains("salvag");
    failure = own ? next : failure;
    return own;
  }

  @Override
  @Nullable ActionResult poll(World world, List<Command> commands) {
    ActionResult result = effect.apply(world);
    return (answered && result.isSuccess()) || (failure == null && seconds() >= ANSWER_SECONDS)
        ? result
        : failure;
  }
}
