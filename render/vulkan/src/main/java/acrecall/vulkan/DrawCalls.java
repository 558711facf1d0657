package acrecall.vulkan;

import static org.lwjgl.vulkan.VK13.*;

import acrecall.stage.draw.DrawLayer;
import acrecall.stage.draw.DrawList;
import acrecall.stage.draw.RenderPass;
import acrecall.stage.draw.ShaderDataBuffer;
import java.util.Arrays;
import java.util.List;
import org.lwjgl.vulkan.VkClearAttachment;
import org.lwjgl.vulkan.VkClearRect;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkExtent2D;
import org.lwjgl.vulkan.VkOffset2D;
import org.lwjgl.vulkan.VkRect2D;
import org.lwjgl.vulkan.VkViewport;

/** Records a frame's draw calls: each layer's, and the overlay's between them. */
final class DrawCalls {
  private final Pipelines pipelines;
  private final TexturePages pages;
  private final PassTimer timer;
  private final long[] one = new long[1];
  private final long[] zero = new long[1];
  private final int[] push = new int[Pipelines.PUSH_WORDS];
  private final VkViewport.Buffer viewport = VkViewport.create(1).maxDepth(1);
  private final VkClearRect.Buffer cleared = VkClearRect.create(1).layerCount(1);
  private final VkClearAttachment.Buffer depth =
      VkClearAttachment.create(1).aspectMask(GpuImage.DEPTH_ASPECTS);
  private final VkRect2D.Buffer scissors = VkRect2D.create(1);
  private final VkRect2D scissor = scissors.get(0);
  private final VkOffset2D scissorOffset = scissor.offset();
  private final VkExtent2D scissorExtent = scissor.extent();
  private DrawLayer.Area whole = new DrawLayer.Area(0, 0, 0, 0, 0, false);
  private long boundPipeline;

  /** For a surface's texture, and for its detail texture. */
  private final long[] boundPages = new long[2];

  private int count;

  DrawCalls(Pipelines pipelines, TexturePages pages, PassTimer timer) {
    this.pipelines = pipelines;
    this.pages = pages;
    this.timer = timer;
  }

  int count() {
    return count;
  }

  void record(
      VkCommandBuffer commands,
      DrawList list,
      ShaderDataBuffer calls,
      PerFrameBuffers frameBuffers,
      GpuBuffer arena) {
    count = 0;
    boundPipeline = 0;
    Arrays.fill(boundPages, 0);
    bindSet(commands, 0, frameBuffers.set);
    one[0] = arena.handle;
    vkCmdBindVertexBuffers(commands, 0, one, zero);
    vkCmdBindIndexBuffer(commands, arena.handle, 0, VK_INDEX_TYPE_UINT32);
    int quads = 0;
    int at = 0;
    for (int number = 0; number < list.layers(); number++) {
      DrawLayer.Area area = list.layer(number).area();
      overlay(commands, list, quads, area.quadsUnder());
      quads = area.quadsUnder();
      boolean shows = frame(commands, list, number, area, number > 0);
      for (;
          at < calls.size() && calls.get(at + DrawBatches.LAYER) == number;
          at += DrawBatches.CALL_WORDS) {
        if (shows) {
          draw(commands, calls, at, area.isSurvey(), frameBuffers.commands.buffer());
        }
      }
    }
    overlay(commands, list, quads, list.overlay().size());
  }

  private void draw(
      VkCommandBuffer commands,
      ShaderDataBuffer calls,
      int at,
      boolean isSurvey,
      GpuBuffer indirect) {
    RenderPass pass = RenderPass.ALL.get(calls.get(at + DrawBatches.PASS));
    bindPage(commands, 0, calls.get(at + DrawBatches.PAGE));
    bindPage(commands, 1, calls.get(at + DrawBatches.DETAIL_PAGE));
    List<PipelineKind> steps =
        PipelineKind.of(pass, isSurvey, calls.get(at + DrawBatches.ALPHA_TESTED) != 0);
    int stride = 4 * DrawBatches.COMMAND_WORDS;
    for (int i = 0; i < steps.size(); i++) {
      use(commands, steps.get(i));
      vkCmdDrawIndexedIndirect(
          commands,
          indirect.handle,
          (long) calls.get(at + DrawBatches.FIRST_COMMAND) * stride,
          calls.get(at + DrawBatches.COMMAND_COUNT),
          stride);
    }
    int next = at + DrawBatches.CALL_WORDS;
    if (next == calls.size()
        || calls.get(next + DrawBatches.LAYER) != calls.get(at + DrawBatches.LAYER)
        || calls.get(next + DrawBatches.PASS) != pass.number()) {
      timer.lap(commands, pass.number());
    }
  }

  private void overlay(VkCommandBuffer commands, DrawList list, int from, int to) {
    if (to > from) {
      if (whole.width() != list.width() || whole.height() != list.height()) {
        whole = new DrawLayer.Area(0, 0, list.width(), list.height(), 0, false);
      }
      frame(commands, list, 0, whole, false);
      use(commands, PipelineKind.OVERLAY);
      vkCmdDraw(commands, 6, to - from, 0, from);
      timer.lap(commands, PassTimer.OVERLAY);
    }
  }

  private void use(VkCommandBuffer commands, PipelineKind kind) {
    count++;
    if (boundPipeline != pipelines.of(kind)) {
      boundPipeline = pipelines.of(kind);
      vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_GRAPHICS, boundPipeline);
    }
  }

  private void bindPage(VkCommandBuffer commands, int slot, int page) {
    if (boundPages[slot] != pages.setOf(page)) {
      boundPages[slot] = pages.setOf(page);
      bindSet(commands, 1 + slot, boundPages[slot]);
    }
  }

  private void bindSet(VkCommandBuffer commands, int number, long set) {
    one[0] = set;
    vkCmdBindDescriptorSets(
        commands, VK_PIPELINE_BIND_POINT_GRAPHICS, pipelines.layout, number, one, null);
  }

  /** Sets the viewport and scissor to an area, and returns whether any of it is on screen. */
  private boolean frame(
      VkCommandBuffer commands, DrawList list, int view, DrawLayer.Area area, boolean clearDepth) {
    int left = Math.max(0, area.left());
    int top = Math.max(0, area.top());
    int width = Math.min(list.width(), area.left() + area.width()) - left;
    int height = Math.min(list.height(), area.top() + area.height()) - top;
    if (width <= 0 || height <= 0) {
      return false;
    }
    push[0] = Float.floatToIntBits((float) area.width());
    push[1] = Float.floatToIntBits((float) area.height());
    push[2] = view;
    vkCmdPushConstants(commands, pipelines.layout, Pipelines.STAGES, 0, push);
    viewport
        .x((float) area.left())
        .y((float) area.top())
        .width((float) area.width())
        .height((float) area.height());
    vkCmdSetViewport(commands, 0, viewport);
    scissorOffset.set(left, top);
    scissorExtent.set(width, height);
    vkCmdSetScissor(commands, 0, scissors);
    if (clearDepth) {
      vkCmdClearAttachments(commands, depth, cleared.rect(scissor));
    }
    return true;
  }
}
