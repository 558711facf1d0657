package acrecall.recording;

import java.time.Instant;

/**
 * A recording's metadata.
 *
 * @param content names the game data that the run used, or is {@link #NO_CONTENT}
 * @param seed the seed of the core's random source
 * @param start the wall-clock time at which the events' clock reads 0
 * @param viewFromMicros where viewing starts
 * @param scrubbed names and chat have been replaced with filler
 */
public record RecordingHeader(
    int formatVersion,
    BuildVersion build,
    String content,
    long seed,
    Instant start,
    RecordingOrigin origin,
    long viewFromMicros,
    boolean scrubbed) {
  public static final int FORMAT_VERSION = 1;
  public static final String NO_CONTENT = "none";

  public RecordingHeader(
      int formatVersion,
      BuildVersion build,
      String content,
      long seed,
      Instant start,
      RecordingOrigin origin) {
    this(formatVersion, build, content, seed, start, origin, 0, false);
  }

  public RecordingHeader viewedFrom(long micros) {
    return new RecordingHeader(
        formatVersion, build, content, seed, start, origin, micros, scrubbed);
  }

  /** The header of a recording that this build makes without game data. */
  public static RecordingHeader of(long seed, Instant start, RecordingOrigin origin) {
    return new RecordingHeader(
        FORMAT_VERSION, BuildVersion.current(), NO_CONTENT, seed, start, origin);
  }

  public RecordingHeader using(IdentifiedContent used) {
    return new RecordingHeader(
        formatVersion, build, used.identity(), seed, start, origin, viewFromMicros, scrubbed);
  }

  /** The header of this build's copy of the recording, replayed with the given content. */
  public RecordingHeader rerecordedWith(IdentifiedContent used) {
    return new RecordingHeader(
        FORMAT_VERSION,
        BuildVersion.current(),
        used.identity(),
        seed,
        start,
        origin,
        viewFromMicros,
        scrubbed);
  }
}
