package acrecall.protocol.link;

import acrecall.codec.state.State;
import acrecall.codec.state.Table;
import acrecall.codec.state.Tracked;

/** How often each thing has happened to the link. */
@State
public final class Tally extends Tracked {
  /** What is counted. A new one goes last, since the order is in recorded digests. */
  public enum Count {
    /** Every datagram that reached the link, in either direction, good or bad. */
    DATAGRAMS,
    MALFORMED,
    BAD_CHECKSUMS,
    /** Keyed checksums of a connection whose handshake was not seen. */
    UNVERIFIED,
    DUPLICATES,
    FROM_STRANGERS,
    /** Messages given up with fragments still missing. */
    ABANDONED,
    /** Packets that the server could no longer send again. */
    LOST,
    RESENT
  }

  final Table<Long> counts = new Table<>();

  public long of(Count what) {
    Long count = counts.get(what.ordinal());
    return count == null ? 0 : count;
  }

  void add(Count what) {
    add(what, 1);
  }

  void add(Count what, int more) {
    if (more > 0) {
      counts.put(what.ordinal(), of(what) + more);
    }
  }
}
