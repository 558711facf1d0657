package acrecall.approval;

import acrecall.codec.BadInputException;
import acrecall.platform.InstallAdvice;
import acrecall.stage.draw.DrawList;
import acrecall.stage.picture.Picture;
import acrecall.vulkan.DeviceInfo;
import acrecall.vulkan.OffscreenRenderer;
import acrecall.vulkan.RendererOption;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/** Draws approved frames. It opens at the first, so a suite without frames needs no Vulkan. */
final class SoftwareRenderer implements AutoCloseable {
  private @Nullable OffscreenRenderer renderer;

  private boolean isClosed;

  synchronized Picture draw(DrawList scene) {
    if (isClosed) {
      throw new CancellationException();
    }
    if (renderer == null) {
      renderer =
          OffscreenRenderer.open(RendererOption.PREFER_SOFTWARE, RendererOption.STANDARD_TEXTURES);
    }
    if (renderer.device().kind() != DeviceInfo.Kind.SOFTWARE) {
      throw new BadInputException(
          "Approved frames are drawn in software, and the only driver here is that of "
              + renderer.device().name()
              + ". Test with --no-frames, give the entry 'cameras = []', or install Mesa's lavapipe. "
              + InstallAdvice.forThisSystem().lavapipe());
    }
    return renderer.draw(scene).picture();
  }

  @Override
  public synchronized void close() {
    isClosed = true;
    if (renderer != null) {
      renderer.close();
    }
  }
}
