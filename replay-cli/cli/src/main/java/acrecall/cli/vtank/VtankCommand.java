package acrecall.cli.vtank;

import acrecall.cli.command.ExitStatus;
import acrecall.cli.command.Subcommand;
import acrecall.cli.options.ClientOption;
import acrecall.cli.terminal.Terminal;
import acrecall.codec.BadInputException;
import acrecall.content.Content;
import acrecall.recording.GameData;
import acrecall.replay.Moment;
import acrecall.seek.ReplayRunner;
import acrecall.sim.World;
import acrecall.vtank.LineReader;
import acrecall.vtank.loot.LootProfileReader;
import acrecall.vtank.route.RouteReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Says what loot profiles and routes hold, and what a profile would do in a recording. */
@Command(
    name = "vtank",
    description = "Read Virindi Tank loot profiles and routes, and say what cannot be followed.")
public final class VtankCommand extends Subcommand {
  @Parameters(
      arity = "1..*",
      paramLabel = "FILE",
      description = "A loot profile (.utl) or a route (.nav).")
  List<Path> files = new ArrayList<>();

  @Option(
      names = "--recording",
      paramLabel = "RECORDING",
      description = "Show what each profile would keep, sell and salvage of the items there.")
  @Nullable Path recording;

  @Option(
      names = "--at",
      paramLabel = "MOMENT",
      description = "In the recording: 90s, 1:30, tick:2700, record:1342 or end (the default).")
  @Nullable Moment at;

  @Mixin ClientOption client = new ClientOption();

  @Override
  public ExitStatus run(Terminal terminal) {
    if (recording == null) {
      if (at != null || client.choice() != null) {
        throw new BadInputException("--at and --client go with --recording.");
      }
      try (GameData data = client.dats().finder(terminal).open()) {
        return listAll(terminal, data == null ? null : data.content(), null);
      }
    }
    try (ReplayRunner playback = client.open(recording, terminal)) {
      playback.seek(at == null ? Moment.END : at);
      World world = playback.replayer().sim().world();
      terminal.note("Content: " + playback.replayer().content().identity());
      return listAll(terminal, world.content(), world);
    }
  }

  /** A broken file does not keep the others from being read. */
  private ExitStatus listAll(Terminal terminal, @Nullable Content content, @Nullable World world) {
    ExitStatus status = ExitStatus.DONE;
    for (Path file : files) {
      try {
        LineReader in = LineReader.open(file);
        if (isRoute(file, in)) {
          new RouteListing(RouteReader.read(in, content)).print(terminal, json);
        } else {
          new ProfileListing(in.file(), LootProfileReader.read(in), world).print(terminal, json);
        }
      } catch (BadInputException e) {
        terminal.error(String.valueOf(e.getMessage()));
        status = ExitStatus.BAD_INPUT;
      }
    }
    return status;
  }

  /** The name counts only where the first line is neither a route's nor a profile's. */
  private static boolean isRoute(Path file, LineReader in) {
    boolean named = file.toString().toLowerCase(Locale.ROOT).endsWith(".nav");
    return RouteReader.isRoute(in) || (named && !in.peek().equals("UTL"));
  }
}
