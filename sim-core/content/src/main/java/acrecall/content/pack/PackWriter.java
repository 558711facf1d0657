package acrecall.content.pack;

import acrecall.codec.ByteWriter;
import acrecall.codec.Bytes;
import acrecall.content.BakedKind;
import com.dynatrace.hash4j.hashing.HashValue128;
import com.dynatrace.hash4j.hashing.Hashing;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.util.List;

/**
 * Writes a {@link BakedPack}. Entries with the same bytes are stored once. The header is written
 * last.
 */
final class PackWriter {
  private static final byte[] PADDING = new byte[BakedPack.HEADER_BYTES];

  private final FileChannel channel;
  private final ByteBuffer buffer = ByteBuffer.allocateDirect(1 << 20);
  private final EntryOffsetTable offsets;
  private final List<ByteWriter> indexes =
      BakedKind.ALL.stream().map(_ -> new ByteWriter()).toList();
  private long size;

  /** One id's bytes and their hash, which can be computed in parallel before the ordered write. */
  record Answer(int id, Bytes bytes, long addressHigh, long addressLow, int checksum) {
    static Answer of(BakedKind<?> kind, int id, Bytes bytes) {
      HashValue128 address = bytes.withArray(Hashing.xxh3_128()::hashBytesTo128Bits);
      return new Answer(
          id,
          bytes,
          address.getMostSignificantBits(),
          address.getLeastSignificantBits(),
          BakedPack.checksum(kind, id, bytes.withArray(BakedPack::hash)));
    }
  }

  PackWriter(FileChannel channel, int mostEntries) throws IOException {
    offsets = new EntryOffsetTable(mostEntries);
    this.channel = channel;

    append(Bytes.wrap(PADDING));
  }

  /** Each kind's entries come in order of id. */
  void add(BakedKind<?> kind, Answer answer) throws IOException {
    int place = offsets.offsetOf(answer.addressHigh(), answer.addressLow(), end());
    ByteWriter index = indexes.get(kind.number());
    index.i32(answer.id());
    index.i32(place == end() ? append(answer.bytes()) : place);
    index.i32(answer.bytes().length());
    index.i32(answer.checksum());
  }

  int distinct() {
    return offsets.size();
  }

  void finish(Bytes stamp) throws IOException {
    ByteWriter places = new ByteWriter();
    for (ByteWriter index : indexes) {
      places.i32(append(index.toBytes()));
      places.i32(index.size() / BakedPack.ROW_BYTES);
    }
    flush();
    ByteWriter header = new ByteWriter();
    header.i64(BakedPack.MAGIC);
    header.i32(BakedPack.VERSION);
    header.bytes(stamp);
    header.i64(size);
    header.bytes(places.toBytes());
    header.bytes(Bytes.wrap(PADDING, 0, BakedPack.HEADER_BYTES - 8 - header.size()));
    header.i64(BakedPack.hash(header.toBytes().toArray()));
    channel.position(0);
    write(header.toBytes());
    flush();
  }

  private int end() {
    return (int) (size / BakedPack.ALIGNMENT);
  }

  private int append(Bytes bytes) throws IOException {
    int place = end();
    int padding = Math.floorMod(-bytes.length(), BakedPack.ALIGNMENT);
    write(bytes);
    write(Bytes.wrap(PADDING, 0, padding));
    size += bytes.length() + padding;
    return place;
  }

  private void write(Bytes bytes) throws IOException {
    for (int at = 0; at < bytes.length(); ) {
      int count = Math.min(bytes.length() - at, buffer.remaining());
      bytes.slice(at, count).withArray(buffer::put);
      at += count;
      if (!buffer.hasRemaining()) {
        flush();
      }
    }
  }

  private void flush() throws IOException {
    for (buffer.flip(); buffer.hasRemaining(); ) {
      channel.write(buffer);
    }
    buffer.clear();
  }
}
