package acrecall.cli.recordings;

import acrecall.cli.command.ExitStatus;
import acrecall.cli.command.Subcommand;
import acrecall.cli.options.RecordingArgument;
import acrecall.cli.terminal.Terminal;
import acrecall.cli.terminal.TextStyle;
import acrecall.client.network.RealTimeSession;
import acrecall.codec.BadInputException;
import acrecall.fields.Condition;
import acrecall.files.RecordingOutput;
import acrecall.files.StagedOutput;
import acrecall.minimize.Minimizer;
import acrecall.minimize.Script;
import acrecall.minimize.ScriptPlayer;
import acrecall.minimize.Symptom;
import acrecall.packing.CheckedRerecording;
import acrecall.recording.IdentifiedContent;
import acrecall.recording.IoErrors;
import acrecall.recording.JournalEntry;
import acrecall.recording.Recording;
import acrecall.recording.RecordingHeader;
import acrecall.recording.RecordingOrigin;
import acrecall.replay.Moment;
import acrecall.replay.Recorder;
import acrecall.replay.Recordings;
import acrecall.replay.Replayer;
import acrecall.seek.ReplayRunner;
import acrecall.sim.core.Sim;
import acrecall.sim.event.Event;
import acrecall.text.NumberText;
import acrecall.text.Progress;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Cuts a recording down to what a condition or a crash needs. */
@Command(
    name = "minimize",
    description =
        "Cut a recording to the fewest messages and commands in which a condition, or its crash, still comes about. Ctrl-C keeps the best so far. Exits 1 if it never does.")
public final class MinimizeCommand extends Subcommand {
  @Mixin RecordingArgument input = new RecordingArgument();

  @Option(
      names = "--first",
      paramLabel = "CONDITION",
      description = "What must come true of the state. Without it, the replay must crash.")
  @Nullable Condition first;

  @Option(
      names = {"-o", "--out"},
      required = true,
      paramLabel = "FILE",
      description = "The .recall file to write.")
  Path output = Path.of("");

  @Option(names = "--force", description = "Replace the output if it exists.")
  boolean force;

  private @Nullable Script smallest;

  /** What the recording shows, and when. */
  private record Finding(Symptom symptom, long micros) {}

  @Override
  public ExitStatus run(Terminal terminal) throws IOException {
    // Only to be refused at once, since Ctrl-C discards what is staged.
    stage().close();
    try (ReplayRunner playback = input.open(terminal);
        var pixels = new FrameRedrawer()) {
      if (new CheckedRerecording(
              input::openRecording, playback, pixels, Recording.Form.PACKED, terminal)
          .findPassword()
          .isPresent()) {
        throw new BadInputException(
            input.path() + ": holds a password. Minimize the copy that 'recall pack' makes of it.");
      }
      Finding finding = find(playback);
      if (finding == null) {
        terminal.error(
            input.path()
                + (first == null
                    ? ": replays without a crash. Name a condition with --first."
                    : ": '" + first + "' never holds in it."));
        return ExitStatus.FAILED;
      }
      Script whole;
      try (Recording recording = input.openRecording()) {
        whole = Script.read(recording, finding.micros);
      }
      RealTimeSession.untilInterrupted(
          stop -> smallest = minimize(whole, finding.symptom, playback, stop, terminal),
          () -> save(whole, playback, terminal));
      if (smallest == null) {
        terminal.error(
            input.path()
                + ": that comes about only with the recording's own packets, which minimize makes anew. Cut it with 'recall pack --to'.");
      }
      return smallest == null ? ExitStatus.FAILED : ExitStatus.DONE;
    }
  }

  private StagedOutput stage() {
    return RecordingOutput.stage(output, Recording.Form.PACKED, force, input.path());
  }

  private @Nullable Finding find(ReplayRunner playback) {
    Replayer replayer = playback.replayer();
    Symptom wanted = first == null ? null : new Symptom.Holds(first);
    BooleanSupplier holds = wanted == null ? () -> false : wanted.watch(replayer.sim());
    try {
      for (JournalEntry entry = replayer.step(Moment.END);
          entry != null;
          entry = replayer.step(Moment.END)) {
        if (wanted != null && entry.isTick() && holds.getAsBoolean()) {
          return new Finding(wanted, Event.Tick.microsOf(replayer.tick()));
        }
      }
    } catch (BadInputException e) {
      throw e;
    } catch (RuntimeException crash) {
      if (wanted != null) {
        throw crash;
      }
      return new Finding(new Symptom.Crash(crash), Event.Tick.microsOf(replayer.tick() + 1));
    }
    return null;
  }

  private static @Nullable Script minimize(
      Script whole,
      Symptom symptom,
      ReplayRunner playback,
      BooleanSupplier stop,
      Terminal terminal) {
    long seed = playback.recording().header().seed();
    try (Progress progress = terminal.progress("minimizing")) {
      return Minimizer.run(
          whole,
          script ->
              Minimizer.timeOf(
                  symptom, script, new Sim(seed, playback.replayer().content().content())),
          stop,
          better ->
              progress.set(
                  1 - Math.log1p(better.steps().size()) / Math.log1p(whole.steps().size() + 1)));
    }
  }

  private void save(Script whole, ReplayRunner playback, Terminal terminal) {
    Script script = smallest;
    if (script == null) {
      return;
    }
    try (StagedOutput staged = stage()) {
      write(script, playback, staged.path());
      staged.commit();
    } catch (IOException | UncheckedIOException e) {
      throw IoErrors.writing(output, e);
    }
    if (json) {
      terminal.json(
          out -> {
            out.writeStringField("output", output.toString());
            out.writeNumberField("before", whole.steps().size());
            out.writeNumberField("after", script.steps().size());
            out.writeNumberField("ticks", Event.Tick.dueBy(script.endMicros()));
          });
    } else {
      terminal.line(
          "Wrote ",
          TextStyle.STRONG.of(output),
          ": ",
          NumberText.count(script.steps().size()),
          " of ",
          NumberText.count(whole.steps().size()),
          " messages and commands, in ",
          NumberText.clock(script.endMicros()),
          ".");
    }
    terminal.flush();
  }

  /** An event is recorded before it is applied, so the one that crashes is kept. */
  private static void write(Script script, ReplayRunner playback, Path file) throws IOException {
    RecordingHeader old = playback.recording().header();
    RecordingOrigin origin =
        old.origin() instanceof RecordingOrigin.Captured capture
            ? new RecordingOrigin.Captured("a minimized capture", capture.client(), 0, 0, 0)
            : new RecordingOrigin.Live("minimize");
    IdentifiedContent content = playback.replayer().content();
    RecordingHeader header = RecordingHeader.of(old.seed(), old.start(), origin).using(content);
    try (Recorder recorder =
        new Recorder(
            header,
            content,
            Recordings.create(file, Recording.Form.PACKED, header),
            failure -> {
              throw new UncheckedIOException(failure);
            })) {
      AtomicLong records = new AtomicLong();
      ScriptPlayer.play(
          script,
          (event, outputs) -> {
            long record =
                !script.captured()
                    ? 0
                    : event instanceof Event.Tick ? records.get() + 1 : records.incrementAndGet();
            try {
              recorder.apply(new JournalEntry.Happened(event, record, 0), outputs);
              return true;
            } catch (UncheckedIOException e) {
              throw e;
            } catch (RuntimeException _) {
              return false;
            }
          });
      recorder.finish();
    }
  }
}
