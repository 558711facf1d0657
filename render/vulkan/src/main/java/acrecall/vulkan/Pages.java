package acrecall.vulkan;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_TRANSFER_SRC_BIT;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER;
import static org.lwjgl.vulkan.VK10.VK_FILTER_LINEAR;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R8G8B8A8_UNORM;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_LAYOUT_UNDEFINED;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_SAMPLED_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_TRANSFER_DST_BIT;
import static org.lwjgl.vulkan.VK10.vkCmdCopyBufferToImage;
import static org.lwjgl.vulkan.VK10.vkCreateSampler;
import static org.lwjgl.vulkan.VK10.vkDestroySampler;

import acrecall.stage.draw.TexturePage;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.LinkedHashMap;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkDescriptorImageInfo;
import org.lwjgl.vulkan.VkSamplerCreateInfo;

/** The texture pages that are on the device, by digest. */
final class Pages {
  /** Past this many, the least lately used go. A frame always has all that it draws. */
  private static final int KEPT = 64;

  final Binding binding;
  private final Gpu gpu;
  private final HostBuffer staging;
  private final long sampler;
  private final LinkedHashMap<Long, Resident> residents = new LinkedHashMap<>(16, 0.75f, true);

  private record Resident(long set, Cleanup cleanup) {}

  Pages(Gpu gpu, Cleanup cleanup) {
    this.gpu = gpu;
    binding = new Binding(gpu, cleanup, VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER);
    staging = new HostBuffer(gpu, cleanup, VK_BUFFER_USAGE_TRANSFER_SRC_BIT);
    try (MemoryStack stack = stackPush()) {
      // No anisotropy: with it, pixels differ by up to 50 levels between versions of lavapipe.
      var info =
          VkSamplerCreateInfo.calloc(stack)
              .sType$Default()
              .magFilter(VK_FILTER_LINEAR)
              .minFilter(VK_FILTER_LINEAR);
      sampler =
          cleanup.create(
              "a sampler",
              out -> vkCreateSampler(gpu.device, info, null, out),
              handle -> vkDestroySampler(gpu.device, handle, null));
    }
    cleanup.add(() -> trimTo(0));
  }

  /** The page's descriptor set. It may upload the page, so no frame may be being recorded. */
  long setOf(TexturePage page) {
    return residents.computeIfAbsent(page.digest(), _ -> upload(page)).set();
  }

  void trim() {
    trimTo(KEPT);
  }

  private void trimTo(int count) {
    while (residents.size() > count) residents.pollFirstEntry().getValue().cleanup().close();
  }

  private Resident upload(TexturePage page) {
    var cleanup = new Cleanup();
    try {
      var shape =
          new Image.Shape(VK_FORMAT_R8G8B8A8_UNORM, page.width(), page.height(), page.layers(), 1);
      var image =
          new Image(
              gpu, cleanup, shape, VK_IMAGE_USAGE_SAMPLED_BIT | VK_IMAGE_USAGE_TRANSFER_DST_BIT);
      stage(page);
      gpu.run(
          (commands, stack) -> {
            image.transition(
                commands, stack, VK_IMAGE_LAYOUT_UNDEFINED, VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL);
            vkCmdCopyBufferToImage(
                commands,
                staging.handle(),
                image.handle,
                VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL,
                image.whole(stack));
            image.transition(
                commands,
                stack,
                VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL,
                VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL);
          });
      long set = binding.allocate(cleanup);
      binding.point(
          set,
          (write, stack) ->
              write.pImageInfo(
                  VkDescriptorImageInfo.calloc(1, stack)
                      .sampler(sampler)
                      .imageView(image.view)
                      .imageLayout(VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL)));
      return new Resident(set, cleanup);
    } catch (RuntimeException e) {
      cleanup.close();
      throw e;
    }
  }

  /** Coverage is widened here because MoltenVK need not offer swizzled views. */
  private void stage(TexturePage page) {
    ByteBuffer from = page.texels();
    ByteBuffer to =
        staging
            .reserve(4 * page.width() * page.height() * page.layers())
            .order(ByteOrder.LITTLE_ENDIAN);
    switch (page.format()) {
      case RGBA -> to.put(from);
      case COVERAGE -> {
        while (from.hasRemaining()) to.putInt((from.get() << 24) | 0xFFFFFF);
      }
    }
  }
}
