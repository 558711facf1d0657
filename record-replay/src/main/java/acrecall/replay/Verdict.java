package acrecall.replay;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What came of holding a replay against its recording.
 *
 * @param compared the facets that could be judged
 * @param notComparable those whose fields have changed since, or that only one of the builds has
 * @param differences the first of each path, earliest first
 * @param damage why the recording is not whole, if it is not
 */
public record Verdict(
    long ticks,
    List<String> compared,
    List<String> notComparable,
    List<Difference> differences,
    @Nullable String damage) {
  /** The path of the digest of the whole state. */
  public static final String STATE = "state";

  /** The path of the draw lists of sampled frames. */
  public static final String SCENE = "scene";

  /** The path of the commands that the stage makes of raw input. */
  public static final String COMMAND = "command";

  /** The path of the datagrams that the core sends. */
  public static final String SENT = "sent";

  /**
   * Where a replay parts from its recording. A facet is sampled once a second, so it may have
   * differed for up to 29 ticks before.
   *
   * @param path a facet, {@link #STATE}, {@link #SCENE} or {@link #SENT}
   * @param recorded a digest or a datagram; null, like {@code replayed}, where there was none
   */
  public record Difference(
      long tick, String path, @Nullable String recorded, @Nullable String replayed) {}

  /** The verdict in a word. Damage outranks all else, since what follows it is unknown. */
  public enum Outcome {
    SAME,
    DIFFERENT,
    NOT_COMPARABLE,
    DAMAGED
  }

  public Outcome outcome() {
    if (damage != null) {
      return Outcome.DAMAGED;
    }
    if (!differences.isEmpty()) {
      return Outcome.DIFFERENT;
    }
    return compared.isEmpty() ? Outcome.NOT_COMPARABLE : Outcome.SAME;
  }
}
