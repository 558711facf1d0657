package acrecall.cli.recordings;

import acrecall.codec.BadInputException;
import acrecall.recording.JournalEntry;
import acrecall.stage.draw.DrawList;
import acrecall.stage.picture.RenderedFrame;
import acrecall.verify.PixelSource;
import acrecall.vulkan.OffscreenRenderer;
import acrecall.vulkan.RendererOption;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Draws a recording's sampled frames again. Few have pixels, so Vulkan is opened only for those.
 */
final class FrameRedrawer implements PixelSource, AutoCloseable {
  private static final List<RendererOption[]> DEVICES =
      List.of(
          new RendererOption[] {RendererOption.STANDARD_TEXTURES},
          new RendererOption[] {RendererOption.STANDARD_TEXTURES, RendererOption.PREFER_SOFTWARE});

  private @Nullable OffscreenRenderer renderer;
  private int devicesTried;

  @Override
  public JournalEntry.@Nullable Pixels draw(DrawList scene, String driver) {
    synchronized (DEVICES) {
      return drawAlone(scene, driver);
    }
  }

  /** Recordings that are verified at once take turns at the driver. */
  private JournalEntry.@Nullable Pixels drawAlone(DrawList scene, String driver) {
    try {
      RenderedFrame frame = renderer == null ? null : renderer.draw(scene);
      while ((frame == null || !frame.driver().equals(driver)) && devicesTried < DEVICES.size()) {
        close();
        renderer = OffscreenRenderer.open(DEVICES.get(devicesTried++));
        frame = renderer.draw(scene);
      }
      return frame == null ? null : new JournalEntry.Pixels(frame.digest(), frame.driver());
    } catch (BadInputException _) {
      // The verdict says that the pixels were not compared, and which driver they need.
      return null;
    }
  }

  @Override
  public void close() {
    if (renderer != null) {
      renderer.close();
      renderer = null;
    }
  }
}
