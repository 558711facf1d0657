package acrecall.protocol.link;

import acrecall.codec.Bytes;
import acrecall.codec.MalformedException;
import acrecall.codec.state.State;
import acrecall.codec.state.Tracked;
import acrecall.protocol.packet.Checksum;
import acrecall.protocol.packet.Endpoint;
import acrecall.protocol.packet.Fragment;
import acrecall.protocol.packet.OptionalHeader;
import acrecall.protocol.packet.Packet;
import acrecall.protocol.packet.PacketFlag;
import org.jspecify.annotations.Nullable;

/**
 * The client's network layer. Until {@link #connect} is called it passively decodes the datagrams
 * that it is given and sends nothing, which is how a capture is read.
 */
@State
public final class Link extends Tracked {
  final LinkCounters tally = new LinkCounters();
  final GameClock clock = new GameClock();
  @Nullable PassiveLink listener = new PassiveLink();
  @Nullable ServerSession call;

  public LinkCounters counters() {
    return tally;
  }

  public GameClock clock() {
    return clock;
  }

  /** Whether we have started a connection, and neither side has closed it. */
  public boolean isOpen() {
    return call != null;
  }

  /** Whether a login request will be repeated unless its handshake is finished first. */
  public boolean isLoggingIn() {
    return call != null && call.isLoggingIn();
  }

  /** Messages that were abandoned, and those that still lack fragments. */
  public long incomplete() {
    return tally.of(LinkCounters.Count.ABANDONED) + unfinished();
  }

  private int unfinished() {
    return (listener == null ? 0 : listener.unfinished())
        + (call == null
            ? 0
            : call.connections.values().stream()
                .mapToInt(c -> c.inbound.reassembler.unfinished())
                .sum());
  }

  /** Begins a login. Its request has no password: see {@link Credentials#withPassword}. */
  public void connect(Endpoint server, String account, int stamp, LinkOutput out) {
    disconnect(out);
    call = ServerSession.to(server, account, stamp);
  }

  /** Tells every server that we are leaving. */
  public void disconnect(LinkOutput out) {
    if (call != null) {
      call.connections.forEach(connection -> connection.sendDisconnect(out));
    }
    tally.add(LinkCounters.Count.ABANDONED, unfinished());
    listener = null;
    call = null;
    changed();
  }

  /** Queues a message for the next {@link #flush}. With no connection it is dropped. */
  public void send(int queue, Bytes message, LinkOutput out) {
    if (call != null) {
      call.send(queue, message, out);
    }
  }

  /** The login server takes the world's messages again. */
  public void leaveWorld() {
    if (call != null) {
      call.leaveWorld();
    }
  }

  /**
   * Sends whatever is queued or due. The owner disconnects if this or any other call outputs an
   * ending.
   */
  public void flush(long micros, LinkOutput out) {
    if (call != null) {
      call.flush(micros, clock, tally, out);
    }
  }

  public void receive(Endpoint from, Bytes datagram, long micros, LinkOutput out) {
    tally.add(LinkCounters.Count.DATAGRAMS);
    if (listener != null) {
      receivePassive(listener, LinkOutput.Origin.SERVER, from, datagram, micros, out);
    } else if (call != null
        && (call.connectionWith(from) != null || call.handshakeWith(from) != null)) {
      receiveInSession(call, from, datagram, micros, out);
    } else if (call != null) {
      drop(
          LinkCounters.Count.FROM_STRANGERS,
          "from",
          from,
          "we have no connection with that address",
          out);
    }
  }

  /** Handles a datagram that a captured client sent. */
  public void receiveCaptured(Endpoint to, Bytes datagram, long micros, LinkOutput out) {
    tally.add(LinkCounters.Count.DATAGRAMS);
    if (listener != null) {
      receivePassive(listener, LinkOutput.Origin.CAPTURED_CLIENT, to, datagram, micros, out);
    }
  }

