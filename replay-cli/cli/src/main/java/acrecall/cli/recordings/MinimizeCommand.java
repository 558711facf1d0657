package acrecall.cli.recordings;

import acrecall.bisect.BuildRunner;
import acrecall.bisect.DifferenceTrial;
import acrecall.bisect.TemporaryClone;
import acrecall.cli.command.ExitStatus;
import acrecall.cli.command.Subcommand;
import acrecall.cli.options.RecordingArgument;
import acrecall.cli.options.RepositoryOption;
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
import acrecall.sim.event.Event;
import acrecall.text.NumberText;
import acrecall.text.Progress;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Cuts a recording down to what a condition, a crash or a difference between builds needs. */
@Command(
    name = "minimize",
    description =
        "Cut a recording to the fewest messages and commands in which a condition, its crash or a difference between two builds still comes about. Ctrl-C keeps the best so far. Exits 1 if it never does.")
public final class MinimizeCommand extends Subcommand {
  @Mixin RecordingArgument input = new RecordingArgument();

  @Option(
      names = "--first",
      paramLabel = "CONDITION",
      description =
          "What must come true of the state. Without it or --builds, the replay must crash.")
  @Nullable Condition first;

  @Option(
      names = "--builds",
      arity = "2",
      paramLabel = "REV",
      description =
          "Two commits, which must go on differing in the same field. Each trial runs both.")
  List<String> builds = new ArrayList<>();

  @Mixin RepositoryOption repository = new RepositoryOption();

  @Option(
      names = {"-o", "--out"},
      required = true,
      paramLabel = "FILE",
      description = "The .recall file to write.")
  Path output = Path.of("");

  @Option(names = "--force", description = "Replace the output if it exists.")
  boolean force;

  private @Nullable Script smallest;
  private boolean interrupted;

  /** When the recording shows what is wanted, and what says when a script does. */
  private record Finding(long micros, Function<Script, OptionalLong> trial) {}

  @Override
  public ExitStatus run(Terminal terminal) throws IOException {
    if (builds.isEmpty() ? repository.given != null : first != null || builds.size() != 2) {
      throw new BadInputException(
          "--builds takes two commits, and does not go with --first. --repo goes with --builds.");
    }
    // Only to be refused at once, since Ctrl-C discards what is staged.
    stage().close();
    try (ReplayRunner playback = input.open(terminal);
        var pixels = new FrameRedrawer();
        TemporaryClone clone = builds.isEmpty() ? null : new TemporaryClone(repository.folder())) {
      if (new CheckedRerecording(
              input::openRecording, playback, pixels, Recording.Form.PACKED, terminal)
          .findPassword()
          .isPresent()) {
        throw new BadInputException(
            input.path() + ": holds a password. Minimize the copy that 'recall pack' makes of it.");
      }
      Finding finding = clone == null ? find(playback) : findDifference(clone, playback, terminal);
      if (finding == null) {
        terminal.error(
            input.path()
                + (clone != null
                    ? ": the two builds do not differ on it in any field that both have."
                    : first == null
                        ? ": replays without a crash. Name a condition with --first."
                        : ": '" + first + "' never holds in it."));
        return ExitStatus.FAILED;
      }
      Script whole;
      try (Recording recording = input.openRecording()) {
        whole = Script.read(recording, finding.micros);
      }
      RealTimeSession.untilInterrupted(
          stop -> minimize(whole, finding.trial, stop, terminal),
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
          return new Finding(Event.Tick.microsOf(replayer.tick()), trialOf(wanted, playback));
        }
      }
    } catch (BadInputException e) {
      throw e;
    } catch (RuntimeException crash) {
      if (wanted != null) {
        throw crash;
      }
      return new Finding(
          Event.Tick.microsOf(replayer.tick() + 1), trialOf(new Symptom.Crash(crash), playback));
    }
    return null;
  }

  private static Function<Script, OptionalLong> trialOf(Symptom symptom, ReplayRunner playback) {
    RecordingHeader header = playback.recording().header();
    return script ->
        Minimizer.timeOf(symptom, script, header.newSim(playback.replayer().content().content()));
  }

  private @Nullable Finding findDifference(
      TemporaryClone clone, ReplayRunner playback, Terminal terminal) throws IOException {
    String a = clone.resolve(builds.getFirst());
    String b = clone.resolve(builds.getLast());
    BuildRunner runner = input.otherBuilds(clone, terminal);
    clone.create();
    terminal.note("Each commit is built first, which takes a minute or so.");
    DifferenceTrial difference = DifferenceTrial.find(runner, a, b);
    if (difference == null) {
      return null;
    }
    terminal.note(
        "They first differ at tick:" + difference.tick() + ", in " + difference.path() + ".");
    // What is sent after a tick is counted to that tick.
    return new Finding(
        Event.Tick.microsOf(difference.tick() + 1),
        script -> {
          try {
            OptionalLong tick = difference.tickIn(file -> write(script, playback, file));
            return tick.isEmpty()
                ? tick
                : OptionalLong.of(Event.Tick.microsOf(tick.getAsLong() + 1));
          } catch (BadInputException | IOException | UncheckedIOException e) {
            // Ctrl-C ends the builds too.
            runner.warn("A trial failed, and counts as not differing: " + e.getMessage());
            return OptionalLong.empty();
          }
        });
  }

  private void minimize(
      Script whole, Function<Script, OptionalLong> trial, BooleanSupplier stop, Terminal terminal) {
    try (Progress progress = terminal.progress("minimizing")) {
      smallest =
          Minimizer.run(
              whole,
              trial,
              stop,
              better ->
                  progress.set(
                      1
                          - Math.log1p(better.steps().size())
                              / Math.log1p(whole.steps().size() + 1)));
    }
    interrupted = stop.getAsBoolean();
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
            out.writeBooleanField("interrupted", interrupted);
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
          interrupted ? ". It was interrupted: minimize this file to go on." : ".");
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
    RecordingHeader header =
        RecordingHeader.of(old.seed(), old.start(), origin)
            .using(content)
            .simulating(old.simulation());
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
