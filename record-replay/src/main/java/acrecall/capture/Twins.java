package acrecall.capture;

import acrecall.capture.udp.UdpDatagram;
import acrecall.codec.Bytes;
import acrecall.protocol.packet.Packet;
import java.util.LinkedHashMap;
import org.jspecify.annotations.Nullable;

/** Finds a datagram that was captured twice, on two interfaces or on both sides of a router. */
final class Twins {
  private static final int REMEMBERED = 256;

  /** The retail client repeats a handshake after a third of a second, and that is no twin. */
  private static final long WINDOW_MICROS = 50_000;

  private final LinkedHashMap<Long, UdpDatagram> recent = new LinkedHashMap<>();

  /**
   * An earlier sighting of this datagram from another place. A repeat from the same place may be
   * the network's doing, so it is left for the core, which takes each message once.
   */
  @Nullable UdpDatagram earlier(UdpDatagram datagram) {
    Bytes payload = datagram.payload();
    if (payload.length() < Packet.HEADER_BYTES) {
      return null;
    }
    long sequenceAndChecksum = (long) payload.i32(0) << 32 | Integer.toUnsignedLong(payload.i32(8));
    UdpDatagram other = recent.putLast(sequenceAndChecksum, datagram);
    if (recent.size() > REMEMBERED) {
      recent.pollFirstEntry();
    }
    boolean twin =
        other != null
            && Math.abs(datagram.epochMicros() - other.epochMicros()) <= WINDOW_MICROS
            && (other.vantage() != datagram.vantage()
                || other.timeToLive() != datagram.timeToLive())
            && other.payload().equals(payload);
    return twin ? other : null;
  }
}
