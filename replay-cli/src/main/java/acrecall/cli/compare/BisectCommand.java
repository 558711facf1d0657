package acrecall.cli.compare;

import acrecall.cli.ClientOption;
import acrecall.cli.ExitStatus;
import acrecall.cli.StagedOutput;
import acrecall.cli.Subcommand;
import acrecall.cli.fields.ChangeListing;
import acrecall.cli.recordings.Criterion;
import acrecall.cli.report.DifferenceReport;
import acrecall.cli.report.ReportOption;
import acrecall.cli.terminal.Figures;
import acrecall.cli.terminal.Style;
import acrecall.cli.terminal.Terminal;
import acrecall.codec.Hex;
import acrecall.fields.Leaves;
import acrecall.recording.Recording;
import acrecall.replay.Moment;
import acrecall.replay.Recordings;
import acrecall.sim.event.Event;
import acrecall.vulkan.frame.Picture;
import acrecall.vulkan.frame.Png;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Finds the commit that changed a replay, and what it changed. */
@Command(
    name = "bisect",
    description =
        "Find the first commit that changes how a recording replays, and the fields that it changes. It builds in a folder of its own. Exits 1 if skipped commits hide the answer.")
public final class BisectCommand extends Subcommand {
  @Parameters(
      index = "0",
      paramLabel = "RECORDING",
      description = "A journal folder, a .recall file or a capture.")
  Path recording = Path.of("");

  @Option(
      names = "--good",
      required = true,
      paramLabel = "REV",
      description = "A commit that replays it as it should.")
  String good = "";

  @Option(
      names = "--bad",
      paramLabel = "REV",
      description = "A later one that does not; HEAD unless given.")
  String bad = "HEAD";

  @Option(
      names = "--repo",
      paramLabel = "DIR",
      description =
          "The repository. Default: the one that this folder is in if it has a recall, or else recall's own.")
  @Nullable Path repository;

  @Mixin Criterion criterion = new Criterion();
  @Mixin ClientOption client = new ClientOption();
  @Mixin ReportOption report = new ReportOption();

  private record Finding(
      String commit,
      String title,
      String before,
      long tick,
      List<Leaves.Change> changes,
      Answer state) {
    @Nullable String nameOf(int id) {
      String name = state.text("facets.objects.present." + Hex.of(id) + ".description.name");
      return name.isEmpty() ? null : name;
    }
  }

  @Override
  protected ExitStatus run(Terminal terminal) throws IOException {
    criterion.check();
    Recordings.open(recording, client.choice()).close();
    try (StagedOutput staged = report.stage();
        TrialClone clone = new TrialClone(repository != null ? repository : usualRepository())) {
      String first = clone.resolve(good);
      String last = clone.resolve(bad);
      clone.begin(first, last);
      terminal.note("Each commit that is tried is built first, which takes a minute or so.");
      Path judged =
          criterion.isExpectation() ? recording.toAbsolutePath() : baseline(clone, first, terminal);
      Bisection bisection =
          new Bisection(
              clone,
              arguments("verify", judged, criterion.arguments()),
              (commit, outcome) -> terminal.note(commit + ": " + outcome));
      List<String> suspects = bisection.run(first, last);
      if (suspects.size() > 1) {
        reportUndecided(terminal, clone, suspects);
        return ExitStatus.FAILED;
      }
      Finding finding =
          examine(
              clone,
              judged,
              suspects.getFirst(),
              Long.parseLong(bisection.answerOf(suspects.getFirst()).text("firstTick")));
      print(terminal, finding, bisection.skipped);
      if (staged != null) {
        report.commit(page(clone, judged, finding), staged, terminal);
      }
    }
    return ExitStatus.DONE;
  }

  private static Path usualRepository() {
    return Stream.iterate(Path.of("").toAbsolutePath(), Objects::nonNull, Path::getParent)
        .filter(
            folder ->
                Files.exists(folder.resolve(".git")) && Files.exists(folder.resolve("recall")))
        .findFirst()
        .orElse(Path.of(System.getProperty("recall.root", ".")));
  }

  private List<String> arguments(String command, Path input, List<String> more) {
    return Stream.of(List.of(command, input.toString(), "--json"), client.arguments(), more)
        .flatMap(List::stream)
        .toList();
  }

