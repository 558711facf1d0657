package acrecall.cli.dat;

import acrecall.cli.ExitStatus;
import acrecall.cli.Subcommand;
import acrecall.cli.data.DatsOption;
import acrecall.cli.terminal.Figures;
import acrecall.cli.terminal.Progress;
import acrecall.cli.terminal.Style;
import acrecall.cli.terminal.Table;
import acrecall.cli.terminal.Terminal;
import acrecall.codec.Hex;
import acrecall.content.records.Dats;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Reports an {@link Inspection}. */
@Command(
    name = "check",
    description =
        "Decode every record, and name those that fail. Exits 1 if any does, or a file is missing or damaged.")
final class CheckCommand extends Subcommand {
  private static final int FAILURES_SHOWN = 50;

  @Parameters(paramLabel = "DIR", description = "The folder of the data files, or 'auto'.")
  Path folder = Path.of("");

  @Option(
      names = "--deep",
      description = "Also make sense of every picture, sound, mesh, room and cell.")
  boolean deep;

  @Override
  protected ExitStatus run(Terminal terminal) {
    try (Dats dats = Dats.open(DatsOption.resolve(folder))) {
      Inspection seen;
      try (Progress progress = terminal.progress("checking")) {
        seen = Inspection.of(dats, deep, progress);
      }
      seen.faults().forEach(terminal::warn);
      if (json) {
        printJson(terminal, seen);
      } else {
        print(terminal, seen);
      }
      return seen.failed().isEmpty() && seen.faults().isEmpty()
          ? ExitStatus.DONE
          : ExitStatus.FAILED;
    }
  }

  private static void printJson(Terminal terminal, Inspection seen) {
    terminal.json(
        out -> {
          out.writeNumberField("records", seen.records());
          out.writeNumberField("decoded", seen.records() - seen.failed().size());
          out.writeArrayFieldStart("failed");
          for (Inspection.Failure failure : seen.failed()) {
            out.writeStartObject();
            out.writeStringField("id", Hex.of(failure.id()));
            out.writeStringField("type", failure.type());
            out.writeStringField("reason", failure.reason());
            out.writeStringField("file", failure.file().path().toString());
            out.writeEndObject();
          }
          out.writeEndArray();
          out.writeFieldName("faults");
          out.writeArray(seen.faults().toArray(String[]::new), 0, seen.faults().size());
        });
  }

  private static void print(Terminal terminal, Inspection seen) {
    seen.failed().stream()
        .limit(FAILURES_SHOWN)
        .forEach(
            failure ->
                terminal.line(
                    failure.file().path().getFileName() + ", " + failure.type() + " ",
                    Style.BAD.of(Hex.of(failure.id())),
                    ": " + failure.reason() + "."));
    if (seen.failed().size() > FAILURES_SHOWN) {
      terminal.line(
          Style.FAINT.of(
              "… and "
                  + Figures.count(seen.failed().size() - FAILURES_SHOWN)
                  + " more, which --json lists."));
    }
    Table table = new Table().alignRight(1, 2, 3).heading("File", "Iteration", "Records", "Failed");
    for (Inspection.Tally tally : seen.files()) {
      long failed =
          seen.failed().stream().filter(failure -> failure.file() == tally.file()).count();
      table.row(
          tally.file().path(),
          tally.file().iteration(),
          Figures.count(tally.records()),
          (failed == 0 ? Style.GOOD : Style.BAD).of(Figures.count(failed)));
    }
    table.print(terminal);
    terminal.line(
        Figures.count(seen.records() - seen.failed().size())
            + " of "
            + Figures.count(seen.records(), "record")
            + " decoded.");
  }
}
