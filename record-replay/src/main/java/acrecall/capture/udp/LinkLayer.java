package acrecall.capture.udp;

import java.nio.ByteBuffer;

/** Finds the IP packet in a frame. Link types are numbered as at tcpdump.org. */
final class LinkLayer {
  static final int NOT_IP = -1;
  static final int UNKNOWN_LINK = -2;

  private static final int LOOPBACK = 0;
  private static final int ETHERNET = 1;
  private static final int RAW_BSD = 12;
  private static final int RAW_OPENBSD = 14;
  private static final int RAW = 101;
  private static final int WIFI = 105;
  private static final int LOOPBACK_OPENBSD = 108;
  private static final int LINUX_COOKED = 113;
  private static final int RADIOTAP = 127;
  private static final int PKTAP_APPLE = 149;
  private static final int RAW_IPV4 = 228;
  private static final int RAW_IPV6 = 229;
  private static final int PKTAP = 258;
  private static final int LINUX_COOKED_2 = 276;

  private static final int IPV4 = 0x0800;
  private static final int IPV6 = 0x86DD;
  private static final int VLAN = 0x8100;
  private static final int PROVIDER_VLAN = 0x88A8;
  private static final int OLD_PROVIDER_VLAN = 0x9100;
  private static final int PPPOE = 0x8864;
  private static final int PPP_IPV4 = 0x21;
  private static final int PPP_IPV6 = 0x57;

  private static final int WIFI_DATA = 0x08;
  private static final int WIFI_ENCRYPTED = 0x40;
  private static final int SNAP = 0xAAAA0300;

  private LinkLayer() {}

  /** Where the IP header starts, or one of the two negative constants. */
  static int ipOffset(int linkType, ByteBuffer frame) {
    return switch (linkType) {
      case RAW, RAW_BSD, RAW_OPENBSD, RAW_IPV4, RAW_IPV6 -> 0;
      // The address family's number and byte order vary by system; the IP version says enough.
      case LOOPBACK, LOOPBACK_OPENBSD -> 4;
      case ETHERNET -> afterEtherType(frame, 12, 14);
      case LINUX_COOKED -> afterEtherType(frame, 14, 16);
      case LINUX_COOKED_2 -> afterEtherType(frame, 0, 20);
      case WIFI -> afterWifi(frame, 0);
      case RADIOTAP ->
          frame.limit() < 4 ? NOT_IP : afterWifi(frame, Character.reverseBytes(frame.getChar(2)));
      case PKTAP, PKTAP_APPLE -> afterPktap(frame);
      default -> UNKNOWN_LINK;
    };
  }

  /**
   * macOS puts this before the frames of any interface: its length, a kind, and their link type.
   */
  private static int afterPktap(ByteBuffer frame) {
    int length = frame.limit() < 12 ? 0 : Integer.reverseBytes(frame.getInt(0));
    if (length < 12 || length > frame.limit()) {
      return NOT_IP;
    }
    int inner = Integer.reverseBytes(frame.getInt(8));
    int at =
        inner == PKTAP || inner == PKTAP_APPLE
            ? NOT_IP
            : ipOffset(inner, frame.slice(length, frame.limit() - length));
    return at < 0 ? at : length + at;
  }

  /** An 802.11 data frame that is not encrypted has an EtherType at the end of a SNAP header. */
  private static int afterWifi(ByteBuffer frame, int start) {
    if (start + 2 > frame.limit() || (frame.get(start) & 0x4F) != WIFI_DATA) {
      return NOT_IP;
    }
    int flags = frame.get(start + 1);
    if ((flags & WIFI_ENCRYPTED) != 0) {
      return UNKNOWN_LINK;
    }
    int qualityOfService = (frame.get(start) & 0x80) == 0 ? 0 : (flags & 0x80) == 0 ? 2 : 6;
    int header = 24 + ((flags & 3) == 3 ? 6 : 0) + qualityOfService;
    // Some drivers pad the header to a multiple of four bytes.
    for (int at = start + header; at <= start + header + header % 4; at += 2) {
      if (at + 8 <= frame.limit() && frame.getInt(at) == SNAP) {
        return afterEtherType(frame, at + 6, at + 8);
      }
    }
    return NOT_IP;
  }

  private static int afterEtherType(ByteBuffer frame, int firstTypeAt, int headerBytes) {
    int typeAt = firstTypeAt;
    for (int at = headerBytes; at + 8 <= frame.limit(); at += 4) {
      switch (frame.getChar(typeAt)) {
        case IPV4, IPV6 -> {
          return at;
        }
        case PPPOE -> {
          int protocol = frame.getChar(at + 6);
          return protocol == PPP_IPV4 || protocol == PPP_IPV6 ? at + 8 : NOT_IP;
        }
        case VLAN, PROVIDER_VLAN, OLD_PROVIDER_VLAN -> typeAt = at + 2;
        default -> {
          return NOT_IP;
        }
      }
    }
    return NOT_IP;
  }
}
