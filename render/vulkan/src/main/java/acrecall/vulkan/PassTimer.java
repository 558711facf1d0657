package acrecall.vulkan;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK13.*;

import acrecall.stage.draw.RenderPass;
import java.util.Arrays;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkQueryPoolCreateInfo;

/** Times each pass with GPU timestamps. The results are those of the latest completed frame. */
final class PassTimer {
  /** The passes, and then the overlay. */
  static final int OVERLAY = RenderPass.ALL.size();

  private static final int STAMPS = 128;
  private static final int FRAMES_AFTER_ASKING = 1000;

  private final GpuDevice gpu;
  private final long pool;
  private final int[][] passes = new int[FramesInFlight.COUNT][STAMPS];
  private final int[] counts = new int[FramesInFlight.COUNT];
  private final long[] stamps = new long[STAMPS];
  private final double[] millis = new double[OVERLAY + 1];
  private int slot;

  /** Reading timestamps back costs a frame a few per cent, so timing stops when nobody asks. */
  private int framesToTime;

  private boolean isTiming;

  PassTimer(GpuDevice gpu, DeletionQueue cleanup) {
    this.gpu = gpu;
    try (MemoryStack stack = stackPush()) {
      var info =
          VkQueryPoolCreateInfo.calloc(stack)
              .sType$Default()
              .queryType(VK_QUERY_TYPE_TIMESTAMP)
              .queryCount(FramesInFlight.COUNT * STAMPS);
      pool =
          cleanup.create(
              "a query pool",
              out -> vkCreateQueryPool(gpu.device, info, null, out),
              handle -> vkDestroyQueryPool(gpu.device, handle, null));
    }
  }

  void start(VkCommandBuffer commands, int frameSlot) {
    slot = frameSlot;
    if (counts[slot] > 0
        && vkGetQueryPoolResults(
                gpu.device, pool, slot * STAMPS, counts[slot], stamps, 8, VK_QUERY_RESULT_64_BIT)
            == VK_SUCCESS) {
      Arrays.fill(millis, 0);
      for (int i = 1; i < counts[slot]; i++) {
        millis[passes[slot][i]] +=
            (double) Math.max(0, stamps[i] - stamps[i - 1]) * gpu.nanosAStamp / 1e6;
      }
    }
    counts[slot] = 0;
    framesToTime = Math.max(0, framesToTime - 1);
    isTiming = framesToTime > 0 && gpu.nanosAStamp > 0;
    if (isTiming) {
      vkCmdResetQueryPool(commands, pool, slot * STAMPS, STAMPS);
      lap(commands, OVERLAY);
    }
  }

  /** Attributes the time since the last timestamp to a pass. */
  void lap(VkCommandBuffer commands, int pass) {
    if (isTiming && counts[slot] < STAMPS) {
      passes[slot][counts[slot]] = pass;
      vkCmdWriteTimestamp(
          commands, VK_PIPELINE_STAGE_BOTTOM_OF_PIPE_BIT, pool, slot * STAMPS + counts[slot]++);
    }
  }

  double millis(int pass) {
    framesToTime = FRAMES_AFTER_ASKING;
    return millis[pass];
  }
}
