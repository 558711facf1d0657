package acrecall.harness;

import static java.util.Objects.requireNonNull;

import acrecall.client.scenario.RandomWalkScript;
import acrecall.client.scenario.Scenario;
import acrecall.client.scenario.SessionScript;
import acrecall.recording.IdentifiedContent;
import acrecall.recording.Recording;
import acrecall.recording.RecordingHeader;
import acrecall.recording.RecordingOrigin;
import acrecall.replay.Recorder;
import acrecall.replay.Recordings;
import acrecall.sandbox.SandboxServer;
import acrecall.sandbox.SandboxSettings;
import acrecall.sandbox.network.FaultyNetwork;
import acrecall.sandbox.network.NetworkFaults;
import acrecall.sim.core.Sim;
import acrecall.sim.movement.SimulationProfile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Instant;

/** A scenario with the sandbox that it needs, played in virtual time into a recording. */
public record ScenarioRun(SandboxSettings settings, SessionScript player, String title) {
  public static ScenarioRun of(Scenario scenario, long seed) {
    return new ScenarioRun(
        settingsFor(scenario, seed), scenario.playerFor(VirtualRun.SERVER), scenario.title());
  }

  /** The town, for another time or with another crowd than its scenario has. */
  public static ScenarioRun ofTown(int seconds, int crowd) {
    return new ScenarioRun(
        SandboxSettings.open(1).withCrowd(crowd),
        new SessionScript(
            SessionScript.Plan.ofSandbox(VirtualRun.SERVER), new RandomWalkScript(seconds, 1)),
        Scenario.TOWN.title());
  }

  public ScenarioRun reporting(int timesASecond) {
    return new ScenarioRun(settings.reporting(timesASecond), player, title);
  }

  public static SandboxSettings settingsFor(Scenario scenario, long seed) {
    SandboxSettings open = SandboxSettings.open(seed);
    return scenario == Scenario.TOWN
        ? open.withCrowd(SandboxSettings.TOWN_CROWD)
        : scenario == Scenario.TOUR ? open.withTour() : open;
  }

  /** The result, and the core in its final state. */
  public record Outcome(VirtualRun.Result result, Sim sim) {}

  public Outcome record(
      Path file, Recording.Form form, IdentifiedContent content, NetworkFaults faults)
      throws IOException {
    return record(file, form, content, faults, SimulationProfile.FULL);
  }

  public Outcome record(
      Path file,
      Recording.Form form,
      IdentifiedContent content,
      NetworkFaults faults,
      SimulationProfile profile)
      throws IOException {
    RecordingHeader header =
        RecordingHeader.of(
                settings.seed(), Instant.EPOCH, new RecordingOrigin.Live("sandbox run " + title))
            .simulating(profile)
            .using(content);
    try (Recorder recorder =
        new Recorder(
            header,
            content,
            Recordings.create(file, form, header),
            failure -> {
              throw new UncheckedIOException(failure);
            })) {
      VirtualRun.Result result =
          new VirtualRun(
                  new SandboxServer(settings),
                  new FaultyNetwork(faults, settings.seed()),
                  (_, _) -> true,
                  recorder,
                  player,
                  VirtualRun.PASSWORD)
              .play();
      recorder.finish();
      return new Outcome(result, recorder.sim());
    } catch (UncheckedIOException e) {
      throw requireNonNull(e.getCause());
    }
  }
}
