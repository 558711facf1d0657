package acrecall.vulkan;

import static acrecall.vulkan.VulkanResults.check;
import static org.lwjgl.vulkan.VK13.*;

import acrecall.codec.BadInputException;
import acrecall.stage.draw.DrawList;
import acrecall.stage.picture.RenderedFrame;
import java.util.List;
import org.lwjgl.vulkan.VkCommandBuffer;

/** Renders draw lists to images in memory, with no window. */
public final class OffscreenRenderer extends Renderer {
  /** The most pixels on a side, where the device allows as many. */
  private final VkCommandBuffer neverSubmitted;

  /**
   * Opens the best device.
   *
   * @throws BadInputException if there is no Vulkan library, driver or fit device
   */
  public static OffscreenRenderer open(RendererOption... options) {
    return open(RenderQuality.REPEATABLE, options);
  }

  public static OffscreenRenderer open(RenderQuality quality, RendererOption... options) {
    return opening(
        cleanup ->
            new OffscreenRenderer(
                cleanup,
                new VulkanInstance(cleanup, List.of(options), List.of()),
                quality,
                List.of(options)));
  }

  private OffscreenRenderer(
      DeletionQueue cleanup,
      VulkanInstance vulkanInstance,
      RenderQuality quality,
      List<RendererOption> options) {
    super(
        cleanup,
        vulkanInstance,
        new GpuDevice(cleanup, vulkanInstance, options, VK_NULL_HANDLE, 0),
        quality,
        options.contains(RendererOption.STANDARD_TEXTURES));
    neverSubmitted = gpu.newCommands();
  }

  public RenderedFrame draw(DrawList list) {
    return readPixels(list);
  }

  /**
   * Draws as a window would, with three frames in flight, and reads no pixels back. For benchmarks.
   */
  public void drawAndForget(DrawList list) {
    recordFrame(list);
    framesInFlight.submit(0);
    framesInFlight.commands();
  }

  /** Does all of a frame's CPU work and uploads, but draws nothing on the GPU. For benchmarks. */
  public void recordWithoutDrawing(DrawList list) {
    framesInFlight.commands();
    framesInFlight.begin(neverSubmitted);
    recordFrame(list, neverSubmitted);
    check(vkEndCommandBuffer(neverSubmitted), "record its commands");
    framesInFlight.submit(0);
    framesInFlight.commands();
  }
}
