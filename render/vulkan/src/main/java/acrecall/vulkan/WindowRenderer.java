package acrecall.vulkan;

import static org.lwjgl.vulkan.VK13.*;

import acrecall.content.pack.SystemFolder;
import acrecall.stage.draw.DrawList;
import acrecall.stage.picture.Picture;
import java.nio.LongBuffer;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.lwjgl.vulkan.KHRSurface;
import org.lwjgl.vulkan.VkInstance;

/** Draws draw lists into a window, with three frames in flight. */
public final class WindowRenderer extends Renderer {
  private final long surface;
  private DeletionQueue swapchainCleanup = new DeletionQueue();
  private @Nullable Swapchain swapchain;

  /** The window system's interface to Vulkan. */
  public interface WindowSurface {
    /** The instance extensions that it needs. */
    List<String> extensions();

    /** Gives Vulkan's result code. */
    int createSurface(VkInstance instance, LongBuffer out);
  }

  /** Must come before the window system looks for Vulkan, so that both use the same library. */
  public static void loadVulkan() {
    VulkanLoader.load();
  }

  /**
   * Throws {@link BadInputException} if there is no device that can draw into the window.
   *
   * @param device the number of the one to take if it can, or 0 for the best
   */
  public static WindowRenderer open(
      WindowSurface window,
      int device,
      Function<DeviceInfo, RenderQuality> quality,
      RendererOption... options) {
    return opening(
        cleanup -> {
          var vulkanInstance = new VulkanInstance(cleanup, List.of(options), window.extensions());
          long surface =
              cleanup.create(
                  "a surface for the window",
                  out -> window.createSurface(vulkanInstance.instance, out),
                  handle -> KHRSurface.vkDestroySurfaceKHR(vulkanInstance.instance, handle, null));
          var gpu = new GpuDevice(cleanup, vulkanInstance, List.of(options), surface, device);
          return new WindowRenderer(cleanup, vulkanInstance, gpu, quality.apply(gpu.info), surface);
        });
  }

  private WindowRenderer(
      DeletionQueue cleanup,
      VulkanInstance vulkanInstance,
      GpuDevice gpu,
      RenderQuality quality,
      long surface) {
    super(cleanup, vulkanInstance, gpu, quality, false);
    this.surface = surface;
    cleanup.add(() -> swapchainCleanup.close());
    compilePipelines(SystemFolder.CACHE.path());
  }

  /** A frame that finds the window changing is dropped. */
  public void show(DrawList list, boolean vsync) {
    if (swapchain == null || !swapchain.suits(list.width(), list.height(), vsync)) {
      framesInFlight.waitIdle();
      try (DeletionQueue _ = swapchainCleanup) {
        Swapchain old = swapchain;
        swapchain = null;
        swapchainCleanup = new DeletionQueue();
        swapchain =
            Swapchain.open(gpu, swapchainCleanup, surface, list.width(), list.height(), vsync, old);
      }
    }
    RenderTarget target = recordFrame(list);

    if (swapchain != null && swapchain.awaitImage()) {
      framesInFlight.submit(swapchain.receive(framesInFlight.commands(), target));
      swapchain.present();
      // Waiting for the screen now, and not after the next input has been read, keeps that input
      // fresh.
      swapchain.awaitImage();
    } else {
      framesInFlight.submit(0);
    }

    framesInFlight.commands();
  }

  /** Submits the preloaded uploads, without drawing a frame. */
  public void flush() {
    framesInFlight.submit(0);
    // As after a frame, the GPU is waited for here, so that the next preload need not wait.
    framesInFlight.commands();
  }

  /** Draws a list again, into memory. */
  public Picture screenshot(DrawList list) {
    return readPixels(list).picture();
  }
}
