package acrecall.cli.compare;

import acrecall.cli.terminal.Terminal;
import acrecall.cli.terminal.TextStyle;
import acrecall.cli.terminal.TextTable;
import acrecall.research.TrafficDiff.Aspect;
import acrecall.research.TrafficDiff.Difference;
import acrecall.text.NumberText;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/** What {@code diff --traffic} prints. */
final class TrafficListing {
  private TrafficListing() {}

  static void write(JsonGenerator out, DiffVerdict verdict, List<Difference> differences)
      throws IOException {
    verdict.write(out);
    out.writeArrayFieldStart("differences");
    for (Difference difference : differences) {
      out.writeStartObject();
      out.writeStringField("aspect", difference.aspect().name().toLowerCase(Locale.ROOT));
      out.writeStringField("path", (difference.kind() + " " + difference.field()).strip());
      out.writeStringField("name", difference.name());
      out.writeObjectField("a", difference.a());
      out.writeObjectField("b", difference.b());
      out.writeBooleanField("incidental", difference.incidental());
      out.writeEndObject();
    }
    out.writeEndArray();
  }

  static void print(
      Terminal terminal,
      Path a,
      Path b,
      DiffVerdict verdict,
      List<Difference> differences,
      boolean listIncidental) {
    terminal.line(
        verdict.styledWord(),
        " "
            + String.join(", ", verdict.compared()).replaceFirst(", (\\w+)$", " and $1")
            + " in A = ",
        TextStyle.STRONG.of(a),
        " and B = ",
        TextStyle.STRONG.of(b));
    printTables(terminal, differences.stream().filter(one -> !one.incidental()).toList());
    List<Difference> incidental = differences.stream().filter(Difference::incidental).toList();
    if (incidental.isEmpty()) {
      return;
    }
    terminal.line();
    terminal.line(
        TextStyle.STRONG.of(NumberText.count(incidental.size(), "incidental difference")),
        ", which can follow from what the players did or met",
        listIncidental ? ":" : ". Pass --incidental list to see them.");
    if (listIncidental) {
      printTables(terminal, incidental);
    }
  }

  private static void printTables(Terminal terminal, List<Difference> differences) {
    for (Aspect aspect : Aspect.values()) {
      List<Difference> some = differences.stream().filter(one -> one.aspect() == aspect).toList();
      if (some.isEmpty()) {
        continue;
      }
      TextTable table =
          switch (aspect) {
            case KIND ->
                new TextTable().alignRight(2, 3).heading("Kinds in only one", "", "A", "B");
            case FIELD ->
                new TextTable().alignRight(2, 3).heading("Fields in only one", "", "A", "B");
            case ORDER ->
                new TextTable()
                    .heading("In another order", "", "In A first after", "In B first after");
          };
      some.forEach(
          one ->
              table.row(
                  one.kind(),
                  TextStyle.NAME.of((one.name() + " " + one.field()).strip()),
                  Objects.requireNonNullElse(one.a(), "-"),
                  Objects.requireNonNullElse(one.b(), "-")));
      terminal.line();
      table.print(terminal);
    }
  }
}
