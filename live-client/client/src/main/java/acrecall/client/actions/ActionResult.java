package acrecall.client.actions;

import acrecall.plugin.Action.Reason;
import acrecall.protocol.errors.WeenieError;
import acrecall.sim.chat.ErrorText;
import org.jspecify.annotations.Nullable;

/**
 * How an action ended.
 *
 * @param reason null for success
 */
public record ActionResult(@Nullable Reason reason, String text) {
  public static final ActionResult SUCCESS = new ActionResult(null, "");
  public static final ActionResult TIMED_OUT =
      new ActionResult(Reason.TIMED_OUT, "The server did not answer.");
  public static final ActionResult GONE =
      new ActionResult(Reason.GONE, ErrorText.of(WeenieError.OBJECT_GONE));
  public static final ActionResult DIED = new ActionResult(Reason.DIED, "You are dead.");

  public boolean isSuccess() {
    return reason == null;
  }
}
