package acrecall.cli.compare;

import acrecall.bisect.Bisection;
import acrecall.bisect.BuildComparison;
import acrecall.bisect.BuildDifference;
import acrecall.bisect.BuildRunner;
import acrecall.bisect.CommitTester;
import acrecall.bisect.TemporaryClone;
import acrecall.cli.command.ExitStatus;
import acrecall.cli.command.Subcommand;
import acrecall.cli.fields.ChangeListing;
import acrecall.cli.options.ClientOption;
import acrecall.cli.options.ReportOption;
import acrecall.cli.options.RepositoryOption;
import acrecall.cli.recordings.VerifyOptions;
import acrecall.cli.terminal.Terminal;
import acrecall.cli.terminal.TextStyle;
import acrecall.codec.BadInputException;
import acrecall.fields.FieldValues;
import acrecall.files.StagedOutput;
import acrecall.recording.Recording;
import acrecall.replay.Moment;
import acrecall.replay.Recordings;
import acrecall.report.DifferenceReport;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Finds the commit that changed a replay, and what it changed. */
@Command(
    name = "bisect",
    description =
        "Find the first commit that changes how a recording replays or is drawn, or crashes on it, and the fields that it changes. It builds in a folder of its own. Exits 1 if skipped commits hide the answer.")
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

  @Mixin RepositoryOption repository = new RepositoryOption();
  @Mixin VerifyOptions verifyOptions = new VerifyOptions();
  @Mixin ClientOption client = new ClientOption();
  @Mixin ReportOption report = new ReportOption();

  @Override
  public ExitStatus run(Terminal terminal) throws IOException {
    verifyOptions.check();
    try (StagedOutput staged = report.stage();
        TemporaryClone clone = new TemporaryClone(repository.folder())) {
      BuildRunner builds = client.otherBuilds(clone, recording, terminal);
      if (builds.lacksDataFiles) {
        throw new BadInputException(
            recording + ": without its data files no build replays it as it was played.");
      }
      String first = clone.resolve(good);
      String last = clone.resolve(bad);
      clone.begin(first, last);
      terminal.note("Each commit that is tried is built first, which takes a minute or so.");
      if (!verifyOptions.isExpectation()) {
        useDigestsOf(first, builds);
      }
      Bisection bisection =
          new Bisection(
              clone,
              new CommitTester(
                  builds,
                  new CommitTester.Question(
                      verifyOptions.arguments(),
                      verifyOptions.parts(),
                      verifyOptions.isExpectation()),
                  first),
              (commit, outcome) -> terminal.note(commit + ": " + outcome));
      List<String> suspects = bisection.run(first, last);
      if (suspects.size() > 1) {
        reportUndecided(terminal, clone, suspects);
        return ExitStatus.FAILED;
      }
      String commit = suspects.getFirst();
      String before = clone.parentOf(commit);
      BuildDifference difference = examine(builds, before, commit, bisection.differenceOf(commit));
      print(terminal, commit, builds, difference, bisection);
      if (staged != null) {
        DifferenceReport page =
            new DifferenceReport("First changed by " + clone.describe(commit), "before", "after")
                .facts(
                    "Recording",
                    recording,
                    "Moment",
                    difference.moment(),
                    "Before",
                    clone.describe(before),
                    "After",
                    clone.describe(commit))
                .notCompared(List.copyOf(bisection.notComparable));
        try (Recording events = Recordings.open(recording, client.choice())) {
          difference.addTo(page, builds, before, commit, events);
        }
        report.commit(page.page(), staged, terminal);
      }
      if (builds.damage != null) {
        terminal.error(builds.damage + " An earlier commit may change what follows the damage.");
        return ExitStatus.BAD_INPUT;
      }
      return ExitStatus.DONE;
    }
  }

  /** A bug report carries the digests of the bad build. */
  private static void useDigestsOf(String commit, BuildRunner builds) throws IOException {
    BuildRunner.Output baseline = builds.refreshed(commit);
    if (!baseline.isWritten()) {
      builds.warn(
          "The good commit could not make digests of its own, so the recording's are used: "
              + baseline.ending().complaint());
      baseline = builds.copied(commit);
    }
    if (baseline.isWritten()) {
      builds.use(baseline.file());
    }
  }

  /** Turns a verdict, which has paths and digests, into objects, fields and values. */
  private BuildDifference examine(
      BuildRunner builds, String before, String commit, BuildDifference verdict)
      throws IOException {
    BuildComparison comparison = new BuildComparison(builds, before, commit, verifyOptions.parts());
    Long tick = verdict.tick();
    BuildDifference found;
    try {
      found =
          verifyOptions.isExpectation() && tick != null
              ? comparison.compareAt(tick, new Moment.AtTick(tick))
              : comparison.run();
    } catch (BadInputException e) {
      builds.warn(String.valueOf(e.getMessage()));
      return verdict;
    }
    if (found == null) {
      return verdict;
    }
    List<String> known = found.changes().stream().map(FieldValues.Change::path).toList();
    return found.withFirst(
        verdict.changes().stream()
            .filter(one -> one.path().equals(BuildDifference.CRASH) && !known.contains(one.path()))
            .toList());
  }

  private void print(
      Terminal terminal,
      String commit,
      BuildRunner builds,
      BuildDifference difference,
      Bisection bisection)
      throws IOException {
    String title = builds.describe(commit);
    if (json) {
      terminal.json(
          out -> {
            out.writeStringField("commit", commit);
            out.writeStringField("title", title);
            difference.write(out);
            DiffVerdict.writeList(out, "skipped", bisection.skipped);
            DiffVerdict.writeList(out, "notComparable", List.copyOf(bisection.notComparable));
            DiffVerdict.writeList(out, "warnings", builds.warnings());
          });
      return;
    }
    terminal.line(
        TextStyle.BAD.of("first changed"),
        " by ",
        TextStyle.STRONG.of(title),
        ", at ",
        difference.moment());
    if (!bisection.notComparable.isEmpty()) {
      terminal.line(
          "  ",
          TextStyle.NOTABLE.of("not compared"),
          " in earlier commits: ",
          String.join(", ", bisection.notComparable));
    }
    ChangeListing.print(terminal, difference, "Before", "After");
  }

  private void reportUndecided(Terminal terminal, TemporaryClone clone, List<String> suspects)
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
        TextStyle.BAD.of("undecided"),
        ": commits that had to be skipped hide which of these it is");
    for (String commit : suspects) {
      terminal.line("  ", clone.describe(commit));
    }
  }
}
