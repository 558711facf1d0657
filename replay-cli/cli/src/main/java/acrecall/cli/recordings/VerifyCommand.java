package acrecall.cli.recordings;

import acrecall.cli.command.ExitStatus;
import acrecall.cli.command.Subcommand;
import acrecall.cli.options.ClientOption;
import acrecall.cli.options.JobsOption;
import acrecall.cli.terminal.Terminal;
import acrecall.cli.terminal.TextStyle;
import acrecall.cli.terminal.TextTable;
import acrecall.codec.BadInputException;
import acrecall.fields.StateFields;
import acrecall.files.StagedOutput;
import acrecall.report.JunitReport;
import acrecall.research.OrderedWorkerPool;
import acrecall.seek.ReplayRunner;
import acrecall.sim.event.Event;
import acrecall.text.Diagnostics;
import acrecall.text.NumberText;
import acrecall.text.Progress;
import acrecall.verify.Verdict;
import acrecall.verify.Verdict.Difference;
import acrecall.verify.Verdict.Outcome;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Verifies each recording in turn, and exits with the worst status among them. */
@Command(
    name = "verify",
    description =
        "Replay recordings and hold the result against their digests. Exits 1 if one differs, and 2 if one is damaged, or cannot be judged in whole or in part.")
public final class VerifyCommand extends Subcommand {
  private static final int LONGEST_SHOWN = 160;
  private static final int ROWS_SHOWN = 12;

  @Parameters(
      arity = "1..*",
      paramLabel = "RECORDING",
      description = "Journal folders or .recall files.")
  List<Path> recordings = new ArrayList<>();

  @Mixin VerifyOptions verifyOptions = new VerifyOptions();

  @Option(
      names = "--for-bisect",
      description = "Exit 125 where this build cannot judge, as 'git bisect run' wants.")
  boolean forBisect;

  @Option(names = "--junit", paramLabel = "FILE", description = "Write the verdicts as JUnit XML.")
  @Nullable Path junit;

  @Option(names = "--force", description = "Replace the output if it exists.")
  boolean force;

  private final JunitReport cases = new JunitReport("verify");
  private boolean anyDiffers;

  @Mixin ClientOption client = new ClientOption();
  @Mixin JobsOption jobs = new JobsOption();

  /** What came of one recording: a result, or else why it could not be read. */
  private record Attempt(
      Path path,
      double seconds,
      VerifyOptions.@Nullable Result judged,
      @Nullable BadInputException unreadable) {}

  @Override
  public ExitStatus run(Terminal terminal) throws IOException {
    try (StagedOutput staged =
        junit == null ? null : StagedOutput.file(junit, force, recordings.toArray(Path[]::new))) {
      verifyOptions.check();
      List<ExitStatus> statuses = verifyAll(terminal);
      if (staged != null) {
        cases.write(staged.path());
        staged.commit();
      }
      ExitStatus worst = statuses.stream().reduce(ExitStatus.DONE, ExitStatus::worseOf);
      if (forBisect && worst == ExitStatus.BAD_INPUT) {
        return anyDiffers ? ExitStatus.FAILED : ExitStatus.CANNOT_JUDGE;
      }
      return worst;
    } catch (BadInputException e) {
      if (!forBisect) {
        throw e;
      }
      terminal.error(String.valueOf(e.getMessage()));
      return ExitStatus.CANNOT_JUDGE;
    }
  }

  /**
   * The verdicts and the warnings come in the order of the recordings, however many run at once.
   */
  private List<ExitStatus> verifyAll(Terminal terminal) {
    int workers = Math.min(jobs.count(), recordings.size());
    if (workers == 1) {
      return recordings.stream().map(path -> report(terminal, attempt(path, terminal))).toList();
    }
    List<ExitStatus> statuses = new ArrayList<>();
    try (Progress progress = terminal.progress("verifying")) {
      OrderedWorkerPool.<Path, Runnable>run(
          recordings,
          workers,
          (path, reports) -> {
            Attempt attempt = attempt(path, deferred(terminal, reports));
            reports.accept(() -> statuses.add(report(terminal, attempt)));
          },
          new OrderedWorkerPool.Taker<>() {
            @Override
            public boolean take(Runnable report) {
              report.run();
              return true;
            }

            @Override
            public void done(Path path, @Nullable RuntimeException failure) {
              if (failure != null) {
                throw failure;
              }
              progress.set(statuses.size() / (double) recordings.size());
            }
          });
    }
    return statuses;
  }

