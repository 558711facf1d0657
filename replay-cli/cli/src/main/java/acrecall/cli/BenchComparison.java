package acrecall.cli;

import acrecall.bench.Benchmark.Target;
import acrecall.bench.SpeedComparison;
import acrecall.bisect.TemporaryClone;
import acrecall.cli.terminal.Terminal;
import acrecall.cli.terminal.TextStyle;
import acrecall.cli.terminal.TextTable;
import acrecall.text.Progress;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs {@code recall bench --against}, and prints its ratios. */
record BenchComparison(Terminal terminal, boolean json) {
  private static final String UNIT = "times as good";

  /** Returns whether any target was missed. */
  boolean run(Path repository, String revision, List<String> names, Path capture, int rounds)
      throws IOException {
    names.forEach(SpeedComparison::requireKnown);
    List<SpeedComparison.Result> results = new ArrayList<>();
    try (TemporaryClone clone = new TemporaryClone(repository);
        Progress progress = terminal.progress("measuring")) {
      String commit = clone.resolve(revision);
      clone.create();
      clone.allowStartUpCaches();
      terminal.note("Building " + clone.describe(commit));
      Path root = Path.of(System.getProperty("recall.root", ".")).toAbsolutePath();
      SpeedComparison comparison =
          new SpeedComparison(
              arguments -> clone.recallIn(root, arguments),
              arguments -> clone.recall(commit, arguments),
              commit,
              clone.folder(),
              capture.toAbsolutePath(),
              rounds);
      int reports = comparison.reportsASecond();
      terminal.note("Position reports a second, in both builds' sandboxes: " + reports + ".");
      for (String name : names) {
        results.add(comparison.compare(name));
        progress.set(results.size() / (double) names.size());
        if (json) {
          printJson(results.getLast(), commit, reports);
        }
      }
    }
    if (!json) {
      print(results, revision);
    }
    return results.stream().anyMatch(result -> Boolean.FALSE.equals(met(result)));
  }

  private static @Nullable Boolean met(SpeedComparison.Result result) {
    Target target = result.target();
    SpeedComparison.Round round = result.round();
    return (target == null || round == null) ? null : target.isMetBy(round.gain());
  }

  private void printJson(SpeedComparison.Result result, String commit, int reports) {
    SpeedComparison.Round round = result.round();
    Target target = result.target();
    terminal.json(
        out -> {
          out.writeStringField("name", result.name());
          out.writeObjectField("value", round == null ? null : round.gain());
          out.writeStringField("unit", UNIT);
          out.writeObjectField("target", target == null ? null : target.value());
          out.writeObjectField("met", met(result));
          out.writeStringField("reason", result.reason());
          out.writeStringField("against", commit);
          out.writeNumberField("reports", reports);
          out.writeObjectField("ours", round == null ? null : round.ours());
          out.writeObjectField("theirs", round == null ? null : round.theirs());
          out.writeStringField("measuredIn", result.unit());
        });
    terminal.flush();
  }

  private void print(List<SpeedComparison.Result> results, String revision) {
    TextTable table =
        new TextTable()
            .alignRight(1, 2, 4, 5)
            .heading("Name", "This build", revision, "Unit", "Times as good", "Target");
    for (SpeedComparison.Result result : results) {
      SpeedComparison.Round round = result.round();
      Target target = result.target();
      table.row(
          result.name(),
          round == null ? "-" : BenchCommand.rounded(round.ours()),
          round == null ? "-" : BenchCommand.rounded(round.theirs()),
          result.unit(),
          TextStyle.STRONG.of(round == null ? "-" : BenchCommand.rounded(round.gain())),
          target == null ? "" : "≥ " + BenchCommand.rounded(target.value()),
          BenchCommand.verdict(met(result), result.reason()));
    }
    table.print(terminal);
  }
}
