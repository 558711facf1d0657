package acrecall.sim.rules;

import acrecall.protocol.catalogue.Messages;
import acrecall.protocol.errors.WeenieError;
import acrecall.protocol.inventory.ItemRequest;
import acrecall.protocol.link.LinkOutput;
import acrecall.protocol.message.Message;
import acrecall.sim.SimOutputs;
import acrecall.sim.World;
import acrecall.sim.activity.PlayerActionState;
import acrecall.sim.chat.AsciiTransliterator;
import acrecall.sim.chat.Chat;
import acrecall.sim.chat.ErrorText;
import acrecall.sim.math.CellTransformView;
import acrecall.sim.session.Phase;
import acrecall.sim.teleport.PortalSpace;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The rules of one subject. They hold no state. A method that executes a command returns the reason
 * for refusing it, or null.
 */
public abstract class Rules {
  /** ACE gives up on a walk after 15 s, and the longest spell takes about as long. */
  private static final int TIMEOUT_SECONDS = 25;

  protected static final String NO_ANSWER =
      "The server did not answer within " + TIMEOUT_SECONDS + " seconds.";

  private static final float OUT_OF_REACH_METRES = 15;

  protected final World world;
  private final RuleContext context;

  protected Rules(RuleContext context) {
    this.context = context;
    world = context.world;
  }

  protected final SimOutputs outputs() {
    return context.outputs();
  }

  protected final LinkOutput linkOutput() {
    return context.linkOutput;
  }

  /** Queues a message, which is sent when the rule has returned. The result is "no refusal". */
  protected final @Nullable String send(Message message) {
    context.toSend.add(message);
    return null;
  }

  /** Sends a message that makes the player busy, unless they are busy already. */
  protected final @Nullable String request(Message request) {
    return world.activity().isBusy() || world.teleport().stage() != PortalSpace.Stage.OFF
        ? ErrorText.of(WeenieError.YOURE_TOO_BUSY)
        : sendWhenStanding(request);
  }

  /**
   * ACE refuses most requests while the player stands up from a pick-up, so they wait for that,
   * with the player busy.
   */
  protected final @Nullable String sendWhenStanding(Message request) {
    if (!world.waits().isStandingUp(world.clock().tick()) || isTakenWhileStandingUp(request)) {
      return send(request);
    }
    world.waits().setAwaitingStock(false);
    world.waits().setDelayedRequest(Messages.encode(Messages.fromClient(request, 0)));
    world
        .activity()
        .await(new PlayerActionState.Request(PlayerActionState.Answer.USE_DONE, 0, deadline()));
    return null;
  }

  private static boolean isTakenWhileStandingUp(Message request) {
    return switch (request) {
      case ItemRequest.Equip _,
          ItemRequest.PutInContainer _,
          ItemRequest.MergeStacks _,
          ItemRequest.SplitToContainer _,
          ItemRequest.SplitToGround _,
          ItemRequest.SplitToEquip _ ->
          true;
      default -> false;
    };
  }

  /** The tick at which to give up on what the server is asked for now. */
  protected final long deadline() {
    return world.clock().after(TIMEOUT_SECONDS);
  }

  /** Makes a change that the server need not know of. The result is "no refusal". */
  protected static @Nullable String locally(Runnable change) {
    change.run();
    return null;
  }

  /** Converts text to the ASCII that a server can read and passes it on, unless it is too long. */
  protected static @Nullable String withText(
      String text, Function<String, @Nullable String> action) {
    return text.length() > Chat.MAX_LINE_CHARS
        ? "A line has at most " + Chat.MAX_LINE_CHARS + " characters."
        : action.apply(AsciiTransliterator.nearest(text));
  }

  protected final void retryDeferredMessages(int object) {
    world.missingObjects().remove(object);
    context.toRetry.addAll(world.objects().deferredMessages().takeFor(object));
  }

  protected final void refuse(String why) {
    context.refuse(why);
  }

  /** Reports a {@link WeenieError}, unless it is none. */
  protected final void refuse(int error) {
    if (error != WeenieError.NONE) {
      refuse(ErrorText.of(error));
    }
  }

  /** Adds a line to the chat, by {@link TextType}. */
  protected final void show(String text, int type) {
    world.chat().show(text, type, world.clock().tick());
  }

  /** Whether the player has walked well beyond any use radius of an object. */
  protected final boolean isOutOfReach(int id) {
    CellTransformView there = world.positions().spotOf(id);
    CellTransformView here = world.positions().spotOf(world.player());
    return there != null && here != null && here.distance(there) > OUT_OF_REACH_METRES;
  }

  /** A request can fall overdue after a logoff or a reconnection, when it no longer matters. */
  protected final boolean isAwaitingAnswers() {
    return world.canSend() && world.session().phase() == Phase.IN_WORLD;
  }
}
