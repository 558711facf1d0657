package acrecall.vulkan;

import static acrecall.vulkan.VulkanResults.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK13.*;

import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.List;
import org.lwjgl.BufferUtils;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkCommandBufferBeginInfo;
import org.lwjgl.vulkan.VkFenceCreateInfo;
import org.lwjgl.vulkan.VkMemoryBarrier;
import org.lwjgl.vulkan.VkSubmitInfo;

/**
 * Synchronises the three frames in flight. A frame's resources are freed or reused only after its
 * fence signals.
 */
final class FramesInFlight {
  static final int COUNT = 3;

  private static final int STAGING_BYTES = 8 << 20;

  private final GpuDevice gpu;
  private final List<FrameSlot> frames = new ArrayList<>();
  private final VkSubmitInfo submission;
  private final VkCommandBufferBeginInfo beginning;
  private final PointerBuffer submitted = BufferUtils.createPointerBuffer(1);
  private final LongBuffer signals = BufferUtils.createLongBuffer(1);
  private final VkMemoryBarrier.Buffer everything =
      VkMemoryBarrier.create(1)
          .sType$Default()
          .srcAccessMask(VK_ACCESS_MEMORY_WRITE_BIT)
          .dstAccessMask(
              VK_ACCESS_MEMORY_READ_BIT | VK_ACCESS_MEMORY_WRITE_BIT | VK_ACCESS_HOST_READ_BIT);
  private long frame;
  private boolean open;
  private int staged;
  private long uploadedBytes;

  private record FrameSlot(
      VkCommandBuffer commands, long fence, GpuBuffer staging, DeletionQueue retired) {}

  /** A staging range: bytes for the host to write, and their location for a copy command. */
  record Staged(long buffer, int offset, ByteBuffer bytes) {}

  FramesInFlight(GpuDevice gpu, DeletionQueue cleanup) {
    this.gpu = gpu;
    submission = VkSubmitInfo.calloc().sType$Default();
    cleanup.add(submission::free);
    beginning =
        VkCommandBufferBeginInfo.calloc()
            .sType$Default()
            .flags(VK_COMMAND_BUFFER_USAGE_ONE_TIME_SUBMIT_BIT);
    cleanup.add(beginning::free);
    try (MemoryStack stack = stackPush()) {
      var signalled =
          VkFenceCreateInfo.calloc(stack).sType$Default().flags(VK_FENCE_CREATE_SIGNALED_BIT);
      for (int i = 0; i < COUNT; i++) {
        long fence =
            cleanup.create(
                "a fence",
                out -> vkCreateFence(gpu.device, signalled, null, out),
                handle -> vkDestroyFence(gpu.device, handle, null));
        frames.add(
            new FrameSlot(
                gpu.newCommands(), fence, staging(cleanup, STAGING_BYTES), cleanup.nested()));
      }
    }
  }

  private GpuBuffer staging(DeletionQueue cleanup, int bytes) {
    return new GpuBuffer(
        gpu, cleanup, bytes, VK_BUFFER_USAGE_TRANSFER_SRC_BIT, GpuBuffer.Access.WRITE);
  }

  /** The number of the frame being recorded. */
  long frame() {
    return frame;
  }

  int slot() {
    return (int) (frame % COUNT);
  }

  /** Whether the GPU has finished with a frame's resources. */
  boolean isComplete(long earlier) {
    return earlier <= frame - COUNT - (open ? 0 : 1);
  }

  /** This frame's command buffer. The first call waits for the frame that last used it. */
  VkCommandBuffer commands() {
    FrameSlot frameSlot = frames.get(slot());
    if (!open) {
      check(vkWaitForFences(gpu.device, frameSlot.fence, true, Long.MAX_VALUE), "finish drawing");
      frameSlot.retired.close();
      begin(frameSlot.commands);
      open = true;
      staged = 0;
      barrier();
    }
    return frameSlot.commands;
  }

  void begin(VkCommandBuffer commands) {
    check(vkBeginCommandBuffer(commands, beginning), "begin drawing");
  }

  /** Destroys something once no frame up to this one can be using it. */
  void retire(DeletionQueue unused) {
    commands();
    frames.get(slot()).retired.add(unused::close);
  }

  Staged stage(int bytes) {
    commands();
    uploadedBytes += bytes;
    FrameSlot frameSlot = frames.get(slot());
    if (bytes > STAGING_BYTES - staged) {
      GpuBuffer extra = staging(frameSlot.retired, bytes);
      return new Staged(extra.handle, 0, extra.bytes(0, bytes));
    }
    int offset = staged;
    staged += Math.ceilDiv(bytes, 16) * 16;
    return new Staged(frameSlot.staging.handle, offset, frameSlot.staging.bytes(offset, bytes));
  }

  /** Since it was opened. */
  long uploadedBytes() {
    return uploadedBytes;
  }

  /** A full memory barrier between earlier and later commands. */
  void barrier() {
    vkCmdPipelineBarrier(
        commands(),
        VK_PIPELINE_STAGE_ALL_COMMANDS_BIT,
        VK_PIPELINE_STAGE_ALL_COMMANDS_BIT | VK_PIPELINE_STAGE_HOST_BIT,
        0,
        everything,
        null,
        null);
  }

  /** Submits the frame, which signals a semaphore unless that is 0. */
  void submit(long signal) {
    FrameSlot frameSlot = frames.get(slot());
    check(vkEndCommandBuffer(commands()), "record its commands");
    check(vkResetFences(gpu.device, frameSlot.fence), "draw");
    submission
        .pCommandBuffers(submitted.put(0, frameSlot.commands))
        .pSignalSemaphores(signal == 0 ? null : signals.put(0, signal));
    check(vkQueueSubmit(gpu.queue, submission, frameSlot.fence), "draw");
    open = false;
    frame++;
  }

  /** Waits for every frame that has been submitted. */
  void waitIdle() {
    check(vkQueueWaitIdle(gpu.queue), "finish drawing");
  }
}
