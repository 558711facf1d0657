package acrecall.viewer;

import acrecall.audio.AudioDevice;
import acrecall.audio.AudioMixer;
import acrecall.content.records.RecordSource;
import acrecall.content.records.common.DatRecord;
import acrecall.stage.WorldStage;
import acrecall.stage.camera.Viewpoint;
import acrecall.stage.sound.OneShotSound;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Plays the sounds of a replay, as heard from the camera of the last frame. The survey is silent,
 * since it has no listener.
 */
public final class ReplayAudio implements AutoCloseable {

  private final Deque<OneShotSound> pending = new ArrayDeque<>();

  private final AudioMixer mixer;

  /** The stage's records, with the overlay that is in use. */
  private record CurrentRecords(WorldStage worldStage) implements RecordSource {
    @Override
    public <T extends DatRecord> @Nullable T record(int id, Class<T> layout) {
      return worldStage.content().record(id, layout);
    }
  }

  /** Takes ownership of the device. Waves are read through the stage. */
  public ReplayAudio(AudioDevice device, WorldStage worldStage, Consumer<String> faults) {
    mixer = new AudioMixer(device, new CurrentRecords(worldStage), 1, 1, faults);
  }

  /** Holds a sound until the next frame has placed the listener. */
  public void queue(OneShotSound sound) {
    if (pending.size() == AudioMixer.VOICES) {
      pending.remove();
    }
    pending.add(sound);
  }

  /** Call it after each frame, with the stage that composed it. */
  public void onFrame(WorldStage worldStage, Viewpoint viewpoint) {
    boolean audible = !(viewpoint instanceof Viewpoint.Overhead);
    if (audible) {
      pending.forEach(sound -> mixer.play(sound, worldStage.frameCamera()));
    }
    pending.clear();
    mixer.updateListener(
        worldStage.frameCamera(), audible && worldStage.world().teleport().showsWorld());
  }

  @Override
  public void close() {
    mixer.close();
  }
}
