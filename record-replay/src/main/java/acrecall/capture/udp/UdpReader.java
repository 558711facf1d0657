package acrecall.capture.udp;

import acrecall.capture.file.CapturedFrame;
import acrecall.capture.file.FrameReader;
import acrecall.codec.Bytes;
import acrecall.protocol.packet.Endpoint;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** Reads the UDP datagrams of a capture file, in order. All other traffic is skipped. */
public final class UdpReader {
  private static final int HEADER_BYTES = 8;
  private static final int MAX_PAYLOAD_BYTES = 0xFFFF - HEADER_BYTES;

  private final FrameReader frames;
  private final IpReassembly pieces = new IpReassembly();

  /** A capture has few endpoints, and its datagrams share them. */
  private final @Nullable Endpoint[] endpoints = new Endpoint[16];

  private long unreadableFrames;
  private int unknownLinkType;

  public UdpReader(FrameReader frames) {
    this.frames = frames;
  }

  /** The next datagram, or null where the frames end. */
  public @Nullable UdpDatagram next() {
    for (CapturedFrame frame = frames.next(); frame != null; frame = frames.next()) {
      UdpDatagram datagram = datagramIn(frame);
      if (datagram != null) {
        return datagram;
      }
    }
    return null;
  }

  /** How many frames had a link type that we do not know. */
  public long unreadableFrames() {
    return unreadableFrames;
  }

  /** The link type of the last such frame. */
  public int unknownLinkType() {
    return unknownLinkType;
  }

  private Endpoint endpoint(Endpoint host, int port) {
    int slot = (port + (int) host.low()) & (endpoints.length - 1);
    Endpoint known = endpoints[slot];
    if (known == null || known.port() != port || !known.sameHost(host)) {
      known = host.withPort(port);
      endpoints[slot] = known;
    }
    return known;
  }

  private static int vantage(CapturedFrame frame, int linkHeaderBytes) {
    int hash = frame.networkInterface();
    for (int at = 0; at + 2 <= linkHeaderBytes; at += 2) {
      hash = 65_599 * hash + frame.bytes().getChar(at);
    }
    return hash;
  }

  private @Nullable UdpDatagram datagramIn(CapturedFrame frame) {
    ByteBuffer bytes = frame.bytes();
    int ipAt = LinkLayer.ipOffset(frame.linkType(), bytes);
    if (ipAt == LinkLayer.UNKNOWN_LINK) {
      unreadableFrames++;
      unknownLinkType = frame.linkType();
    }
    IpPacket ip =
        ipAt < 0 || ipAt > bytes.limit()
            ? null
            : IpPacket.parse(bytes.slice(ipAt, bytes.limit() - ipAt));
    if (ip == null) {
      return null;
    }
    ByteBuffer udp = ip.isWhole() ? ip.payload() : pieces.add(ip, frame.epochMicros());
    if (udp == null || udp.limit() < HEADER_BYTES) {
      return null;
    }
    int present = Math.min(udp.limit() - HEADER_BYTES, MAX_PAYLOAD_BYTES);
    int declared = udp.getChar(4) < HEADER_BYTES ? present : udp.getChar(4) - HEADER_BYTES;
    byte[] payload = new byte[Math.min(present, declared)];
    udp.get(HEADER_BYTES, payload);
    return new UdpDatagram(
        frame.record(),
        frame.epochMicros(),
        endpoint(ip.from(), udp.getChar(0)),
        endpoint(ip.to(), udp.getChar(2)),
        Bytes.wrap(payload),
        declared,
        vantage(frame, ipAt),
        ip.timeToLive());
  }
}
