package acrecall.cli.compare;

import acrecall.cli.ClientOption;
import acrecall.cli.ExitStatus;
import acrecall.cli.Subcommand;
import acrecall.cli.terminal.Terminal;
import acrecall.recording.Recording;
import acrecall.replay.Recordings;
import acrecall.research.TrafficDiff;
import acrecall.research.TrafficProfile;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Compares two recordings. */
@Command(
    name = "diff",
    description =
        "Find the first difference between two recordings, down to the field. Exits 1 if there is one.")
public final class DiffCommand extends Subcommand {
  @Parameters(index = "0", paramLabel = "A", description = "A recording.")
  Path a = Path.of("");

  @Parameters(index = "1", paramLabel = "B", description = "Another.")
  Path b = Path.of("");

  @Option(
      names = "--traffic",
      description =
          "Compare which kinds of message and which fields appear, and in what order, whatever their values.")
  boolean traffic;

  @Mixin ClientOption client = new ClientOption();

  @Override
  protected ExitStatus run(Terminal terminal) {
    return compareTraffic(terminal);
  }

  private ExitStatus compareTraffic(Terminal terminal) {
    List<TrafficDiff.Difference> differences =
        TrafficDiff.between(profile(terminal, a), profile(terminal, b));
    if (json) {
      terminal.json(out -> TrafficListing.write(out, differences));
    } else {
      TrafficListing.print(terminal, a, b, differences);
    }
    return differences.isEmpty() ? ExitStatus.DONE : ExitStatus.FAILED;
  }

  private TrafficProfile profile(Terminal terminal, Path path) {
    try (Recording recording = Recordings.open(path, client.choice())) {
      TrafficProfile profile = TrafficProfile.of(recording);
      recording.damage().ifPresent(terminal::warn);
      return profile;
    }
  }
}
