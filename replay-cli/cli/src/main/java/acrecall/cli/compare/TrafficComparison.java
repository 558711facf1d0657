package acrecall.cli.compare;

import acrecall.cli.command.ExitStatus;
import acrecall.cli.options.ClientOption;
import acrecall.cli.recordings.MessageFilter;
import acrecall.cli.terminal.Terminal;
import acrecall.codec.BadInputException;
import acrecall.protocol.message.Direction;
import acrecall.protocol.message.Kind;
import acrecall.recording.Recording;
import acrecall.replay.MissingInput;
import acrecall.replay.Recordings;
import acrecall.research.TrafficDiff;
import acrecall.research.TrafficDiff.Aspect;
import acrecall.research.TrafficDiff.Difference;
import acrecall.research.TrafficProfile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Runs {@code diff --traffic}, and holds its filters. */
final class TrafficComparison {
  /** What to do with the differences that can follow from what the players did. */
  enum Incidental {
    COUNT,
    LIST,
    IGNORE
  }

  @Option(
      names = "--kind",
      paramLabel = "K",
      split = ",",
      description = "With --traffic: only these kinds, by opcode or by name.")
  List<String> kinds = new ArrayList<>();

  @Option(
      names = "--ignore-kind",
      paramLabel = "K",
      split = ",",
      description = "With --traffic: all but these kinds.")
  List<String> ignoredKinds = new ArrayList<>();

  @Option(
      names = "--direction",
      paramLabel = "in|out",
      description = "With --traffic: only the server's messages (in), or the client's (out).")
  @Nullable Direction direction;

  @Option(
      names = "--incidental",
      paramLabel = "count|list|ignore",
      description =
          "With --traffic: what to do with differences that can follow from what the players did. Default: count.")
  @Nullable Incidental incidental;

  boolean hasOptions() {
    return !kinds.isEmpty() || !ignoredKinds.isEmpty() || direction != null || incidental != null;
  }

  ExitStatus run(
      Path a, Path b, List<String> only, ClientOption client, boolean json, Terminal terminal) {
    List<Aspect> aspects = aspectsOf(only);
    Predicate<Kind> wanted = wantedKinds();
    try (Recording one = Recordings.open(a, client.choice());
        Recording other = Recordings.open(b, client.choice())) {
      TrafficProfile inA = TrafficProfile.of(one);
      TrafficProfile inB = TrafficProfile.of(other);
      Stream.of(one, other).forEach(recording -> recording.damage().ifPresent(terminal::warn));
      List<Difference> differences =
          TrafficDiff.between(inA, inB, wanted).stream()
              .filter(difference -> aspects.contains(difference.aspect()))
              .filter(difference -> incidental != Incidental.IGNORE || !difference.incidental())
              .toList();
      Set<String> kindsA = inA.only(wanted).kinds().keySet();
      Set<String> kindsB = inB.only(wanted).kinds().keySet();
      // Fields and order are compared only in the kinds that both have.
      boolean comparable = !differences.isEmpty() || !Collections.disjoint(kindsA, kindsB);
      DiffVerdict verdict =
          new DiffVerdict(
              !differences.isEmpty(),
              comparable ? aspects.stream().map(TrafficComparison::nameOf).toList() : List.of(),
              Stream.of(one, other)
                  .flatMap(recording -> MissingInput.ofTraffic(recording).stream())
                  .distinct()
                  .toList(),
              DiffCommand.damageOf(Stream.of(one, other)));
      if (json) {
        terminal.json(out -> TrafficListing.write(out, verdict, differences));
      } else {
        TrafficListing.print(terminal, a, b, verdict, differences, incidental == Incidental.LIST);
      }
      return verdict.finish(terminal);
    }
  }

  private Predicate<Kind> wantedKinds() {
    Predicate<Kind> named = kinds.isEmpty() ? _ -> true : anyOf(kinds);
    return named
        .and(anyOf(ignoredKinds).negate())
        .and(kind -> direction == null || kind.direction() == direction);
  }

  private static Predicate<Kind> anyOf(List<String> texts) {
    return texts.stream().map(MessageFilter::kindNamed).reduce(_ -> false, Predicate::or);
  }

  private static List<Aspect> aspectsOf(List<String> only) {
    for (String name : only) {
      if (Stream.of(Aspect.values()).noneMatch(aspect -> nameOf(aspect).equals(name))) {
        throw new BadInputException(
            "With --traffic, --only takes kinds, fields or order, and not '" + name + "'.");
      }
    }
    return Stream.of(Aspect.values())
        .filter(aspect -> only.isEmpty() || only.contains(nameOf(aspect)))
        .toList();
  }

  private static String nameOf(Aspect aspect) {
    return switch (aspect) {
      case KIND -> "kinds";
      case FIELD -> "fields";
      case ORDER -> "order";
    };
  }
}
