package acrecall.cli.suite;

import acrecall.approval.Suite;
import acrecall.approval.SuiteEntry;
import acrecall.approval.SuiteEntryResult;
import acrecall.approval.SuiteReport;
import acrecall.approval.SuiteTester;
import acrecall.cli.command.ExitStatus;
import acrecall.cli.command.Subcommand;
import acrecall.cli.options.ReportOption;
import acrecall.cli.terminal.Terminal;
import acrecall.cli.terminal.TextStyle;
import acrecall.codec.BadInputException;
import acrecall.files.StagedOutput;
import acrecall.report.JunitReport;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Tests a suite. */
@Command(
    name = "test",
    description =
        "Hold each recording, capture and macro in a folder against what is approved beside it. Exits 1 if one differs, is not approved or cannot be judged.")
public final class TestCommand extends Subcommand {
  /**
   * Where a failure leaves its reports unless they are named. The next run replaces or removes
   * them.
   */
  private static final String USUAL_JUNIT = "junit.received.xml";

  private static final String USUAL_PAGE = "report.received.html";

  @Mixin SuiteOptions options = new SuiteOptions();
  @Mixin ReportOption report = new ReportOption();

  @Option(names = "--junit", paramLabel = "FILE", description = "Write the verdicts as JUnit XML.")
  @Nullable Path junit;

  @Option(
      names = "--no-frames",
      description =
          "Judge everything but the pixels, with no Vulkan driver, and say what was left out.")
  boolean noFrames;

  @Override
  public ExitStatus run(Terminal terminal) throws IOException {
    Suite suite = options.scan();
    List<SuiteEntryResult> results = new ArrayList<>();
    try (StagedOutput page = report.stage();
        StagedOutput xml =
            junit == null
                ? null
                : StagedOutput.file(
                    junit,
                    report.isForced(),
                    suite.entries().stream().map(SuiteEntry::file).toArray(Path[]::new));
        CommandSuiteHost host = new CommandSuiteHost(options, terminal)) {
      removeReports(suite.folder());
      SuiteTester.test(
          suite,
          host,
          !noFrames,
          result -> {
            results.add(result);
            print(terminal, result);
          },
          terminal::note);
      long failed = results.stream().filter(result -> !result.passed()).count();
      if (!json) {
        terminal.line(results.size() - failed, " passed, ", failed, " failed");
      }
      if (noFrames) {
        terminal.note("No frame was drawn or compared, because of --no-frames.");
      }
      if (xml != null) {
        writeJunit(results, xml);
      }
      if (page != null) {
        report.commit(SuiteReport.of(results), page, terminal);
      }
      if (failed > 0) {
        leaveReports(suite.folder(), results, xml == null, page == null, terminal);
      }
      return failed == 0 ? ExitStatus.DONE : ExitStatus.FAILED;
    }
  }

  static void removeReports(Path suite) throws IOException {
    Files.deleteIfExists(suite.resolve(USUAL_JUNIT));
    Files.deleteIfExists(suite.resolve(USUAL_PAGE));
  }

  private static void leaveReports(
      Path suite, List<SuiteEntryResult> results, boolean junit, boolean page, Terminal terminal)
      throws IOException {
    try {
      if (junit) {
        try (StagedOutput xml = StagedOutput.file(suite.resolve(USUAL_JUNIT), true)) {
          writeJunit(results, xml);
        }
      }
      if (page) {
        try (StagedOutput html = StagedOutput.file(suite.resolve(USUAL_PAGE), true)) {
          Files.writeString(html.path(), SuiteReport.of(results).toString());
          html.commit();
        }
        terminal.note(
            "The report is "
                + suite.resolve(USUAL_PAGE)
                + (results.stream().anyMatch(result -> !result.differences().isEmpty())
                    ? ". If the changes are meant, run 'recall approve'."
                    : "."));
      }
    } catch (BadInputException unwritable) {
      terminal.warn(unwritable.getMessage() + " Name other places with --report and --junit.");
    }
  }

  private static void writeJunit(List<SuiteEntryResult> results, StagedOutput xml)
      throws IOException {
    JunitReport cases = new JunitReport("test");
    for (SuiteEntryResult result : results) {
      cases.add(
          result.name(),
          result.seconds(),
          result.passed()
              ? JunitReport.Result.PASSED
              : result.differences().isEmpty()
                  ? JunitReport.Result.ERROR
                  : JunitReport.Result.FAILURE,
          ResultListing.summary(result));
    }
    cases.write(xml.path());
    xml.commit();
  }

  private void print(Terminal terminal, SuiteEntryResult result) {
    if (json) {
      terminal.json(
          out -> {
            out.writeStringField("name", result.name());
            out.writeBooleanField("passed", result.passed());
            ResultListing.write(out, result);
          });
    } else {
      terminal.line(
          result.passed() ? TextStyle.GOOD.of("passed") : TextStyle.BAD.of("failed"),
          "  ",
          TextStyle.STRONG.of(result.name()),
          TextStyle.FAINT.of(result.coverage().isEmpty() ? "" : "  " + result.coverage()));
      ResultListing.print(terminal, result);
    }
    terminal.flush();
  }
}
