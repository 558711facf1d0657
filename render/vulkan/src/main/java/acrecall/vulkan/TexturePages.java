package acrecall.vulkan;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK13.*;

import acrecall.codec.BadInputException;
import acrecall.content.arrays.Ints;
import acrecall.stage.draw.Texture;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkDescriptorImageInfo;
import org.lwjgl.vulkan.VkSamplerCreateInfo;

/**
 * The GPU texture cache, by digest. At the budget a new texture evicts the least recently used of
 * its size.
 */
final class TexturePages {
  /** The length of the array in prelude.glsl. */
  static final int MOST = 32;

  private static final Texture WHITE =
      new Texture(new acrecall.content.texture.Image(1, 1, Ints.wrap(-1)));

  final DescriptorLayout binding;

  private final GpuDevice gpu;
  private final DeletionQueue cleanup;
  private final FramesInFlight framesInFlight;
  private final long budget;
  private final long sampler;
  private final List<TexturePage> pages = new ArrayList<>();
  private final ResidencyMap residency;

  /**
   * One for each page or, bindless, one for all. They are made again when any image has changed.
   */
  private long[] sets = {};

  private DeletionQueue setCleanup = new DeletionQueue();

  TexturePages(
      GpuDevice gpu, DeletionQueue cleanup, FramesInFlight framesInFlight, RenderQuality quality) {
    this.gpu = gpu;
    this.cleanup = cleanup;
    this.framesInFlight = framesInFlight;
    budget = quality.textureBytes();
    residency = new ResidencyMap(framesInFlight);
    binding =
        new DescriptorLayout(
            gpu,
            cleanup,
            List.of(
                new DescriptorLayout.Slot(
                    VK_DESCRIPTOR_TYPE_SAMPLER, 1, VK_SHADER_STAGE_FRAGMENT_BIT),
                new DescriptorLayout.Slot(
                    VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE,
                    gpu.bindless ? MOST : 1,
                    VK_SHADER_STAGE_FRAGMENT_BIT)));
    try (MemoryStack stack = stackPush()) {
      var info =
          VkSamplerCreateInfo.calloc(stack)
              .sType$Default()
              .magFilter(VK_FILTER_LINEAR)
              .minFilter(VK_FILTER_LINEAR)
              .mipmapMode(VK_SAMPLER_MIPMAP_MODE_LINEAR)
              .maxLod(VK_LOD_CLAMP_NONE)
              .anisotropyEnable(quality.sharpTextures() && gpu.anisotropic)
              .maxAnisotropy(16);
      sampler =
          cleanup.create(
              "a sampler",
              out -> vkCreateSampler(gpu.device, info, null, out),
              handle -> vkDestroySampler(gpu.device, handle, null));
    }
    cleanup.add(() -> setCleanup.close());
    residentOf(WHITE);
  }

  long bytes() {
    long bytes = 0;
    for (int i = 0; i < pages.size(); i++) {
      bytes += pages.get(i).bytes();
    }
    return bytes;
  }

  /**
   * Its page index in the high bits and its first layer in the low bits. It is uploaded if
   * necessary.
   */
  ResidencyMap.Resident residentOf(Texture texture) {
    ResidencyMap.Resident known = residency.use(texture.digest());
    if (known != null) {
      return known;
    }
    framesInFlight.commands();
    TexturePage page = withSpaceFor(texture);
    return residency.add(texture.digest(), (page.number << 16) | page.put(texture), page.number);
  }

  private TexturePage withSpaceFor(Texture texture) {
    TexturePage last = null;
    for (TexturePage page : pages) {
      if (page.suits(texture)) {
        if (!page.freeLayers.isEmpty()) {
          return page;
        }
        last = page;
      }
    }
    TexturePage freed =
        last != null && (bytes() + last.bytes() > budget || pages.size() == MOST)
            ? evictFor(texture)
            : null;
    if (freed != null) {
      return freed;
    }
    sets = new long[0];
    if (last != null && last.canGrow()) {
      last.grow();
      return last;
    }
    if (pages.size() == MOST) {
      throw new BadInputException(
          "One frame needs more than the limit of "
              + MOST
              + " pages of textures. Lower the view distance.");
    }
    pages.add(new TexturePage(gpu, cleanup, framesInFlight, pages.size(), texture));
    return pages.getLast();
  }

  private @Nullable TexturePage evictFor(Texture texture) {
    ResidencyMap.Resident unused = residency.evict(page -> pages.get(page).suits(texture));
    if (unused == null) {
      return null;
    }
    pages.get(unused.sizeClass).freeLayers.add(unused.location & 0xFFFF);
    return pages.get(unused.sizeClass);
  }

  /** Ends the frame's uploads. */
  void readyToRead() {
    for (int i = 0; i < pages.size(); i++) {
      pages.get(i).readyFor(VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL);
    }
  }

  /** The set through which a page is read. Ask only once the frame's textures have been placed. */
  long setOf(int page) {
    if (sets.length == 0) {
      framesInFlight.retire(setCleanup);
      setCleanup = new DeletionQueue();
      sets = IntStream.range(0, gpu.bindless ? 1 : pages.size()).mapToLong(this::newSet).toArray();
    }
    return sets[gpu.bindless ? 0 : page];
  }

  private long newSet(int firstPage) {
    long set = binding.allocate(setCleanup);
    binding.point(
        set,
        0,
        (write, stack) ->
            write.pImageInfo(VkDescriptorImageInfo.calloc(1, stack).sampler(sampler)));
    binding.point(
        set,
        1,
        (write, stack) -> {
          var images = VkDescriptorImageInfo.calloc(write.descriptorCount(), stack);
          for (int i = 0; i < images.capacity(); i++) {
            images
                .get(i)
                .imageView(pages.get((firstPage + i) % pages.size()).view())
                .imageLayout(VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL);
          }
          write.pImageInfo(images);
        });
    return set;
  }
}
