package acrecall.cli.recordings;

import acrecall.cli.command.ExitStatus;
import acrecall.cli.command.Subcommand;
import acrecall.cli.options.RecordingArgument;
import acrecall.cli.terminal.Terminal;
import acrecall.cli.terminal.TextStyle;
import acrecall.cli.terminal.TextTable;
import acrecall.protocol.link.Link;
import acrecall.protocol.link.LinkCounters;
import acrecall.protocol.link.LinkCounters.Count;
import acrecall.recording.Recording;
import acrecall.recording.RecordingHeader;
import acrecall.recording.RecordingOrigin;
import acrecall.replay.Moment;
import acrecall.replay.Replayer;
import acrecall.research.RecordingStats;
import acrecall.seek.ReplayRunner;
import acrecall.sim.World;
import acrecall.sim.event.Event;
import acrecall.sim.movement.SimulationProfile;
import acrecall.text.NumberText;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.Comparator;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Replays a recording to count what is in it. */
@Command(name = "info", description = "Say what is in a recording.")
public final class InfoCommand extends Subcommand {
  @Mixin RecordingArgument input = new RecordingArgument();

  @Override
  public ExitStatus run(Terminal terminal) {
    try (ReplayRunner playback = input.open(terminal)) {
      Replayer replayer = playback.replayer();
      RecordingStats stats = new RecordingStats(replayer);
      playback.runTo(Moment.END, stats);
      if (json) {
        terminal.json(out -> write(out, replayer, stats));
      } else {
        printSummary(terminal, replayer, stats);
        printKinds(terminal, stats);
      }
    }
    return ExitStatus.DONE;
  }

  private static void write(JsonGenerator out, Replayer replayer, RecordingStats stats)
      throws IOException {
    Recording recording = replayer.recording();
    RecordingHeader header = recording.header();
    Link link = stats.link();
    out.writeNumberField("datagrams", stats.datagrams());
    out.writeNumberField("seconds", NumberText.seconds(replayer.spanMicros()));
    out.writeNumberField("messages", stats.messages());
    out.writeNumberField("incomplete", link.incomplete());
    out.writeNumberField("undecoded", stats.undecoded());
    out.writeNumberField("badChecksums", link.counters().of(Count.BAD_CHECKSUMS));
    out.writeNumberField("unverified", link.counters().of(Count.UNVERIFIED));
    out.writeNumberField("malformed", link.counters().of(Count.MALFORMED));
    out.writeNumberField("duplicates", link.counters().of(Count.DUPLICATES));
    out.writeNumberField("lost", stats.losses().size());
    out.writeNumberField(
        "askedFor", stats.losses().stream().filter(loss -> loss.requests > 0).count());
    out.writeNumberField(
        "sentAgain", stats.losses().stream().filter(loss -> loss.resends > 0).count());
    out.writeNumberField("ticks", replayer.tick());
    out.writeStringField("form", recording.form().name().toLowerCase(Locale.ROOT));
    out.writeStringField("start", header.start().toString());
    out.writeStringField("content", header.content());
    if (!stats.overlays().isEmpty()) {
      out.writeArrayFieldStart("overlays");
      for (String overlay : stats.overlays()) {
        out.writeString(overlay);
      }
      out.writeEndArray();
    }
    out.writeStringField(
        "commit", recording.form() == Recording.Form.CAPTURE ? null : header.build().commit());
    out.writeStringField(
        "client",
        header.origin() instanceof RecordingOrigin.Captured capture
            ? capture.client().toString()
            : null);
    out.writeStringField("damage", recording.damage().orElse(null));
    out.writeBooleanField("scrubbed", header.scrubbed());
    out.writeStringField("simulation", header.simulation().word());
    RecordingStats.Parent parent = stats.parent();
    if (parent != null) {
      out.writeObjectFieldStart("parent");
      out.writeStringField("file", parent.file());
      out.writeNumberField("tick", parent.tick());
      out.writeEndObject();
    }
    out.writeNumberField("viewFrom", NumberText.seconds(header.viewFromMicros()));
    out.writeArrayFieldStart("marks");
    for (long tick : stats.marks()) {
      out.writeString(new Moment.AtTick(tick).toString());
    }
    out.writeEndArray();
    out.writeObjectFieldStart("kinds");
    for (var kind : stats.kinds().entrySet()) {
      out.writeNumberField(kind.getKey(), kind.getValue().count());
    }
    out.writeEndObject();
  }

