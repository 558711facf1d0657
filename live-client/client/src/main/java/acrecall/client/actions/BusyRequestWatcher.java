package acrecall.client.actions;

import acrecall.sim.World;
import acrecall.sim.event.Command;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Waits until a request no longer keeps the player busy, and then checks its effect. ACE ends a
 * request in the same way whether it worked or not.
 */
class BusyRequestWatcher extends ResultWatcher {
  /** The effect travels on another queue than the end of the request, and can come after it. */
  private static final double EFFECT_SECONDS = 2;

  private final Function<World, ActionResult> effect;
  private @Nullable ActionResult failure;
  private double busyUntilSeconds;

  BusyRequestWatcher(Function<World, ActionResult> effect) {
    this.effect = effect;
  }

  /** The first failure is the cause, and those after it only its results. */
  @Override
  public boolean onFailure(ActionResult next) {
    if (FailureClassifier.isOfSpeech(next)) {
      return false;
    }
    failure = failure == null ? next : failure;
    return true;
  }

  @Override
  @Nullable ActionResult poll(World world, List<Command> commands) {
    if (world.activity().isBusy() || world.activity().batch() != null) {
      busyUntilSeconds = seconds();
      return null;
    }
    return failure != null ? failure : afterRequest(world, seconds() - busyUntilSeconds, commands);
  }

  @Nullable ActionResult afterRequest(World world, double idleSeconds, List<Command> commands) {
    ActionResult result = effect.apply(world);
    return result.isSuccess() || idleSeconds >= EFFECT_SECONDS ? result : null;
  }
}
