package acrecall.cli.research;

import acrecall.cli.command.ExitStatus;
import acrecall.cli.command.Subcommand;
import acrecall.cli.options.ArchiveOptions;
import acrecall.cli.terminal.Terminal;
import acrecall.cli.terminal.TextStyle;
import acrecall.codec.BadInputException;
import acrecall.export.ArchiveExport;
import acrecall.export.ArchiveExport.Format;
import acrecall.export.ExportSchema;
import acrecall.research.RecordingBatch;
import acrecall.text.NumberText;
import acrecall.weenies.WeenieCatalog;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Writes an archive's messages, or its datagrams, for other tools. */
@Command(
    name = "export",
    description =
        "Write the messages of many recordings as JSON Lines, CSV or SQLite, their datagrams as pcapng, or their weenies as ACE's SQL.")
public final class ExportCommand extends Subcommand {

  @Parameters(arity = "1..*", paramLabel = "PATH", description = "Files, folders or archives.")
  List<Path> paths = new ArrayList<>();

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "jsonl, csv, sqlite, pcapng or ace-sql. Default: by the output's ending.")
  @Nullable Format format;

  @Option(
      names = {"-o", "--out"},
      required = true,
      paramLabel = "FILE",
      description = "What to write. An earlier SQLite export gets the files that it lacks.")
  Path output = Path.of("");

  @Option(
      names = "--table",
      paramLabel = "TABLE",
      description =
          "For jsonl and csv: messages (the default), objects, properties, positions, chat, packets, lost_packets, combat, casts, loot, vendor_stock or spawns.")
  ExportSchema table = ExportSchema.MESSAGES;

  @Option(
      names = "--numeric-ids",
      description = "For jsonl and csv: write the columns of ids, cells and landblocks as numbers.")
  boolean numericIds;

  @Option(names = "--force", description = "Replace the output, once the new one is whole.")
  boolean force;

  @Option(
      names = "--replace",
      description =
          "For ace-sql: delete each weenie and instance from the database before inserting it.")
  boolean replace;

  @Mixin ArchiveOptions archives = new ArchiveOptions();

  @Override
  public ExitStatus run(Terminal terminal) throws IOException {
    Format chosen = format != null ? format : formatByName();
    if (table != ExportSchema.MESSAGES && chosen != Format.JSONL && chosen != Format.CSV) {
      throw new BadInputException(
          "--table goes with jsonl and csv. SQLite gets every table, and pcapng and ace-sql have none.");
    }
    if (numericIds
        && chosen != Format.CSV
        && (chosen != Format.JSONL || table == ExportSchema.MESSAGES)) {
      throw new BadInputException(
          "--numeric-ids goes with csv, and with jsonl for a table other than messages. SQLite has views such as objects_numeric.");
    }
    if (replace && chosen != Format.ACE_SQL) {
      throw new BadInputException(
          "--replace goes with ace-sql. To replace the output file, pass --force.");
    }
    var export = new ArchiveExport(archives.archiveRun(), paths, output, force, terminal);
    if (chosen == Format.ACE_SQL) {
      WeenieCatalog catalog = new WeenieCatalog();
      report(terminal, export.toAceSql(catalog, replace), "row");
      if (!json) {
        terminal.line(
            "They make ",
            NumberText.count(catalog.weenieCount(), "weenie"),
            " and ",
            NumberText.count(catalog.instanceCount(), "landblock instance"),
            ".");
      }
      return ExitStatus.DONE;
    }
    report(
        terminal,
        chosen == Format.SQLITE ? export.toDatabase() : export.toFile(chosen, table, numericIds),
        chosen == Format.PCAPNG ? "datagram" : table == ExportSchema.MESSAGES ? "message" : "row");
    return ExitStatus.DONE;
  }

  private Format formatByName() {
    String name =
        output
            .toString()
            .toUpperCase(Locale.ROOT)
            .replaceFirst("\\.(DB|SQLITE3)$", ".SQLITE")
            .replaceFirst("\\.SQL$", ".ACE_SQL");
    return Arrays.stream(Format.values())
        .filter(one -> name.endsWith("." + one.name()))
        .findFirst()
        .orElseThrow(
            () ->
                new BadInputException(
                    output
                        + ": its ending names no format. Pass --format jsonl, csv, sqlite, pcapng or ace-sql."));
  }

  private void report(Terminal terminal, ArchiveExport.Result result, String noun) {
    RecordingBatch.Tally tally = result.tally();
    int present = result.present();
    if (json) {
      terminal.json(
          out -> {
            out.writeStringField("output", output.toString());
            out.writeNumberField("rows", result.rows());
            out.writeNumberField("files", tally.read() - present);
            out.writeNumberField("alreadyThere", present);
            out.writeNumberField("skipped", tally.skipped().size());
            out.writeNumberField("damaged", tally.damaged().size());
          });
    } else {
      terminal.line(
          "Wrote ",
          NumberText.count(result.rows(), noun),
          " to ",
          TextStyle.STRONG.of(output),
          ": ",
          tally.describe(),
          present == 0 ? "" : ", " + NumberText.count(present) + " there already",
          ".");
    }
  }
}