  private static void printSummary(Terminal terminal, Replayer replayer, RecordingStats stats) {
    Recording recording = replayer.recording();
    RecordingHeader header = recording.header();
    World world = replayer.sim().world();
    LinkCounters tally = stats.link().counters();
    TextTable facts =
        new TextTable()
            .fact(
                "Recording",
                TextStyle.STRONG.of(
                    recording.name()
                        + " ("
                        + recording.form().name().toLowerCase(Locale.ROOT)
                        + ")"))
            .fact(
                "Origin",
                switch (header.origin()) {
                  case RecordingOrigin.Live live -> "a live run: " + live.description();
                  case RecordingOrigin.Captured capture ->
                      "client "
                          + capture.client()
                          + " in "
                          + capture.file()
                          + (capture.records() == 0
                              ? ""
                              : ", which has " + NumberText.count(capture.records(), "record"));
                })
            .fact("Start", header.start())
            .fact(
                "Length",
                NumberText.clock(replayer.spanMicros())
                    + ", "
                    + NumberText.count(replayer.tick(), "tick"))
            .fact("Player", StateCommand.describePlayer(world))
            .fact("Content", header.content());
    if (!stats.overlays().isEmpty()) {
      facts.fact("Overlays", String.join(", ", stats.overlays()));
    }
    if (recording.form() != Recording.Form.CAPTURE) {
      facts
          .fact("Made by", header.build())
          .fact(
              "To verify",
              NumberText.count(stats.digests(), "tick digest")
                  + ", "
                  + NumberText.count(stats.frames(), "frame"));
    }
    RecordingStats.Parent parent = stats.parent();
    if (parent != null) {
      facts.fact(
          "Parent",
          parent.file() + ", where control was taken at " + new Moment.AtTick(parent.tick()));
    }
    if (header.simulation() == SimulationProfile.NEARBY) {
      facts.fact("Simulation", "nearby: distant creatures are placed by dead reckoning");
    }
    if (header.scrubbed()) {
      facts.fact("Scrubbed", "names and chat are filler");
    }
    if (header.viewFromMicros() > 0) {
      facts.fact("Viewed from", NumberText.clock(header.viewFromMicros()));
    }
    for (long tick : stats.marks()) {
      facts.fact(
          "Marked",
          TextStyle.NOTABLE.of(
              NumberText.clock(Event.Tick.microsOf(tick)) + ", " + new Moment.AtTick(tick)));
    }
    facts
        .fact(
            "Datagrams",
            NumberText.count(stats.datagrams())
                + besides(tally.of(Count.DUPLICATES), "repeated")
                + besides(tally.of(Count.MALFORMED), "malformed"))
        .fact("Lost", PacketsCommand.summary(stats.losses()))
        .fact(
            "Checksums",
            (tally.of(Count.BAD_CHECKSUMS) == 0 ? TextStyle.PLAIN : TextStyle.BAD)
                .of(
                    NumberText.count(tally.of(Count.BAD_CHECKSUMS))
                        + " bad"
                        + besides(
                            tally.of(Count.UNVERIFIED), "unverified for want of a handshake")))
        .fact(
            "Messages",
            NumberText.count(stats.messages())
                + besides(stats.undecoded(), "undecoded")
                + besides(stats.link().incomplete(), "more never completed"))
        .print(terminal);
  }

  private static String besides(long count, String what) {
    return count == 0 ? "" : ", " + NumberText.count(count) + " " + what;
  }

  private static void printKinds(Terminal terminal, RecordingStats stats) {
    TextTable kinds = new TextTable().alignRight(0).heading("Count", "Way", "Kind", "Name");
    stats.kinds().values().stream()
        .sorted(Comparator.comparingLong(RecordingStats.KindCount::count).reversed())
        .forEach(
            each ->
                kinds.row(
                    NumberText.count(each.count()),
                    RecordingStats.directionOf(each.kind()),
                    each.kind().key(),
                    TextStyle.NAME.of(each.kind().name())));
    if (stats.messages() > 0) {
      terminal.line();
      kinds.print(terminal);
    }
  }
}
