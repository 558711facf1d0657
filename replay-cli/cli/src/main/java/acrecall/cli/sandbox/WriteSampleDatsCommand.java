package acrecall.cli.sandbox;

import acrecall.cli.command.ExitStatus;
import acrecall.cli.command.Subcommand;
import acrecall.cli.terminal.Terminal;
import acrecall.cli.terminal.TextStyle;
import acrecall.cli.terminal.TextTable;
import acrecall.codec.BadInputException;
import acrecall.content.container.DatFile;
import acrecall.files.StagedOutput;
import acrecall.recording.IoErrors;
import acrecall.sample.SampleWorld;
import acrecall.sample.scale.PaddedWorld;
import acrecall.sample.scale.RetailScale;
import acrecall.text.Progress;
import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Writes the sample world where a user or another tool can read it. */
@Command(name = "dats", description = "Write the sample world's data files.")
final class WriteSampleDatsCommand extends Subcommand {
  @Parameters(paramLabel = "DIR", description = "A new or empty folder.")
  Path folder = Path.of("");

  @Option(names = "--force", description = "Replace a sample world that is already there.")
  boolean force;

  @Option(
      names = "--retail-scale",
      description =
          "Pad it to the size of retail's files, about 1 GB, with a big dungeon and towns.")
  boolean retailScale;

  @Override
  public ExitStatus run(Terminal terminal) {
    String digest;
    StagedOutput.requireOnly(folder, WriteSampleDatsCommand::isSample);
    try (StagedOutput output =
        StagedOutput.folder(folder, force, WriteSampleDatsCommand::isSample)) {
      if (retailScale) {
        try (Progress progress = terminal.progress("padding")) {
          PaddedWorld.write(SampleWorld.cached(), output.path(), RetailScale.FULL, progress::set);
        }
      } else {
        SampleWorld.write(output.path());
      }
      digest = SampleWorld.digest(output.path());
      output.commit();
    } catch (IOException e) {
      throw IoErrors.writing(folder, e);
    }
    if (json) {
      terminal.json(
          out -> {
            out.writeStringField("folder", folder.toString());
            out.writeStringField("digest", digest);
          });
    } else {
      new TextTable()
          .fact("Sample world", TextStyle.STRONG.of(folder))
          .fact("Digest", digest)
          .print(terminal);
    }
    return ExitStatus.DONE;
  }

  /** The game's own files have the same names, and not even --force may replace those. */
  static boolean isSample(Path file) {
    try (DatFile open = DatFile.open(file)) {
      return open.iteration() == SampleWorld.ITERATION;
    } catch (BadInputException _) {
      return false;
    }
  }
}