  /** The recording with the good build's digests: a bug report carries those of the bad one. */
  private Path baseline(TrialClone clone, String commit, Terminal terminal) throws IOException {
    Path baseline = clone.file("baseline.recall");
    List<String> output = List.of("-o", baseline.toString());
    clone.recall(
        commit,
        arguments(
            "pack",
            recording.toAbsolutePath(),
            Stream.concat(output.stream(), Stream.of("--refresh")).toList()));
    if (!Files.exists(baseline)) {
      terminal.warn(
          "The good commit could not make digests of its own, so the recording's are used.");
      clone.recall(commit, arguments("pack", recording.toAbsolutePath(), output));
    }
    return Files.exists(baseline) ? baseline : recording.toAbsolutePath();
  }

  private Finding examine(TrialClone clone, Path judged, String commit, long firstTick)
      throws IOException {
    String before = clone.parentOf(commit);
    Finding finding = compareAt(clone, judged, before, commit, firstTick);
    if (finding.changes().isEmpty()) {
      // What is sent between two ticks shows in the state at the second.
      Finding next = compareAt(clone, judged, before, commit, firstTick + 1);
      return next.changes().isEmpty() ? finding : next;
    }
    return finding;
  }

  private Finding compareAt(TrialClone clone, Path judged, String before, String commit, long tick)
      throws IOException {
    List<String> state = arguments("state", judged, List.of("--full", "--at", "tick:" + tick));
    Answer a = Answer.of(clone.recall(before, state));
    Answer b = Answer.of(clone.recall(commit, state));
    List<Leaves.Change> changes =
        a.values().isEmpty() || b.values().isEmpty()
            ? List.of()
            : Leaves.changes(a.under("facets"), b.under("facets"));
    // A field that only one build has says less than one that both have.
    return new Finding(
        commit,
        clone.describe(commit),
        before,
        tick,
        changes.stream()
            .sorted(
                Comparator.comparing(
                    change ->
                        change.a() == null
                            || change.b() == null
                            || change.path().startsWith("link.")))
            .toList(),
        b);
  }

  private void print(Terminal terminal, Finding finding, List<String> skipped) {
    if (json) {
      terminal.json(
          out -> {
            out.writeStringField("commit", finding.commit());
            out.writeStringField("title", finding.title());
            ChangeListing.write(out, finding.tick(), finding.changes(), finding::nameOf);
            out.writeFieldName("skipped");
            out.writeArray(skipped.toArray(String[]::new), 0, skipped.size());
          });
      return;
    }
    terminal.line(
        Style.BAD.of("first changed"),
        " by ",
        Style.STRONG.of(finding.title()),
        ", at tick:",
        finding.tick(),
        " (",
        Figures.clock(Event.Tick.microsOf(finding.tick())),
        ")");
    if (finding.changes().isEmpty()) {
      terminal.line("No field of the core differs there: the change is in what is sent or drawn.");
    } else {
      ChangeListing.print(terminal, finding.changes(), finding::nameOf, "Before", "After");
    }
  }

  private void reportUndecided(Terminal terminal, TrialClone clone, List<String> suspects)
      throws IOException {
    if (json) {
      terminal.json(
          out -> {
            out.writeNullField("commit");
            out.writeFieldName("suspects");
            out.writeArray(suspects.toArray(String[]::new), 0, suspects.size());
          });
      return;
    }
    terminal.line(
        Style.BAD.of("undecided"), ": commits that had to be skipped hide which of these it is");
    for (String commit : suspects) {
      terminal.line("  ", clone.describe(commit));
    }
  }

  private acrecall.cli.report.Page page(TrialClone clone, Path judged, Finding finding)
      throws IOException {
    Moment at = new Moment.AtTick(finding.tick());
    try (Recording events = Recordings.open(recording, client.choice())) {
      return new DifferenceReport("First changed by " + finding.title(), "before", "after")
          .facts(
              "Recording",
              recording,
              "Moment",
              at + ", " + Figures.clock(Event.Tick.microsOf(finding.tick())),
              "Before",
              clone.describe(finding.before()),
              "After",
              finding.title())
          .frames(
              frame(clone, judged, finding.before(), at),
              frame(clone, judged, finding.commit(), at))
          .fields(finding.changes(), finding::nameOf)
          .messages("The messages just before", DifferenceReport.before(at, events))
          .page();
    }
  }

  private @Nullable Picture frame(TrialClone clone, Path judged, String commit, Moment at)
      throws IOException {
    Path picture = clone.file(commit + ".png");
    clone.recall(
        commit,
        arguments(
            "render",
            judged,
            List.of(
                "--at",
                at.toString(),
                "--size",
                DiffCommand.FRAME.width() + "x" + DiffCommand.FRAME.height(),
                "-o",
                picture.toString())));
    return Files.exists(picture) ? Png.read(picture) : null;
  }
}
