package acrecall.cli.compare;

import acrecall.bisect.BuildComparison;
import acrecall.bisect.BuildDifference;
import acrecall.bisect.TemporaryClone;
import acrecall.cli.command.ExitStatus;
import acrecall.cli.command.Subcommand;
import acrecall.cli.fields.ChangeListing;
import acrecall.cli.options.ClientOption;
import acrecall.cli.options.ReportOption;
import acrecall.cli.options.RepositoryOption;
import acrecall.cli.terminal.Terminal;
import acrecall.codec.BadInputException;
import acrecall.fields.FieldChanges;
import acrecall.fields.StateFields;
import acrecall.files.StagedOutput;
import acrecall.recording.BuildVersion;
import acrecall.recording.Recording;
import acrecall.replay.MissingInput;
import acrecall.replay.StageReplayer;
import acrecall.report.DifferenceReport;
import acrecall.research.LockstepDiff;
import acrecall.seek.ReplayRunner;
import acrecall.sim.movement.SimulationProfile;
import acrecall.stage.camera.Viewpoint;
import acrecall.text.NumberText;
import acrecall.vulkan.OffscreenRenderer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Compares two recordings, or two builds on one. */
@Command(
    name = "diff",
    description =
        "Find the first difference between two recordings, or two builds, down to the field. Exits 1 if there is one, and 2 if not all could be compared.")
public final class DiffCommand extends Subcommand {
  @Parameters(index = "0", paramLabel = "A", description = "A recording.")
  Path a = Path.of("");

  @Parameters(index = "1", arity = "0..1", paramLabel = "B", description = "Another.")
  @Nullable Path second;

  @Option(
      names = "--builds",
      arity = "2",
      paramLabel = "REV",
      description = "Compare how two commits replay A. They are built in a folder of their own.")
  List<String> builds = new ArrayList<>();

  @Option(
      names = "--traffic",
      description =
          "Compare which kinds of message and which fields appear, and in what order, whatever their values.")
  boolean traffic;

  @Option(
      names = "--weenies",
      description =
          "Compare the properties of each weenie class that both have. A and B may be folders or archives.")
  boolean weenies;

  @Option(
      names = "--only",
      split = ",",
      paramLabel = "FACET",
      description =
          "Compare only these parts of the state, such as positions; with --builds, also sent. With --traffic: kinds, fields or order.")
  List<String> only = new ArrayList<>();

  @Mixin TrafficComparison trafficComparison = new TrafficComparison();
  @Mixin RepositoryOption repository = new RepositoryOption();
  @Mixin ClientOption client = new ClientOption();
  @Mixin ReportOption report = new ReportOption();

  /** Of the frames in a report. */
  @Override
  public ExitStatus run(Terminal terminal) throws IOException {
    Path b = second;
    if (!traffic && trafficComparison.hasOptions()) {
      throw new BadInputException(
          "--kind, --ignore-kind, --direction and --incidental go with --traffic.");
    }
    if (weenies) {
      if (b == null
          || traffic
          || !builds.isEmpty()
          || repository.given != null
          || !only.isEmpty()
          || report.isGiven()) {
        throw new BadInputException(
            "--weenies takes two recordings, and does not go with --traffic, --builds, --repo, --only or --report.");
      }
      return WeenieComparison.run(a, b, client.choice(), json, terminal);
    }
    if (b == null ? builds.size() != 2 || traffic : !builds.isEmpty() || repository.given != null) {
      throw new BadInputException(
          "Name two recordings, or one with --builds REV REV. --traffic goes with the first, and --repo with the second.");
    }
    if (traffic && b != null) {
      if (report.isGiven()) {
        throw new BadInputException("--report does not go with --traffic.");
      }
      return trafficComparison.run(a, b, only, client, json, terminal);
    }
    only.stream()
        .filter(part -> b != null || !part.equals(BuildComparison.SENT))
        .forEach(StateFields::requireFacet);
    try (StagedOutput staged = report.stage()) {
      if (b == null) {
        try (TemporaryClone clone = new TemporaryClone(repository.folder())) {
          return new BuildDiff(a, only, client, report, json).run(clone, builds, staged, terminal);
        }
      }
      return compareStates(b, terminal, staged);
    }
  }