  private static Diagnostics deferred(Terminal terminal, Consumer<Runnable> reports) {
    return new Diagnostics() {
      @Override
      public void warn(String message) {
        reports.accept(() -> terminal.warn(message));
      }

      @Override
      public void note(String message) {
        terminal.note(message);
      }
    };
  }

  private Attempt attempt(Path path, Diagnostics diagnostics) {
    long started = System.nanoTime();
    try (ReplayRunner playback = client.open(path, diagnostics)) {
      VerifyOptions.Result judged = verifyOptions.judge(playback);
      return new Attempt(path, (System.nanoTime() - started) / 1e9, judged, null);
    } catch (BadInputException unreadable) {
      return new Attempt(path, 0, null, unreadable);
    }
  }

  private ExitStatus report(Terminal terminal, Attempt attempt) {
    Path path = attempt.path;
    VerifyOptions.Result judged = attempt.judged;
    if (judged == null) {
      BadInputException unreadable = Objects.requireNonNull(attempt.unreadable);
      if (recordings.size() == 1 && junit == null) {
        throw unreadable;
      }
      cases.add(
          path.toString(), 0, JunitReport.Result.ERROR, String.valueOf(unreadable.getMessage()));
      reportUnreadable(terminal, path, String.valueOf(unreadable.getMessage()));
      return ExitStatus.BAD_INPUT;
    }
    Verdict verdict = judged.verdict();
    anyDiffers |= !verdict.differences().isEmpty();
    JunitReport.Result result =
        switch (verdict.outcome()) {
          case SAME -> JunitReport.Result.PASSED;
          case DIFFERENT -> JunitReport.Result.FAILURE;
          case DAMAGED, PARTIAL, NOT_COMPARABLE -> JunitReport.Result.ERROR;
        };
    Stream<String> remarks =
        Stream.of(
                verdict.differences().stream()
                    .map(
                        one ->
                            "tick:"
                                + one.tick()
                                + " "
                                + one.path()
                                + " was "
                                + shortened(one.recorded())
                                + ", is "
                                + shortened(one.replayed())),
                verdict.notComparable().entrySet().stream()
                    .map(gap -> gap.getKey() + " is not comparable: " + gap.getValue()),
                Stream.ofNullable(verdict.damage()))
            .flatMap(part -> part);
    cases.add(path.toString(), attempt.seconds, result, remarks.collect(Collectors.joining("; ")));
    return report(terminal, path, judged);
  }

  private ExitStatus report(Terminal terminal, Path path, VerifyOptions.Result judged) {
    Verdict verdict = judged.verdict();
    if (json) {
      terminal.json(out -> write(out, path, judged));
    } else {
      print(terminal, path, judged);
    }
    return switch (verdict.outcome()) {
      case SAME -> ExitStatus.DONE;
      case DIFFERENT -> ExitStatus.FAILED;
      case DAMAGED -> {
        terminal.error(
            verdict.damage()
                + " A recording that is not whole does not verify; 'recall replay' plays what there is.");
        yield ExitStatus.BAD_INPUT;
      }
      case PARTIAL, NOT_COMPARABLE -> {
        terminal.error(
            path
                + ": this build cannot judge "
                + (verdict.compared().isEmpty()
                    ? (verdict.notComparable().values().stream()
                            .allMatch(Verdict.NOT_RECORDED::equals)
                        ? "that. Ask for something that was recorded."
                        : "it. Use the build and the data files that 'recall info' names.")
                    : "all of it. Use the build and the data files that 'recall info' names, or narrow the question with --only."));
        yield ExitStatus.BAD_INPUT;
      }
    };
  }

  private void reportUnreadable(Terminal terminal, Path path, String why) {
    if (json) {
      terminal.json(
          out -> {
            out.writeStringField("file", path.toString());
            out.writeNullField("same");
            out.writeStringField("verdict", "unreadable");
          });
    }
    terminal.error(why);
  }

  static String wordFor(Outcome outcome) {
    return outcome.name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }

