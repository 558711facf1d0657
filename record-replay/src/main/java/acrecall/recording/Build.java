package acrecall.recording;

import java.util.Objects;

/**
 * Which build of the product made something.
 *
 * @param commit the git commit, with {@code -modified} after it if the sources differed from it
 */
public record Build(String version, String commit) {
  /** The launcher supplies the commit, and the jar's manifest the version. */
  public static Build current() {
    return new Build(
        Objects.requireNonNullElse(
            Build.class.getPackage().getImplementationVersion(), "development"),
        System.getProperty("recall.commit", "unknown"));
  }

  @Override
  public String toString() {
    return version + " (commit " + commit + ")";
  }
}
