package acrecall.cli.sandbox;

import acrecall.assets.GameDataFinder;
import acrecall.cli.command.ExitStatus;
import acrecall.cli.command.Subcommand;
import acrecall.cli.terminal.Terminal;
import acrecall.cli.terminal.TextStyle;
import acrecall.cli.terminal.TextTable;
import acrecall.client.scenario.Scenario;
import acrecall.codec.BadInputException;
import acrecall.codec.Hex;
import acrecall.files.RecordingOutput;
import acrecall.files.StagedOutput;
import acrecall.harness.ScenarioRun;
import acrecall.harness.VirtualRun;
import acrecall.protocol.link.LinkCounters;
import acrecall.recording.GameData;
import acrecall.recording.IoErrors;
import acrecall.recording.Recording;
import acrecall.replay.Recordings;
import acrecall.sandbox.SandboxSettings;
import acrecall.sandbox.network.NetworkFaults;
import acrecall.sandbox.rules.RuleViolation;
import acrecall.sim.core.Sim;
import acrecall.sim.event.Event;
import acrecall.text.NumberText;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Plays a scenario in virtual time, and checks how the client behaved. */
@Command(
    name = "run",
    description =
        "Play a scenario against the sandbox in virtual time, and record it. Exits 1 if it fails or breaks a rule.")
final class RunCommand extends Subcommand {
  private static final int MAX_LATENCY_MILLIS = 10_000;

  @Parameters(arity = "0..1", paramLabel = "SCENARIO", description = "One that --list names.")
  @Nullable String name;

  @Option(names = "--list", description = "Name the scenarios.")
  boolean list;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "RECORDING",
      description = "A journal folder to make, or a .recall file.")
  @Nullable Path output;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Decides the whole run; 1 unless given.")
  long seed = 1;

  @Option(
      names = "--loss",
      paramLabel = "F",
      description =
          "The share of datagrams lost or corrupted, 0 to 1. Others are then repeated and reordered too.")
  double loss;

  @Option(
      names = "--latency",
      paramLabel = "MS",
      description = "The delay each way; 20 unless given.")
  int latencyMillis = 20;

  @Option(
      names = "--reports",
      paramLabel = "N",
      description =
          "How many times a second a patrolling creature's position is sent; 5, as by ACE, unless given.")
  int reports = SandboxSettings.ACE_REPORTS_A_SECOND;

  @Option(names = "--force", description = "Replace the output if it exists.")
  boolean force;

  @Override
  public ExitStatus run(Terminal terminal) {
    if (list) {
      listScenarios(terminal);
      return ExitStatus.DONE;
    }
    Scenario scenario = scenario();
    Path target = output;
    if (target == null) {
      throw new BadInputException(
          "Name the recording to write, as in -o " + scenario.title() + ".recall.");
    }
    if (!(loss >= 0 && loss <= 1) || latencyMillis < 0 || latencyMillis > MAX_LATENCY_MILLIS) {
      throw new BadInputException(
          "--loss is a share from 0 to 1, such as 0.1, and --latency is 0 to "
              + MAX_LATENCY_MILLIS
              + " ms.");
    }
    NetworkFaults faults = new NetworkFaults(loss, latencyMillis * 1000L);
    ScenarioRun scenarioRun = ScenarioRun.of(scenario, seed).reporting(reports);
    Recording.Form form = Recordings.formFor(target);
    try (StagedOutput staged = RecordingOutput.stage(target, form, force);
        GameData sample = GameDataFinder.sample(terminal)) {
      ScenarioRun.Outcome outcome =
          scenarioRun.record(staged.path(), form, GameData.used(sample), faults);
      VirtualRun.Result result = outcome.result();
      staged.commit();
      List<RuleViolation> ours =
          result.violations().stream()
              .filter(violation -> faults.isClean() || !violation.rule().networkCanBreak())
              .toList();
      String failure =
          result.inOrder()
              ? scenarioRun.player().failure()
              : "Messages were not handed over once each and in order.";
      report(terminal, outcome.sim(), result, ours, failure);
      return failure == null && ours.isEmpty() ? ExitStatus.DONE : ExitStatus.FAILED;
    } catch (IOException e) {
      throw IoErrors.writing(target, e);
    }
  }

  private Scenario scenario() {
    String titles =
        Arrays.stream(Scenario.values()).map(Scenario::title).collect(Collectors.joining(", "));
    return Arrays.stream(Scenario.values())
        .filter(scenario -> scenario.title().equals(name))
        .findFirst()
        .orElseThrow(
            () ->
                new BadInputException(
                    (name == null
                            ? "Name a scenario"
                            : "There is no scenario '" + name + "'. Name one of")
                        + ": "
                        + titles
                        + "."));
  }

  private void listScenarios(Terminal terminal) {
    TextTable table = new TextTable();
    for (Scenario scenario : Scenario.values()) {
      if (json) {
        terminal.json(
            out -> {
              out.writeStringField("name", scenario.title());
              out.writeStringField("description", scenario.description());
            });
      } else {
        table.row(TextStyle.NAME.of(scenario.title()), scenario.description());
      }
    }
    table.print(terminal);
  }

  private void report(
      Terminal terminal,
      Sim sim,
      VirtualRun.Result result,
      List<RuleViolation> violations,
      @Nullable String failure) {
    long ticks = sim.world().clock().tick();
    long resent = sim.world().link().counters().of(LinkCounters.Count.RESENT);
    if (json) {
      terminal.json(
          out -> {
            out.writeNumberField("ticks", ticks);
            out.writeStringField("stateDigest", Hex.of(sim.digest()));
            out.writeNumberField("messagesIn", result.toClient());
            out.writeNumberField("messagesOut", result.toServer());
            out.writeBooleanField("inOrder", result.inOrder());
            out.writeNumberField("resent", resent);
            out.writeStringField("failure", failure);
            out.writeArrayFieldStart("breaches");
            for (RuleViolation violation : violations) {
              out.writeStartObject();
              write(out, violation);
              out.writeEndObject();
            }
            out.writeEndArray();
          });
    } else {
      new TextTable()
          .fact("Wrote", TextStyle.STRONG.of(String.valueOf(output)))
          .fact(
              "Played",
              NumberText.clock(Event.Tick.microsOf(ticks)) + ", " + NumberText.count(ticks, "tick"))
          .fact(
              "Messages",
              NumberText.count(result.toClient())
                  + " in, "
                  + NumberText.count(result.toServer())
                  + " out; "
                  + NumberText.count(resent, "packet")
                  + " of ours resent")
          .fact(
              "Rules broken",
              violations.isEmpty()
                  ? TextStyle.GOOD.of("none")
                  : TextStyle.BAD.of(violations.size()))
          .fact("State digest", Hex.of(sim.digest()))
          .print(terminal);
      violations.forEach(violation -> terminal.line(TextStyle.BAD.of(violation)));
    }
    if (failure != null) {
      terminal.error(failure);
    }
  }

  static void write(JsonGenerator out, RuleViolation violation) throws IOException {
    out.writeStringField("rule", violation.rule().name());
    out.writeStringField("client", violation.client());
    out.writeStringField("detail", violation.detail());
    out.writeNumberField("seconds", NumberText.seconds(violation.micros()));
  }
}
