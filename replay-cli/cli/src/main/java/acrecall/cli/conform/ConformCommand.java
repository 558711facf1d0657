package acrecall.cli.conform;

import acrecall.assets.SharedGameData;
import acrecall.cli.command.ExitStatus;
import acrecall.cli.command.Subcommand;
import acrecall.cli.options.ArchiveOptions;
import acrecall.cli.options.DatsOption;
import acrecall.cli.options.ReportOption;
import acrecall.cli.terminal.Terminal;
import acrecall.conform.CheckScore;
import acrecall.conform.ConformanceRunner;
import acrecall.conform.ConformanceScores;
import acrecall.files.StagedOutput;
import acrecall.recording.IdentifiedContent;
import acrecall.recording.Recording;
import acrecall.recording.RecordingHeader;
import acrecall.recording.RecordingOrigin;
import acrecall.replay.MissingInput;
import acrecall.replay.RecordingFinder;
import acrecall.report.ConformReport;
import acrecall.research.RecordingBatch;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.function.Consumer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Runs the conformance checks, and sums them over all the recordings. */
@Command(
    name = "conform",
    description =
        "Hold this client against what the client in a capture did. Exits 1 if a check misses its target, over all or in any one recording, and 2 if every check is skipped or an input cannot be read whole.")
public final class ConformCommand extends Subcommand {
  @Parameters(
      arity = "1..*",
      paramLabel = "RECORDING",
      description = "Captures or any other recordings, or folders or archives of them.")
  List<Path> paths = List.of();

  @Mixin ArchiveOptions archives = new ArchiveOptions();
  @Mixin DatsOption dats = new DatsOption();
  @Mixin ReportOption report = new ReportOption();

  @Option(
      names = "--cases",
      paramLabel = "N",
      description = "List each check's N worst cases, up to 20; 1 unless given.")
  int cases = 1;

  @Override
  public ExitStatus run(Terminal terminal) throws IOException {
    ConformanceScores scores = new ConformanceScores();
    Set<String> notCompared = new ConcurrentSkipListSet<>();
    List<RecordingFinder.Item> files = archives.archiveRun().list(paths, null);
    try (StagedOutput staged = report.stage();
        SharedGameData contents = new SharedGameData(dats.finder(terminal))) {
      if (dats.isGiven()) {
        // A wrong folder is the command's fault, and no file's.
        contents.of(RecordingHeader.of(0, Instant.EPOCH, new RecordingOrigin.Live("")));
      }
      RecordingBatch.Tally tally =
          archives
              .archiveRun()
              .run(
                  files,
                  terminal,
                  "checking",
                  new RecordingBatch.Job<ConformanceScores>() {
                    @Override
                    public void work(
                        RecordingFinder.Item file,
                        Consumer<Consumer<Recording>> recordings,
                        Consumer<ConformanceScores> results) {
                      recordings.accept(
                          recording -> {
                            IdentifiedContent used = contents.of(recording.header());
                            var runner = new ConformanceRunner(recording, used.content());
                            results.accept(runner.readToEnd(recording));
                            if (runner.missingOverlay() != null) {
                              notCompared.add(
                                  recording.name()
                                      + " from where it needs the overlay "
                                      + runner.missingOverlay()
                                      + ", which is not at hand");
                            }
                            notCompared.addAll(
                                MissingInput.ofReplay(
                                    recording,
                                    MissingInput.lacksDataFiles(recording.header(), used)));
                            if (recording.damage().isPresent()) {
                              notCompared.add("what follows the damage in " + recording.name());
                            }
                          });
                    }

                    @Override
                    public void take(ConformanceScores more) {
                      scores.addAll(more);
                    }

                    @Override
                    public void done(RecordingFinder.Item file, boolean read) {
                      if (!read && (!file.isOtherFormat() || isNamed(file))) {
                        notCompared.add(file.name());
                      }
                    }
                  })
              .requireSome();
      print(terminal, scores, tally, contents.describe(), notCompared);
      if (staged != null) {
        report.commit(ConformReport.of(scores, tally, contents.describe()), staged, terminal);
      }
    }
    boolean allSkipped = scores.scores().stream().allMatch(CheckScore::isSkipped);
    if (!notCompared.isEmpty()) {
      terminal.error("Not compared: " + String.join("; ", notCompared) + ".");
    }
    if (allSkipped) {
      terminal.error(
          "Every check was skipped, so nothing was compared. Name a recording in which the player moves.");
    }
    if (scores.fails()) {
      return ExitStatus.FAILED;
    }
    return allSkipped || !notCompared.isEmpty() ? ExitStatus.BAD_INPUT : ExitStatus.DONE;
  }

  /** Whether the command line names the file itself, and not a folder or a zip that holds it. */
  private boolean isNamed(RecordingFinder.Item file) {
    return paths.stream().anyMatch(path -> path.toString().equals(file.name()));
  }

  private void print(
      Terminal terminal,
      ConformanceScores scores,
      RecordingBatch.Tally tally,
      String content,
      Set<String> notCompared) {
    if (json) {
      terminal.json(
          out -> {
            ConformanceListing.write(out, scores);
            out.writeStringField("content", content);
            out.writeNumberField("files", tally.read());
            out.writeNumberField("filesSkipped", tally.skipped().size());
            out.writeFieldName("notComparable");
            out.writeArray(notCompared.toArray(String[]::new), 0, notCompared.size());
          });
    } else {
      ConformanceListing.print(terminal, scores, Math.max(0, cases), tally.read() > 1);
      terminal.line(tally.describe(), ". Content: ", content);
    }
  }
}
