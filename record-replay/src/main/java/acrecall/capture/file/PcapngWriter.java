package acrecall.capture.file;

import acrecall.codec.ByteWriter;
import acrecall.codec.Bytes;
import acrecall.protocol.packet.Endpoint;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;

/**
 * Writes UDP datagrams as a section of a pcapng file, in raw IP. Sections may simply follow one
 * another.
 */
public final class PcapngWriter {
  private static final int INTERFACE = 1;
  private static final int PACKET = 6;
  private static final int RAW_IP = 101;
  private static final int COMMENT = 1;
  private static final int UDP = 17;
  private static final int HOPS = 64;

  private PcapngWriter() {}

  /** What begins a section, with its one interface. */
  public static Bytes section(String comment) {
    ByteWriter out = new ByteWriter();
    block(
        out,
        PcapngReader.SECTION,
        comment,
        () -> {
          out.i32(0x1A2B3C4D);
          out.u16(1);
          out.u16(0);
          out.i64(-1);
        });
    block(
        out,
        INTERFACE,
        "",
        () -> {
          out.i32(RAW_IP);
          out.i32(0);
        });
    return out.toBytes();
  }

  /** Both ends must be of one family of addresses. */
  public static Bytes packet(
      long epochMicros, Endpoint from, Endpoint to, Bytes payload, String comment) {
    Bytes ip = ip(from, to, payload);
    ByteWriter out = new ByteWriter();
    block(
        out,
        PACKET,
        comment,
        () -> {
          out.i32(0);
          out.i32((int) (epochMicros >>> 32));
          out.i32((int) epochMicros);
          out.i32(ip.length());
          out.i32(ip.length());
          out.bytes(ip);
        });
    return out.toBytes();
  }

  private static void block(ByteWriter out, int type, String comment, Runnable body) {
    int start = out.size();
    out.i32(type);
    out.i32(0);
    body.run();
    out.align();
    if (!comment.isEmpty()) {
      Bytes text = Bytes.wrap(comment.getBytes(StandardCharsets.UTF_8));
      out.u16(COMMENT);
      out.u16(text.length());
      out.bytes(text);
      out.align();
      out.i32(0);
    }
    out.i32(out.size() + 4 - start);
    out.i32At(start + 4, out.size() - start);
  }

  private static Bytes ip(Endpoint from, Endpoint to, Bytes payload) {
    int udpBytes = 8 + payload.length();
    int headerBytes = from.isIpv4() ? 20 : 40;
    ByteBuffer ip = ByteBuffer.allocate(headerBytes + udpBytes);
    if (from.isIpv4()) {
      ip.putChar((char) 0x4500)
          .putChar((char) ip.capacity())
          .putInt(0)
          .put((byte) HOPS)
          .put((byte) UDP)
          .putChar('\0');
    } else {
      ip.putInt(6 << 28).putChar((char) udpBytes).put((byte) UDP).put((byte) HOPS);
    }
    int addressesAt = ip.position();
    ip.put(from.address()).put(to.address());
    ip.putChar((char) from.port())
        .putChar((char) to.port())
        .putChar((char) udpBytes)
        .putChar('\0')
        .put(payload.buffer());
    char udpSum = checksum(ip.array(), addressesAt, ip.capacity(), UDP + udpBytes);
    ip.putChar(headerBytes + 6, udpSum == 0 ? '\uFFFF' : udpSum);
    if (from.isIpv4()) {
      ip.putChar(10, checksum(ip.array(), 0, headerBytes, 0));
    }
    return Bytes.wrap(ip.array());
  }

  private static char checksum(byte[] bytes, int from, int to, long start) {
    long sum = start;
    for (int i = from; i < to; i++) {
      sum += (bytes[i] & 0xFFL) << (i % 2 == 0 ? 8 : 0);
    }
    while (sum > 0xFFFF) {
      sum = (sum & 0xFFFF) + (sum >> 16);
    }
    return (char) ~sum;
  }
}
