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
  private static final int LOOPBACK_OPENBSD = 108;
  private static final int LINUX_COOKED = 113;
  private static final int RAW_IPV4 = 228;
  private static final int RAW_IPV6 = 229;
  private static final int LINUX_COOKED_2 = 276;

  private static final int IPV4 = 0x0800;
  private static final int IPV6 = 0x86DD;
  private static final int VLAN = 0x8100;
  private static final int PROVIDER_VLAN = 0x88A8;
  private static final int OLD_PROVIDER_VLAN = 0x9100;
  private static final int PPPOE = 0x8864;
  private static final int PPP_IPV4 = 0x21;
  private static final int PPP_IPV6 = 0x57;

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
      default -> UNKNOWN_LINK;
    };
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
