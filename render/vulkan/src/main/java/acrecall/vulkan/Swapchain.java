package acrecall.vulkan;

import static acrecall.vulkan.VulkanResults.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.KHRSurface.*;
import static org.lwjgl.vulkan.KHRSwapchain.*;
import static org.lwjgl.vulkan.VK13.*;

import java.nio.IntBuffer;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkFenceCreateInfo;
import org.lwjgl.vulkan.VkPhysicalDevice;
import org.lwjgl.vulkan.VkPresentInfoKHR;
import org.lwjgl.vulkan.VkSurfaceCapabilitiesKHR;
import org.lwjgl.vulkan.VkSurfaceFormatKHR;
import org.lwjgl.vulkan.VkSwapchainCreateInfoKHR;

/** A window's swapchain, at one size. Each finished frame is copied into one of its images. */
final class Swapchain {
  /**
   * The acquire timeout. A hidden window may never release an image, and the game must keep
   * running.
   */
  private static final long ACQUIRE_TIMEOUT_NANOS = 100_000_000;

  private final ImageBarrier barrier = new ImageBarrier(VK_IMAGE_ASPECT_COLOR_BIT);
  private final GpuDevice gpu;
  private final Config config;
  private final int width;
  private final int height;
  private final long handle;
  private final long[] images;
  private final long[] drawn;
  private final long released;
  private final int[] current = new int[1];

  /** An image is ours, though the screen may show it until the fence signals. */
  private boolean acquired;

  private boolean stale;

  private record Config(int width, int height, boolean vsync) {}

  /**
   * Null while the window has no pixels. The old one stays on the screen until this shows a frame.
   */
  static @Nullable Swapchain open(
      GpuDevice gpu,
      DeletionQueue cleanup,
      long surface,
      int width,
      int height,
      boolean vsync,
      @Nullable Swapchain old) {
    try (MemoryStack stack = stackPush()) {
      var able = VkSurfaceCapabilitiesKHR.calloc(stack);
      check(
          vkGetPhysicalDeviceSurfaceCapabilitiesKHR(gpu.device.getPhysicalDevice(), surface, able),
          "measure the window");
      return able.maxImageExtent().width() == 0 || able.maxImageExtent().height() == 0
          ? null
          : new Swapchain(
              gpu,
              cleanup,
              surface,
              able,
              new Config(width, height, vsync),
              old == null ? VK_NULL_HANDLE : old.handle,
              stack);
    }
  }

  private Swapchain(
      GpuDevice gpu,
      DeletionQueue cleanup,
      long surface,
      VkSurfaceCapabilitiesKHR able,
      Config config,
      long old,
      MemoryStack stack) {
    this.gpu = gpu;
    this.config = config;
    width = Math.clamp(config.width, able.minImageExtent().width(), able.maxImageExtent().width());
    height =
        Math.clamp(config.height, able.minImageExtent().height(), able.maxImageExtent().height());
    VkSurfaceFormatKHR format = format(gpu.device.getPhysicalDevice(), surface, stack);
    var info =
        VkSwapchainCreateInfoKHR.calloc(stack)
            .sType$Default()
            .surface(surface)
            .oldSwapchain(old)
            // Under vsync each further image is a frame of lag.
            .minImageCount(
                Math.clamp(
                    config.vsync ? 2 : 3,
                    able.minImageCount(),
                    able.maxImageCount() == 0 ? Integer.MAX_VALUE : able.maxImageCount()))
            .imageFormat(format.format())
            .imageColorSpace(format.colorSpace())
            .imageArrayLayers(1)
            .imageUsage(VK_IMAGE_USAGE_TRANSFER_DST_BIT)
            .preTransform(able.currentTransform())
            .compositeAlpha(Integer.lowestOneBit(able.supportedCompositeAlpha()))
            .presentMode(
                config.vsync
                    ? VK_PRESENT_MODE_FIFO_KHR
                    : quickestMode(gpu.device.getPhysicalDevice(), surface, stack))
            .clipped(true);
    info.imageExtent().set(width, height);
    handle =
        cleanup.create(
            "the window's images",
            out -> vkCreateSwapchainKHR(gpu.device, info, null, out),
            made -> vkDestroySwapchainKHR(gpu.device, made, null));
    int[] count = {0};
    check(vkGetSwapchainImagesKHR(gpu.device, handle, count, null), "count the window's images");
    images = new long[count[0]];
    check(vkGetSwapchainImagesKHR(gpu.device, handle, count, images), "list the window's images");
    drawn = LongStream.generate(() -> gpu.newSemaphore(cleanup)).limit(images.length).toArray();
    var unsignalled = VkFenceCreateInfo.calloc(stack).sType$Default();
    released =
        cleanup.create(
            "a fence",
            out -> vkCreateFence(gpu.device, unsignalled, null, out),
            fence -> {
              if (acquired) {
                vkWaitForFences(gpu.device, fence, true, 10 * ACQUIRE_TIMEOUT_NANOS);
              }
              vkDestroyFence(gpu.device, fence, null);
            });
  }

