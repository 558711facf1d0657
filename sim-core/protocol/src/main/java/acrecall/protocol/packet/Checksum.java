package acrecall.protocol.packet;

import acrecall.codec.ByteWriter;
import acrecall.codec.Bytes;
import java.util.List;

/**
 * A packet's checksum: the header's hash plus the payload's, which in a keyed packet is first XORed
 * with a key from {@link Isaac}. That is all the encryption the game has.
 */
public final class Checksum {
  /** The key of a cleartext packet. */
  public static final int NO_KEY = 0;

  /** Stands in for the checksum while the header is hashed. */
  private static final int PLACEHOLDER = 0xBADD70DD;

  private static final int CHECKSUM_AT = 8;
  private static final int SIZE_AT = 16;

  private Checksum() {}

  /** The length in the high half, plus every word, plus the last bytes from the top down. */
  public static int hash32(Bytes bytes, int from, int length) {
    int sum = length << 16;
    int words = length & ~3;
    for (int i = 0; i < words; i += 4) {
      sum += bytes.i32(from + i);
    }
    for (int i = words; i < length; i++) {
      sum += bytes.u8(from + i) << (24 - 8 * (i - words));
    }
    return sum;
  }

  /** The one key under which this datagram's checksum is right. */
  public static int keyOf(Bytes datagram, Packet parsed) {
    return (parsed.checksum() - headerHash(datagram)) ^ payloadHash(datagram, parsed);
  }

  /** The packet's bytes, with its size and a checksum under this key. */
  public static Bytes seal(Packet packet, int key) {
    ByteWriter out = new ByteWriter();
    PacketCodec.write(out, packet);
    out.i32At(SIZE_AT, packet.iteration() << 16 | (out.size() - Packet.HEADER_BYTES));
    Bytes unsealed = out.toBytes();
    out.i32At(CHECKSUM_AT, headerHash(unsealed) + (payloadHash(unsealed, packet) ^ key));
    return out.toBytes();
  }

  private static int headerHash(Bytes datagram) {
    return hash32(datagram, 0, Packet.HEADER_BYTES) - datagram.i32(CHECKSUM_AT) + PLACEHOLDER;
  }

  /** Each fragment is hashed by itself, and the sections before them as one. */
  private static int payloadHash(Bytes datagram, Packet packet) {
    int sum = 0;
    int end = datagram.length();
    List<Fragment> fragments = packet.fragmentsOrNone();
    for (int i = fragments.size() - 1; i >= 0; i--) {
      int size = fragments.get(i).size();
      end -= size;
      sum += hash32(datagram, end, size);
    }
    return sum + hash32(datagram, Packet.HEADER_BYTES, end - Packet.HEADER_BYTES);
  }
}
