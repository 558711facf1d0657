package acrecall.cli.recordings;

import acrecall.cli.command.ExitStatus;
import acrecall.cli.command.Subcommand;
import acrecall.cli.options.RecordingArgument;
import acrecall.cli.pictures.FrameOutput;
import acrecall.cli.terminal.Terminal;
import acrecall.cli.terminal.TextStyle;
import acrecall.cli.terminal.TextTable;
import acrecall.codec.BadInputException;
import acrecall.codec.Hex;
import acrecall.files.StagedOutput;
import acrecall.recording.IoErrors;
import acrecall.replay.Moment;
import acrecall.replay.Replayer;
import acrecall.seek.ReplayRunner;
import acrecall.text.NumberText;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Runs the core over a recording. It digests each tick only if those digests are asked for. */
@Command(name = "replay", description = "Run the core over a recording.")
public final class ReplayCommand extends Subcommand {
  @Mixin RecordingArgument input = new RecordingArgument();

  @Option(
      names = "--digests",
      paramLabel = "FILE",
      description = "Write a line a tick: the tick, a space, the state digest.")
  @Nullable Path digests;

  @Option(names = "--force", description = "Replace the output if it exists.")
  boolean force;

  @Option(names = "--to", paramLabel = "MOMENT", description = "Stop here.")
  Moment to = Moment.END;

  @Option(
      names = "--break-at",
      paramLabel = "MOMENT",
      description = "Wait just before this moment, for a Java debugger.")
  @Nullable Moment breakAt;

  @Option(
      names = "--debug-port",
      paramLabel = "PORT",
      description = "Where the debugger attaches, on loopback; 5005 unless given.")
  int debugPort = 5005;

  @Mixin FrameOutput frameOutput = new FrameOutput();

  @Spec @Nullable CommandSpec spec;

  @Override
  public ExitStatus run(Terminal terminal) throws IOException {
    if (breakAt != null) {
      if (frameOutput.isWanted()) {
        throw new BadInputException("--break-at does not go with --frames or --video.");
      }
      if (debugPort < 1 || debugPort > 65535) {
        throw new BadInputException("--debug-port takes a port from 1 to 65535.");
      }
      if (!DebuggerBreak.acceptsDebugger()) {
        return DebuggerBreak.runUnderAgent(
            Objects.requireNonNull(spec).root().commandLine().getParseResult().originalArgs(),
            debugPort);
      }
    }
    long started = System.nanoTime();
    try (ReplayRunner playback = input.open(terminal)) {
      if (digests == null) {
        play(playback, null, terminal);
      } else {
        playInto(playback, digests, terminal);
      }
      Replayer replayer = playback.replayer();
      report(
          terminal,
          replayer,
          replayer.lastEvent().event().micros() * 1e3 / (System.nanoTime() - started));
    }
    return ExitStatus.DONE;
  }

  private void playInto(ReplayRunner playback, Path file, Terminal terminal) {
    try (StagedOutput staged = StagedOutput.file(file, force, input.path())) {
      try (Writer lines = Files.newBufferedWriter(staged.path())) {
        play(playback, lines, terminal);
      } catch (IOException | UncheckedIOException e) {
        throw IoErrors.writing(file, e);
      }
      staged.commit();
    }
  }

  private void play(ReplayRunner playback, @Nullable Writer lines, Terminal terminal)
      throws IOException {
    Replayer replayer = playback.replayer();
    Consumer<acrecall.recording.JournalEntry> digesting =
        entry -> {
          if (lines != null && entry.isTick()) {
            write(lines, replayer.tick() + " " + Hex.of(replayer.sim().digest()) + "\n");
          }
        };
    if (frameOutput.isWanted()) {
      frameOutput.play(
          playback, input.path(), to, force, terminal, lines == null ? null : digesting);
    } else {
      if (breakAt != null) {
        playback.runTo(DebuggerBreak.justBefore(breakAt), digesting);
        if (replayer.isPast(to)) {
          throw new BadInputException("--break-at " + breakAt + " comes after --to " + to + ".");
        }
        DebuggerBreak.await(breakAt, terminal);
      }
      playback.runTo(to, digesting);
    }
  }

  private static void write(Writer lines, String line) {
    try {
      lines.write(line);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void report(Terminal terminal, Replayer replayer, double speed) {
    String digest = Hex.of(replayer.sim().digest());
    if (json) {
      terminal.json(
          out -> {
            out.writeNumberField("ticks", replayer.tick());
            out.writeNumberField("seconds", NumberText.seconds(replayer.spanMicros()));
            out.writeStringField("stateDigest", digest);
            out.writeNumberField("speed", Math.round(speed * 100) / 100.0);
            out.writeStringField("content", replayer.content().identity());
          });
      return;
    }
    new TextTable()
        .fact(
            "Replayed",
            NumberText.clock(replayer.spanMicros())
                + ", "
                + NumberText.count(replayer.tick(), "tick"))
        .fact("Speed", NumberText.count(Math.round(speed)) + " times real time")
        .fact("Content", replayer.content().identity())
        .fact("State digest", TextStyle.STRONG.of(digest))
        .print(terminal);
  }
}
