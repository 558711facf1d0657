package acrecall.cli.pictures;

import acrecall.codec.BadInputException;
import acrecall.recording.Entry;
import acrecall.replay.Replayer;
import acrecall.replay.Verifier;
import acrecall.stage.Stage;
import acrecall.stage.camera.Viewpoint;
import acrecall.stage.draw.DrawList;
import acrecall.vulkan.OffscreenRenderer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A stage that follows a replay. Give it every entry. */
public final class Viewer implements Consumer<Entry> {
  private final Replayer replayer;
  private final Stage stage;

  public Viewer(Replayer replayer) {
    this.replayer = replayer;
    stage = new Stage(replayer.sim());
  }

  @Override
  public void accept(Entry entry) {
    if (entry instanceof Entry.Happened happened) {
      stage.apply(happened.event(), replayer.outputs());
    }
  }

  public DrawList compose(Viewpoint viewpoint, Size size) {
    return stage.compose(viewpoint, size.width(), size.height());
  }

  /** The frame that the recording sampled at this point, composed again. */
  public DrawList compose(Entry.Frame sample) {
    return compose(Viewpoint.parse(sample.camera()), new Size(sample.width(), sample.height()));
  }

  /** Follows the replay, and has the verifier judge each sampled frame. */
  public Consumer<Entry> checkingScenesFor(Verifier verifier) {
    return andThen(
        entry -> {
          if (entry instanceof Entry.Frame sample) {
            verifier.compareScene(sample, digestOf(sample));
          }
        });
  }

  private @Nullable Long digestOf(Entry.Frame sample) {
    try {
      OffscreenRenderer.checkSize(sample.width(), sample.height());
      return compose(sample).digest();
    } catch (BadInputException _) {
      // Another build may have cameras and sizes that this one lacks.
      return null;
    }
  }
}
