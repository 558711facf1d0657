package acrecall.minimize;

import static java.util.Objects.requireNonNull;

import acrecall.codec.ByteWriter;
import acrecall.codec.Bytes;
import acrecall.protocol.link.Datagram;
import acrecall.protocol.message.Direction;
import acrecall.protocol.packet.Checksum;
import acrecall.protocol.packet.Endpoint;
import acrecall.protocol.packet.Fragment;
import acrecall.protocol.packet.Isaac;
import acrecall.protocol.packet.OptionalHeader;
import acrecall.protocol.packet.Packet;
import acrecall.protocol.packet.PacketCodec;
import acrecall.protocol.packet.PacketFlag;
import acrecall.sim.SimOutputs;
import acrecall.sim.event.Command;
import acrecall.sim.event.Event;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Gives a core a script's events. It stands in for the server's side of the link: it answers a
 * login, acknowledges, and puts each message in packets of its own, so that none is missed.
 */
public final class ScriptPlayer {
  private static final int SERVER_SEED = 1;
  private static final int CLIENT_SEED = 2;

  /** Applies an event, and says whether to go on. */
  public interface Target {
    boolean apply(Event event, SimOutputs outputs);
  }

  /** One side's packets. */
  private static final class Sender {
    final Isaac keys;
    int packets = 1;
    long messages;

    Sender(int seed) {
      keys = new Isaac(seed);
    }

    Bytes seal(PacketCodec.Builder packet) {
      return Checksum.seal(
          packet.flags(PacketFlag.KEYED_CHECKSUM).sequence(++packets).build(), keys.next());
    }
  }

  private final Script script;
  private final Target target;
  private final SimOutputs outputs = new SimOutputs();

  /** The numbers of the game events that are left, in order, for each login. */
  private final Map<Integer, List<Long>> eventSequences;

  private Endpoint server;
  private @Nullable Sender fromServer;
  private Sender fromClient = new Sender(CLIENT_SEED);
  private int acknowledged;
  private boolean loginAsked;
  private boolean going = true;
  private long ticks;

  private ScriptPlayer(Script script, Target target) {
    this.script = script;
    this.target = target;
    server = script.server();
    eventSequences =
        script.steps().stream()
            .flatMap(
                step ->
                    step instanceof Script.Delivery message && message.isGameEvent()
                        ? Stream.of(message)
                        : Stream.empty())
            .sorted(Comparator.comparingLong(Script.Delivery::eventSequence))
            .collect(
                Collectors.groupingBy(
                    Script.Delivery::login,
                    Collectors.mapping(Script.Delivery::eventSequence, Collectors.toList())));
  }

  public static void play(Script script, Target target) {
    ScriptPlayer player = new ScriptPlayer(script, target);
    if (script.captured()) {
      player.shakeHands(0);
    }
    for (int i = 0; i < script.steps().size() && player.going; i++) {
      player.take(script.steps().get(i));
    }
    player.tickTo(script.endMicros());
  }

  private void take(Script.Step step) {
    tickTo(step.micros());
    switch (step) {
      case Script.Order(long micros, Command command) ->
          apply(new Event.Commanded(micros, command));
      case Script.Delivery message when fromServer != null ->
          deliver(message, message.direction() == Direction.IN ? fromServer : fromClient);
      case Script.Delivery _ -> {}
    }
  }

  private void deliver(Script.Delivery message, Sender sender) {
    Bytes bytes = message.bytes();
    if (message.isGameEvent()) {
      ByteWriter out = new ByteWriter();
      out.bytes(bytes);
      out.i32At(
          Script.EVENT_SEQUENCE_AT,
          1
              + Collections.binarySearch(
                  requireNonNull(eventSequences.get(message.login())), message.eventSequence()));
      bytes = out.toBytes();
    }
    for (Fragment part : Fragment.split(++sender.messages, message.queue(), bytes)) {
      Bytes datagram = sender.seal(PacketCodec.builder().fragments(List.of(part)));
      apply(
          message.direction() == Direction.IN
              ? new Event.Received(message.micros(), server, datagram)
              : new Event.CapturedSend(message.micros(), server, datagram));
    }
  }

  private void tickTo(long micros) {
    while (going && Event.Tick.microsOf(ticks + 1) <= micros) {
      long now = Event.Tick.microsOf(++ticks);
      apply(new Event.Tick(now));
      if (fromServer != null && !script.captured() && ticks % Event.TICKS_PER_SECOND == 0) {
        apply(
            new Event.Received(
                now, server, fromServer.seal(PacketCodec.builder().ack(acknowledged))));
      }
    }
  }

  private void shakeHands(long micros) {
    fromServer = new Sender(SERVER_SEED);
    fromClient = new Sender(CLIENT_SEED);
    acknowledged = 0;
    var offer =
        new OptionalHeader.ConnectRequest(
            script.gameSeconds() + micros / 1e6, 1, 1, SERVER_SEED, CLIENT_SEED, 0);
    apply(
        new Event.Received(
            micros,
            server,
            Checksum.seal(PacketCodec.builder().connectRequest(offer).build(), Checksum.NO_KEY)));
  }

  private void apply(Event event) {
    outputs.clear();
    going = going && target.apply(event, outputs);
    for (Datagram sent : outputs.datagrams()) {
      Packet packet = Packet.parse(sent.bytes());
      acknowledged = packet.isKeyed() ? Math.max(acknowledged, packet.sequence()) : acknowledged;
      if (packet.loginRequest() != null) {
        loginAsked = true;
        server = sent.to();
      }
    }
    if (loginAsked) {
      loginAsked = false;
      shakeHands(event.micros());
    }
  }
}
