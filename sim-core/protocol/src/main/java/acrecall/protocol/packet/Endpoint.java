package acrecall.protocol.packet;

import acrecall.codec.wire.U16;
import acrecall.codec.wire.Wire;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.nio.ByteBuffer;

/**
 * An IP address and a UDP port. An IPv4 address is held in its IPv6-mapped form.
 *
 * @param high the first eight bytes of the address, big-endian
 * @param low its last eight
 */
@Wire
public record Endpoint(long high, long low, @U16 int port) {
  private static final long MAPPED = 0xFFFFL << 32;

  public static Endpoint ipv4(int address, int port) {
    return new Endpoint(0, MAPPED | Integer.toUnsignedLong(address), port);
  }

  public static Endpoint loopback(int port) {
    return ipv4(0x7F000001, port);
  }

  /** From an address of 4 or 16 bytes in network order. */
  public static Endpoint of(byte[] address, int port) {
    ByteBuffer bytes = ByteBuffer.wrap(address);
    return switch (address.length) {
      case 4 -> ipv4(bytes.getInt(), port);
      case 16 -> new Endpoint(bytes.getLong(), bytes.getLong(), port);
      default -> throw new IllegalArgumentException("an address of " + address.length + " bytes");
    };
  }

  public static Endpoint of(InetSocketAddress resolved) {
    return of(resolved.getAddress().getAddress(), resolved.getPort());
  }

  /** Looks no name up. */
  public InetSocketAddress socketAddress() {
    try {
      return new InetSocketAddress(InetAddress.getByAddress(address()), port);
    } catch (UnknownHostException e) {
      throw new AssertionError("an address has 4 or 16 bytes", e);
    }
  }

  public boolean isIpv4() {
    return high == 0 && low >>> 32 == 0xFFFF;
  }

  /** The 4 or 16 bytes of the address, in network order. */
  public byte[] address() {
    return isIpv4()
        ? ByteBuffer.allocate(4).putInt((int) low).array()
        : ByteBuffer.allocate(16).putLong(high).putLong(low).array();
  }

  public Endpoint withPort(int other) {
    return new Endpoint(high, low, other);
  }

  public boolean sameHost(Endpoint other) {
    return high == other.high && low == other.low;
  }

  /** The address alone: dotted, or in IPv6's shortest form. */
  public String host() {
    if (isIpv4()) {
      return (low >> 24 & 255)
          + "."
          + (low >> 16 & 255)
          + "."
          + (low >> 8 & 255)
          + "."
          + (low & 255);
    }
    StringBuilder groups = new StringBuilder(":");
    for (int i = 0; i < 8; i++) {
      groups
          .append(Long.toHexString((i < 4 ? high : low) >>> (48 - 16 * (i % 4)) & 0xFFFF))
          .append(':');
    }
    for (int zeros = 8; zeros > 1; zeros--) {
      int at = groups.indexOf(":0".repeat(zeros) + ":");
      if (at >= 0) {
        String after = groups.substring(at + 2 * zeros + 1);
        return groups.substring(Math.min(1, at), at)
            + "::"
            + after.substring(0, Math.max(0, after.length() - 1));
      }
    }
    return groups.substring(1, groups.length() - 1);
  }

  @Override
  public String toString() {
    return (isIpv4() ? host() : "[" + host() + "]") + ":" + port;
  }
}