  private static void write(JsonGenerator out, Path path, VerifyOptions.Result judged)
      throws IOException {
    Verdict verdict = judged.verdict();
    List<Difference> differences = verdict.differences();
    out.writeStringField("file", path.toString());
    if (differences.isEmpty() && verdict.outcome() != Outcome.SAME) {
      out.writeNullField("same");
    } else {
      out.writeBooleanField("same", differences.isEmpty());
    }
    out.writeStringField("verdict", wordFor(verdict.outcome()));
    out.writeNumberField("ticks", verdict.ticks());
    writeNames(out, "compared", verdict.compared());
    writeNames(out, "notComparable", List.copyOf(verdict.notComparable().keySet()));
    out.writeStringField("damage", verdict.damage());
    if (differences.isEmpty()) {
      if (judged.firstTrue() != null) {
        out.writeObjectField("firstTick", judged.firstTrue());
      }
      return;
    }
    out.writeNumberField("firstTick", differences.getFirst().tick());
    out.writeArrayFieldStart("differences");
    for (Difference difference : differences) {
      out.writeStartObject();
      out.writeStringField("path", difference.path());
      out.writeNumberField("tick", difference.tick());
      out.writeStringField("a", difference.recorded());
      out.writeStringField("b", difference.replayed());
      out.writeEndObject();
    }
    out.writeEndArray();
  }

  private static void writeNames(JsonGenerator out, String key, List<String> names)
      throws IOException {
    out.writeFieldName(key);
    out.writeArray(names.toArray(String[]::new), 0, names.size());
  }

  private void print(Terminal terminal, Path path, VerifyOptions.Result judged) {
    Verdict verdict = judged.verdict();
    List<Difference> differences = verdict.differences();
    String detail =
        NumberText.count(verdict.ticks(), "tick")
            + (verifyOptions.only == null ? "" : ", " + verifyOptions.only + " only");
    if (verifyOptions.isExpectation()) {
      detail = verifyOptions.conditions.describe(judged);
    } else if (!differences.isEmpty()) {
      long first = differences.getFirst().tick();
      detail =
          "first at tick:"
              + first
              + " ("
              + NumberText.clock(Event.Tick.microsOf(first))
              + ") of "
              + detail;
    } else if (verdict.outcome() == Outcome.DAMAGED) {
      detail = "no difference in the " + detail + " that could be read";
    }
    terminal.line(
        (verdict.outcome() == Outcome.SAME ? TextStyle.GOOD : TextStyle.BAD)
            .of(wordFor(verdict.outcome())),
        "  ",
        TextStyle.STRONG.of(path),
        "  ",
        detail,
        TextStyle.FAINT.of(verifyOptions.isExpectation() ? "" : coverageOf(verdict)));
    verdict.notComparable().entrySet().stream()
        .collect(
            Collectors.groupingBy(
                Map.Entry::getValue,
                LinkedHashMap::new,
                Collectors.mapping(Map.Entry::getKey, Collectors.joining(", "))))
        .forEach(
            (reason, paths) ->
                terminal.line(
                    "  ", TextStyle.NOTABLE.of("not comparable"), ": ", paths, " (", reason, ")"));
    if (!differences.isEmpty()) {
      TextTable table =
          new TextTable()
              .alignRight(1)
              .heading(
                  "",
                  "Tick",
                  "Path",
                  verifyOptions.isExpectation() ? "Expected" : "Recorded",
                  "Replayed");
      differences.stream()
          .limit(ROWS_SHOWN)
          .forEach(
              each ->
                  table.row(
                      "",
                      each.tick(),
                      TextStyle.NAME.of(each.path()),
                      shortened(each.recorded()),
                      shortened(each.replayed())));
      table.print(terminal);
      if (differences.size() > ROWS_SHOWN) {
        terminal.line("  And ", differences.size() - ROWS_SHOWN, " more, which --json lists.");
      }
    }
  }

  private static String coverageOf(Verdict verdict) {
    List<String> parts = new ArrayList<>(verdict.compared());
    if (parts.containsAll(StateFields.facets())) {
      parts.removeAll(StateFields.facets());
      parts.addFirst("all the state");
    }
    return parts.isEmpty() ? "" : "; compared " + String.join(", ", parts);
  }

  private static String shortened(@Nullable String value) {
    if (value == null) {
      return "nothing";
    }
    return value.length() <= LONGEST_SHOWN ? value : value.substring(0, LONGEST_SHOWN - 1) + "…";
  }
}
