package acrecall.audio;

import static org.lwjgl.openal.AL11.*;

import acrecall.content.records.RecordSource;
import acrecall.stage.camera.FrameCamera;
import acrecall.stage.sound.OneShotSound;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * Plays sounds on a fixed pool of OpenAL voices. The listener stays at the origin, and each voice
 * is positioned in camera space.
 */
public final class AudioMixer implements AutoCloseable {
  /** When all are busy, a new sound steals the oldest voice. */
  public static final int VOICES = 32;

  private final AudioDevice device;
  private final WaveCache waves;
  private final List<Voice> voices = Stream.generate(Voice::new).limit(VOICES).toList();
  private final Vector3f position = new Vector3f();
  private float effectsVolume;
  private float ambienceVolume;
  private long started;

  /** One OpenAL source. */
  private static final class Voice {
    final int source = alGenSources();
    int buffer;
    @Nullable OneShotSound sound;
    long number;
  }

  /** Takes ownership of the device. The volumes are from 0 to 1. */
  public AudioMixer(
      AudioDevice device,
      RecordSource records,
      float effectsVolume,
      float ambienceVolume,
      Consumer<String> faults) {
    this.device = device;
    this.effectsVolume = effectsVolume;
    this.ambienceVolume = ambienceVolume;
    waves = new WaveCache(records, faults);
    alDistanceModel(AL_EXPONENT_DISTANCE_CLAMPED);
    for (Voice voice : voices) {
      alSourcef(voice.source, AL_REFERENCE_DISTANCE, OneShotSound.FULL_METRES);
      alSourcef(voice.source, AL_ROLLOFF_FACTOR, 2);
    }
  }

  public void play(OneShotSound sound, FrameCamera listener) {
    Voice voice = voices.getFirst();
    for (int i = 1; i < voices.size() && voice.sound != null; i++) {
      Voice other = voices.get(i);
      voice = other.sound == null || other.number < voice.number ? other : voice;
    }
    stop(voice);
    voice.buffer =
        waves.bufferOf(
            sound.wave(), buffer -> voices.stream().anyMatch(each -> each.buffer == buffer));
    if (voice.buffer != 0) {
      voice.sound = sound;
      voice.number = started++;
      float gain = sound.volume() * (sound.ambient() ? ambienceVolume : effectsVolume);
      alSourcei(voice.source, AL_BUFFER, voice.buffer);
      alSourcef(voice.source, AL_GAIN, gain > 0 ? Math.min(gain, 1) : 0);
      place(voice.source, sound, listener);
      alSourcePlay(voice.source);
    }
  }

  private static void stop(Voice voice) {
    alSourceStop(voice.source);
    alSourcei(voice.source, AL_BUFFER, 0);
    voice.buffer = 0;
    voice.sound = null;
  }

  private void place(int source, OneShotSound sound, FrameCamera listener) {
    position.zero();
    if (sound.cell() != 0) {
      listener.toView(
          listener.fromEye(sound.cell(), position.set(sound.x(), sound.y(), sound.z())));
    }
    alSource3f(source, AL_POSITION, position.x, position.z, -position.y);
  }

  /**
   * Moves the listener to the camera.
   *
   * @param worldAudible false stops all positional and ambient sounds
   */
  public void updateListener(FrameCamera listener, boolean worldAudible) {
    for (int i = 0; i < voices.size(); i++) {
      Voice voice = voices.get(i);
      OneShotSound sound = voice.sound;
      if (sound == null) {
        continue;
      }
      if (alGetSourcei(voice.source, AL_SOURCE_STATE) != AL_PLAYING
          || (!worldAudible && (sound.ambient() || sound.cell() != 0))) {
        stop(voice);
      } else {
        place(voice.source, sound, listener);
      }
    }
  }

  public void setVolumes(float effects, float ambience) {
    effectsVolume = effects;
    ambienceVolume = ambience;
  }

  public long bytes() {
    return waves.bytes();
  }

  @Override
  public void close() {
    voices.forEach(voice -> alDeleteSources(voice.source));
    waves.close();
    device.close();
  }
}
