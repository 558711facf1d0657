package acrecall.capture;

import acrecall.capture.udp.UdpDatagram;
import acrecall.codec.ByteWriter;
import acrecall.codec.Bytes;
import acrecall.protocol.packet.Endpoint;
import java.util.ArrayList;
import java.util.List;

/**
 * The first pass's datagrams, which spare the second pass the file. They lie in flat arrays: as
 * objects the collector would scatter them, and reading each would miss the processor's cache.
 */
final class KeptDatagrams {

  private static final int IN_A_BLOCK = 256;

  private final List<Block> blocks = new ArrayList<>();
  private final ByteWriter lastPayloads = new ByteWriter();
  private int size;

  private static final class Block {
    final long[] records = new long[IN_A_BLOCK];
    final long[] epochMicros = new long[IN_A_BLOCK];
    final Endpoint[] from = new Endpoint[IN_A_BLOCK];
    final Endpoint[] to = new Endpoint[IN_A_BLOCK];
    final int[] declaredBytes = new int[IN_A_BLOCK];
    final int[] vantages = new int[IN_A_BLOCK];
    final int[] timesToLive = new int[IN_A_BLOCK];
    final int[] payloadStarts = new int[IN_A_BLOCK + 1];
    Bytes payloads = Bytes.EMPTY;
  }

  void add(UdpDatagram datagram) {
    int at = size++ % IN_A_BLOCK;
    if (at == 0) {
      finish();
      lastPayloads.truncate(0);
      blocks.add(new Block());
    }
    Block block = blocks.getLast();
    block.records[at] = datagram.record();
    block.epochMicros[at] = datagram.epochMicros();
    block.from[at] = datagram.from();
    block.to[at] = datagram.to();
    block.declaredBytes[at] = datagram.declaredBytes();
    block.vantages[at] = datagram.vantage();
    block.timesToLive[at] = datagram.timeToLive();
    lastPayloads.bytes(datagram.payload());
    block.payloadStarts[at + 1] = lastPayloads.size();
  }

  /** Call it after the last {@link #add}. */
  void finish() {
    if (!blocks.isEmpty()) {
      blocks.getLast().payloads = lastPayloads.toBytes();
    }
  }

  int size() {
    return size;
  }

  UdpDatagram get(int index) {
    Block block = blocks.get(index / IN_A_BLOCK);
    int at = index % IN_A_BLOCK;
    int start = block.payloadStarts[at];
    return new UdpDatagram(
        block.records[at],
        block.epochMicros[at],
        block.from[at],
        block.to[at],
        block.payloads.slice(start, block.payloadStarts[at + 1] - start),
        block.declaredBytes[at],
        block.vantages[at],
        block.timesToLive[at]);
  }
}
