package acrecall.cli.pictures;

import acrecall.audio.AudioDevice;
import acrecall.replay.StageReplayer;
import acrecall.sim.event.Event;
import acrecall.stage.WorldStage;
import acrecall.stage.camera.Viewpoint;
import acrecall.text.Diagnostics;
import acrecall.viewer.ReplayAudio;
import org.jspecify.annotations.Nullable;

/** Mixes a replay's sounds for a video, a tick at a time and without a sound card. */
final class AudioTrack implements AutoCloseable {
  private final AudioDevice device;
  private final ReplayAudio audio;
  private final StageReplayer stage;
  private final WorldStage worldStage;
  private final Viewpoint viewpoint;

  private AudioTrack(
      StageReplayer stage, WorldStage worldStage, Viewpoint viewpoint, Diagnostics diagnostics) {
    this.stage = stage;
    this.worldStage = worldStage;
    this.viewpoint = viewpoint;
    device = AudioDevice.loopback();
    audio = new ReplayAudio(device, worldStage, diagnostics::warn);
  }

  /** Null where nothing can be heard: in the survey, without data files, or without OpenAL. */
  static @Nullable AudioTrack open(
      StageReplayer stage, Viewpoint viewpoint, Diagnostics diagnostics) {
    WorldStage worldStage = stage.stage().worldStage();
    if (worldStage == null || viewpoint instanceof Viewpoint.Overhead) {
      return null;
    }
    try {
      return new AudioTrack(stage, worldStage, viewpoint, diagnostics);
    } catch (LinkageError e) {
      diagnostics.warn("OpenAL could not be loaded, so the video is silent: " + e.getMessage());
      return null;
    }
  }

  /** Sounds count from now on. */
  void start() {
    stage.onSound(audio::queue);
  }

  /** Call it after each frame. Returns that tick's samples, as interleaved stereo. */
  short[] mixTick() {
    audio.onFrame(worldStage, viewpoint);
    return device.mix(1.0 / Event.TICKS_PER_SECOND);
  }

  @Override
  public void close() {
    audio.close();
  }
}
