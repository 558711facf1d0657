package acrecall.golden;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.assets.GameDataFinder;
import acrecall.client.scenario.ErrandsScript;
import acrecall.client.scenario.InWorldScript;
import acrecall.client.scenario.PortalTourScript;
import acrecall.client.scenario.QuestScript;
import acrecall.client.scenario.RandomWalkScript;
import acrecall.client.scenario.SessionScript;
import acrecall.content.math.Quaternions;
import acrecall.golden.ui.WindowTraces;
import acrecall.harness.ScenarioRun;
import acrecall.harness.VirtualRun;
import acrecall.protocol.movement.MotionCommand;
import acrecall.recording.GameData;
import acrecall.recording.Recording;
import acrecall.sample.ids.SampleIds;
import acrecall.sample.places.SampleLocations;
import acrecall.sandbox.SandboxSettings;
import acrecall.sandbox.network.NetworkFaults;
import acrecall.sim.event.CombatCommand;
import acrecall.sim.event.Command;
import acrecall.sim.event.Command.Steer;
import acrecall.sim.math.CellTransform;
import acrecall.sim.movement.SimulationProfile;
import acrecall.testkit.SharedTestData;
import acrecall.text.Diagnostics;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Records entries of {@code traces} anew. Only {@code ./check record NAME} runs it. */
class TraceScripts {
  private static final NetworkFaults CLEAN = new NetworkFaults(0, 20_000);

  @TempDir Path folder;

  @Test
  void recordTheNamedTraces() throws IOException {
    for (String name : System.getProperty("recall.record").split(" ", -1)) {
      Files.move(
          record(name, Files.createDirectory(folder.resolve(name))),
          SharedTestData.checkout().resolve("traces/" + name + ".recall"),
          StandardCopyOption.REPLACE_EXISTING);
    }
  }

  private static Path record(String name, Path scratch) throws IOException {
    SandboxSettings usual = SandboxSettings.open(1);
    return switch (name) {
      case "errands" -> play(scratch, usual, CLEAN, new ErrandsScript());
      case "quest" -> play(scratch, usual.withQuest(), CLEAN, new QuestScript());
      case "lossy-link" ->
          play(
              scratch,
              SandboxSettings.open(2),
              new NetworkFaults(0.15, 60_000),
              new ErrandsScript());
      case "crowd" ->
          play(
              scratch,
              usual.withCrowd(SandboxSettings.TOWN_CROWD),
              CLEAN,
              new RandomWalkScript(15, 1));
      case "nearby" ->
          play(
              scratch,
              SandboxSettings.open(2).withCrowd(30),
              new NetworkFaults(0.15, 60_000),
              new ErrandsScript(),
              SimulationProfile.NEARBY);
      case "portals" -> play(scratch, usual.withTour(), CLEAN, new PortalTourScript(1));
      case "stairs" -> play(scratch, usual, CLEAN, stairs());
      case "slopes" -> play(scratch, usual, CLEAN, slopes());
      case "dungeon" -> play(scratch, usual, CLEAN, dungeon());
      case "emotes" -> play(scratch, usual, CLEAN, emotes());
      case "magic" -> play(scratch, usual, CLEAN, magic());
      case "keys" -> WindowTraces.keys(scratch);
      case "cameras" -> WindowTraces.cameras(scratch);
      case "interface" -> WindowTraces.errands(scratch);
      default -> throw new IllegalArgumentException("No script records " + name);
    };
  }

  private static Path play(
      Path scratch, SandboxSettings settings, NetworkFaults faults, InWorldScript script)
      throws IOException {
    return play(scratch, settings, faults, script, SimulationProfile.FULL);
  }

  private static Path play(
      Path scratch,
      SandboxSettings settings,
      NetworkFaults faults,
      InWorldScript script,
      SimulationProfile profile)
      throws IOException {
    Path file = scratch.resolve("run.recall");
    SessionScript sessionScript =
        new SessionScript(SessionScript.Plan.ofSandbox(VirtualRun.SERVER), script);
    try (GameData sample = GameDataFinder.sample(Diagnostics.SILENT)) {
      new ScenarioRun(settings, sessionScript, "trace")
          .record(file, Recording.Form.PACKED, GameData.used(sample), faults, profile);
    }
    assertThat(sessionScript.failure()).isNull();
    return file;
  }

  private static StepScript arrived() {
    return new StepScript().pause(30).awaitArrival();
  }

  /** Against the inn's shut door, through it, and up the stairs and down. */
  private static StepScript stairs() {
    StepScript script =
        arrived()
            .walkTo(SampleLocations.INN.outside())
            .give(
                _ ->
                    new Command.Face(
                        Quaternions.heading(
                            new CellTransform().set(SampleLocations.INN.outside()).rotation)))
            .hold(Steer.running(1, 0, 0), 60)
            .useNearest("Door")
            .pause(30);
    SampleLocations.INN.wayUp().stream().skip(1).forEach(script::walkTo);
    return script.walkTo(SampleLocations.INN.groundFloor());
  }

  /** Up a slope that can just be climbed, and against one that just cannot. */
  private static StepScript slopes() {
    float east = (float) (Math.PI / 2);
    return arrived()
        .teleportTo("bluffs")
        .hold(Steer.running(1, 0, 0), 120)
        .give(_ -> new Command.Jump(0.6f))
        .walkTo(SampleLocations.WALKABLE_SLOPE)
        .walkTo(SampleLocations.STEEP_SLOPE)
        .give(_ -> new Command.Face(east))
        .hold(Steer.running(1, 0, 0), 90)
        .give(_ -> Steer.running(1, 0, 0))
        .give(_ -> new Command.Jump(1))
        .hold(Steer.running(1, 1, 0), 60);
  }

  private static StepScript dungeon() {
    StepScript script = arrived().teleportTo("mine");
    List.of(
            SampleLocations.STAIRCASE_FOOT,
            SampleLocations.STAIRCASE_HEAD,
            SampleLocations.DUNGEON_STAIR_HEAD,
            SampleLocations.DUNGEON_STAIR_FOOT)
        .forEach(script::walkTo);
    return script.hold(Steer.running(1, 1, 0), 120);
  }

  private static StepScript emotes() {
    StepScript script = arrived();
    List.of(MotionCommand.WAVE, MotionCommand.SITTING)
        .forEach(motion -> script.give(_ -> new Command.Perform(motion)).pause(30));
    script.hold(new Steer(1, 0, 1, true, false, false), 60);
    List.of("Bow", "Sword")
        .forEach(
            weapon ->
                script
                    .wield(weapon)
                    .give(_ -> new CombatCommand.ToggleCombat())
                    .hold(Steer.running(-1, 1, 0), 50)
                    .give(_ -> new CombatCommand.ToggleCombat()));
    return script;
  }

  private static StepScript magic() {
    return arrived()
        .wield("Wand")
        .give(_ -> new CombatCommand.ToggleCombat())
        .give(_ -> new CombatCommand.CastSpell(SampleIds.ARMOR_SELF, 0))
        .pause(90)
        .give(_ -> new CombatCommand.ToggleCombat())
        .walkTo(SampleLocations.green(14, 5, 0))
        .useNearest("Lifestone")
        .pause(90);
  }
}
