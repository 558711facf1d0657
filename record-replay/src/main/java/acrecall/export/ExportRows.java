package acrecall.export;

import static acrecall.export.RowWriter.id;

import acrecall.protocol.chat.TextTypeNames;
import acrecall.protocol.message.DecodedMessage;
import acrecall.protocol.message.Kind;
import acrecall.protocol.message.Message;
import acrecall.recording.JournalEntry;
import acrecall.recording.Recording;
import acrecall.research.LocatedMessage;
import acrecall.research.RecordingStats;
import acrecall.research.TrafficReader;
import acrecall.sim.SimOutputs;
import acrecall.sim.chat.Chat;
import acrecall.text.JsonLine;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Turns one file's datagrams and messages into rows. */
final class ExportRows {
  private final RowWriter rows;
  private long number;

  ExportRows(String file, Set<ExportSchema> wanted, Consumer<ExportSchema.Row> rows) {
    this.rows = new RowWriter(file, wanted, rows);
  }

  /** How many messages have been read, of all the file's clients. */
  long messages() {
    return number;
  }

  /** Reads one client. */
  void read(Recording recording) {
    ObjectIndex objects = new ObjectIndex();
    ObjectRows objectRows = new ObjectRows(rows, objects);
    PropertyRows propertyRows = new PropertyRows(rows, objects);
    CombatRows combatRows = new CombatRows(rows, objects);
    LootRows lootRows = new LootRows(rows, objects);
    Consumer<LocatedMessage> onMessage =
        located -> {
          DecodedMessage decoded = addMessage(located);
          if (decoded != null) {
            Message body = decoded.body();
            objects.onAddressee(decoded.object());
            objects.onMessage(body);
            objectRows.onMessage(decoded.kind().name(), body);
            propertyRows.onMessage(decoded.kind().name(), body);
            combatRows.onMessage(body);
            lootRows.onMessage(body);
            chat(Chat.lineOf(body, 0));
          }
        };
    TrafficReader traffic = new TrafficReader(recording);
    PacketRows packetRows = new PacketRows(rows, traffic);
    boolean wantsPackets =
        rows.wants(ExportSchema.PACKETS) || rows.wants(ExportSchema.LOST_PACKETS);
    recording.dispenseWithTicks();
    for (JournalEntry entry = recording.next(); entry != null; entry = recording.next()) {
      long before = number;
      TrafficReader.Crossing crossing = traffic.read(entry, onMessage);
      if (crossing != null && wantsPackets) {
        packetRows.onDatagram(crossing, number == before ? null : before + 1);
      }
    }
    packetRows.finish();
  }

  private @Nullable DecodedMessage addMessage(LocatedMessage located) {
    SimOutputs.Seen message = located.decode();
    Kind kind = message.kind();
    rows.setPlace(++number, located.record(), located.micros());
    if (rows.wants(ExportSchema.MESSAGES)) {
      rows.add(
          ExportSchema.MESSAGES,
          located.time().toString(),
          RecordingStats.directionOf(kind),
          kind.key(),
          kind.name(),
          id(ObjectIdCollector.first(sink -> LocatedMessage.show(sink, message))),
          message.envelope() == null ? 0 : 1,
          JsonLine.ofValue(out -> LocatedMessage.show(new JsonFields(out), message)));
    }
    return message.envelope();
  }

  private void chat(Chat.@Nullable Line line) {
    if (line != null) {
      rows.add(
          ExportSchema.CHAT,
          line.medium().name().toLowerCase(Locale.ROOT),
          TextTypeNames.NAMES.of(line.type()),
          id(line.speaker()),
          line.speakerName(),
          line.channel(),
          line.text());
    }
  }
}
