package acrecall.vulkan;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK13.*;

import acrecall.stage.draw.Texture;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkBufferImageCopy;
import org.lwjgl.vulkan.VkImageCopy;

/** An array image with room for textures of one size. It grows by copying. */
final class Page {
  private static final int FIRST_BYTES = 1 << 20;
  private static final int MOST_BYTES = 256 << 20;

  final int number;
  final IntArrayList freeLayers = new IntArrayList();

  private final Gpu gpu;
  private final Flights flights;
  private final int side;
  private final int levels;
  private final int layersEach;
  private final int bytesEach;
  private Cleanup cleanup = new Cleanup();
  private Image image;
  private int places;
  private int layout;

  /** For textures like this one. */
  Page(Gpu gpu, Cleanup owner, Flights flights, int number, Texture like) {
    this.gpu = gpu;
    this.flights = flights;
    this.number = number;
    side = like.side();
    levels = like.levels();
    layersEach = like.layers();
    bytesEach = like.bytes();
    owner.add(() -> cleanup.close());
    image =
        allocate(Math.clamp(FIRST_BYTES / bytesEach, 1, Math.max(1, gpu.mostLayers / layersEach)));
  }

  long view() {
    return image.view;
  }

  long bytes() {
    return (long) places * bytesEach;
  }

  boolean suits(Texture texture) {
    return texture.side() == side && texture.layers() == layersEach;
  }

  boolean canGrow() {
    return 2 * bytes() <= MOST_BYTES && 2 * places * layersEach <= gpu.mostLayers;
  }

  void grow() {
    Image old = image;
    int layers = places * layersEach;
    readyFor(VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL);
    flights.retire(cleanup);
    cleanup = new Cleanup();
    image = allocate(2 * places);
    try (MemoryStack stack = stackPush()) {
      var regions = VkImageCopy.calloc(levels, stack);
      for (int level = 0; level < levels; level++) {
        regions.get(level).srcSubresource().set(VK_IMAGE_ASPECT_COLOR_BIT, level, 0, layers);
        regions.get(level).dstSubresource().set(VK_IMAGE_ASPECT_COLOR_BIT, level, 0, layers);
        regions.get(level).extent().set(side >> level, side >> level, 1);
      }
      vkCmdCopyImage(
          flights.commands(),
          old.handle,
          VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL,
          image.handle,
          layout,
          regions);
    }
    flights.barrier();
  }

  private Image allocate(int count) {
    var made =
        new Image(
            gpu,
            cleanup,
            new Image.Shape(VK_FORMAT_B8G8R8A8_UNORM, side, side, count * layersEach, levels, 1),
            VK_IMAGE_USAGE_SAMPLED_BIT
                | VK_IMAGE_USAGE_TRANSFER_SRC_BIT
                | VK_IMAGE_USAGE_TRANSFER_DST_BIT);
    layout = VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL;
    made.transition(flights.commands(), VK_IMAGE_LAYOUT_UNDEFINED, layout);
    for (int place = count - 1; place >= places; place--) {
      freeLayers.add(place * layersEach);
    }
    places = count;
    return made;
  }

  void readyFor(int next) {
    if (layout != next) {
      image.transition(flights.commands(), layout, next);
      layout = next;
    }
  }

  /** Uploads a texture into a free place, and gives its first layer. */
  int put(Texture texture) {
    readyFor(VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL);
    int layer = freeLayers.popInt();
    Flights.Staged staged = flights.stage(bytesEach);
    texture.copyTo(staged.bytes());
    try (MemoryStack stack = stackPush()) {
      var regions = VkBufferImageCopy.calloc(levels, stack);
      long offset = staged.offset();
      for (int level = 0; level < levels; level++) {
        int size = side >> level;
        regions
            .get(level)
            .bufferOffset(offset)
            .imageSubresource()
            .set(VK_IMAGE_ASPECT_COLOR_BIT, level, layer, layersEach);
        regions.get(level).imageExtent().set(size, size, 1);
        offset += 4L * size * size * layersEach;
      }
      vkCmdCopyBufferToImage(flights.commands(), staged.buffer(), image.handle, layout, regions);
    }
    return layer;
  }
}
