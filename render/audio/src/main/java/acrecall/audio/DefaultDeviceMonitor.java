package acrecall.audio;

import static org.lwjgl.openal.ALC11.alcGetInteger;
import static org.lwjgl.openal.SOFTSystemEvents.*;

import java.nio.ByteBuffer;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.lwjgl.openal.EXTDisconnect;
import org.lwjgl.openal.SOFTReopenDevice;
import org.lwjgl.openal.SOFTSystemEventProc;

/**
 * Moves an open device to the system's default output when its own is unplugged, or the default
 * changes. Its buffers and sources stay. Reopening can take long, so it has a thread.
 */
final class DefaultDeviceMonitor implements AutoCloseable {
  private static final long PERIOD_MILLIS = 500;

  private final AtomicBoolean defaultChanged = new AtomicBoolean();
  private final SOFTSystemEventProc callback =
      SOFTSystemEventProc.create(
          (_, deviceType, _, _, _, _) -> {
            if (deviceType == ALC_PLAYBACK_DEVICE_SOFT) {
              defaultChanged.set(true);
            }
          });
  private final ScheduledExecutorService timer =
      Executors.newSingleThreadScheduledExecutor(
          Thread.ofPlatform().name("audio-device").daemon().factory());

  DefaultDeviceMonitor(long device) {
    alcEventCallbackSOFT(callback, 0);
    alcEventControlSOFT(new int[] {ALC_EVENT_TYPE_DEFAULT_DEVICE_CHANGED_SOFT}, true);
    var _ =
        timer.scheduleWithFixedDelay(
            () -> check(device), PERIOD_MILLIS, PERIOD_MILLIS, TimeUnit.MILLISECONDS);
  }

  private void check(long device) {
    if (defaultChanged.getAndSet(false)
        || alcGetInteger(device, EXTDisconnect.ALC_CONNECTED) == 0) {
      SOFTReopenDevice.alcReopenDeviceSOFT(device, (ByteBuffer) null, new int[] {0});
    }
  }

  @Override
  public void close() {
    timer.close();
    alcEventCallbackSOFT(null, 0);
    callback.free();
  }
}
