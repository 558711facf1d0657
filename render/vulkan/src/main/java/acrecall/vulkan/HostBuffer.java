package acrecall.vulkan;

import static acrecall.vulkan.Results.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.util.vma.Vma.VMA_ALLOCATION_CREATE_HOST_ACCESS_RANDOM_BIT;
import static org.lwjgl.util.vma.Vma.VMA_ALLOCATION_CREATE_HOST_ACCESS_SEQUENTIAL_WRITE_BIT;
import static org.lwjgl.util.vma.Vma.VMA_ALLOCATION_CREATE_MAPPED_BIT;
import static org.lwjgl.util.vma.Vma.VMA_MEMORY_USAGE_AUTO;
import static org.lwjgl.util.vma.Vma.vmaCreateBuffer;
import static org.lwjgl.util.vma.Vma.vmaDestroyBuffer;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_TRANSFER_DST_BIT;
import static org.lwjgl.vulkan.VK10.VK_MEMORY_PROPERTY_HOST_COHERENT_BIT;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.LongBuffer;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.vma.VmaAllocationCreateInfo;
import org.lwjgl.util.vma.VmaAllocationInfo;
import org.lwjgl.vulkan.VkBufferCreateInfo;

/** A buffer that both sides can reach, and that grows when asked for more than it has. */
final class HostBuffer {
  private final Gpu gpu;
  private final Cleanup cleanup;
  private final int usage;
  private ByteBuffer mapped = ByteBuffer.allocate(0);
  private long handle;

  HostBuffer(Gpu gpu, Cleanup owner, int usage) {
    this.gpu = gpu;
    this.cleanup = owner.nested();
    this.usage = usage;
  }

  long handle() {
    return handle;
  }

  /** Its first bytes. Growing loses what it held, and changes the handle. */
  ByteBuffer reserve(int bytes) {
    if (handle == 0 || bytes > mapped.capacity()) allocate(Math.addExact(bytes, 65536));
    return mapped.slice(0, bytes).order(ByteOrder.nativeOrder());
  }

  private void allocate(int bytes) {
    cleanup.close();
    handle = 0;
    try (MemoryStack stack = stackPush()) {
      var info = VkBufferCreateInfo.calloc(stack).sType$Default().size(bytes).usage(usage);
      int access =
          usage == VK_BUFFER_USAGE_TRANSFER_DST_BIT
              ? VMA_ALLOCATION_CREATE_HOST_ACCESS_RANDOM_BIT
              : VMA_ALLOCATION_CREATE_HOST_ACCESS_SEQUENTIAL_WRITE_BIT;
      var wanted =
          VmaAllocationCreateInfo.calloc(stack)
              .usage(VMA_MEMORY_USAGE_AUTO)
              .flags(access | VMA_ALLOCATION_CREATE_MAPPED_BIT)
              .requiredFlags(VK_MEMORY_PROPERTY_HOST_COHERENT_BIT);
      var given = VmaAllocationInfo.calloc(stack);
      LongBuffer out = stack.mallocLong(1);
      PointerBuffer memory = stack.mallocPointer(1);
      check(vmaCreateBuffer(gpu.allocator, info, wanted, out, memory, given), "make a buffer");
      long allocation = memory.get(0);
      handle = out.get(0);
      cleanup.add(() -> vmaDestroyBuffer(gpu.allocator, handle, allocation));
      mapped = MemoryUtil.memByteBuffer(given.pMappedData(), bytes);
    }
  }
}
