package acrecall.protocol.link;

import acrecall.codec.Bytes;
import acrecall.codec.state.State;
import acrecall.codec.state.Table;
import acrecall.codec.state.Tracked;
import acrecall.protocol.packet.Fragment;
import acrecall.protocol.packet.Packet;
import acrecall.protocol.packet.PacketFlag;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/**
 * The reliable stream from a server: requests retransmission of missing packets, and delivers in
 * the order of sending.
 */
@State
final class InboundStream extends Tracked {
  /** Retail's limit, and the most that fits its packet. */
  static final int MAX_REQUESTED = 114;

  private static final long REQUEST_EVERY_MICROS = 600_000;

  final ChecksumKeys keys;
  final ReceiveWindow arrivals = new ReceiveWindow(ChecksumKeys.FIRST_SEQUENCE - 1);
  final Reassembler reassembler = new Reassembler();

  /** The fragments of packets that came before an earlier one. */
  final Table<List<Fragment>> early = new Table<>();

  long nextRequestMicros;

  InboundStream(ChecksumKeys keys) {
    this.keys = keys;
  }

  boolean inWindow(Packet packet) {
    return packet.number() <= arrivals.complete() + ReceiveWindow.WINDOW;
  }

  /** Handles a packet whose checksum is good. */
  void accept(Packet packet, long micros, LinkCounters counters, LinkOutput out) {
    // ACE gives a refusal to retransmit a number of its own, and resends it when asked for that.
    if (packet.isKeyed() || (packet.rejected() != null && packet.has(PacketFlag.RETRANSMISSION))) {
      arrivals.arrived(packet.number(), micros);
    } else {
      arrivals.noteSentUpTo(packet.number(), micros);
    }
    if (packet.isKeyed() && packet.fragments() != null) {
      early.put(packet.number(), packet.fragments());
    }
    for (int rejected : Objects.requireNonNullElse(packet.rejected(), List.<Integer>of())) {
      if (arrivals.missing.remove(rejected) != null) {
        counters.add(LinkCounters.Count.LOST);
        out.problems.add(
            "packet "
                + Integer.toUnsignedString(rejected)
                + " was lost, and the server no longer has it");
      }
    }
    while (!early.isEmpty() && early.keyAt(0) <= arrivals.complete()) {
      List<Fragment> fragments = early.removeAt(0);
      for (int i = 0; i < fragments.size(); i++) {
        Fragment fragment = fragments.get(i);
        Bytes message = reassembler.add(fragment, counters);
        if (message != null) {
          out.deliveries.add(
              new LinkOutput.Delivery(LinkOutput.Origin.SERVER, fragment.queue(), message));
        }
      }
    }
  }

  void restartRequestTimer(long micros) {
    nextRequestMicros = micros + REQUEST_EVERY_MICROS;
    changed();
  }

  /** The numbers to ask for now, if it is time to. */
  List<Integer> overdue(long micros) {
    Table<Long> missing = arrivals.missing;
    if (missing.isEmpty() || micros < nextRequestMicros) {
      return List.of();
    }

    return IntStream.range(0, Math.min(missing.size(), MAX_REQUESTED))
        .mapToObj(i -> (int) missing.keyAt(i))
        .toList();
  }
}
