package acrecall.client.actions;

import acrecall.protocol.chat.HearTell;
import acrecall.protocol.chat.SystemText;
import acrecall.protocol.chat.TextType;
import acrecall.protocol.message.Message;
import acrecall.sim.World;
import acrecall.sim.event.Command;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** ACE echoes a tell first, and only then says that its recipient has squelched the sender. */
final class TellWatcher extends ResultWatcher {
  private final int player;
  private boolean echoed;
  private @Nullable ActionResult failure;

  TellWatcher(int player) {
    this.player = player;
  }

  @Override
  public boolean onServerMessage(Message message) {
    boolean echo =
        !echoed
            && failure == null
            && ((message instanceof SystemText line && line.type() == TextType.OUTGOING_TELL)
                || (message instanceof HearTell tell && tell.sender() == player));
    echoed |= echo;
    return echo;
  }

  @Override
  public boolean onFailure(ActionResult next) {
    boolean own =
        failure == null
            && FailureClassifier.isOfSpeech(next)
            && echoed == next.text().contains("squelched");
    failure = own ? next : failure;
    return own;
  }

  @Override
  @Nullable ActionResult poll(World world, List<Command> commands) {
    return failure == null && echoed ? ActionResult.SUCCESS : failure;
  }
}
