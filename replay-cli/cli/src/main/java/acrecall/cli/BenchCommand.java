package acrecall.cli;

import acrecall.bench.Benchmark;
import acrecall.bench.Benchmark.Target;
import acrecall.bench.Benchmarks;
import acrecall.bench.SpeedComparison;
import acrecall.cli.command.ChildJvm;
import acrecall.cli.command.ExitStatus;
import acrecall.cli.command.Subcommand;
import acrecall.cli.options.RepositoryOption;
import acrecall.cli.terminal.Terminal;
import acrecall.cli.terminal.TextStyle;
import acrecall.cli.terminal.TextTable;
import acrecall.codec.BadInputException;
import acrecall.replay.Recordings;
import acrecall.sandbox.SandboxSettings;
import acrecall.text.NumberText;
import acrecall.text.Progress;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Runs each benchmark in a child JVM, which runs this same command with {@code --here}. */
@Command(
    name = "bench",
    description = "Measure speed against the targets. Exits 1 if one is missed.")
public final class BenchCommand extends Subcommand {
  private static final String VALUE = "value ";
  private static final String BESIDES = "besides ";
  private static final String REASON = "reason ";
  private static final int USUAL_ROUNDS = 3;
  private static final int MAX_ROUNDS = 99;

  @Parameters(paramLabel = "NAME", description = "The measurements to take. Default: all.")
  List<String> names = new ArrayList<>();

  @Option(names = "--list", description = "Name the measurements, and take none.")
  boolean list;

  @Option(
      names = "--capture",
      paramLabel = "FILE",
      description =
          "The capture to measure on. The targets are set for the default, ../shared/captures/retail-academy.pcap beside the checkout.")
  @Nullable Path capture;

  @Option(
      names = "--against",
      paramLabel = "REV",
      description =
          "Build this commit, and give how many times as good this build is, from alternating runs. It also takes the names town-replay and town-verify.")
  @Nullable String against;

  @Option(
      names = "--rounds",
      paramLabel = "N",
      description = "With --against: the runs of each build; 3 unless given.")
  @Nullable Integer rounds;

  @Option(
      names = "--reports",
      paramLabel = "N",
      description =
          "How many times a second the town's creatures are reported; 5, as by ACE, unless given.")
  @Nullable Integer reports;

  @Mixin RepositoryOption repository = new RepositoryOption();

  @Option(names = "--here", hidden = true)
  boolean here;

  /** Results that earlier runs gave for other benchmarks. */
  private final Map<String, Double> besides = new TreeMap<>();

  /** A measured value, or why there is none. */
  private record Result(Benchmark of, @Nullable Double value, @Nullable String reason) {
    @Nullable Boolean met() {
      Target target = of.target();
      return (value == null || target == null) ? null : target.isMetBy(value);
    }
  }

  @Override
  public ExitStatus run(Terminal terminal) throws IOException {
    var _ = SandboxSettings.open(0).reporting(reportsASecond());
    if (capture != null && !here) {
      Recordings.open(capture).close();
    }
    if (against != null) {
      return compare(terminal, against);
    }
    if (rounds != null
        || repository.given != null
        || names.contains(SpeedComparison.TOWN_REPLAY)
        || names.contains(SpeedComparison.TOWN_VERIFY)) {
      throw new BadInputException(
          "--rounds, --repo, town-replay and town-verify go with --against REV.");
    }
    List<Benchmark> chosen =
        names.isEmpty() ? Benchmarks.all() : names.stream().map(Benchmarks::named).toList();
    if (here) {
      String outcome = measureHere(chosen.getFirst());
      besides.forEach((name, value) -> terminal.line(BESIDES + name + " " + value));
      terminal.line(outcome);
      return ExitStatus.DONE;
    }
    List<Result> results = new ArrayList<>();
    try (Progress progress = terminal.progress("measuring")) {
      for (Benchmark benchmark : chosen) {
        results.add(list ? new Result(benchmark, null, null) : measureInChild(benchmark));
        progress.set(results.size() / (double) chosen.size());
      }
    }
    if (json) {
      results.forEach(result -> printJson(terminal, result));
    } else {
      print(terminal, results);
    }
    return results.stream().anyMatch(result -> Boolean.FALSE.equals(result.met()))
        ? ExitStatus.FAILED
        : ExitStatus.DONE;
  }

