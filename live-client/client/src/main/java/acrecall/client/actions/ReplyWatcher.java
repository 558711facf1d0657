package acrecall.client.actions;

import acrecall.plugin.Action.Reason;
import acrecall.protocol.chat.SystemText;
import acrecall.protocol.chat.TextType;
import acrecall.protocol.message.Message;
import acrecall.sim.World;
import acrecall.sim.event.Command;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Waits for the reply to a request that does not make the player busy. */
final class ReplyWatcher extends ResultWatcher {
  /** The server refuses a request on arrival, so a later error is some other request's. */
  private static final double REFUSAL_SECONDS = 3;

  /** How long to wait for a refusal where success has no reply, or for success after other text. */
  private static final double QUIET_SECONDS = 1;

  private final Predicate<Message> reply;
  private final Function<World, @Nullable ActionResult> state;
  private Predicate<ActionResult> ownFailure = this::isPlausible;
  private Function<Message, @Nullable ActionResult> refusal = _ -> null;
  private boolean refusedInWords;
  private boolean quiet;
  private List<Command> followUp = List.of();
  private @Nullable ActionResult result;
  private @Nullable ActionResult otherText;
  private double otherTextSeconds;

  private ReplyWatcher(Predicate<Message> reply, Function<World, @Nullable ActionResult> state) {
    this.reply = reply;
    this.state = state;
  }

  /** For a command that the core completes by itself. */
  static ReplyWatcher immediate() {
    return until(_ -> true).failsOnlyBy(_ -> false);
  }

  static ReplyWatcher until(Predicate<World> done) {
    return judgedBy(world -> done.test(world) ? ActionResult.SUCCESS : null);
  }

  static ReplyWatcher judgedBy(Function<World, @Nullable ActionResult> state) {
    return new ReplyWatcher(_ -> false, state);
  }

  static ReplyWatcher untilMessage(Predicate<Message> reply) {
    return new ReplyWatcher(reply, _ -> null);
  }

  /** For a request that the server answers only in words. Any other words are its refusal. */
  static ReplyWatcher untilText(String regex) {
    Pattern words = Pattern.compile(regex);
    return untilMessage(
            message -> message instanceof SystemText line && words.matcher(line.text()).find())
        .orRefusedInWords();
  }

  /** For a request whose success the server does not report. */
  static ReplyWatcher unlessRefused() {
    ReplyWatcher watcher = untilMessage(_ -> false);
    watcher.quiet = true;
    return watcher;
  }

  ReplyWatcher orRefusedInWords() {
    refusedInWords = true;
    return this;
  }

  ReplyWatcher refusedBy(Predicate<Message> message, String why) {
    refusal = candidate -> message.test(candidate) ? FailureClassifier.ofRefusal(why) : null;
    return this;
  }

  ReplyWatcher failsOnlyBy(Predicate<ActionResult> failures) {
    ownFailure = failures;
    return this;
  }

  /** For a failure that can come long after the request. */
  ReplyWatcher failsLaterBy(Reason reason) {
    return failsOnlyBy(failure -> failure.reason() == reason || isPlausible(failure));
  }

  ReplyWatcher thenSend(Command... commands) {
    followUp = List.of(commands);
    return this;
  }

  private boolean isPlausible(ActionResult failure) {
    return seconds() < REFUSAL_SECONDS
        && !FailureClassifier.isOfSpeech(failure)
        && !FailureClassifier.isOfCombat(failure);
  }

  @Override
  public boolean onServerMessage(Message message) {
    if (result != null) {
      return false;
    }
    result = reply.test(message) ? ActionResult.SUCCESS : refusal.apply(message);
    if (refusedInWords
        && otherText == null
        && message instanceof SystemText(String text, int type)
        && type == TextType.BROADCAST) {
      otherText = FailureClassifier.ofRefusal(text);
      otherTextSeconds = seconds();
    }
    return result != null;
  }

  @Override
  public boolean onFailure(ActionResult failure) {
    boolean own = result == null && ownFailure.test(failure);
    result = own ? failure : result;
    return own;
  }

  @Override
  @Nullable ActionResult poll(World world, List<Command> commands) {
    commands.addAll(followUp);
    followUp = List.of();
    ActionResult byState = state.apply(world);
    if (byState != null || result != null) {
      return byState != null ? byState : result;
    }
    if (otherText != null) {
      return seconds() - otherTextSeconds >= QUIET_SECONDS ? otherText : null;
    }
    return quiet && seconds() >= QUIET_SECONDS ? ActionResult.SUCCESS : null;
  }
}
