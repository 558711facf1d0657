package acrecall.cli.recordings;

import acrecall.cli.fields.ChangeListing;
import acrecall.cli.terminal.Terminal;
import acrecall.cli.terminal.TextStyle;
import acrecall.codec.BadInputException;
import acrecall.fields.FieldChanges;
import acrecall.fields.FieldPattern;
import acrecall.fields.FieldValues;
import acrecall.fields.FieldWatch;
import acrecall.fields.StateFields;
import acrecall.fields.WriteTracer;
import acrecall.protocol.message.Direction;
import acrecall.recording.JournalEntry;
import acrecall.replay.Moment;
import acrecall.replay.Replayer;
import acrecall.seek.ReplayRunner;
import acrecall.sim.SimOutputs;
import acrecall.sim.event.Event;
import acrecall.text.NumberText;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** {@code state --watch}: each change of some fields, with the event that caused it. */
final class WatchListing {
  private static final int FRAMES_SHOWN = 4;

  private WatchListing() {}

  static void run(
      ReplayRunner playback,
      List<FieldPattern> fields,
      Moment from,
      Moment to,
      boolean withCode,
      Terminal terminal,
      boolean json) {
    // A misspelt field is refused before anything is played.
    fields.forEach(StateFields::facetsOf);
    playback.seek(from);
    Replayer replayer = playback.replayer();
    if (replayer.isPast(to)) {
      throw new BadInputException(
          "--from " + from + " comes after --at " + to + ". Name an earlier start or a later end.");
    }
    replayer.requireRecord(to);
    FieldWatch watch = new FieldWatch(fields, replayer.sim());
    WriteTracer tracer =
        withCode
            ? new WriteTracer(
                watch,
                replayer.sim(),
                replayer.recording().header().newSim(replayer.content().content()))
            : null;
    for (JournalEntry entry = replayer.step(to);
        entry != null && !terminal.isReaderGone();
        entry = replayer.step(to)) {
      playback.watch(entry);
      if (entry instanceof JournalEntry.Happened happened) {
        List<FieldValues.Change> changes = watch.changes();
        Map<String, List<StackTraceElement>> code =
            tracer == null ? null : tracer.follow(happened.event(), changes);
        for (FieldValues.Change change : changes) {
          print(
              replayer,
              happened,
              change,
              code == null ? null : code.getOrDefault(change.path(), List.of()),
              terminal,
              json);
        }
      }
    }
    replayer.requireReached(to);
    playback.warn(replayer.hasEnded());
    if (!watch.hasMatched()) {
      terminal.note("No such field was there at any time.");
    }
  }

  private static String causeOf(Event event, List<SimOutputs.Seen> messages) {
    // What this build sends in answer is no cause.
    Direction direction = event instanceof Event.Received ? Direction.IN : Direction.OUT;
    String names =
        messages.stream()
            .filter(message -> message.kind().direction() == direction)
            .map(message -> message.kind().name())
            .distinct()
            .collect(Collectors.joining(", "));
    return switch (event) {
      case Event.Tick _ -> "tick";
      case Event.Commanded commanded -> "command " + commanded.command().getClass().getSimpleName();
      case Event.Received _ -> "in " + (names.isEmpty() ? "datagram" : names);
      case Event.CapturedSend _ -> "out " + (names.isEmpty() ? "datagram" : names);
    };
  }

  private static void print(
      Replayer replayer,
      JournalEntry.Happened happened,
      FieldValues.Change change,
      @Nullable List<StackTraceElement> code,
      Terminal terminal,
      boolean json) {
    Event event = happened.event();
    String cause = causeOf(event, replayer.outputs().messages());
    Long record = happened.record() == 0 || happened.isTick() ? null : happened.record();
    if (json) {
      terminal.json(
          out -> {
            out.writeNumberField("tick", replayer.tick());
            out.writeObjectField("record", record);
            out.writeNumberField("seconds", BigDecimal.valueOf(event.micros(), 6));
            FieldChanges.write(out, change);
            out.writeStringField("cause", cause);
            if (code != null) {
              out.writeArrayFieldStart("code");
              for (StackTraceElement frame : code) {
                out.writeString(frame.toString());
              }
              out.writeEndArray();
            }
          });
      return;
    }
    terminal.line(
        TextStyle.FAINT.of(
            String.format(
                Locale.ROOT,
                "%-12s %9s  ",
                record == null ? "tick:" + replayer.tick() : "record:" + record,
                NumberText.clock(event.micros()))),
        TextStyle.NAME.of(change.path()),
        "  ",
        ChangeListing.shown(change.a()),
        " → ",
        TextStyle.STRONG.of(ChangeListing.shown(change.b())),
        "  ",
        TextStyle.FAINT.of(cause));
    if (code != null) {
      code.stream().limit(FRAMES_SHOWN).forEach(frame -> terminal.line("    at " + frame));
    }
  }
}
