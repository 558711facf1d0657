package acrecall.cli.recordings;

import acrecall.cli.ExitStatus;
import acrecall.cli.Playback;
import acrecall.cli.RecordingArgument;
import acrecall.cli.RecordingOutput;
import acrecall.cli.StagedOutput;
import acrecall.cli.Subcommand;
import acrecall.cli.terminal.Figures;
import acrecall.cli.terminal.Style;
import acrecall.cli.terminal.Terminal;
import acrecall.recording.FileTrouble;
import acrecall.recording.Recording;
import acrecall.replay.Copier;
import acrecall.replay.Recordings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code import} and {@code pack}, which differ in the form that they write. */
public abstract class CopyCommand extends Subcommand {
  @Mixin RecordingArgument input = new RecordingArgument();

  @Option(
      names = {"-o", "--out"},
      required = true,
      paramLabel = "OUTPUT",
      description = "What to write.")
  Path output = Path.of("");

  @Option(names = "--force", description = "Replace the output if it exists.")
  boolean force;

  /** Writes a journal, unless the output's name asks for a packed file. */
  @Command(
      name = "import",
      description =
          "Turn a capture into a journal, with this build's digests. An output named *.recall is packed.")
  public static final class Import extends CopyCommand {
    @Override
    Recording.Form form() {
      return Recordings.formFor(output);
    }
  }

  /** Writes a packed file, whatever its name. */
  @Command(name = "pack", description = "Make one small file of a recording, to share.")
  public static final class Pack extends CopyCommand {
    @Override
    Recording.Form form() {
      return Recording.Form.PACKED;
    }
  }

  abstract Recording.Form form();

  @Override
  protected ExitStatus run(Terminal terminal) throws IOException {
    boolean packed = form() == Recording.Form.PACKED;
    long ticks;
    long bytes;
    try (Playback playback = input.open(terminal);
        StagedOutput staged = RecordingOutput.stage(output, form(), force, input.path())) {
      try {
        ticks = Copier.copy(playback.recording(), staged.path(), form(), playback.progress()::set);
      } catch (IOException e) {
        throw FileTrouble.writing(output, e);
      }
      bytes = sizeOf(staged.path());
      staged.commit();
      playback.warn(true);
    }
    if (json) {
      terminal.json(
          out -> {
            out.writeStringField("output", output.toString());
            out.writeNumberField("ticks", ticks);
            out.writeNumberField("bytes", bytes);
          });
    } else {
      terminal.line(
          "Wrote ",
          Style.STRONG.of(output),
          ": ",
          packed ? "a packed recording" : "a journal",
          " of ",
          Figures.count(ticks, "tick"),
          ", ",
          Figures.size(bytes),
          ".");
    }
    return ExitStatus.DONE;
  }

  private static long sizeOf(Path path) throws IOException {
    try (Stream<Path> files = Files.walk(path)) {
      return files.filter(Files::isRegularFile).mapToLong(file -> file.toFile().length()).sum();
    }
  }
}
