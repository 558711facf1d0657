package acrecall.recording;

import java.time.Instant;

/**
 * What a recording says about itself.
 *
 * @param content names the game data that the run used, or is {@link #NO_CONTENT}
 * @param seed the seed of the core's random source
 * @param start the wall-clock time at which the events' clock reads 0
 */
public record Header(
    int formatVersion, Build build, String content, long seed, Instant start, Origin origin) {
  public static final int FORMAT_VERSION = 1;
  public static final String NO_CONTENT = "none";

  /** The header of a recording that this build makes without game data. */
  public static Header of(long seed, Instant start, Origin origin) {
    return new Header(FORMAT_VERSION, Build.current(), NO_CONTENT, seed, start, origin);
  }

  public Header using(UsedContent used) {
    return new Header(formatVersion, build, used.identity(), seed, start, origin);
  }
}
