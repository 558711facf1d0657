package acrecall.cli.sandbox;

import static acrecall.cli.Run.recall;
import static org.assertj.core.api.Assertions.assertThat;

import acrecall.assets.GameDataFinder;
import acrecall.cli.Run;
import acrecall.cli.terminal.Terminal;
import acrecall.client.scenario.InWorldScript;
import acrecall.client.scenario.SessionScript;
import acrecall.harness.ScenarioRun;
import acrecall.harness.VirtualRun;
import acrecall.recording.GameData;
import acrecall.recording.Recording;
import acrecall.sandbox.SandboxSettings;
import acrecall.sandbox.network.NetworkFaults;
import acrecall.sim.World;
import acrecall.sim.event.Command;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RunCommandTest {
  @TempDir Path folder;

  private static ScenarioRun.Outcome record(ScenarioRun scenarioRun, Path file) throws IOException {
    try (GameData sample =
        GameDataFinder.sample(
            new Terminal(
                OutputStream.nullOutputStream(),
                OutputStream.nullOutputStream(),
                Terminal.Screens.NONE))) {
      ScenarioRun.Outcome outcome =
          scenarioRun.record(
              file, Recording.Form.PACKED, GameData.used(sample), new NetworkFaults(0, 20_000));
      assertThat(outcome.result().violations()).isEmpty();
      assertThat(scenarioRun.player().failure()).isNull();
      return outcome;
    }
  }

  private static ScenarioRun doing(InWorldScript script) {
    return new ScenarioRun(
        SandboxSettings.open(1).withCrowd(0),
        new SessionScript(SessionScript.Plan.ofSandbox(VirtualRun.SERVER), script),
        "test");
  }

  private Run run(String scenario, String name, Object... options) {
    return recall(
        Stream.concat(
                Stream.of("sandbox", "run", scenario, "--json", "-o", folder.resolve(name)),
                Stream.of(options))
            .toArray());
  }

  @Test
  void oneSeedGivesOneRun() {
    Run first = run("visit", "a.recall", "--seed", 3, "--loss", 0.2).succeeded();

    assertThat(first.json().get("inOrder").asBoolean()).isTrue();
    assertThat(run("visit", "b.recall", "--seed", 3, "--loss", 0.2).out()).isEqualTo(first.out());
    assertThat(folder.resolve("b.recall")).hasSameBinaryContentAs(folder.resolve("a.recall"));
    assertThat(run("visit", "c.recall", "--seed", 4, "--loss", 0.2).out())
        .isNotEqualTo(first.out());
  }

  @Test
  void aSilentServerGivesATimeOutAndAWholeRecording() {
    Run run = run("visit", "run.recall", "--loss", 1);

    assertThat(run.status()).isOne();
    assertThat(run.err()).contains("timed out");
    recall("verify", folder.resolve("run.recall")).succeeded();
  }

  @ParameterizedTest
  @CsvSource({"1,0,20", "2,0.05,20", "2,0.15,60"})
  void theErrandsAreDoneAndTheirRecordingVerifies(int seed, double loss, int latency) {
    run("errands", "run.recall", "--seed", seed, "--loss", loss, "--latency", latency).succeeded();

    recall("verify", folder.resolve("run.recall")).succeeded();
  }

  @Test
  void theTourMakesThreeLapsAndVerifies() {
    Path file = folder.resolve("tour.recall");
    assertThat(recall("sandbox", "run", "tour", "-o", file).status()).isZero();
    assertThat(recall("info", file, "--json").json().get("kinds").get("out F7B1:00A1").asInt())
        .isEqualTo(28);
    assertThat(recall("verify", file).status()).isZero();
  }

  @Test
  void theTownIsCrowdedAndVerifies() throws IOException {
    Path file = folder.resolve("town.recall");
    World world = record(ScenarioRun.ofTown(15, SandboxSettings.TOWN_CROWD), file).sim().world();
    assertThat(world.objects().present())
        .filteredOn(
            gameObject ->
                world.motion().of(gameObject.id()) != null
                    && !world.motion().require(gameObject.id()).intent().isStill())
        .hasSizeGreaterThan(100);
    assertThat(recall("verify", file).status()).isZero();
  }

  @Test
  void withTheDataFilesConformFollowsTheWholePath() throws IOException {
    Path file = folder.resolve("keys.recall");
    record(
        doing(
            new InWorldScript() {
              final SplittableRandom random = new SplittableRandom(3);
              int ticks;

              @Override
              public List<acrecall.sim.event.Command> act(World world) {
                return ticks++ % 80 == 0
                    ? List.of(Command.Steer.running(1, 0, random.nextInt(-1, 2)))
                    : List.of();
              }

              @Override
              public boolean isOver() {
                return ticks > 1800;
              }
            }),
        file);
    JsonNode checks = recall("conform", file, "--json").json().get("checks");
    assertThat(checks)
        .allMatch(check -> check.get("met").asBoolean())
        .extracting(check -> check.get("name").asText())
        .contains("path", "timed reports");
  }
}