  private ExitStatus compareStates(Path b, Terminal terminal, @Nullable StagedOutput staged)
      throws IOException {
    try (ReplayRunner one = client.open(a, terminal);
        ReplayRunner other = client.open(b, terminal)) {
      SimulationProfile inA = one.recording().header().simulation();
      SimulationProfile inB = other.recording().header().simulation();
      if (inA != inB) {
        terminal.warn(
            "A has the simulation profile "
                + inA.word()
                + " and B has "
                + inB.word()
                + ", so their creatures' positions differ for that reason alone.");
      }
      List<StageReplayer> viewers =
          staged == null
              ? List.of()
              : List.of(new StageReplayer(one.replayer()), new StageReplayer(other.replayer()));
      LockstepDiff.Side sideA =
          new LockstepDiff.Side(
              one.replayer(),
              viewers.isEmpty() ? one::watch : viewers.getFirst().andThen(one::watch));
      LockstepDiff.Side sideB =
          new LockstepDiff.Side(
              other.replayer(),
              viewers.isEmpty() ? other::watch : viewers.getLast().andThen(other::watch));
      // Where only one has its data files, the states differ for that reason alone.
      List<String> facets =
          lacksDataFiles(one) != lacksDataFiles(other)
              ? List.of()
              : only.isEmpty() ? StateFields.facets() : only;
      LockstepDiff.Result result = LockstepDiff.run(sideA, sideB, facets, only.isEmpty());
      Stream.of(one, other).forEach(playback -> playback.warn(playback.replayer().hasEnded()));
      DiffVerdict verdict = verdictOf(result, facets, List.of(one, other));
      IntFunction<@Nullable String> names = id -> one.replayer().sim().world().objects().nameOf(id);
      print(terminal, verdict, result, names);
      if (staged != null) {
        DifferenceReport page =
            new DifferenceReport(verdict.word() + ": " + extent(result), "A", "B")
                .facts("A", a, "B", b, "Build", BuildVersion.current());
        verdict.addTo(page);
        if (verdict.differs()) {
          drawFrames(page, viewers, terminal);
          page.fields(result.changes(), names)
              .messages("The messages just before, in A", sideA.recent())
              .messages("In B", sideB.recent());
        }
        report.commit(page.page(), staged, terminal);
      }
      return verdict.finish(terminal);
    }
  }

  private static boolean lacksDataFiles(ReplayRunner side) {
    return MissingInput.lacksDataFiles(side.replayer());
  }

  private DiffVerdict verdictOf(
      LockstepDiff.Result result, List<String> facets, List<ReplayRunner> sides) {
    List<String> compared = new ArrayList<>(facets);
    if (only.isEmpty()) {
      compared.add("messages");
    }
    return new DiffVerdict(
        !result.changes().isEmpty(),
        result.tick() == 0 ? List.of() : compared,
        sides.stream()
            .flatMap(side -> MissingInput.ofReplay(side.recording(), lacksDataFiles(side)).stream())
            .distinct()
            .toList(),
        damageOf(
            sides.stream()
                .filter(side -> side.replayer().hasEnded())
                .map(ReplayRunner::recording)));
  }

  static @Nullable String damageOf(Stream<Recording> readToEnd) {
    return readToEnd.flatMap(recording -> recording.damage().stream()).findFirst().orElse(null);
  }

  private static void drawFrames(
      DifferenceReport page, List<StageReplayer> viewers, Terminal terminal) {
    try (OffscreenRenderer renderer = OffscreenRenderer.open()) {
      page.frames(
          renderer
              .draw(
                  viewers
                      .getFirst()
                      .stage()
                      .compose(
                          Viewpoint.SURVEY,
                          DifferenceReport.FRAME.width(),
                          DifferenceReport.FRAME.height()))
              .picture(),
          renderer
              .draw(
                  viewers
                      .getLast()
                      .stage()
                      .compose(
                          Viewpoint.SURVEY,
                          DifferenceReport.FRAME.width(),
                          DifferenceReport.FRAME.height()))
              .picture());
    } catch (BadInputException e) {
      terminal.warn("The report has no frames. " + e.getMessage());
      page.frames(null, null);
    }
  }

  private static String extent(LockstepDiff.Result result) {
    return result.changes().isEmpty()
        ? NumberText.count(result.tick(), "tick")
        : "first at " + BuildDifference.describe(result.tick());
  }

  private void print(
      Terminal terminal,
      DiffVerdict verdict,
      LockstepDiff.Result result,
      IntFunction<@Nullable String> names) {
    if (json) {
      terminal.json(
          out -> {
            verdict.write(out);
            out.writeNumberField("ticks", result.tick());
            if (verdict.differs()) {
              FieldChanges.write(out, result.tick(), result.changes(), names);
            }
          });
    } else {
      terminal.line(verdict.styledWord(), "  ", extent(result));
      verdict.printCoverage(terminal);
      ChangeListing.print(terminal, result.changes(), names, "A", "B");
    }
  }
}
