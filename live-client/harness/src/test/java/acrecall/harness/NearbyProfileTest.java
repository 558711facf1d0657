package acrecall.harness;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.content.Content;
import acrecall.recording.JournalEntry;
import acrecall.recording.Recording;
import acrecall.replay.Recordings;
import acrecall.sandbox.SandboxSettings;
import acrecall.sandbox.network.NetworkFaults;
import acrecall.sim.SimOutputs;
import acrecall.sim.World;
import acrecall.sim.core.Sim;
import acrecall.sim.math.CellTransformView;
import acrecall.sim.movement.MovementManager;
import acrecall.sim.movement.SimulationProfile;
import acrecall.stage.camera.WorldCoordinates;
import acrecall.stage.survey.MovementTrails;
import acrecall.stage.survey.SurveyReader;
import acrecall.testkit.SharedTestData;
import java.io.IOException;
import java.nio.file.Path;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Gives the same events to a core of each profile, and holds the figures of docs/bots.md. */
class NearbyProfileTest {
  @TempDir Path folder;

  private final DoubleSummaryStatistics reckoned = new DoubleSummaryStatistics();
  private final Map<Integer, Integer> ticksApart = new HashMap<>();
  private int longestApart;
  private int moving;
  private int movingAndClose;

  private void assertWithinTheStatedDistances(Path file, Content content, int leastReckoned) {
    assertWithin(5, 7, file, content, leastReckoned);
    assertThat(movingAndClose / (double) moving).isGreaterThan(0.9);
  }

  private void assertWithin(
      float reckonedMetres, float anyMetres, Path file, Content content, int leastReckoned) {
    try (Recording recording = Recordings.open(file)) {
      Sim full = recording.header().newSim(content);
      Sim nearby = recording.header().simulating(SimulationProfile.NEARBY).newSim(content);
      SimOutputs outputs = new SimOutputs();
      for (JournalEntry entry = recording.next(); entry != null; entry = recording.next()) {
        if (entry instanceof JournalEntry.Happened happened) {
          full.apply(happened.event(), outputs);
          nearby.apply(happened.event(), outputs);
          outputs.clear();
        }
        if (entry.isTick()) {
          compare(full.world(), nearby.world(), anyMetres);
        }
      }
    }
    assertThat(reckoned.getCount()).isGreaterThan(leastReckoned);
    assertThat(reckoned.getMax()).isLessThan(reckonedMetres);
    assertThat(longestApart)
        .as("ticks on end, after the server moves one a long way")
        .isLessThanOrEqualTo(20);
  }

  private void compare(World full, World nearby, float anyMetres) {
    for (int i = 0; i < nearby.objects().presentCount(); i++) {
      int id = nearby.objects().presentAt(i).id();
      CellTransformView exact = full.whereIs(id);
      MovementManager controller = full.motion().of(id);
      if (exact == null || controller == null) {
        continue;
      }
      float metres = exact.distance(nearby.whereIs(id));
      ticksApart.put(id, metres < anyMetres ? 0 : ticksApart.getOrDefault(id, 0) + 1);
      longestApart = Math.max(longestApart, ticksApart.get(id));
      if (nearby.distant().has(id)) {
        reckoned.accept(metres);
      }
      if (id != nearby.player() && controller.intent().isMovingOrTurning()) {
        moving++;
        movingAndClose += metres < 1.5f ? 1 : 0;
      }
    }
  }

  private Path town(int reportsASecond) throws IOException {
    Path file = folder.resolve("town.recall");
    ScenarioRun.ofTown(20, SandboxSettings.TOWN_CROWD)
        .reporting(reportsASecond)
        .record(
            file, Recording.Form.PACKED, SandboxRecordings.sample(), new NetworkFaults(0, 20_000));
    return file;
  }

  @ParameterizedTest
  @ValueSource(ints = {1, SandboxSettings.ACE_REPORTS_A_SECOND})
  void inTheTown(int reportsASecond) throws IOException {
    assertWithinTheStatedDistances(town(reportsASecond), SandboxRecordings.CONTENT, 60_000);
  }

  @Test
  void theSurveyShowsADistantCreatureWhereAMacroSeesIt() throws IOException {
    try (Recording recording = Recordings.open(town(1))) {
      Sim nearby =
          recording.header().simulating(SimulationProfile.NEARBY).newSim(SandboxRecordings.CONTENT);
      for (JournalEntry entry = recording.next(); entry != null; entry = recording.next()) {
        if (entry instanceof JournalEntry.Happened happened) {
          nearby.apply(happened.event(), new SimOutputs());
        }
      }
      World world = nearby.world();

      var markers = SurveyReader.survey(world, new MovementTrails()).markers();

      assertThat(markers)
          .anyMatch(it -> world.whereIs(it.id()).distance(world.positions().spotOf(it.id())) > 0.5)
          .allMatch(
              it ->
                  it.position()
                      .equals(WorldCoordinates.pointOf(world.whereIs(it.id()).toPosition())));
    }
  }

  @Test
  void onAceOverALossyLink() {
    Path file = SharedTestData.path("captures/ace-play/items-lossy.recall");
    assertWithin(11, 11, file, SandboxRecordings.CONTENT, 500);
    assertThat(movingAndClose / (double) moving).isGreaterThan(0.8);
  }

  @Test
  void inRetailsAcademy() {
    assertWithinTheStatedDistances(SharedTestData.path("captures/retail-academy.pcap"), null, 1000);
  }

  @ParameterizedTest
  @ValueSource(strings = {"move", "items", "melee-magic", "missile-death", "idle"})
  void onAce(String name) {
    Path file = SharedTestData.path("captures/ace-play/" + name + ".recall");
    assertWithinTheStatedDistances(file, SandboxRecordings.CONTENT, 500);
  }
}
