package acrecall.cli.conform;

import acrecall.cli.report.Page;
import acrecall.cli.research.Sweep;
import acrecall.cli.terminal.Figures;
import acrecall.conform.Check;
import acrecall.conform.Findings;
import acrecall.conform.Score;
import acrecall.recording.Build;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The checks' scores over an archive, as a page. */
final class ConformReport {
  private ConformReport() {}

  static Page of(Findings findings, Sweep.Tally files, String content) {
    Page page =
        new Page("Conformance")
            .add(
                "h1",
                "This client against the captured one: ",
                Page.verdict(
                    !findings.fails(),
                    findings.fails() ? "a target is missed" : "no target is missed"))
            .add(
                "p class=faint",
                files.describe(),
                ". Content: ",
                content,
                ". Build ",
                Build.current(),
                ".")
            .table(
                List.of("Check", "Compared", "Agreed", "Share", "Target", "", "Tolerance"),
                findings.scores().stream().map(ConformReport::summary));
    findings.scores().stream()
        .filter(score -> !score.isSkipped())
        .forEach(score -> detail(page, score));
    if (!files.skipped().isEmpty() || !files.damaged().isEmpty()) {
      page.add("h2", "Files that were skipped, or read in part")
          .add(
              "ul class=faint",
              Stream.concat(files.skipped().stream(), files.damaged().stream())
                  .map(why -> Page.tag("li", why))
                  .toArray());
    }
    return page;
  }

  private static List<Object> summary(Score score) {
    Check check = score.check();
    if (score.isSkipped()) {
      return List.of(
          check.title(),
          "",
          "",
          "",
          FindingsText.percent(check.target()),
          "skipped",
          Page.tag("span class=faint", score.whySkipped()));
    }
    return List.of(
        Page.tag("a href=#" + check.name(), check.title()),
        Figures.count(score.compared()),
        Figures.count(score.agreed()),
        FindingsText.percent((double) score.agreed() / score.compared()),
        FindingsText.percent(check.target()),
        Page.verdict(!score.fails(), score.fails() ? "missed" : "met"),
        check.tolerance());
  }

  private static void detail(Page page, Score score) {
    page.add("h2 id=" + score.check().name(), score.check().title())
        .add(ErrorPlot.of(score.samples(), score.check().unit()));
    if (score.samples().size() < score.compared()) {
      page.add(
          "p class=faint",
          "The plot shows a sample of ",
          Figures.count(score.samples().size(), "case"),
          ".");
    }
    score
        .median()
        .ifPresent(
            median ->
                page.add(
                    "p", "At the median, ours is ", FindingsText.percent(median), " of theirs."));
    score
        .leftOut()
        .forEach(
            (why, count) ->
                page.add("div class=faint", "Left out: ", Figures.count(count), ", ", why, "."));
    List<Score.Case> worst = score.worst().stream().filter(one -> one.error() != 0).toList();
    if (!worst.isEmpty()) {
      page.table(
          List.of("Worst cases", "Error", "What happened"),
          worst.stream()
              .map(
                  one ->
                      List.of(
                          Page.code(FindingsText.place(one.where())),
                          Page.verdict(
                              one.agrees(), String.format(Locale.ROOT, "%.3g", one.error())),
                          one.detail())));
    }
  }
}
