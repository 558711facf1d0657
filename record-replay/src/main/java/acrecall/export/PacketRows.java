package acrecall.export;

import acrecall.protocol.packet.Packet;
import acrecall.protocol.packet.PacketFlagNames;
import acrecall.research.PacketLog;
import acrecall.research.TrafficReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The rows of {@code packets} and {@code lost_packets}. */
final class PacketRows {
  private final RowWriter rows;
  private final PacketLog log;
  private final List<PacketLog.Entry> beforeFirstMessage = new ArrayList<>();
  private boolean hasMessages;

  PacketRows(RowWriter rows, TrafficReader traffic) {
    this.rows = rows;
    this.log = new PacketLog(traffic);
  }

  /**
   * Rows wait for the client's first message, by which a database knows whether it has the client.
   *
   * @param message the first that the datagram completed
   */
  void onDatagram(TrafficReader.Crossing crossing, @Nullable Long message) {
    PacketLog.Entry entry = log.add(crossing);
    hasMessages |= message != null;
    if (hasMessages) {
      flush();
      add(entry, message);
    } else {
      beforeFirstMessage.add(entry);
    }
  }

  /** Only the end tells whether a lost packet ever came. */
  void finish() {
    flush();
    for (PacketLog.Loss loss : log.losses()) {
      rows.setPlace(null, loss.record, loss.micros);
      rows.add(
          ExportSchema.LOST_PACKETS,
          word(loss.direction),
          loss.server.toString(),
          loss.sequence,
          loss.requests,
          loss.resends,
          loss.seen ? 1 : 0);
    }
  }

  private void flush() {
    beforeFirstMessage.forEach(entry -> add(entry, null));
    beforeFirstMessage.clear();
  }

  private void add(PacketLog.Entry entry, @Nullable Long message) {
    TrafficReader.Crossing crossing = entry.crossing();
    Packet packet = entry.packet();
    rows.setPlace(message, crossing.record(), crossing.micros());
    rows.add(
        ExportSchema.PACKETS,
        word(crossing.direction()),
        crossing.server().toString(),
        crossing.datagram().length(),
        packet == null ? null : packet.number(),
        packet == null ? null : String.join("|", PacketFlagNames.NAMES.ofBits(packet.flags())),
        packet == null || packet.ack() == null ? null : Integer.toUnsignedLong(packet.ack()),
        packet == null ? null : packet.fragmentsOrNone().size(),
        word(entry.check()),
        entry.skipped().isEmpty() ? null : entry.skipped().toString(),
        packet == null ? null : jsonArray(packet.requested()),
        packet == null ? null : jsonArray(packet.rejected()));
  }

  private static @Nullable String jsonArray(@Nullable List<Integer> sequences) {
    return sequences == null
        ? null
        : sequences.stream().map(Integer::toUnsignedLong).toList().toString();
  }

  private static String word(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }
}
