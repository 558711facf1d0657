package acrecall.verify;

import acrecall.codec.Hex;
import acrecall.fields.CommandFields;
import acrecall.recording.CommandOrigin;
import acrecall.recording.JournalEntry;
import acrecall.replay.Replayer;
import acrecall.replay.SoundDigester;
import acrecall.replay.StageReplayer;
import acrecall.sim.event.Command;
import acrecall.sim.event.Event;
import acrecall.stage.WorldStage;
import acrecall.stage.draw.DrawList;
import acrecall.verify.Verdict.Difference;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Runs a stage beside the replay, and compares its commands, sounds and frames with the recorded
 * ones.
 */
final class StageCheck {
  private final Replayer replayer;
  private final StageReplayer stage;
  private final PixelSource pixels;
  private final VerdictBuilder verdict;
  private final SoundDigester sounds = new SoundDigester();

  /** What the stage has given and the recording has yet to show. A live run applies these next. */
  private final Deque<Command> given = new ArrayDeque<>();

  private JournalEntry.@Nullable Sounds started;
  private long tickOfStep;
  private boolean recordsSounds;
  private boolean hasInput;
  private boolean hasFrames;

  /** Release 0.1.0 left the raw input out when it scrubbed. */
  private boolean isOfFirstRelease;

  /** Nothing but commands has come since the last raw input. */
  private boolean followsInput;

  StageCheck(Replayer replayer, PixelSource pixels, VerdictBuilder verdict) {
    this.replayer = replayer;
    this.pixels = pixels;
    this.verdict = verdict;
    stage = new StageReplayer(replayer);
  }

  /** Whether a stage was given it, or made it. */
  static boolean isOfAStage(JournalEntry entry) {
    return entry instanceof JournalEntry.Happened happened
        ? happened.origin() == CommandOrigin.STAGE
        : entry instanceof JournalEntry.RawInput
            || entry instanceof JournalEntry.Sounds
            || entry instanceof JournalEntry.Frame;
  }

  void accept(JournalEntry entry) {
    if (entry instanceof JournalEntry.Happened happened) {
      onEvent(happened);
    } else if (entry instanceof JournalEntry.RawInput input) {
      onInput(input);
    } else if (entry instanceof JournalEntry.Sounds recorded) {
      onSounds(recorded);
    } else if (entry instanceof JournalEntry.Frame recorded) {
      onFrame(recorded);
    } else if (entry instanceof JournalEntry.Facets) {
      isOfFirstRelease = true;
    }
  }

  private void onEvent(JournalEntry.Happened happened) {
    if (happened.event() instanceof Event.Commanded commanded
        && isFromStage(happened, commanded.command())) {
      compareCommand(commanded.command(), given.poll());
    } else {
      followsInput = false;
      reportUnrecordedCommand();
    }
    step(happened);
  }

  private void onInput(JournalEntry.RawInput input) {
    hasInput = true;
    followsInput = true;
    reportUnrecordedCommand();
    step(input);
  }

  /**
   * Where the origin is not recorded: only the stage gives commands on input, but for
   * disconnecting.
   */
  private boolean isFromStage(JournalEntry.Happened happened, Command command) {
    return happened.origin() == CommandOrigin.UNKNOWN
        ? !given.isEmpty() || (followsInput && !(command instanceof Command.Disconnect))
        : happened.origin() == CommandOrigin.STAGE;
  }

  private void step(JournalEntry entry) {
    reportUnrecordedSounds();
    tickOfStep = replayer.tick();
    stage.accept(entry);
    WorldStage worldStage = stage.stage().worldStage();
    if (worldStage != null) {
      started = sounds.poll(worldStage);
      for (Command command = worldStage.nextCommand();
          command != null;
          command = worldStage.nextCommand()) {
        given.add(command);
      }
    }
  }

  private void reportUnrecordedCommand() {
    if (!given.isEmpty()) {
      compareCommand(null, given.getFirst());
      given.clear();
    }
  }

  private void compareCommand(@Nullable Command recorded, @Nullable Command replayed) {
    verdict.compared(Verdict.COMMAND);
    String theirs = recorded == null ? null : CommandFields.nameOf(recorded);
    String ours = replayed == null ? null : CommandFields.nameOf(replayed);
    String path = Verdict.COMMAND + "." + (theirs == null ? ours : theirs);
    (recorded != null && replayed != null && recorded.getClass() == replayed.getClass()
            ? FieldDifferences.between(
                tickOfStep, path, CommandFields.of(recorded), CommandFields.of(replayed))
            : List.of(new Difference(tickOfStep, path, theirs, ours)))
        .forEach(verdict::differs);
  }

  private void onSounds(JournalEntry.Sounds recorded) {
    recordsSounds = true;
    verdict.compared(Verdict.SOUND);
    compareSounds(recorded);
  }

  private void reportUnrecordedSounds() {
    if (recordsSounds && started != null) {
      compareSounds(null);
    }
  }

  private void compareSounds(JournalEntry.@Nullable Sounds recorded) {
    if (recorded == null || !recorded.equals(started)) {
      verdict.differs(
          new Difference(tickOfStep, Verdict.SOUND, describe(recorded), describe(started)));
    }
    started = null;
  }

  private static @Nullable String describe(JournalEntry.@Nullable Sounds sounds) {
    return sounds == null
        ? null
        : sounds.waves().stream()
            .mapToObj(wave -> ", wave " + Hex.of(wave))
            .collect(Collectors.joining("", Hex.of(sounds.digest()), ""));
  }

  private void onFrame(JournalEntry.Frame recorded) {
    hasFrames = true;
    DrawList scene = stage.tryCompose(recorded);
    if (scene == null) {
      verdict.cannotCompare(Verdict.SCENE, "this build lacks the camera or the size of a frame");
      return;
    }
    compareDigests(Verdict.SCENE, recorded.sceneDigest(), scene.digest());
    JournalEntry.Pixels theirs = recorded.pixels();
    if (theirs != null && verdict.scope().covers(Verdict.PIXELS)) {
      JournalEntry.Pixels ours = pixels.draw(scene, theirs.driver());
      if (ours != null
          && (ours.driver().equals(theirs.driver()) || ours.digest() == theirs.digest())) {
        compareDigests(Verdict.PIXELS, theirs.digest(), ours.digest());
      } else {
        verdict.cannotCompare(Verdict.PIXELS, "they are exact only on " + theirs.driver());
      }
    }
  }

  private void compareDigests(String part, long recorded, long replayed) {
    verdict.compared(part);
    if (recorded != replayed) {
      verdict.differs(new Difference(replayer.tick(), part, Hex.of(recorded), Hex.of(replayed)));
    }
  }

  /** A recording that is not whole may lack what its last event gave. */
  void finish(boolean whole) {
    if (whole) {
      reportUnrecordedCommand();
      reportUnrecordedSounds();
    }
    if (hasInput && stage.stage().worldStage() != null) {
      verdict.compared(Verdict.COMMAND);
    } else if (hasInput) {
      verdict.cannotCompare(Verdict.COMMAND, "the stage takes no input without data files");
    } else if (hasFrames
        && isOfFirstRelease
        && replayer.recording().header().scrubbed()
        && stage.stage().worldStage() != null) {
      verdict.cannotCompare(Verdict.SCENE, "it was scrubbed of its input, and so of the interface");
    }
  }
}