  private ExitStatus compare(Terminal terminal, String revision) throws IOException {
    int count = Objects.requireNonNullElse(rounds, USUAL_ROUNDS);
    if (count < 1 || count > MAX_ROUNDS) {
      throw new BadInputException("--rounds is from 1 to " + MAX_ROUNDS + ".");
    }
    if (reports != null || list) {
      throw new BadInputException(
          "--against takes the other build's rate of reports, and goes with neither --reports nor --list.");
    }
    return new BenchComparison(terminal, json)
            .run(
                repository.folder(),
                revision,
                names.isEmpty() ? SpeedComparison.USUAL : names,
                capturePath(),
                count)
        ? ExitStatus.FAILED
        : ExitStatus.DONE;
  }

  private int reportsASecond() {
    return Objects.requireNonNullElse(reports, SandboxSettings.ACE_REPORTS_A_SECOND);
  }

  private Path capturePath() {
    return capture != null
        ? capture
        : Path.of(System.getProperty("recall.root", "."), "../shared/captures/retail-academy.pcap")
            .toAbsolutePath()
            .normalize();
  }

  private String measureHere(Benchmark benchmark) throws IOException {
    try {
      return VALUE
          + benchmark
              .method()
              .measure(
                  new Benchmark.Inputs(
                      capturePath(),
                      reportsASecond(),
                      besides,
                      BenchCommand::runQuietly,
                      ChildJvm::recall));
    } catch (Benchmark.Unmeasurable e) {
      return REASON + e.getMessage();
    }
  }

  private static void runQuietly(List<String> command) {
    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    var terminal = new Terminal(OutputStream.nullOutputStream(), errors, Terminal.Screens.NONE);
    if (Recall.run(terminal, command.toArray(String[]::new)) != 0) {
      throw new BadInputException(errors.toString(StandardCharsets.UTF_8).strip());
    }
  }

  private Result measureInChild(Benchmark benchmark) throws IOException {
    if (besides.containsKey(benchmark.name())) {
      return new Result(benchmark, besides.get(benchmark.name()), null);
    }
    Process child =
        ChildJvm.recall(
                benchmark.javaOptions(),
                List.of(
                    "bench",
                    benchmark.name(),
                    "--here",
                    "--capture=" + capturePath(),
                    "--reports=" + reportsASecond()))
            .redirectErrorStream(true)
            .start();
    try (var output = child.inputReader(StandardCharsets.UTF_8)) {
      String last = "it said nothing";
      for (String line : output.lines().toList()) {
        last = line;
        if (line.startsWith(BESIDES)) {
          String[] words = line.split(" ", -1);
          besides.put(words[1], Double.valueOf(words[2]));
        }
      }
      if (last.startsWith(VALUE)) {
        return new Result(benchmark, Double.valueOf(last.substring(VALUE.length())), null);
      }
      if (last.startsWith(REASON)) {
        return new Result(benchmark, null, last.substring(REASON.length()));
      }
      throw new BadInputException("The measurement '" + benchmark.name() + "' failed: " + last);
    } finally {
      child.destroy();
    }
  }

  private static void printJson(Terminal terminal, Result result) {
    Target target = result.of().target();
    terminal.json(
        out -> {
          out.writeStringField("name", result.of().name());
          out.writeObjectField("value", result.value());
          out.writeStringField("unit", result.of().unit());
          out.writeNumberField(
              "target",
              target == null ? null : BigDecimal.valueOf(target.value()).stripTrailingZeros());
          out.writeObjectField("met", result.met());
          out.writeStringField("reason", result.reason());
        });
  }

  private static void print(Terminal terminal, List<Result> results) {
    TextTable table = new TextTable().alignRight(1, 3).heading("Name", "Value", "Unit", "Target");
    for (Result result : results) {
      Target target = result.of().target();
      Boolean met = result.met();
      table.row(
          result.of().name(),
          TextStyle.STRONG.of(result.value() == null ? "-" : rounded(result.value())),
          result.of().unit(),
          target == null ? "" : (target.isCeiling() ? "≤ " : "≥ ") + rounded(target.value()),
          verdict(met, result.reason()));
    }
    table.print(terminal);
  }

  static TextStyle.Span verdict(@Nullable Boolean met, @Nullable String reason) {
    return met == null
        ? TextStyle.FAINT.of(Objects.requireNonNullElse(reason, ""))
        : met ? TextStyle.GOOD.of("met") : TextStyle.BAD.of("missed");
  }

  static String rounded(double value) {
    if (!Double.isFinite(value)) {
      return "∞";
    }
    return value >= 100
        ? NumberText.count(Math.round(value))
        : new BigDecimal(value, new MathContext(3)).stripTrailingZeros().toPlainString();
  }
}
