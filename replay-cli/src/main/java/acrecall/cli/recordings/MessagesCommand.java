package acrecall.cli.recordings;

import acrecall.cli.ExitStatus;
import acrecall.cli.Playback;
import acrecall.cli.RecordingArgument;
import acrecall.cli.Subcommand;
import acrecall.cli.fields.JsonFields;
import acrecall.cli.fields.ReadableFields;
import acrecall.cli.terminal.Figures;
import acrecall.cli.terminal.Style;
import acrecall.cli.terminal.Terminal;
import acrecall.codec.FieldSink;
import acrecall.protocol.message.Direction;
import acrecall.protocol.message.Envelope;
import acrecall.protocol.message.Messages;
import acrecall.recording.Entry;
import acrecall.recording.Origin;
import acrecall.replay.Census;
import acrecall.replay.Moment;
import acrecall.replay.Replayer;
import acrecall.sim.Outputs;
import acrecall.sim.World;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Lists messages as the core completes them. */
@Command(name = "messages", description = "List a recording's messages, decoded.")
public final class MessagesCommand extends Subcommand {
  private static final int FIELD_INDENT = 8;

  @Mixin RecordingArgument input = new RecordingArgument();
  @Mixin MessageFilter filter = new MessageFilter();

  @Option(
      names = "--from",
      paramLabel = "MOMENT",
      description = "Start with the messages of this time, tick or record.")
  Moment from = Moment.START;

  @Option(
      names = "--to",
      paramLabel = "MOMENT",
      description = "End with the messages of this time, tick or record.")
  Moment to = Moment.END;

  @Override
  protected ExitStatus run(Terminal terminal) {
    try (Playback playback = input.open(terminal)) {
      Replayer replayer = playback.replayer();
      replayer.requireRecord(from);
      if (!(replayer.recording().header().origin() instanceof Origin.Captured)) {
        replayer.requireRecord(to);
      }
      boolean started = false;
      while (!terminal.isReaderGone()) {
        Entry entry = replayer.step(Moment.END);
        if (entry == null || compareNow(replayer, to) > 0) {
          break;
        }
        playback.watch(entry);
        started |= compareNow(replayer, from) >= 0;
        if (started && entry instanceof Entry.Happened) {
          replayer.outputs().messages().stream()
              .filter(filter::accepts)
              .forEach(message -> print(terminal, replayer, message));
        }
      }
      replayer.requireReached(from);
      playback.warn(replayer.hasEnded());
    }
    return ExitStatus.DONE;
  }

  /** Below zero if the last event is before the moment, and above zero if after. */
  private static int compareNow(Replayer replayer, Moment moment) {
    return switch (moment) {
      case Moment.End _ -> -1;
      case Moment.AtTick at -> Long.compare(replayer.tick(), at.tick());
      case Moment.AtTime at -> Long.compare(replayer.lastEvent().event().micros(), at.micros());
      case Moment.AtRecord at -> Long.compare(replayer.lastEvent().record(), at.record());
    };
  }

  private void print(Terminal terminal, Replayer replayer, Outputs.Seen message) {
    if (json) {
      terminal.json(out -> write(out, replayer, message));
      return;
    }
    Entry.Happened event = replayer.lastEvent();
    World world = replayer.sim().world();
    ReadableFields fields = new ReadableFields(id -> StateCommand.nameOf(world, id));
    show(fields, message);
    String place = event.record() == 0 ? "tick:" + replayer.tick() : "record:" + event.record();
    fields.print(
        terminal,
        List.of(
            Style.FAINT.of(
                String.format(
                    Locale.ROOT, "%-12s %9s  ", place, Figures.clock(event.event().micros()))),
            (message.kind().direction() == Direction.IN ? Style.PLAIN : Style.NOTABLE)
                .of(
                    String.format(
                        Locale.ROOT,
                        "%-3s  %-9s  ",
                        Census.directionOf(message.kind()),
                        message.kind().key())),
            Style.STRONG.of(message.kind().name())),
        FIELD_INDENT);
  }

  private static void write(JsonGenerator out, Replayer replayer, Outputs.Seen message)
      throws IOException {
    Entry.Happened event = replayer.lastEvent();
    long micros = event.event().micros();
    out.writeObjectField("record", event.record() == 0 ? null : event.record());
    out.writeNumberField("tick", replayer.tick());
    out.writeNumberField("seconds", BigDecimal.valueOf(micros, 6));
    out.writeStringField(
        "time",
        replayer
            .recording()
            .header()
            .start()
            .plus(micros + event.clockOffsetMicros(), ChronoUnit.MICROS)
            .toString());
    out.writeStringField("direction", Census.directionOf(message.kind()));
    out.writeStringField("kind", message.kind().key());
    out.writeStringField("name", message.kind().name());
    out.writeBooleanField("decoded", message.envelope() != null);
    out.writeFieldName("fields");
    show(new JsonFields(out), message);
  }

  /** What could not be decoded is shown as its bytes, with the reason. */
  private static void show(FieldSink sink, Outputs.Seen message) {
    Envelope envelope = message.envelope();
    if (envelope != null) {
      Messages.show(sink, envelope.body());
      return;
    }
    sink.beginObject();
    sink.name("failure");
    sink.text(String.valueOf(message.failure()));
    sink.name("bytes");
    sink.bytes(message.bytes());
    sink.endObject();
  }
}
