package acrecall.recording;

import acrecall.content.Content;
import acrecall.sim.core.Sim;
import acrecall.sim.movement.SimulationProfile;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A recording's metadata.
 *
 * @param content names the game data that the run used, or is {@link #NO_CONTENT}
 * @param seed the seed of the core's random source
 * @param start the wall-clock time at which the events' clock reads 0
 * @param viewFromMicros where viewing starts
 * @param scrubbed names and chat have been replaced with filler
 * @param simulation how much of the world the core moved, which a replay must do alike
 */
public record RecordingHeader(
    int formatVersion,
    BuildVersion build,
    String content,
    long seed,
    Instant start,
    RecordingOrigin origin,
    long viewFromMicros,
    boolean scrubbed,
    SimulationProfile simulation) {
  /** The latest that this build reads. A recording has the earliest that can hold it. */
  public static final int FORMAT_VERSION = 2;

  public static final String NO_CONTENT = "none";

  public RecordingHeader(
      int formatVersion,
      BuildVersion build,
      String content,
      long seed,
      Instant start,
      RecordingOrigin origin) {
    this(formatVersion, build, content, seed, start, origin, 0, false, SimulationProfile.FULL);
  }

  /** A core as the run began with. */
  public Sim newSim(@Nullable Content used) {
    return new Sim(seed, used, simulation);
  }

  /** A build that knows only format 1 would replay any profile as the full one. */
  private static int formatFor(SimulationProfile profile) {
    return profile == SimulationProfile.FULL ? 1 : 2;
  }

  public RecordingHeader simulating(SimulationProfile profile) {
    return new RecordingHeader(
        formatFor(profile), build, content, seed, start, origin, viewFromMicros, scrubbed, profile);
  }

  public RecordingHeader viewedFrom(long micros) {
    return new RecordingHeader(
        formatVersion, build, content, seed, start, origin, micros, scrubbed, simulation);
  }

  /** The header of a recording that this build makes without game data. */
  public static RecordingHeader of(long seed, Instant start, RecordingOrigin origin) {
    return new RecordingHeader(
        formatFor(SimulationProfile.FULL), BuildVersion.current(), NO_CONTENT, seed, start, origin);
  }

  public RecordingHeader using(IdentifiedContent used) {
    return new RecordingHeader(
        formatVersion,
        build,
        used.identity(),
        seed,
        start,
        origin,
        viewFromMicros,
        scrubbed,
        simulation);
  }

  /** The header of this build's copy of the recording, replayed with the given content. */
  public RecordingHeader rerecordedWith(IdentifiedContent used) {
    return new RecordingHeader(
        formatFor(simulation),
        BuildVersion.current(),
        used.identity(),
        seed,
        start,
        origin,
        viewFromMicros,
        scrubbed,
        simulation);
  }
}
