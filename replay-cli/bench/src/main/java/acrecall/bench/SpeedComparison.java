package acrecall.bench;

import acrecall.bench.Benchmark.Target;
import acrecall.bisect.OtherBuildJson;
import acrecall.bisect.ProcessRunner;
import acrecall.codec.BadInputException;
import acrecall.fields.FieldValue;
import acrecall.sandbox.SandboxSettings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Measures this build against another, in alternating runs, so that a machine whose speed swings
 * still gives a fair ratio. It uses only the commands and JSON that every release has.
 */
public final class SpeedComparison {
  /** Both builds replay the other's {@code town}, each as a user would, in a new process. */
  public static final String TOWN_REPLAY = "town-replay";

  /** Each build verifies its own {@code town} in that way. */
  public static final String TOWN_VERIFY = "town-verify";

  /** Both bake this build's padded world in that way, since each would generate another. */
  private static final String BAKE = "bake";

  /** What is compared unless the user names others. */
  public static final List<String> USUAL =
      List.of(
          TOWN_REPLAY,
          TOWN_VERIFY,
          "seek",
          "bots-cpu",
          "town-frame",
          "town-garbage",
          "replay",
          "decode",
          BAKE);

  /** Release 0.1.0, against which the targets are set. */
  private static final String BASELINE = "1434cd43dd5f47f66d7b5a538f269dff0452593b";

  private static final Map<String, Double> GAINS_OVER_BASELINE =
      Map.of(TOWN_REPLAY, 1.7, TOWN_VERIFY, 1.5, "seek", 2.0, "bots-cpu", 3.0);

  /** One build's {@code recall}. */
  @FunctionalInterface
  public interface Build {
    ProcessRunner.Ending recall(List<String> arguments) throws IOException;
  }

  /** One run of each build. The gain is how many times better this one did. */
  public record Round(double ours, double theirs, double gain) {}

  /**
   * The round with the median gain, or why there is none.
   *
   * @param unit that of the round's own figures
   */
  public record Result(
      String name,
      String unit,
      @Nullable Target target,
      @Nullable Round round,
      @Nullable String reason) {}

  @FunctionalInterface
  private interface Figure {
    double of(Build build) throws IOException;
  }

  private final Build ours;
  private final Build theirs;
  private final boolean isBaseline;
  private final Path scratch;
  private final Path capture;
  private final int rounds;
  private int reportsASecond;

  public SpeedComparison(
      Build ours, Build theirs, String theirCommit, Path scratch, Path capture, int rounds) {
    this.ours = ours;
    this.theirs = theirs;
    isBaseline = theirCommit.equals(BASELINE);
    this.scratch = scratch;
    this.capture = capture;
    this.rounds = rounds;
  }

  /** Refuses a name that cannot be compared. */
  public static void requireKnown(String name) {
    if (!name.equals(TOWN_REPLAY) && !name.equals(TOWN_VERIFY)) {
      var _ = Benchmarks.named(name);
    }
  }

  /** How often the other build's sandbox reports a creature, which ours is then given too. */
  public int reportsASecond() throws IOException {
    if (reportsASecond == 0) {
      require(theirs, "sandbox", "run", "town", "-o", townOf(theirs));
      OtherBuildJson info = require(theirs, "info", townOf(theirs));
      double rate =
          numberIn(info, "kinds.in F748") / numberIn(info, "seconds") / SandboxSettings.TOWN_CROWD;
      reportsASecond = Math.clamp(Math.round(rate), 1, SandboxSettings.MAX_REPORTS_A_SECOND);
    }
    return reportsASecond;
  }

  public Result compare(String name) throws IOException {
    String reports = "--reports=" + reportsASecond();
    Target target =
        isBaseline && USUAL.contains(name)
            ? Target.atLeast(GAINS_OVER_BASELINE.getOrDefault(name, 1.0))
            : null;
    Benchmark benchmark =
        List.of(TOWN_REPLAY, TOWN_VERIFY, BAKE).contains(name) ? null : Benchmarks.named(name);
    String unit = benchmark == null ? "seconds" : benchmark.unit();
    try {
      Round round;
      if (benchmark != null) {
        round = alternate(build -> bench(build, name, reports), benchmark.isMoreBetter());
      } else if (name.equals(BAKE)) {
        String files = scratch.resolve("padded").toString();
        require(ours, "sandbox", "dats", files, "--retail-scale", "--force");
        round = alternate(build -> bakeSeconds(build, files), false);
      } else if (name.equals(TOWN_REPLAY)) {
        if (!contentOf(ours, townOf(theirs)).equals(contentOf(theirs, townOf(theirs)))) {
          throw new Benchmark.Unmeasurable("this build lacks the other's sample world");
        }
        round = alternate(build -> seconds(build, "replay", townOf(theirs)), false);
      } else {
        require(ours, "sandbox", "run", "town", "--force", reports, "-o", townOf(ours));
        contentOf(ours, townOf(ours));
        contentOf(theirs, townOf(theirs));
        round = alternate(build -> seconds(build, "verify", townOf(build)), false);
      }
      return new Result(name, unit, target, round, null);
    } catch (Benchmark.Unmeasurable e) {
      return new Result(name, unit, target, null, e.getMessage());
    }
  }

