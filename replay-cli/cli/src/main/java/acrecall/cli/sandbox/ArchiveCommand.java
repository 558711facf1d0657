package acrecall.cli.sandbox;

import acrecall.assets.PackCache;
import acrecall.assets.SampleWorldArchive;
import acrecall.cli.command.ExitStatus;
import acrecall.cli.command.Subcommand;
import acrecall.cli.terminal.Terminal;
import acrecall.cli.terminal.TextStyle;
import acrecall.cli.terminal.TextTable;
import acrecall.codec.BadInputException;
import acrecall.content.records.Dats;
import acrecall.files.StagedOutput;
import acrecall.sample.SampleWorld;
import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Packs a release's sample world, for later builds to replay that release's recordings in. */
@Command(name = "archive", description = "Pack a release's sample world for later builds to keep.")
final class ArchiveCommand extends Subcommand {
  @Parameters(paramLabel = "DIR", description = "What that release's 'sandbox dats' wrote.")
  Path world = Path.of("");

  @Option(
      names = {"-o", "--output"},
      required = true,
      paramLabel = "DIR",
      description = "The folder for the archive, which is named for the world's hash.")
  Path output = Path.of("");

  @Option(names = "--force", description = "Replace the archive if it exists.")
  boolean force;

  @Override
  public ExitStatus run(Terminal terminal) throws IOException {
    if (!SampleWorld.filesOf(world).stream()
        .allMatch(kind -> WriteSampleDatsCommand.isSample(world.resolve(kind.fileName())))) {
      throw new BadInputException(
          world + ": holds no sample world. Name a folder that 'recall sandbox dats' wrote.");
    }
    String identity;
    try (Dats dats = Dats.open(world)) {
      identity = PackCache.ofUser(terminal).identity(dats);
    }
    Path archive = output.resolve(SampleWorldArchive.fileName(identity));
    try (StagedOutput staged = StagedOutput.file(archive, force)) {
      SampleWorldArchive.write(world, staged.path());
      staged.commit();
    }
    if (json) {
      terminal.json(
          out -> {
            out.writeStringField("file", archive.toString());
            out.writeStringField("content", identity);
          });
    } else {
      new TextTable()
          .fact("Wrote", TextStyle.STRONG.of(archive))
          .fact("Content", identity)
          .print(terminal);
    }
    return ExitStatus.DONE;
  }
}
