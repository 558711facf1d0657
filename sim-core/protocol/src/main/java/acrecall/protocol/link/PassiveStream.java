package acrecall.protocol.link;

import acrecall.codec.Bytes;
import acrecall.codec.state.State;
import acrecall.codec.state.Tracked;
import acrecall.protocol.packet.Endpoint;
import acrecall.protocol.packet.Fragment;
import acrecall.protocol.packet.Packet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One direction of a captured connection. It cannot request retransmission, so it never waits: a
 * message is delivered as soon as it is complete, as in the retail client.
 */
@State
final class PassiveStream extends Tracked {

  /** A keyed packet further ahead than this is rejected. */
  private static final int MAX_AHEAD = 1 << 17;

  final LinkOutput.Origin origin;
  final Endpoint server;
  final int id;
  @Nullable ChecksumKeys keys;
  @Nullable PassiveReceiveWindow seen;
  long heardMicros;
  final Reassembler reassembler = new Reassembler();

  final RecentIds recent = new RecentIds();

  PassiveStream(LinkOutput.Origin origin, Endpoint server, int id) {
    this.origin = origin;
    this.server = server;
    this.id = id;
  }

  void setKeySeed(int seed) {
    keys = new ChecksumKeys(seed);
    seen = new PassiveReceiveWindow(ChecksumKeys.FIRST_SEQUENCE - 1);
    changed();
  }

  /** Whether a keyed packet's checksum is good, or cannot be verified. */
  boolean verify(Packet packet, int key, LinkCounters counters) {
    if (keys == null || seen == null) {
      counters.add(LinkCounters.Count.UNVERIFIED);
      return true;
    }
    return packet.number() - seen.highest <= MAX_AHEAD && keys.accept(packet.number(), key);
  }

  /** Handles a keyed packet, and returns whether it is new. */
  boolean onPacket(Packet packet, long micros, LinkCounters counters, LinkOutput out) {
    heardMicros = micros;
    changed();
    if (seen == null) {
      seen = new PassiveReceiveWindow(packet.number() - 1);
    }
    if (seen.includes(packet.number())) {
      counters.add(LinkCounters.Count.DUPLICATES);
      return false;
    }
    seen.add(packet.number());
    List<Fragment> fragments = packet.fragmentsOrNone();
    for (int i = 0; i < fragments.size(); i++) {
      Fragment fragment = fragments.get(i);
      Bytes message =
          recent.contains(fragment.messageId()) ? null : reassembler.add(fragment, counters);
      if (message != null) {
        recent.add(fragment.messageId());
        out.deliveries.add(new LinkOutput.Delivery(origin, fragment.queue(), message));
      }
    }
    return true;
  }
}