  /**
   * The content that a build replays with. Its first replay also bakes that, and makes its start-up
   * cache, so this comes before any timing.
   */
  private String contentOf(Build build, String town) throws IOException {
    return String.valueOf(require(build, "replay", town, "--to=tick:1").values().get("content"));
  }

  /** The builds take turns at going first. */
  private Round alternate(Figure figure, boolean isMoreBetter) throws IOException {
    List<Round> all = new ArrayList<>();
    for (int i = 0; i < rounds; i++) {
      boolean theirsFirst = i % 2 == 0;
      double first = figure.of(theirsFirst ? theirs : ours);
      double second = figure.of(theirsFirst ? ours : theirs);
      double our = theirsFirst ? second : first;
      double their = theirsFirst ? first : second;
      all.add(new Round(our, their, our == their ? 1 : isMoreBetter ? our / their : their / our));
    }
    all.sort(Comparator.comparingDouble(Round::gain));
    return all.get((all.size() - 1) / 2);
  }

  private double seconds(Build build, String... arguments) throws IOException {
    long start = System.nanoTime();
    require(build, arguments);
    return (System.nanoTime() - start) / 1e9;
  }

  /** The pack is deleted, or half a gigabyte would stay in the user's cache. */
  private double bakeSeconds(Build build, String files) throws IOException {
    long start = System.nanoTime();
    FieldValue pack = require(build, "dat", "bake", "--force", files).values().get("pack");
    double seconds = (System.nanoTime() - start) / 1e9;
    if (pack == null) {
      throw new Benchmark.Unmeasurable(nameOf(build) + " did not say where its pack is");
    }
    Files.deleteIfExists(Path.of(pack.toString()));
    return seconds;
  }

  /** A build exits 1 where it misses its own target, and 2 where it has no such measurement. */
  private double bench(Build build, String name, String reports) throws IOException {
    List<String> arguments =
        new ArrayList<>(List.of("bench", name, "--json", "--capture=" + capture));
    if (build.equals(ours)) {
      arguments.add(reports);
    }
    ProcessRunner.Ending ending = build.recall(arguments);
    Map<String, FieldValue> values = OtherBuildJson.of(ending).values();
    FieldValue value = values.get("value");
    if (value != null && value.plain() instanceof Number number) {
      return number.doubleValue();
    }
    FieldValue reason = values.get("reason");
    if (reason == null && build.equals(ours)) {
      throw new BadInputException(
          "This build's measurement of '" + name + "' failed: " + ending.complaint());
    }
    throw new Benchmark.Unmeasurable(
        nameOf(build) + ": " + (reason == null ? ending.complaint() : reason));
  }

  private OtherBuildJson require(Build build, String... arguments) throws IOException {
    ProcessRunner.Ending ending =
        build.recall(Stream.concat(Stream.of(arguments), Stream.of("--json")).toList());
    if (ending.status() != 0) {
      throw new BadInputException(
          "'recall "
              + arguments[0]
              + "' of "
              + nameOf(build)
              + " exited "
              + ending.status()
              + ", so nothing is compared: "
              + ending.complaint());
    }
    return OtherBuildJson.of(ending);
  }

  private static double numberIn(OtherBuildJson json, String path) {
    FieldValue value = json.values().get(path);
    if (value == null || !(value.plain() instanceof Number number)) {
      throw new BadInputException(
          "The other build's 'recall info' gave no " + path + ". Name a later commit.");
    }
    return number.doubleValue();
  }

  private String nameOf(Build build) {
    return build.equals(ours) ? "this build" : "the other build";
  }

  private String townOf(Build build) {
    return scratch.resolve(build.equals(ours) ? "ours.recall" : "theirs.recall").toString();
  }
}
