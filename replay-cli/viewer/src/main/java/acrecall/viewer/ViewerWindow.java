package acrecall.viewer;

import acrecall.audio.AudioDevice;
import acrecall.client.window.Window;
import acrecall.stage.input.Input;
import acrecall.stage.input.KeyCodes;
import acrecall.stage.picture.PictureSize;
import acrecall.vulkan.DeviceInfo;
import acrecall.vulkan.RenderQuality;
import acrecall.vulkan.WindowRenderer;
import java.util.function.BooleanSupplier;

/** Shows a {@link ViewerScreen} in a window. */
public final class ViewerWindow {
  private static final double IDLE_SECONDS = 0.5;
  private static final double LONGEST_FRAME_SECONDS = 1;

  private ViewerWindow() {}

  /** Returns when the window is closed, or on a request to stop. */
  public static void show(
      ViewerScreen screen, String title, PictureSize size, boolean playing, BooleanSupplier stop) {
    try (Window window = Window.open(title, size.width(), size.height(), 0);
        WindowRenderer renderer = WindowRenderer.open(window, 0, ViewerWindow::quality)) {
      screen.openAudio(AudioDevice::usual);
      screen.playbackControl.play(playing);
      runLoop(screen, window, renderer, stop);
    }
  }

  private static RenderQuality quality(DeviceInfo device) {
    boolean smooth = device.kind() != DeviceInfo.Kind.SOFTWARE;
    return new RenderQuality(
        RenderQuality.REPEATABLE.geometryBytes(),
        RenderQuality.REPEATABLE.textureBytes(),
        smooth,
        smooth);
  }

  private static void runLoop(
      ViewerScreen screen, Window window, WindowRenderer renderer, BooleanSupplier stop) {
    long last = System.nanoTime();
    boolean busy = true;
    while (!window.isDismissed() && !stop.getAsBoolean()) {
      window.listen(busy && !window.isMinimised() ? 0 : IDLE_SECONDS);
      long now = System.nanoTime();
      for (Input input = window.next(); input != null; input = window.next()) {
        if (input instanceof Input.Key key
            && key.down()
            && key.modifiers() == KeyCodes.CONTROL
            && window.keyboard().chordKey(key) == 'Q') {
          window.dismiss();
        } else {
          screen.handleInput(input);
        }
      }
      screen.pass(busy ? Math.min(LONGEST_FRAME_SECONDS, (now - last) / 1e9) : 0);
      last = now;
      busy = screen.isBusy();
      if (!window.isMinimised()) {
        renderer.show(screen.frame(), true);
      }
    }
  }
}
