package acrecall.replay;

import acrecall.codec.BadInputException;
import acrecall.codec.MalformedException;
import acrecall.recording.JournalEntry;
import acrecall.sim.SimOutputs;
import acrecall.stage.FrameRequest;
import acrecall.stage.Stage;
import acrecall.stage.WorldStage;
import acrecall.stage.camera.Viewpoint;
import acrecall.stage.draw.DrawList;
import acrecall.stage.input.InputEncoding;
import acrecall.stage.landblock.ResidentBlocks;
import acrecall.stage.sound.OneShotSound;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Drives a stage from a replay. Give it every entry. */
public final class StageReplayer implements Consumer<JournalEntry> {
  private static final int MAX_SIDE = 1 << 15;

  private final SimOutputs outputs;
  private final Stage stage;
  private Consumer<OneShotSound> soundListener = _ -> {};

  public StageReplayer(Replayer replayer) {
    this(new Stage(replayer.sim()), replayer.outputs());
  }

  /** Takes a stage, and the buffer for its core's outputs. */
  public StageReplayer(Stage stage, SimOutputs outputs) {
    this.outputs = outputs;
    this.stage = stage;
  }

  public Stage stage() {
    return stage;
  }

  /** The listener is given each sound that an entry starts from now on. */
  public void onSound(Consumer<OneShotSound> listener) {
    soundListener = listener;
  }

  private void reportSounds() {
    WorldStage worldStage = stage.worldStage();
    if (worldStage != null) {
      worldStage.sounds().forEach(soundListener);
    }
  }

  @Override
  public void accept(JournalEntry entry) {
    if (entry instanceof JournalEntry.Happened happened) {
      stage.apply(happened.event(), outputs);
      reportSounds();
    } else if (entry instanceof JournalEntry.RawInput input) {
      try {
        stage.handleInput(InputEncoding.decode(input.encoded()));
        reportSounds();
      } catch (MalformedException _) {
        // A later release has more kinds of input. The core needs none of them.
      }
    }
  }

  /** The player's own view where there is content to draw, and otherwise the survey. */
  public Viewpoint usualViewpoint() {
    return stage.worldStage() == null ? Viewpoint.SURVEY : Viewpoint.PLAYER;
  }

  /** The frame that the recording sampled at this point, composed again. */
  public DrawList compose(JournalEntry.Frame sample) {
    WorldStage worldStage = stage.worldStage();
    List<Integer> keys = sample.resident();
    ResidentBlocks resident = null;
    if (worldStage != null && keys != null) {
      Set<Integer> streamed = new TreeSet<>(keys);
      resident = key -> streamed.contains(key) ? worldStage.blockingLoader().block(key) : null;
    }
    return stage.compose(
        new FrameRequest(
                Viewpoint.parse(sample.camera()),
                sample.width(),
                sample.height(),
                sample.tickFraction(),
                resident,
                null)
            .asPlayed(),
        new DrawList());
  }

  /** As {@link #compose}, but null if this build cannot. */
  public @Nullable DrawList tryCompose(JournalEntry.Frame sample) {
    try {
      return Math.max(sample.width(), sample.height()) > MAX_SIDE ? null : compose(sample);
    } catch (BadInputException _) {
      // Another build may have cameras and sizes that this one lacks.
      return null;
    }
  }
}
