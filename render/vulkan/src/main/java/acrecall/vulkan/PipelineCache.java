package acrecall.vulkan;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK13.*;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.zip.CRC32C;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.vulkan.VkPipelineCacheCreateInfo;

/**
 * The driver's compiled pipelines, kept in a file between runs. A driver checks whose data it is
 * given but may crash if that is damaged, so the file begins with a checksum.
 */
final class PipelineCache {
  private static final int MOST_BYTES = 64 << 20;

  final long handle;

  private final GpuDevice gpu;
  private final Path file;
  private final byte[] loaded;

  PipelineCache(GpuDevice gpu, DeletionQueue cleanup, Path file) {
    this.gpu = gpu;
    this.file = file;
    loaded = read(file);
    ByteBuffer data = MemoryUtil.memAlloc(loaded.length).put(0, loaded);
    try (MemoryStack stack = stackPush()) {
      var info = VkPipelineCacheCreateInfo.calloc(stack).sType$Default().pInitialData(data);
      handle =
          cleanup.create(
              "a pipeline cache",
              out -> vkCreatePipelineCache(gpu.device, info, null, out),
              made -> vkDestroyPipelineCache(gpu.device, made, null));
    } finally {
      MemoryUtil.memFree(data);
    }
  }

  /** Empty for a file that is absent or damaged. */
  static byte[] read(Path file) {
    try (var in = Files.newInputStream(file)) {
      byte[] stored = in.readNBytes(4);
      byte[] data = in.readNBytes(MOST_BYTES);
      return Arrays.equals(stored, checksum(data)) ? data : new byte[0];
    } catch (IOException _) {
      return new byte[0];
    }
  }

  private static byte[] checksum(byte[] data) {
    CRC32C sum = new CRC32C();
    sum.update(data);
    return ByteBuffer.allocate(4).putInt((int) sum.getValue()).array();
  }

  /** Writes the file if the driver has added anything. */
  void save() {
    byte[] data = fromDriver();
    if (Arrays.equals(data, loaded)) {
      return;
    }
    try {
      Path aside =
          Files.createTempFile(
              Files.createDirectories(file.resolveSibling("")), ".pipelines", null);
      try {
        Files.write(
            aside, ByteBuffer.allocate(4 + data.length).put(checksum(data)).put(data).array());
        Files.move(aside, file, StandardCopyOption.ATOMIC_MOVE);
      } finally {
        Files.deleteIfExists(aside);
      }
    } catch (IOException _) {
      // The next start compiles them again.
    }
  }

  private byte[] fromDriver() {
    try (MemoryStack stack = stackPush()) {
      PointerBuffer size = stack.mallocPointer(1);
      VulkanResults.check(
          vkGetPipelineCacheData(gpu.device, handle, size, null), "measure its pipelines");
      ByteBuffer data = MemoryUtil.memAlloc((int) size.get(0));
      try {
        VulkanResults.check(
            vkGetPipelineCacheData(gpu.device, handle, size, data), "save its pipelines");
        byte[] bytes = new byte[(int) size.get(0)];
        data.get(bytes);
        return bytes;
      } finally {
        MemoryUtil.memFree(data);
      }
    }
  }
}
