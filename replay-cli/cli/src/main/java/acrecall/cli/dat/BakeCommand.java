package acrecall.cli.dat;

import acrecall.assets.GameDataFinder;
import acrecall.assets.PackCache;
import acrecall.cli.command.ExitStatus;
import acrecall.cli.command.Subcommand;
import acrecall.cli.terminal.Terminal;
import acrecall.cli.terminal.TextStyle;
import acrecall.cli.terminal.TextTable;
import acrecall.codec.BadInputException;
import acrecall.content.BakedKind;
import acrecall.content.pack.BakedPack;
import acrecall.content.pack.PackBaker;
import acrecall.content.pack.SystemFolder;
import acrecall.content.records.Dats;
import acrecall.recording.IoErrors;
import acrecall.text.NumberText;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Bakes the data files' pack ahead of their first use. */
@Command(
    name = "bake",
    description = "Bake the data files' pack into the cache, or check the one that is there.")
final class BakeCommand extends Subcommand {
  private static final int FAULTS_SHOWN = 10;

  @Parameters(paramLabel = "DIR", description = "The folder of the data files, or 'auto'.")
  Path folder = Path.of("");

  @Option(names = "--force", description = "Bake even if the pack is sound.")
  boolean force;

  @Override
  public ExitStatus run(Terminal terminal) {
    PackCache cache = PackCache.ofUser(terminal);
    try (Dats dats = Dats.open(GameDataFinder.resolve(folder))) {
      dats.faults().forEach(terminal::warn);
      String identity = cache.identity(dats);
      PackBaker.Result baked;
      try (BakedPack old = force ? null : cache.sound(dats, identity, true)) {
        baked = old == null ? cache.bake(dats, identity, force) : null;
      }
      List<String> faults = baked == null ? List.of() : baked.faults();
      faults.stream().limit(FAULTS_SHOWN).forEach(terminal::warn);
      if (faults.size() > FAULTS_SHOWN) {
        terminal.warn(
            "More records were left out. 'recall dat check --deep' lists those that are damaged.");
      }
      try (BakedPack pack = cache.open(dats, identity)) {
        report(terminal, cache.pack(identity), pack, identity, baked);
      }
    } catch (IOException e) {
      throw new BadInputException(
          "No pack can be kept in "
              + SystemFolder.CACHE.path()
              + ": "
              + IoErrors.cause(e)
              + ". Set RECALL_CACHE to a folder that is writable and has room.",
          e);
    }
    return ExitStatus.DONE;
  }

  private void report(
      Terminal terminal,
      Path path,
      BakedPack pack,
      String identity,
      PackBaker.@Nullable Result baked) {
    if (json) {
      terminal.json(
          out -> {
            out.writeStringField("content", identity);
            out.writeStringField("pack", path.toString());
            out.writeBooleanField("baked", baked != null);
            out.writeNumberField("bytes", pack.sizeBytes());
            for (BakedKind<?> kind : BakedKind.ALL) {
              out.writeNumberField(kind.plural(), pack.count(kind));
            }
          });
      return;
    }
    new TextTable()
        .fact("Content", identity)
        .fact("Pack", TextStyle.STRONG.of(path))
        .fact(
            "State",
            baked == null
                ? "sound, and left as it was"
                : "baked, with "
                    + NumberText.count(baked.answers() - baked.distinct(), "repeat")
                    + " stored once")
        .fact("Size", NumberText.size(pack.sizeBytes()))
        .fact(
            "Holds",
            BakedKind.ALL.stream()
                .map(kind -> kind.plural() + " " + NumberText.count(pack.count(kind)))
                .collect(Collectors.joining(", ")))
        .print(terminal);
  }
}
