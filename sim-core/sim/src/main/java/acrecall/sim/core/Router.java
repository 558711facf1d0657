package acrecall.sim.core;

import acrecall.codec.Bytes;
import acrecall.codec.MalformedException;
import acrecall.protocol.catalogue.Messages;
import acrecall.protocol.link.LinkOutput;
import acrecall.protocol.message.DecodedMessage;
import acrecall.protocol.message.Direction;
import acrecall.protocol.message.EventOrder;
import acrecall.protocol.message.Kind;
import acrecall.protocol.message.Message;
import acrecall.protocol.message.Wrapper;
import acrecall.sim.SimOutputs;
import acrecall.sim.World;
import acrecall.sim.event.Event;
import acrecall.sim.rules.RuleContext;
import acrecall.sim.session.GameEventQueue;
import acrecall.sim.session.PatchState;
import acrecall.sim.session.Phase;
import acrecall.sim.session.Session;
import org.jspecify.annotations.Nullable;

/**
 * Gives each message, command and tick to the rules that {@link Handlers} names, and then sends
 * what they have queued. It keeps game events in their order, and has no state of its own between
 * events.
 */
public final class Router {
  private final World world;
  private final RuleContext context;
  private final Handlers handlers;

  public Router(World world) {
    this.world = world;
    context = new RuleContext(world);
    handlers = new Handlers(context);
  }

  /** Call it before each event. Returns the buffer that the link is to write to. */
  public LinkOutput begin(SimOutputs outputs) {
    context.writeTo(outputs);
    return context.linkOutput();
  }

  void execute(Event.Commanded commanded) {
    world.session().refuse(null);
    Handlers.CommandRow row = handlers.commands.rowFor(commanded.command().getClass());
    String refusal =
        row.phases().refusal(world.canSend() ? world.session().phase() : Phase.OFFLINE);
    if (refusal == null) {
      refusal = row.handler().execute(commanded.command(), commanded.micros());
    }
    sendQueued();
    if (refusal != null) {
      context.refuse(refusal);
    }
    for (PatchState.HeldMessage held : world.patch().release()) {
      inOrder(
          held.decoded() ? Messages.decode(Direction.IN, held.bytes()).body() : null, held.bytes());
    }
  }

  void tick() {
    world.clock().advance();
    handlers.movement.tick();
    handlers.playerControl.tick();
    handlers.busy.tick();
    sendQueued();
    handlers.itemBatches.tick();
    sendQueued();
    if (world.clock().isOnTheSecond()) {
      // Gives up on an event that was never captured, and on what has waited too long for an
      // object.
      world.session().events().skipGapIfOverdue(world.clock().tick());
      releaseEvents();
      world.objects().deferredMessages().dropOverdue(world.clock().tick());
      handlers.everySecond();
      sendQueued();
    }
    handlers.teleport.tick();
    sendQueued();
    handlers.patch.tick();
    handlers.session.tick();
    sendQueued();
  }

  void end(Session.Ending ending) {
    handlers.session.end(ending);
  }

  /** Takes a whole message from the server, or from a captured client. */
  public void deliver(LinkOutput.Delivery delivery) {
    boolean fromClient = delivery.origin() == LinkOutput.Origin.CAPTURED_CLIENT;
    Message message = decode(fromClient ? Direction.OUT : Direction.IN, delivery);
    if (!fromClient && delivery.origin() != LinkOutput.Origin.SERVER_WITHOUT_KEYS) {
      if (handlers.patch.hold(message, delivery.bytes())) {
        sendQueued();
      } else {
        inOrder(message, delivery.bytes());
      }
    } else if (message != null && fromClient) {
      handlers.client.rowFor(message.getClass()).accept(message, false);
      sendQueued();
    } else if (message != null && handlers.server.rowFor(message.getClass()).isTakenWithoutKeys()) {
      fromServer(message, delivery.bytes());
    }
  }

  /** Sends a message, which then changes the state as it would if a captured client had sent it. */
  public void send(Message message) {
    if (!world.canSend()) {
      return;
    }
    DecodedMessage envelope = Messages.fromClient(message, world.session().actions() + 1);
    Bytes bytes = Messages.encode(envelope);
    int queue = envelope.kind().queue().number();
    if (envelope.kind().wrapper() == Wrapper.ACTION) {
      world.session().countAction();
    }
    world.link().send(queue, bytes, context.linkOutput());
    context
        .outputs()
        .messages()
        .add(new SimOutputs.Seen(envelope.kind(), queue, bytes, envelope, null));
    handlers.client.rowFor(message.getClass()).accept(message, true);
  }

  private void sendQueued() {
    for (Message next = context.pollToSend(); next != null; next = context.pollToSend()) {
      send(next);
    }
  }

  private @Nullable Message decode(Direction direction, LinkOutput.Delivery delivery) {
    SimOutputs outputs = context.outputs();
    Bytes bytes = delivery.bytes();
    try {
      DecodedMessage envelope = Messages.decode(direction, bytes);
      outputs
          .messages()
          .add(new SimOutputs.Seen(envelope.kind(), delivery.queue(), bytes, envelope, null));
      return envelope.body();
    } catch (MalformedException e) {
      Kind kind = Messages.kindOf(direction, bytes);
      outputs
          .messages()
          .add(new SimOutputs.Seen(kind, delivery.queue(), bytes, null, e.getMessage()));
      outputs.notice(
          SimOutputs.Topic.BAD_INPUT, "message " + kind.key() + " was skipped: " + e.getMessage());
      world.session().countUndecoded();
      return null;
    }
  }

  /** An event that cannot be decoded still takes its turn, or those after it would wait. */
  private void inOrder(@Nullable Message message, Bytes bytes) {
    EventOrder order = EventOrder.of(bytes);
    if (order != null) {
      handlers.playerControl.identifyPlayer(order.object());
    }
    boolean ordered = order != null && order.object() != 0 && order.object() == world.player();
    boolean due =
        order == null
            || !ordered
            || world
                .session()
                .events()
                .admit(
                    order.sequence(), message == null ? Bytes.EMPTY : bytes, world.clock().tick());
    if (due && message != null) {
      fromServer(message, bytes);
    }
    if (ordered) {
      releaseEvents();
    }
  }

  private void releaseEvents() {
    GameEventQueue events = world.session().events();
    for (Bytes next = events.next(); next != null; next = events.next()) {
      retry(next);
    }
  }

  /** Applies a message that was decoded once before, and then had to wait. */
  private void retry(Bytes bytes) {
    if (!bytes.isEmpty()) {
      fromServer(Messages.decode(Direction.IN, bytes).body(), bytes);
    }
  }

  private void fromServer(Message message, Bytes bytes) {
    if (handlers.server.rowFor(message.getClass()).handle(message, bytes, world)) {
      sendQueued();
      for (Bytes next = context.pollToRetry(); next != null; next = context.pollToRetry()) {
        retry(next);
      }
    }
  }
}
