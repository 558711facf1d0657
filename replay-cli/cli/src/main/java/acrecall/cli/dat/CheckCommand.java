package acrecall.cli.dat;

import acrecall.assets.DatCheckResult;
import acrecall.assets.GameDataFinder;
import acrecall.cli.command.ExitStatus;
import acrecall.cli.command.Subcommand;
import acrecall.cli.terminal.Terminal;
import acrecall.cli.terminal.TextStyle;
import acrecall.cli.terminal.TextTable;
import acrecall.codec.Hex;
import acrecall.content.records.Dats;
import acrecall.text.NumberText;
import acrecall.text.Progress;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Checks data files, and prints the {@link DatCheckResult}. */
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
  public ExitStatus run(Terminal terminal) {
    try (Dats dats = Dats.open(GameDataFinder.resolve(folder))) {
      DatCheckResult seen;
      try (Progress progress = terminal.progress("checking")) {
        seen = DatCheckResult.of(dats, deep, progress);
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

  private static void printJson(Terminal terminal, DatCheckResult seen) {
    terminal.json(
        out -> {
          out.writeNumberField("records", seen.records());
          out.writeNumberField("decoded", seen.records() - seen.failed().size());
          printJson(out, "failed", seen.failed());
          printJson(out, "warnings", seen.warnings());
          out.writeFieldName("faults");
          out.writeArray(seen.faults().toArray(String[]::new), 0, seen.faults().size());
        });
  }

  private static void printJson(JsonGenerator out, String key, List<DatCheckResult.Failure> records)
      throws IOException {
    out.writeArrayFieldStart(key);
    for (DatCheckResult.Failure failure : records) {
      out.writeStartObject();
      out.writeStringField("id", Hex.of(failure.id()));
      out.writeStringField("type", failure.type());
      out.writeStringField("reason", failure.reason());
      out.writeStringField("file", failure.file().path().toString());
      out.writeEndObject();
    }
    out.writeEndArray();
  }

  private static void print(Terminal terminal, DatCheckResult seen) {
    seen.failed().stream()
        .limit(FAILURES_SHOWN)
        .forEach(
            failure ->
                terminal.line(
                    failure.file().path().getFileName() + ", " + failure.type() + " ",
                    TextStyle.BAD.of(Hex.of(failure.id())),
                    ": " + failure.reason() + "."));
    if (seen.failed().size() > FAILURES_SHOWN) {
      terminal.line(
          TextStyle.FAINT.of(
              "… and "
                  + NumberText.count(seen.failed().size() - FAILURES_SHOWN)
                  + " more, which --json lists."));
    }
    TextTable table =
        new TextTable().alignRight(1, 2, 3).heading("File", "Iteration", "Records", "Failed");
    for (DatCheckResult.Tally tally : seen.files()) {
      long failed =
          seen.failed().stream().filter(failure -> failure.file() == tally.file()).count();
      table.row(
          tally.file().path(),
          tally.file().iteration(),
          NumberText.count(tally.records()),
          (failed == 0 ? TextStyle.GOOD : TextStyle.BAD).of(NumberText.count(failed)));
    }
    table.print(terminal);
    if (!seen.warnings().isEmpty()) {
      terminal.line(
          TextStyle.NOTABLE.of(
              "Unknown values and absent records that others need: "
                  + NumberText.count(seen.warnings().size())
                  + ", which --json lists."));
    }
    terminal.line(
        NumberText.count(seen.records() - seen.failed().size())
            + " of "
            + NumberText.count(seen.records(), "record")
            + " decoded.");
  }
}
