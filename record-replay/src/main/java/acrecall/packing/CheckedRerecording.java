package acrecall.packing;

import acrecall.codec.BadInputException;
import acrecall.files.UserFolder;
import acrecall.recording.IdentifiedContent;
import acrecall.recording.Recording;
import acrecall.recording.RecordingHeader;
import acrecall.replay.MissingInput;
import acrecall.replay.Recordings;
import acrecall.replay.Replayer;
import acrecall.scrub.PasswordDetector;
import acrecall.scrub.PasswordRedaction;
import acrecall.scrub.Redaction;
import acrecall.scrub.Scrubber;
import acrecall.seek.ReplayRunner;
import acrecall.text.Diagnostics;
import acrecall.verify.PixelSource;
import acrecall.verify.Verdict;
import acrecall.verify.Verifier;
import acrecall.verify.VerifyScope;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The copies of a recording that get new digests, with the checks that keep those from hiding
 * anything. Each throws {@link BadInputException} rather than leave a copy that would.
 *
 * @param reopen gives the entries that are being copied, from their start
 */
public record CheckedRerecording(
    Supplier<Recording> reopen,
    ReplayRunner playback,
    PixelSource pixels,
    Recording.Form form,
    Diagnostics diagnostics) {
  /** The user has asked for new digests, so a difference is no reason to refuse. */
  public long refresh(Recording from, Path target) throws IOException {
    requireOwnDataFiles("--refresh needs them");
    OptionalLong password = findPassword();
    password.ifPresent(this::tellOfPassword);
    return write(from, password.isPresent() ? new PasswordRedaction(from.header()) : null, target);
  }

  public long scrub(Recording from, Path target) throws IOException {
    requireOwnDataFiles("--scrub needs them");
    requireSame("Scrubbing");
    Scrubber scrubber;
    try (Recording again = reopen.get()) {
      scrubber = new Scrubber(again);
    }
    long ticks = write(from, scrubber, target);
    try (Recording written = Recordings.open(target)) {
      Optional<String> leak = scrubber.findLeak(written);
      if (leak.isPresent()) {
        throw refusal(
            "after scrubbing, "
                + leak.get()
                + " still holds a name or a line of chat, so nothing was written."
                + " --to can cut the recording before that.");
      }
    }
    requireReplayable(target);
    return ticks;
  }

  /** The tick at which a password that an earlier release recorded is first seen. */
  public OptionalLong findPassword() {
    if (playback.recording().form() == Recording.Form.CAPTURE) {
      return OptionalLong.empty();
    }
    try (Recording again = reopen.get()) {
      return PasswordDetector.firstTick(again);
    }
  }

  /** The tick is where a password is first seen. */
  public long removePasswords(Recording from, Path target, long tick) throws IOException {
    String removing = "Removing the password at tick " + tick;
    requireOwnDataFiles(
        "it holds a password at tick " + tick + " that cannot be removed without them");
    requireSame(removing);
    long ticks = write(from, new PasswordRedaction(from.header()), target);
    requireReplayable(target);
    tellOfPassword(tick);
    return ticks;
  }

  private void tellOfPassword(long tick) {
    diagnostics.warn(
        playback.recording().name()
            + ": holds a password at tick "
            + tick
            + ". The copy is without it, and has this build's digests. Do not share the original.");
  }

  private long write(Recording from, @Nullable Redaction redaction, Path target)
      throws IOException {
    return Rerecorder.write(from, content(), redaction, target, form, playback.progress());
  }

  private IdentifiedContent content() {
    return playback.replayer().content();
  }

  private void requireOwnDataFiles(String why) {
    String own = playback.recording().header().content();
    if (!own.equals(RecordingHeader.NO_CONTENT) && !own.equals(content().identity())) {
      throw refusal(
          "the data files that it was made with are not at hand, and "
              + why
              + ". Name their folder with --dats.");
    }
    if (!own.equals(RecordingHeader.NO_CONTENT)) {
      try (Recording again = reopen.get()) {
        if (MissingInput.lacksOverlay(again, content(), _ -> {})) {
          throw refusal(
              "the overlays that 'recall info' lists are not all at hand, and "
                  + why
                  + ". Copy them into "
                  + UserFolder.ofUser().overlays()
                  + ".");
        }
      }
    }
  }

  /** A copy of a recording that was cut short says so too, and has no pixels to be judged by. */
  private void requireSame(String action) {
    if (playback.recording().form() == Recording.Form.CAPTURE) {
      return;
    }
    Verdict verdict;
    try (Recording again = reopen.get()) {
      verdict = Verifier.verify(new Replayer(again, content()), VerifyScope.ALL, pixels, _ -> {});
    }
    Optional<String> gap =
        verdict.notComparable().keySet().stream()
            .filter(part -> !part.equals(Verdict.PIXELS))
            .findFirst();
    // Which keys are typing is known only from the replay, so they could be left in the copy.
    Optional<Verdict.Difference> command =
        verdict.differences().stream()
            .filter(difference -> difference.path().startsWith(Verdict.COMMAND + "."))
            .findFirst();
    if (command.isPresent()) {
      throw refusal(
          "with this build its input no longer does the same ("
              + command.get().path()
              + " is different at tick "
              + command.get().tick()
              + "), so what was typed cannot be told from other keys. Cut the recording before that with 'recall pack --to'.");
    }
    if (!verdict.differences().isEmpty() || gap.isPresent()) {
      throw refusal(
          "does not verify with this build ("
              + (verdict.differences().isEmpty()
                  ? gap.orElseThrow() + " cannot be compared"
                  : describe(verdict))
              + "). "
              + action
              + " makes new digests, which would hide that. To accept this build's replay, run 'recall pack --refresh' first and use its copy."
              + " Or cut the recording before the difference with 'recall pack --to'.");
    }
  }

  /** Filler can change what a click meets, as in a list that is sorted by name. */
  private void requireReplayable(Path target) {
    try (Recording written = Recordings.open(target)) {
      Verdict verdict = Verifier.verify(new Replayer(written, content()));
      if (!verdict.differences().isEmpty()) {
        throw refusal(
            "with filler in it, its input no longer does the same ("
                + describe(verdict)
                + "), so nothing was written. --to can cut the recording before that.");
      }
    }
  }

  private static String describe(Verdict verdict) {
    Verdict.Difference first = verdict.differences().getFirst();
    return first.path() + " is different at tick " + first.tick();
  }

  private BadInputException refusal(String why) {
    return new BadInputException(playback.recording().name() + ": " + why);
  }
}
