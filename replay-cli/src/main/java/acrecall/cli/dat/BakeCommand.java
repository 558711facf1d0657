package acrecall.cli.dat;

import acrecall.cli.ExitStatus;
import acrecall.cli.Subcommand;
import acrecall.cli.data.Cache;
import acrecall.cli.data.DatsOption;
import acrecall.cli.terminal.Figures;
import acrecall.cli.terminal.Style;
import acrecall.cli.terminal.Table;
import acrecall.cli.terminal.Terminal;
import acrecall.codec.BadInputException;
import acrecall.content.Kind;
import acrecall.content.pack.Bake;
import acrecall.content.pack.CacheFolder;
import acrecall.content.pack.Pack;
import acrecall.content.records.Dats;
import acrecall.recording.FileTrouble;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Does ahead of time what the first use of some data files would. */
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
  protected ExitStatus run(Terminal terminal) {
    Cache cache = Cache.ofUser(terminal);
    try (Dats dats = Dats.open(DatsOption.resolve(folder))) {
      dats.faults().forEach(terminal::warn);
      String identity = cache.identity(dats);
      Bake.Result baked;
      try (Pack old = force ? null : cache.sound(dats, identity, true)) {
        baked = old == null ? cache.bake(dats, identity, force) : null;
      }
      List<String> faults = baked == null ? List.of() : baked.faults();
      faults.stream().limit(FAULTS_SHOWN).forEach(terminal::warn);
      if (faults.size() > FAULTS_SHOWN) {
        terminal.warn(
            "More records were left out. 'recall dat check --deep' lists those that are damaged.");
      }
      try (Pack pack = cache.open(dats, identity)) {
        report(terminal, cache.pack(identity), pack, identity, baked);
      }
    } catch (IOException e) {
      throw new BadInputException(
          "No pack can be kept in "
              + CacheFolder.ofUser()
              + ": "
              + FileTrouble.cause(e)
              + ". Set RECALL_CACHE to a folder that is writable and has room.",
          e);
    }
    return ExitStatus.DONE;
  }

  private void report(
      Terminal terminal, Path path, Pack pack, String identity, Bake.@Nullable Result baked) {
    if (json) {
      terminal.json(
          out -> {
            out.writeStringField("content", identity);
            out.writeStringField("pack", path.toString());
            out.writeBooleanField("baked", baked != null);
            out.writeNumberField("bytes", pack.sizeBytes());
            for (Kind<?> kind : Kind.ALL) {
              out.writeNumberField(noun(kind), pack.count(kind));
            }
          });
      return;
    }
    new Table()
        .fact("Content", identity)
        .fact("Pack", Style.STRONG.of(path))
        .fact(
            "State",
            baked == null
                ? "sound, and left as it was"
                : "baked, with "
                    + Figures.count(baked.answers() - baked.distinct(), "repeat")
                    + " stored once")
        .fact("Size", Figures.size(pack.sizeBytes()))
        .fact(
            "Holds",
            Kind.ALL.stream()
                .map(kind -> noun(kind) + " " + Figures.count(pack.count(kind)))
                .collect(Collectors.joining(", ")))
        .print(terminal);
  }

  private static String noun(Kind<?> kind) {
    return kind.type().getSimpleName().toLowerCase(Locale.ROOT)
        + (kind.equals(Kind.MESH) ? "es" : "s");
  }
}