  private void receivePassive(
      PassiveLink passive,
      LinkOutput.Origin origin,
      Endpoint server,
      Bytes datagram,
      long micros,
      LinkOutput out) {
    boolean fromServer = origin == LinkOutput.Origin.SERVER;
    String direction = fromServer ? "from" : "to";
    Packet packet = parse(datagram, direction, server, out);
    if (packet == null) {
      return;
    }
    if (!packet.isKeyed() && packet.fragments() == null) {
      if (fromServer && packet.connectRequest() != null) {
        passive.handshake(server, packet.id(), packet.connectRequest(), micros, tally);
        clock.onPacket(packet, micros);
      }
      return;
    }
    PassiveStream stream = passive.streamFor(origin, server, packet.id(), micros, tally);
    if (packet.isKeyed() && !stream.verify(packet, Checksum.keyOf(datagram, packet), tally)) {
      dropForChecksum(direction, server, out);
    } else if (stream.onPacket(packet, micros, tally, out) && fromServer) {
      clock.onPacket(packet, micros);
    }
  }

  private void receiveInSession(
      ServerSession open, Endpoint from, Bytes datagram, long micros, LinkOutput out) {
    Packet packet = parse(datagram, "from", from, out);
    if (packet == null) {
      return;
    }
    Handshake attempt = open.handshakeWith(from);
    Connection connection = open.connectionWith(from);
    if (attempt != null
        && !packet.isKeyed()
        && (connection == null || packet.connectRequest() != null)) {
      open.answered(attempt, packet, micros);
      clock.onPacket(packet, micros);
    } else if (connection == null) {
      deliverWithoutKeys(packet, out);
      return;
    } else if (accepts(connection.inbound, from, datagram, packet, out)) {
      connection.accept(from, packet, micros, tally, out);
      clock.onPacket(packet, micros);
      open.onControlSections(connection, packet);
    } else {
      return;
    }
    Endpoint server = connection == null ? from : connection.terms.server();
    OptionalHeader.NetError error =
        packet.fatalError() == null ? packet.error() : packet.fatalError();
    if ((error != null || packet.has(PacketFlag.DISCONNECT))
        && (open.needs(server) || attempt != null)) {
      out.ending = NetErrors.ending(server, error);
    } else if (error != null || packet.has(PacketFlag.DISCONNECT)) {
      open.connections.removeIf(other -> other.isWith(server));
    }
  }

  private void deliverWithoutKeys(Packet packet, LinkOutput out) {
    tally.add(LinkCounters.Count.UNVERIFIED);
    for (Fragment fragment : packet.fragmentsOrNone()) {
      if (fragment.count() == 1) {
        out.deliveries.add(
            new LinkOutput.Delivery(
                LinkOutput.Origin.SERVER_WITHOUT_KEYS, fragment.queue(), fragment.data()));
      }
    }
  }

  private boolean accepts(
      InboundStream inbound, Endpoint from, Bytes datagram, Packet packet, LinkOutput out) {
    if (!inbound.inWindow(packet)) {
      drop(LinkCounters.Count.MALFORMED, "from", from, "its sequence number is too far ahead", out);
    } else if (!packet.isKeyed()) {
      return true;
    } else if (!inbound.arrivals.awaits(packet.number())) {
      tally.add(LinkCounters.Count.DUPLICATES);
    } else if (inbound.keys.accept(packet.number(), Checksum.keyOf(datagram, packet))) {
      return true;
    } else {
      dropForChecksum("from", from, out);
    }
    return false;
  }

  /** Returns a packet that is well formed and, unless it is keyed, has a good checksum. */
  private @Nullable Packet parse(
      Bytes datagram, String direction, Endpoint server, LinkOutput out) {
    try {
      Packet packet = Packet.parse(datagram);
      if (packet.isKeyed() || Checksum.keyOf(datagram, packet) == Checksum.NO_KEY) {
        return packet;
      }
      dropForChecksum(direction, server, out);
    } catch (MalformedException e) {
      drop(LinkCounters.Count.MALFORMED, direction, server, e.getMessage(), out);
    }
    return null;
  }

  private void dropForChecksum(String direction, Endpoint server, LinkOutput out) {
    drop(LinkCounters.Count.BAD_CHECKSUMS, direction, server, "its checksum is wrong", out);
  }

  private void drop(
      LinkCounters.Count why, String direction, Endpoint server, String cause, LinkOutput out) {
    tally.add(why);
    out.problems.add("a datagram " + direction + " " + server + " was dropped: " + cause);
  }
}
