package acrecall.bisect;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * Says whether two builds differ on other recordings in the field in which they first differ on
 * one.
 */
public final class DifferenceTrial {
  /** Writes a recording to try. */
  public interface Candidate {
    void writeTo(Path file) throws IOException;
  }

  private final BuildRunner builds;
  private final String a;
  private final String b;
  private final String path;
  private final long tick;

  private DifferenceTrial(BuildRunner builds, String a, String b, BuildDifference first) {
    this.builds = builds;
    this.a = a;
    this.b = b;
    path = first.changes().getFirst().path();
    tick = Objects.requireNonNull(first.tick());
  }

  /** Null if the builds do not differ on the runner's recording. */
  public static @Nullable DifferenceTrial find(BuildRunner builds, String a, String b)
      throws IOException {
    BuildDifference first = new BuildComparison(builds, a, b, List.of()).run();
    return first == null ? null : new DifferenceTrial(builds, a, b, first);
  }

  public String path() {
    return path;
  }

  public long tick() {
    return tick;
  }

  /** The tick at which the builds first differ on a recording, if it is in that field. */
  public OptionalLong tickIn(Candidate candidate) throws IOException {
    candidate.writeTo(builds.clearTrial());
    String part = path.equals(BuildDifference.CRASH) ? "clock" : path.split("\\.", 2)[0];
    BuildDifference found = new BuildComparison(builds, a, b, List.of(part)).run();
    String field = CommonFields.generalised(path);
    return found != null
            && found.changes().stream()
                .anyMatch(change -> CommonFields.generalised(change.path()).equals(field))
        ? OptionalLong.of(Objects.requireNonNull(found.tick()))
        : OptionalLong.empty();
  }
}
