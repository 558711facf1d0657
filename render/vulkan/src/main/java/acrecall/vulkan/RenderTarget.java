package acrecall.vulkan;

import static org.lwjgl.vulkan.VK10.VK_ACCESS_HOST_READ_BIT;
import static org.lwjgl.vulkan.VK10.VK_ACCESS_TRANSFER_WRITE_BIT;
import static org.lwjgl.vulkan.VK10.VK_ATTACHMENT_LOAD_OP_CLEAR;
import static org.lwjgl.vulkan.VK10.VK_ATTACHMENT_STORE_OP_DONT_CARE;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_TRANSFER_DST_BIT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_B8G8R8A8_UNORM;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_D32_SFLOAT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_LAYOUT_DEPTH_STENCIL_ATTACHMENT_OPTIMAL;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_LAYOUT_UNDEFINED;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_TRANSFER_SRC_BIT;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_STAGE_HOST_BIT;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_STAGE_TRANSFER_BIT;
import static org.lwjgl.vulkan.VK10.vkCmdCopyImageToBuffer;
import static org.lwjgl.vulkan.VK10.vkCmdPipelineBarrier;
import static org.lwjgl.vulkan.VK10.vkCmdSetScissor;
import static org.lwjgl.vulkan.VK10.vkCmdSetViewport;
import static org.lwjgl.vulkan.VK13.vkCmdBeginRendering;
import static org.lwjgl.vulkan.VK13.vkCmdEndRendering;

import acrecall.vulkan.frame.Picture;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VK12;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkMemoryBarrier;
import org.lwjgl.vulkan.VkRect2D;
import org.lwjgl.vulkan.VkRenderingAttachmentInfo;
import org.lwjgl.vulkan.VkRenderingInfo;
import org.lwjgl.vulkan.VkViewport;

/** The images that a frame of one size is drawn into, and the way its pixels come back. */
final class RenderTarget {
  /** Read as little-endian ints, these pixels are 0xAARRGGBB. */
  static final int COLOUR_FORMAT = VK_FORMAT_B8G8R8A8_UNORM;

  static final int DEPTH_FORMAT = VK_FORMAT_D32_SFLOAT;

  final int width;
  final int height;
  private final Image colour;
  private final Image depth;
  private final @Nullable Image multisampled;
  private final HostBuffer readback;
  private final IntBuffer pixels;

  RenderTarget(Gpu gpu, Cleanup cleanup, int width, int height) {
    this.width = width;
    this.height = height;
    int samples = gpu.info.samples();
    colour =
        new Image(
            gpu,
            cleanup,
            new Image.Shape(COLOUR_FORMAT, width, height, 1, 1),
            VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT | VK_IMAGE_USAGE_TRANSFER_SRC_BIT);
    depth =
        new Image(
            gpu,
            cleanup,
            new Image.Shape(DEPTH_FORMAT, width, height, 1, samples),
            VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT);
    multisampled =
        samples == 1
            ? null
            : new Image(
                gpu,
                cleanup,
                new Image.Shape(COLOUR_FORMAT, width, height, 1, samples),
                VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT);
    readback = new HostBuffer(gpu, cleanup, VK_BUFFER_USAGE_TRANSFER_DST_BIT);
    pixels = readback.reserve(4 * width * height).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer();
  }

  void begin(VkCommandBuffer commands, MemoryStack stack, int background) {
    colour.transition(
        commands, stack, VK_IMAGE_LAYOUT_UNDEFINED, VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL);
    depth.transition(
        commands,
        stack,
        VK_IMAGE_LAYOUT_UNDEFINED,
        VK_IMAGE_LAYOUT_DEPTH_STENCIL_ATTACHMENT_OPTIMAL);
    var colours =
        VkRenderingAttachmentInfo.calloc(1, stack)
            .sType$Default()
            .imageView(colour.view)
            .imageLayout(VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL)
            .loadOp(VK_ATTACHMENT_LOAD_OP_CLEAR);
    for (int channel = 0; channel < 3; channel++) {
      colours
          .clearValue()
          .color()
          .float32(channel, ((background >> (16 - 8 * channel)) & 255) / 255f);
    }
    if (multisampled != null) {
      multisampled.transition(
          commands, stack, VK_IMAGE_LAYOUT_UNDEFINED, VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL);
      colours
          .imageView(multisampled.view)
          .storeOp(VK_ATTACHMENT_STORE_OP_DONT_CARE)
          .resolveMode(VK12.VK_RESOLVE_MODE_AVERAGE_BIT)
          .resolveImageView(colour.view)
          .resolveImageLayout(VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL);
    }
    var depths =
        VkRenderingAttachmentInfo.calloc(stack)
            .sType$Default()
            .imageView(depth.view)
            .imageLayout(VK_IMAGE_LAYOUT_DEPTH_STENCIL_ATTACHMENT_OPTIMAL)
            .loadOp(VK_ATTACHMENT_LOAD_OP_CLEAR)
            .storeOp(VK_ATTACHMENT_STORE_OP_DONT_CARE);
    var area = VkRect2D.calloc(1, stack);
    area.extent().set(width, height);
    vkCmdBeginRendering(
        commands,
        VkRenderingInfo.calloc(stack)
            .sType$Default()
            .renderArea(area.get(0))
            .layerCount(1)
            .pColorAttachments(colours)
            .pDepthAttachment(depths));
    vkCmdSetViewport(
        commands,
        0,
        VkViewport.calloc(1, stack).width((float) width).height((float) height).maxDepth(1));
    vkCmdSetScissor(commands, 0, area);
  }

  void end(VkCommandBuffer commands, MemoryStack stack) {
    vkCmdEndRendering(commands);
    colour.transition(
        commands,
        stack,
        VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL,
        VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL);
    vkCmdCopyImageToBuffer(
        commands,
        colour.handle,
        VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL,
        readback.handle(),
        colour.whole(stack));
    var barrier =
        VkMemoryBarrier.calloc(1, stack)
            .sType$Default()
            .srcAccessMask(VK_ACCESS_TRANSFER_WRITE_BIT)
            .dstAccessMask(VK_ACCESS_HOST_READ_BIT);
    vkCmdPipelineBarrier(
        commands,
        VK_PIPELINE_STAGE_TRANSFER_BIT,
        VK_PIPELINE_STAGE_HOST_BIT,
        0,
        barrier,
        null,
        null);
  }

  /** What the last finished frame drew. */
  Picture picture() {
    int[] copy = new int[width * height];
    pixels.get(0, copy);
    return new Picture(width, height, copy);
  }
}