  /** Our pixels are already in the screen's colours, so an sRGB format would brighten them. */
  private static VkSurfaceFormatKHR format(
      VkPhysicalDevice device, long surface, MemoryStack stack) {
    IntBuffer count = stack.ints(0);
    check(
        vkGetPhysicalDeviceSurfaceFormatsKHR(device, surface, count, null),
        "count the window's formats");
    var formats = VkSurfaceFormatKHR.calloc(count.get(0), stack);
    check(
        vkGetPhysicalDeviceSurfaceFormatsKHR(device, surface, count, formats),
        "list the window's formats");
    return formats.stream()
        .filter(
            each ->
                each.format() == VK_FORMAT_B8G8R8A8_UNORM
                    || each.format() == VK_FORMAT_R8G8B8A8_UNORM)
        .findFirst()
        .orElse(formats.get(0));
  }

  private static int quickestMode(VkPhysicalDevice device, long surface, MemoryStack stack) {
    IntBuffer modes = stack.callocInt(16);
    IntBuffer count = stack.ints(modes.capacity());
    check(
        vkGetPhysicalDeviceSurfacePresentModesKHR(device, surface, count, modes),
        "list the window's modes");
    return IntStream.of(VK_PRESENT_MODE_MAILBOX_KHR, VK_PRESENT_MODE_IMMEDIATE_KHR)
        .filter(mode -> IntStream.range(0, count.get(0)).anyMatch(i -> modes.get(i) == mode))
        .findFirst()
        .orElse(VK_PRESENT_MODE_FIFO_KHR);
  }

  boolean suits(int wantedWidth, int wantedHeight, boolean vsync) {
    return !stale
        && config.width == wantedWidth
        && config.height == wantedHeight
        && config.vsync == vsync;
  }

  /** Waits a while for the screen to release an image, and returns whether one is ready. */
  boolean awaitImage() {
    if (!acquired && !stale) {
      int result =
          note(
              vkAcquireNextImageKHR(
                  gpu.device, handle, ACQUIRE_TIMEOUT_NANOS, VK_NULL_HANDLE, released, current));
      acquired = result == VK_SUCCESS || result == VK_SUBOPTIMAL_KHR;
    }
    return acquired
        && note(vkWaitForFences(gpu.device, released, true, ACQUIRE_TIMEOUT_NANOS)) == VK_SUCCESS;
  }

  /** Records the copy of a frame, and gives the semaphore that its submission must signal. */
  long receive(VkCommandBuffer commands, RenderTarget from) {
    long image = images[current[0]];
    barrier.transition(
        commands, image, VK_IMAGE_LAYOUT_UNDEFINED, VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL);
    from.blit(commands, image, width, height);
    barrier.transition(
        commands, image, VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL, VK_IMAGE_LAYOUT_PRESENT_SRC_KHR);
    return drawn[current[0]];
  }

  void present() {
    check(vkResetFences(gpu.device, released), "show a frame");
    acquired = false;
    try (MemoryStack stack = stackPush()) {
      note(
          vkQueuePresentKHR(
              gpu.queue,
              VkPresentInfoKHR.calloc(stack)
                  .sType$Default()
                  .pWaitSemaphores(stack.longs(drawn[current[0]]))
                  .swapchainCount(1)
                  .pSwapchains(stack.longs(handle))
                  .pImageIndices(stack.ints(current[0]))));
    }
  }

  private int note(int result) {
    if (result == VK_ERROR_OUT_OF_DATE_KHR || result == VK_SUBOPTIMAL_KHR) {
      stale = true;
    } else {
      check(result, "show a frame");
    }
    return result;
  }
}
