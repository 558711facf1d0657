package acrecall.cli.recordings;

import acrecall.codec.BadInputException;
import acrecall.seek.ReplayRunner;
import acrecall.verify.Verdict;
import acrecall.verify.Verifier;
import acrecall.verify.VerifyScope;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that choose what to verify: all digests, some of them, or conditions. */
public final class VerifyOptions {
  /**
   * The result for one recording.
   *
   * @param firstTrue the tick at which the condition of {@code --first} came true, if it did
   */
  record Result(Verdict verdict, @Nullable Long firstTrue) {}

  @Option(
      names = "--only",
      paramLabel = "FACET",
      description =
          "Judge only these, with commas between: facets of the state such as positions, or sent, scene, pixels, sound or command.")
  @Nullable String only;

  @Mixin ConditionOptions conditions = new ConditionOptions();

  public void check() {
    conditions.check();
    if (only != null && conditions.isGiven()) {
      throw new BadInputException("--only does not go with a condition.");
    }
    if (only != null) {
      VerifyScope.parse(only);
    }
  }

  public boolean isExpectation() {
    return conditions.isGiven();
  }

  /** What {@code --only} names; empty without it. */
  public List<String> parts() {
    return only == null ? List.of() : VerifyScope.parse(only).parts();
  }

  /** The same options, for another build. */
  public List<String> arguments() {
    return only == null ? conditions.arguments() : List.of("--only=" + only);
  }

  Result judge(ReplayRunner playback) {
    if (conditions.isGiven()) {
      return conditions.judge(playback);
    }
    try (FrameRedrawer pixels = new FrameRedrawer()) {
      return new Result(
          Verifier.verify(
              playback.replayer(),
              playback::reopen,
              new VerifyScope(parts()),
              pixels,
              playback::watch),
          null);
    }
  }
}
