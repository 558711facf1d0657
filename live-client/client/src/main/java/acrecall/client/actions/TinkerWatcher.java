package acrecall.client.actions;

import acrecall.plugin.Action.Reason;
import acrecall.protocol.character.QuestionType;
import acrecall.protocol.chat.SystemText;
import acrecall.protocol.chat.TextType;
import acrecall.protocol.message.Message;
import acrecall.sim.World;
import acrecall.sim.event.Command;
import acrecall.sim.event.InteractionCommand;
import acrecall.sim.interaction.OpenInteractions;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the result of tinkering from the line that the server broadcasts. */
final class TinkerWatcher extends BusyRequestWatcher {
  private final String playerName;
  private final boolean confirms;
  private boolean answered;
  private @Nullable ActionResult result;

  /**
   * With {@code confirms} it answers the server's question about the odds. Without, that question
   * ends it.
   */
  TinkerWatcher(World world, boolean confirms) {
    super(_ -> new ActionResult(Reason.REFUSED, "Nothing was tinkered."));
    this.confirms = confirms;
    playerName = world.possessions().nameOf(world.player());
  }

  @Override
  public boolean onServerMessage(Message message) {
    if (message instanceof SystemText(String text, int type) && type == TextType.CRAFT) {
      if (text.startsWith(playerName + " successfully applies ")) {
        result = ActionResult.SUCCESS;
      } else if (text.startsWith(playerName + " fails to apply ")) {
        result = new ActionResult(Reason.SKILL_FAILED, text);
      }
    }
    return false;
  }

  @Override
  @Nullable ActionResult afterRequest(World world, double idleSeconds, List<Command> commands) {
    List<OpenInteractions.Question> questions = world.dealings().questions();
    if (result != null || answered) {
      return result;
    }
    if (questions.stream().noneMatch(TinkerWatcher::isOfOdds)) {
      return super.afterRequest(world, idleSeconds, commands);
    }
    if (!confirms) {
      return ActionResult.SUCCESS;
    }
    if (!isOfOdds(questions.getFirst())) {
      return new ActionResult(Reason.BUSY, "An earlier question must be answered first.");
    }
    commands.add(new InteractionCommand.Answer(true));
    answered = true;
    return null;
  }

  private static boolean isOfOdds(OpenInteractions.Question question) {
    return question.type() == QuestionType.CRAFT;
  }
}
