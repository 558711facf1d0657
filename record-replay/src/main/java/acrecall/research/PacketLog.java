package acrecall.research;

import acrecall.codec.MalformedException;
import acrecall.protocol.link.LinkCounters;
import acrecall.protocol.message.Direction;
import acrecall.protocol.packet.Endpoint;
import acrecall.protocol.packet.Packet;
import acrecall.protocol.packet.PacketFlag;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Follows a recording's datagrams by their headers: which sequence numbers were missed, asked for
 * and sent again. Give it each datagram in order.
 */
public final class PacketLog {
  /** A greater jump is another connection, or damage. */
  private static final int MAX_GAP = 4096;

  private static final int MAX_LOSSES = 1 << 20;

  /**
   * What is known of a datagram's checksum. Without the handshake a keyed one cannot be checked.
   */
  public enum Check {
    GOOD,
    BAD,
    UNVERIFIED,
    MALFORMED
  }

  /**
   * One datagram.
   *
   * @param packet null if it is malformed
   * @param skipped the sequence numbers that should have come before it, and have not
   */
  public record Entry(
      TrafficReader.Crossing crossing, @Nullable Packet packet, Check check, List<Long> skipped) {}

  /** A packet that did not reach its receiver at the first try, or not in order. */
  public static final class Loss {
    public final Direction direction;
    public final Endpoint server;
    public final long sequence;

    /** The datagram that showed the loss: its record, or 0 in a live run. */
    public final long record;

    public final long micros;

    /** How often its receiver asked for it. */
    public int requests;

    /** How often it is in the recording as sent again. */
    public int resends;

    /** It is in the recording, with a checksum that is not bad. */
    public boolean seen;

    private Loss(
        TrafficReader.Crossing noticed,
        Direction direction,
        Endpoint server,
        long sequence,
        boolean seen) {
      this.record = noticed.record();
      this.micros = noticed.micros();
      this.direction = direction;
      this.server = server;
      this.sequence = sequence;
      this.seen = seen;
    }
  }

  /** One direction of one connection. */
  private static final class Flow {
    long highest = -1;

    final Map<Long, Loss> losses = new HashMap<>();
  }

  private record FlowKey(Direction direction, Endpoint server) {}

  private final TrafficReader traffic;
  private final Map<FlowKey, Flow> flows = new HashMap<>();
  private final List<Loss> losses = new ArrayList<>();
  private final Set<Endpoint> firstPorts = new HashSet<>();
  private long bad;
  private long unverified;

  public PacketLog(TrafficReader traffic) {
    this.traffic = traffic;
  }

  /** Takes the datagram that the reader has just read. */
  public Entry add(TrafficReader.Crossing crossing) {
    LinkCounters counters = traffic.link().counters();
    Check check =
        counters.of(LinkCounters.Count.BAD_CHECKSUMS) > bad
            ? Check.BAD
            : counters.of(LinkCounters.Count.UNVERIFIED) > unverified
                ? Check.UNVERIFIED
                : Check.GOOD;
    bad = counters.of(LinkCounters.Count.BAD_CHECKSUMS);
    unverified = counters.of(LinkCounters.Count.UNVERIFIED);
    Packet packet;
    try {
      packet = Packet.parse(crossing.datagram());
    } catch (MalformedException _) {
      return new Entry(crossing, null, Check.MALFORMED, List.of());
    }
    return new Entry(
        crossing, packet, check, check == Check.BAD ? List.of() : follow(crossing, packet));
  }

  /** In the order in which each came to light. */
  public List<Loss> losses() {
    return List.copyOf(losses);
  }

  private List<Long> follow(TrafficReader.Crossing crossing, Packet packet) {
    Direction direction = crossing.direction();
    if (packet.connectRequest() != null || packet.loginRequest() != null) {
      firstPorts.add(crossing.server());
    }
    Endpoint server = firstPortOf(crossing.server());
    if (packet.connectRequest() != null) {
      Stream.of(Direction.values())
          .forEach(each -> flows.put(new FlowKey(each, server), new Flow()));
    }
    Direction back = direction == Direction.IN ? Direction.OUT : Direction.IN;
    for (int requested : Objects.requireNonNullElse(packet.requested(), List.<Integer>of())) {
      lossOf(crossing, back, server, Integer.toUnsignedLong(requested), true).requests++;
    }
    Flow flow = flows.computeIfAbsent(new FlowKey(direction, server), _ -> new Flow());
    long number = packet.number();
    if (flow.highest < 0 && !packet.isKeyed()) {
      return List.of();
    }
    // A cleartext packet repeats the number of the last keyed one.
    long next = packet.isKeyed() ? number : number + 1;
    List<Long> skipped =
        flow.highest < 0 || number - flow.highest > MAX_GAP
            ? List.of()
            : LongStream.range(flow.highest + 1, next).boxed().toList();
    skipped.forEach(missed -> lossOf(crossing, direction, server, missed, false));
    flow.highest = Math.max(flow.highest, number);
    if (packet.has(PacketFlag.RETRANSMISSION)) {
      lossOf(crossing, direction, server, number, true).resends++;
    }
    Loss known = flow.losses.get(number);
    if (known != null && packet.isKeyed()) {
      known.seen = true;
    }
    return skipped;
  }

  /**
   * A server uses two consecutive ports. Without its handshake, the first is taken to be the even
   * one.
   */
  private Endpoint firstPortOf(Endpoint server) {
    Endpoint below = server.withPort(Math.max(0, server.port() - 1));
    return firstPorts.contains(server)
        ? server
        : firstPorts.contains(below) ? below : server.withPort(server.port() & ~1);
  }

  private Loss lossOf(
      TrafficReader.Crossing crossing,
      Direction direction,
      Endpoint server,
      long sequence,
      boolean seenIfPassed) {
    Flow flow = flows.computeIfAbsent(new FlowKey(direction, server), _ -> new Flow());
    Loss loss = flow.losses.get(sequence);
    if (loss == null) {
      loss =
          new Loss(crossing, direction, server, sequence, seenIfPassed && sequence <= flow.highest);
      if (losses.size() < MAX_LOSSES) {
        flow.losses.put(sequence, loss);
        losses.add(loss);
      }
    }
    return loss;
  }
}
