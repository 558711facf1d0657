package acrecall.cli.recordings;

import acrecall.cli.command.ExitStatus;
import acrecall.cli.command.Subcommand;
import acrecall.cli.options.RecordingArgument;
import acrecall.cli.terminal.Terminal;
import acrecall.cli.terminal.TextStyle;
import acrecall.cli.terminal.TextTable;
import acrecall.protocol.message.Direction;
import acrecall.protocol.packet.Fragment;
import acrecall.protocol.packet.Packet;
import acrecall.protocol.packet.PacketFlagNames;
import acrecall.recording.JournalEntry;
import acrecall.recording.Recording;
import acrecall.research.PacketLog;
import acrecall.research.TrafficReader;
import acrecall.sim.event.Event;
import acrecall.text.NumberText;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Lists a recording's datagrams by their headers, or the packets that were lost. */
@Command(
    name = "packets",
    description =
        "List a recording's datagrams with their headers, and what was lost, asked for and sent again.")
public final class PacketsCommand extends Subcommand {
  @Mixin RecordingArgument input = new RecordingArgument();

  @Option(
      names = "--lost",
      description = "List only the packets that were lost or late, a line each.")
  boolean lostOnly;

  @Override
  public ExitStatus run(Terminal terminal) {
    try (Recording recording = input.openRecording()) {
      TrafficReader traffic = new TrafficReader(recording);
      PacketLog log = new PacketLog(traffic);
      recording.dispenseWithTicks();
      for (JournalEntry entry = recording.next();
          entry != null && !terminal.isReaderGone();
          entry = recording.next()) {
        TrafficReader.Crossing crossing = traffic.read(entry, _ -> {});
        PacketLog.Entry datagram = crossing == null ? null : log.add(crossing);
        if (datagram != null && !lostOnly) {
          print(terminal, datagram);
        }
      }
      if (lostOnly) {
        print(terminal, log.losses());
      }
      recording.damage().ifPresent(terminal::warn);
    }
    return ExitStatus.DONE;
  }

  static String summary(List<PacketLog.Loss> losses) {
    if (losses.isEmpty()) {
      return "none";
    }
    long incoming = losses.stream().filter(loss -> loss.direction == Direction.IN).count();
    return String.format(
        Locale.ROOT,
        "%,d in and %,d out: %,d asked for, %,d sent again, %,d never seen",
        incoming,
        losses.size() - incoming,
        losses.stream().filter(loss -> loss.requests > 0).count(),
        losses.stream().filter(loss -> loss.resends > 0).count(),
        losses.stream().filter(loss -> !loss.seen).count());
  }

  private void print(Terminal terminal, List<PacketLog.Loss> losses) {
    if (json) {
      losses.forEach(
          loss ->
              terminal.json(
                  out -> {
                    out.writeStringField("direction", word(loss.direction));
                    out.writeStringField("server", loss.server.toString());
                    out.writeNumberField("sequence", loss.sequence);
                    out.writeNumberField("requests", loss.requests);
                    out.writeNumberField("resends", loss.resends);
                    out.writeBooleanField("seen", loss.seen);
                  }));
      return;
    }
    TextTable table =
        new TextTable()
            .alignRight(2, 3, 4)
            .heading("Way", "Server", "Sequence", "Asked for", "Sent again", "Seen");
    losses.forEach(
        loss ->
            table.row(
                word(loss.direction),
                loss.server,
                loss.sequence,
                loss.requests,
                loss.resends,
                loss.seen ? "yes" : TextStyle.BAD.of("never")));
    if (!losses.isEmpty()) {
      table.print(terminal);
    }
    terminal.line("Lost: ", summary(losses), ".");
  }

  private void print(Terminal terminal, PacketLog.Entry entry) {
    TrafficReader.Crossing crossing = entry.crossing();
    Packet packet = entry.packet();
    List<String> flags = packet == null ? List.of() : PacketFlagNames.NAMES.ofBits(packet.flags());
    Map<String, List<Long>> numbers = new LinkedHashMap<>();
    numbers.put("skipped", entry.skipped());
    numbers.put("requested", unsigned(packet == null ? null : packet.requested()));
    numbers.put("rejected", unsigned(packet == null ? null : packet.rejected()));
    Long ack = packet == null || packet.ack() == null ? null : Integer.toUnsignedLong(packet.ack());
    List<Fragment> fragments = packet == null ? List.of() : packet.fragmentsOrNone();
    if (!json) {
      terminal.line(
          TextStyle.FAINT.of(
              String.format(
                  Locale.ROOT,
                  "%-12s %9s  ",
                  crossing.record() == 0
                      ? "tick:" + Event.Tick.dueBy(crossing.micros())
                      : "record:" + crossing.record(),
                  NumberText.clock(crossing.micros()))),
          String.format(
              Locale.ROOT,
              "%-3s %7s %4d bytes  ",
              word(crossing.direction()),
              packet == null ? "" : packet.number(),
              crossing.datagram().length()),
          TextStyle.NAME.of(String.join("|", flags)),
          ack == null ? "" : "  ack " + ack,
          fragments.isEmpty() ? "" : "  " + NumberText.count(fragments.size(), "fragment"),
          TextStyle.NOTABLE.of(
              numbers.entrySet().stream()
                  .filter(each -> !each.getValue().isEmpty())
                  .map(each -> "  " + each.getKey() + " " + each.getValue())
                  .collect(Collectors.joining())),
          entry.check() == PacketLog.Check.GOOD
              ? ""
              : TextStyle.BAD.of("  " + (packet == null ? "" : "checksum ") + word(entry.check())));
      return;
    }
    terminal.json(
        out -> {
          out.writeObjectField("record", crossing.record() == 0 ? null : crossing.record());
          out.writeNumberField("seconds", NumberText.seconds(crossing.micros()));
          out.writeStringField("direction", word(crossing.direction()));
          out.writeStringField("server", crossing.server().toString());
          out.writeNumberField("bytes", crossing.datagram().length());
          out.writeObjectField("sequence", packet == null ? null : packet.number());
          out.writeFieldName("flags");
          out.writeArray(flags.toArray(String[]::new), 0, flags.size());
          out.writeObjectField("ack", ack);
          out.writeStringField("checksum", word(entry.check()));
          for (var each : numbers.entrySet()) {
            out.writeFieldName(each.getKey());
            out.writeArray(
                each.getValue().stream().mapToLong(number -> number).toArray(),
                0,
                each.getValue().size());
          }
          out.writeArrayFieldStart("fragments");
          for (Fragment fragment : fragments) {
            out.writeStartObject();
            out.writeNumberField("message", Integer.toUnsignedLong((int) fragment.messageId()));
            out.writeNumberField("index", fragment.index());
            out.writeNumberField("count", fragment.count());
            out.writeNumberField("queue", fragment.queue());
            out.writeEndObject();
          }
          out.writeEndArray();
        });
  }

  private static List<Long> unsigned(@Nullable List<Integer> numbers) {
    return numbers == null ? List.of() : numbers.stream().map(Integer::toUnsignedLong).toList();
  }

  private static String word(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }
}
