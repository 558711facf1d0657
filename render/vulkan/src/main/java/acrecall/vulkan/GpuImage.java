package acrecall.vulkan;

import static acrecall.vulkan.VulkanResults.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.util.vma.Vma.*;
import static org.lwjgl.util.vma.Vma.VMA_MEMORY_USAGE_AUTO;
import static org.lwjgl.util.vma.Vma.vmaCreateImage;
import static org.lwjgl.util.vma.Vma.vmaDestroyImage;
import static org.lwjgl.vulkan.VK13.*;

import java.nio.LongBuffer;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.vma.VmaAllocationCreateInfo;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkImageCreateInfo;
import org.lwjgl.vulkan.VkImageViewCreateInfo;

/** An image on the device, and a view of all of it. */
final class GpuImage {
  static final int DEPTH_ASPECTS = VK_IMAGE_ASPECT_DEPTH_BIT | VK_IMAGE_ASPECT_STENCIL_BIT;

  final long handle;
  final long view;
  private final ImageBarrier barrier;

  /** What an image holds. */
  record Shape(int format, int width, int height, int layers, int levels, int samples) {}

  GpuImage(GpuDevice gpu, DeletionQueue cleanup, Shape shape, int usage) {
    int aspects =
        (usage & VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT) != 0
            ? DEPTH_ASPECTS
            : VK_IMAGE_ASPECT_COLOR_BIT;
    barrier = new ImageBarrier(aspects);
    try (MemoryStack stack = stackPush()) {
      var info =
          VkImageCreateInfo.calloc(stack)
              .sType$Default()
              .imageType(VK_IMAGE_TYPE_2D)
              .format(shape.format())
              .mipLevels(shape.levels())
              .arrayLayers(shape.layers())
              .samples(shape.samples())
              .usage(usage);
      info.extent().set(shape.width(), shape.height(), 1);
      LongBuffer out = stack.mallocLong(1);
      PointerBuffer memory = stack.mallocPointer(1);
      check(
          vmaCreateImage(
              gpu.allocator,
              info,
              VmaAllocationCreateInfo.calloc(stack).usage(VMA_MEMORY_USAGE_AUTO),
              out,
              memory,
              null),
          "make an image");
      long allocation = memory.get(0);
      handle = out.get(0);
      cleanup.add(() -> vmaDestroyImage(gpu.allocator, handle, allocation));

      var viewInfo =
          VkImageViewCreateInfo.calloc(stack)
              .sType$Default()
              .image(handle)
              .format(shape.format())
              .viewType(
                  (usage & VK_IMAGE_USAGE_SAMPLED_BIT) != 0
                      ? VK_IMAGE_VIEW_TYPE_2D_ARRAY
                      : VK_IMAGE_VIEW_TYPE_2D);
      viewInfo.subresourceRange().set(aspects, 0, shape.levels(), 0, shape.layers());
      view =
          cleanup.create(
              "an image view",
              made -> vkCreateImageView(gpu.device, viewInfo, null, made),
              made -> vkDestroyImageView(gpu.device, made, null));
    }
  }

  /** Changes the layout once all earlier work is done. From UNDEFINED, the contents are lost. */
  void transition(VkCommandBuffer commands, int from, int to) {
    barrier.transition(commands, handle, from, to);
  }
}
