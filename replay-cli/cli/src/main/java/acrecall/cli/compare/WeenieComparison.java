package acrecall.cli.compare;

import acrecall.capture.ClientChoice;
import acrecall.cli.command.ExitStatus;
import acrecall.cli.terminal.Terminal;
import acrecall.cli.terminal.TextStyle;
import acrecall.cli.terminal.TextTable;
import acrecall.research.BatchShard;
import acrecall.research.RecordingBatch;
import acrecall.weenies.WeenieCatalog;
import acrecall.weenies.WeenieDiff;
import acrecall.weenies.WeenieKey;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Runs and prints {@code diff --weenies}. */
final class WeenieComparison {
  private static final int MAX_CELL = 60;

  private WeenieComparison() {}

  static ExitStatus run(
      Path a, Path b, @Nullable ClientChoice client, boolean json, Terminal terminal) {
    RecordingBatch batch =
        new RecordingBatch(
            BatchShard.ALL,
            Math.min(RecordingBatch.MAX_JOBS, Runtime.getRuntime().availableProcessors()),
            client);
    WeenieCatalog inA = new WeenieCatalog();
    WeenieCatalog inB = new WeenieCatalog();
    List<RecordingBatch.Tally> tallies =
        List.of(
            inA.read(batch, batch.list(List.of(a), null), terminal).requireSome(),
            inB.read(batch, batch.list(List.of(b), null), terminal).requireSome());
    WeenieDiff diff = WeenieDiff.between(inA, inB);
    List<String> missing = new ArrayList<>(inA.missingInput());
    missing.addAll(inB.missingInput());
    tallies.forEach(tally -> missing.addAll(tally.skipped()));
    if (diff.classes() == 0) {
      missing.add("any weenie, since no class is in both");
    }
    DiffVerdict verdict =
        new DiffVerdict(
            !diff.differences().isEmpty(),
            diff.classes() == 0 ? List.of() : List.of("weenies"),
            missing.stream().distinct().toList(),
            tallies.stream().flatMap(tally -> tally.damaged().stream()).findFirst().orElse(null));
    if (json) {
      terminal.json(out -> write(out, verdict, diff));
    } else {
      terminal.line(
          verdict.styledWord(),
          " weenies in A = ",
          TextStyle.STRONG.of(a),
          " and B = ",
          TextStyle.STRONG.of(b));
      terminal.line(
          "  classes: ",
          inA.weenieCount(),
          " in A, ",
          inB.weenieCount(),
          " in B, ",
          diff.classes(),
          " in both");
      terminal.line(
          "  properties: ",
          diff.properties(),
          " compared, ",
          diff.differences().size(),
          " different");
      print(terminal, diff);
    }
    return verdict.finish(terminal);
  }

  private static void write(JsonGenerator out, DiffVerdict verdict, WeenieDiff diff)
      throws IOException {
    verdict.write(out);
    out.writeNumberField("classes", diff.classes());
    out.writeNumberField("properties", diff.properties());
    out.writeArrayFieldStart("differences");
    for (WeenieDiff.Difference one : diff.differences()) {
      out.writeStartObject();
      out.writeNumberField("weenieClass", one.classId());
      out.writeStringField("name", one.name());
      out.writeStringField("path", one.key().path());
      write(out, "a", one.key(), one.a());
      write(out, "b", one.key(), one.b());
      out.writeEndObject();
    }
    out.writeEndArray();
  }

  private static void write(
      JsonGenerator out, String name, WeenieKey key, WeenieDiff.@Nullable Side side)
      throws IOException {
    out.writeObjectField(name, side == null ? null : key.plain(side.value()));
    out.writeStringField(name + "Source", side == null ? null : side.source().toString());
    out.writeBooleanField(name + "Varies", side != null && side.varies());
  }

  private static void print(Terminal terminal, WeenieDiff diff) {
    diff.differences().stream()
        .collect(
            Collectors.groupingBy(
                WeenieDiff.Difference::classId, TreeMap::new, Collectors.toList()))
        .forEach(
            (classId, some) -> {
              TextTable table =
                  new TextTable().heading(some.getFirst().name() + " (" + classId + ")", "A", "B");
              some.forEach(
                  one ->
                      table.row(
                          TextStyle.NAME.of("  " + one.key().path()),
                          cell(one.key(), one.a()),
                          cell(one.key(), one.b())));
              terminal.line();
              table.print(terminal);
            });
  }

  private static String cell(WeenieKey key, WeenieDiff.@Nullable Side side) {
    if (side == null) {
      return "-";
    }
    String text = key.describe(side.value()).replace('\n', ' ');
    return (text.length() > MAX_CELL ? text.substring(0, MAX_CELL) + "..." : text)
        + (side.varies() ? " (varies)" : "");
  }
}
