package acrecall.protocol.link;

import acrecall.codec.Bytes;
import acrecall.codec.state.State;
import acrecall.codec.state.Table;
import acrecall.codec.state.Tracked;
import acrecall.protocol.packet.Endpoint;
import acrecall.protocol.packet.Fragment;
import acrecall.protocol.packet.Packet;
import org.jspecify.annotations.Nullable;

/**
 * One direction of a connection that is only listened to. It cannot ask for what is missing, so it
 * waits for nothing: a message is delivered as soon as it is whole, as the retail client does.
 */
@State
final class Tap extends Tracked {
  /** A message's id is remembered for at least this many later ones. */
  private static final int RECENT_MESSAGES = 512;

  /** A keyed packet further ahead than this is not believed. */
  private static final int MAX_LEAP = 1 << 17;

  final LinkOutput.Origin origin;
  final Endpoint server;
  final int id;
  @Nullable Keys keys;
  @Nullable Arrivals arrivals;
  long heardMicros;
  final Reassembler reassembler = new Reassembler();

  /** For each recent message's id, with its halves swapped, how many were delivered before it. */
  final Table<Long> recent = new Table<>();

  long delivered;

  Tap(LinkOutput.Origin origin, Endpoint server, int id) {
    this.origin = origin;
    this.server = server;
    this.id = id;
  }

  void key(int seed) {
    keys = new Keys(seed);
    arrivals = new Arrivals(Keys.FIRST_SEQUENCE - 1);
    changed();
  }

  /** Whether a keyed packet's checksum is good, or cannot be judged. */
  boolean verify(Packet packet, int key, Tally tally) {
    if (keys == null || arrivals == null) {
      tally.add(Tally.Count.UNVERIFIED);
      return true;
    }
    return packet.number() - arrivals.highest <= MAX_LEAP && keys.accept(packet.number(), key);
  }

  /** Takes a keyed packet, and says whether it is new. */
  boolean hear(Packet packet, long micros, Tally tally, LinkOutput out) {
    heardMicros = micros;
    changed();
    if (arrivals == null) {
      arrivals = new Arrivals(packet.number() - 1);
    }
    if (arrivals.remembers(packet.number())) {
      tally.add(Tally.Count.DUPLICATES);
      return false;
    }
    arrivals.arrived(packet.number(), micros);
    for (Fragment fragment : packet.fragmentsOrNone()) {
      // The counter goes first, so that a new id usually sorts last.
      long key = Long.rotateLeft(fragment.messageId(), 32);
      Bytes message = recent.get(key) == null ? reassembler.add(fragment, tally) : null;
      if (message != null) {
        remember(key);
        out.deliveries.add(new LinkOutput.Delivery(origin, fragment.queue(), message));
      }
    }
    return true;
  }

  private void remember(long key) {
    recent.put(key, delivered++);
    if (recent.size() >= 2 * RECENT_MESSAGES) {
      long oldest = delivered - RECENT_MESSAGES;
      recent.removeIf(order -> order < oldest);
    }
  }
}
