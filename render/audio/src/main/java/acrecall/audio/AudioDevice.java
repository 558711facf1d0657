package acrecall.audio;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.openal.ALC11.*;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.openal.AL;
import org.lwjgl.openal.ALC;
import org.lwjgl.openal.SOFTLoopback;
import org.lwjgl.system.JNI;
import org.lwjgl.system.Platform;
import org.lwjgl.system.linux.DynamicLinkLoader;

/** An OpenAL device with a current context. A process has one at a time. */
public final class AudioDevice implements AutoCloseable {
  public static final int LOOPBACK_RATE = 44_100;

  private final long device;
  private final long context;
  private @Nullable DefaultDeviceMonitor monitor;

  /** The system's default device, whichever that becomes; null if there is none, or no OpenAL. */
  public static @Nullable AudioDevice usual() {
    try {
      silenceAlsa();
      AudioDevice opened = start(alcOpenDevice((ByteBuffer) null), new int[] {0});
      if (opened != null) {
        opened.monitor = new DefaultDeviceMonitor(opened.device);
      }
      return opened;
    } catch (LinkageError _) {
      return null;
    }
  }

  /**
   * Without a sound card ALSA prints a screenful of errors. Any C function that ignores its
   * arguments will do as its error handler.
   */
  private static void silenceAlsa() {
    long alsa =
        Platform.get() == Platform.LINUX
            ? DynamicLinkLoader.dlopen("libasound.so.2", DynamicLinkLoader.RTLD_LAZY)
            : 0;
    long setHandler = alsa == 0 ? 0 : DynamicLinkLoader.dlsym(alsa, "snd_lib_error_set_handler");
    if (setHandler != 0) {
      JNI.invokePI(DynamicLinkLoader.dlsym(alsa, "getpid"), setHandler);
    }
  }

  /** A device that needs no sound card, and mixes only when {@link #mix} asks. */
  public static AudioDevice loopback() {
    return requireNonNull(
        start(
            SOFTLoopback.alcLoopbackOpenDeviceSOFT((ByteBuffer) null),
            new int[] {
              SOFTLoopback.ALC_FORMAT_CHANNELS_SOFT,
              SOFTLoopback.ALC_STEREO_SOFT,
              SOFTLoopback.ALC_FORMAT_TYPE_SOFT,
              SOFTLoopback.ALC_SHORT_SOFT,
              ALC_FREQUENCY,
              LOOPBACK_RATE,
              0
            }));
  }

  private static @Nullable AudioDevice start(long device, int[] attributes) {
    long context = device == 0 ? 0 : alcCreateContext(device, attributes);
    if (context == 0 && device != 0) {
      alcCloseDevice(device);
    }
    return context == 0 ? null : new AudioDevice(device, context);
  }

  private AudioDevice(long device, long context) {
    this.device = device;
    this.context = context;
    alcMakeContextCurrent(context);
    AL.createCapabilities(ALC.createCapabilities(device));
  }

  /** Renders the given number of seconds from a loopback device, as interleaved stereo. */
  public short[] mix(double seconds) {
    short[] samples = new short[2 * (int) Math.round(seconds * LOOPBACK_RATE)];
    SOFTLoopback.alcRenderSamplesSOFT(device, samples, samples.length / 2);
    return samples;
  }

  @Override
  public void close() {
    if (monitor != null) {
      monitor.close();
    }
    alcMakeContextCurrent(0);
    alcDestroyContext(context);
    alcCloseDevice(device);
  }
}
