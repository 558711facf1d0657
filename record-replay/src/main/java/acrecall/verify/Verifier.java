package acrecall.verify;

import acrecall.codec.BadInputException;
import acrecall.recording.JournalEntry;
import acrecall.recording.Recording;
import acrecall.recording.RecordingHeader;
import acrecall.replay.Moment;
import acrecall.replay.Replayer;
import acrecall.sim.event.Command;
import acrecall.sim.event.Event;
import java.io.UncheckedIOException;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Verifies a replay against what was recorded. The replay is open loop: after a difference it goes
 * on, with the recorded events.
 */
public final class Verifier {
  private final Replayer replayer;
  private final VerdictBuilder verdict;
  private final StateCheck state;
  private final SentCheck sent;
  private final @Nullable StageCheck stage;
  private boolean hasBegun;

  private Verifier(Replayer replayer, VerifyScope scope, PixelSource pixels, boolean withStage) {
    this.replayer = replayer;
    verdict =
        new VerdictBuilder(scope, replayer.recording().header().content(), replayer.content());
    state = new StateCheck(replayer.sim(), verdict);
    sent = new SentCheck(verdict);
    stage = withStage ? new StageCheck(replayer, pixels, verdict) : null;
  }

  /** Verifies all that was recorded, without a renderer. */
  public static Verdict verify(Replayer replayer) {
    return verify(replayer, VerifyScope.ALL, PixelSource.NONE, _ -> {});
  }

  /**
   * Plays a replay from its start to its end.
   *
   * @param each is given every entry, after the checks
   */
  public static Verdict verify(
      Replayer replayer, VerifyScope scope, PixelSource pixels, Consumer<JournalEntry> each) {
    return verify(replayer, scope, pixels, each, scope.needsStage());
  }

  /**
   * As above, but it first looks through another copy of the recording. Where a run had no stage,
   * as a bot's has none, a stage would give nothing to compare, and none is run.
   */
  public static Verdict verify(
      Replayer replayer,
      Supplier<Recording> reopen,
      VerifyScope scope,
      PixelSource pixels,
      Consumer<JournalEntry> each) {
    boolean isStored = replayer.recording().form() != Recording.Form.CAPTURE;
    return verify(
        replayer, scope, pixels, each, isStored && scope.needsStage() && mayHaveHadAStage(reopen));
  }

  private static boolean mayHaveHadAStage(Supplier<Recording> reopen) {
    try (Recording recording = reopen.get()) {
      for (JournalEntry entry = recording.next(); entry != null; entry = recording.next()) {
        if (StageCheck.isOfAStage(entry)) {
          return true;
        }
      }
      // One that is not whole may still be growing.
      return recording.damage().isPresent();
    }
  }

  private static Verdict verify(
      Replayer replayer,
      VerifyScope scope,
      PixelSource pixels,
      Consumer<JournalEntry> each,
      boolean withStage) {
    Recording recording = replayer.recording();
    if (recording.form() == Recording.Form.CAPTURE) {
      throw new BadInputException(
          recording.name()
              + ": is a capture, which holds no digests to verify against. 'recall import' gives it this build's.");
    }
    Verifier verifier = new Verifier(replayer, scope, pixels, withStage);
    Consumer<JournalEntry> check = verifier::check;
    return verifier.finish(runToEnd(replayer, check.andThen(each)));
  }

  /** Plays to the end, and returns the crash that stopped it, if one did. */
  public static Verdict.@Nullable Difference runToEnd(
      Replayer replayer, Consumer<JournalEntry> each) {
    return catchCrash(replayer, () -> replayer.runTo(Moment.END, each));
  }

  /** Runs something that plays a replay, and returns the crash that stopped it, if one did. */
  public static Verdict.@Nullable Difference catchCrash(Replayer replayer, Runnable play) {
    try {
      play.run();
      return null;
    } catch (BadInputException | UncheckedIOException notTheBuilds) {
      throw notTheBuilds;
    } catch (RuntimeException | AssertionError | StackOverflowError | LinkageError crash) {
      return Verdict.Difference.ofCrash(replayer.tick(), crash);
    }
  }

  private void check(JournalEntry entry) {
    switch (entry) {
      case JournalEntry.Happened happened -> {
        if (happened.event() instanceof Event.Commanded(long _, Command.UseOverlay _)) {
          verdict.onOverlay(replayer.sim().world());
        }
        hasBegun = true;
        sent.compare();
        sent.onEvent(replayer.tick(), replayer.outputs().datagrams());
      }
      case JournalEntry.Sent datagram -> sent.onSent(datagram);
      case JournalEntry.StateDigest recorded -> state.onTickDigest(recorded.digest());
      case JournalEntry.Facets recorded -> state.onFacets(recorded.facets());
      case JournalEntry.FieldNames names -> {
        if (!hasBegun
            && !replayer.recording().header().content().equals(RecordingHeader.NO_CONTENT)) {
          verdict.expectContentReads();
        }
        state.onFieldNames(names);
      }
      case JournalEntry.FieldDigests recorded -> state.onFieldDigests(recorded);
      case JournalEntry.ContentReads reads -> verdict.onContentReads(reads);
      case JournalEntry.Frame _,
          JournalEntry.RawInput _,
          JournalEntry.Sounds _,
          JournalEntry.Mark _ -> {}
    }
    if (stage != null) {
      stage.accept(entry);
    }
  }

  private Verdict finish(Verdict.@Nullable Difference crash) {
    String damage = crash != null ? null : replayer.recording().damage().orElse(null);
    if (damage == null) {
      sent.compare();
    } else {
      sent.compareAsFarAsRecorded();
    }
    state.finish();
    if (stage != null) {
      stage.finish(damage == null && crash == null);
    }
    if (crash != null) {
      verdict.differsWhateverTheContent(crash);
    }
    return verdict.build(replayer.tick(), damage);
  }
}
