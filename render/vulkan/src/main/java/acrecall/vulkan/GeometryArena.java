package acrecall.vulkan;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK13.*;

import acrecall.codec.BadInputException;
import acrecall.stage.draw.Bitmap;
import acrecall.stage.draw.RenderMesh;
import java.nio.ByteBuffer;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkBufferCopy;

/**
 * One GPU buffer that holds every mesh and bitmap in use, by digest. At its budget the least
 * recently used are evicted.
 */
final class GeometryArena {
  /** The size of a vertex, so that a mesh's offset is a whole number of them. */
  static final int UNIT_BYTES = 4 * RenderMesh.FLOATS_PER_VERTEX;

  private static final int FIRST_BYTES = 4 << 20;
  private static final int MOST_BYTES = 1 << 30;
  private static final int USAGE =
      VK_BUFFER_USAGE_VERTEX_BUFFER_BIT
          | VK_BUFFER_USAGE_INDEX_BUFFER_BIT
          | VK_BUFFER_USAGE_STORAGE_BUFFER_BIT
          | VK_BUFFER_USAGE_TRANSFER_SRC_BIT
          | VK_BUFFER_USAGE_TRANSFER_DST_BIT;

  private final GpuDevice gpu;
  private final FramesInFlight framesInFlight;
  private final long budget;

  /** Shaders read the whole buffer, and a device may allow them only 128 MiB. */
  private final int mostBytes;

  private final ResidencyMap residency;

  /** The length of each free range, by its offset. */
  private final TreeMap<Integer, Integer> gaps = new TreeMap<>();

  private DeletionQueue cleanup = new DeletionQueue();
  private GpuBuffer buffer;

  GeometryArena(GpuDevice gpu, DeletionQueue owner, FramesInFlight framesInFlight, long budget) {
    this.gpu = gpu;
    this.framesInFlight = framesInFlight;
    mostBytes = (int) Long.highestOneBit(Math.min(MOST_BYTES, gpu.mostStorageBytes));
    this.budget = Math.min(budget, mostBytes);
    residency = new ResidencyMap(framesInFlight);
    owner.add(() -> cleanup.close());
    buffer = new GpuBuffer(gpu, cleanup, FIRST_BYTES, USAGE, GpuBuffer.Access.NONE);
    gaps.put(0, FIRST_BYTES);
  }

  /** The buffer is replaced when the arena grows. Offsets stay valid. */
  GpuBuffer buffer() {
    return buffer;
  }

  /** Uploads it if need be. */
  ResidencyMap.Resident residentOf(RenderMesh mesh) {
    ResidencyMap.Resident known = residency.use(mesh.digest());
    return known != null ? known : upload(mesh.digest(), mesh.bytes(), mesh::copyTo);
  }

  int offsetOf(Bitmap bitmap) {
    ResidencyMap.Resident known = residency.use(bitmap.digest());
    return (known != null ? known : upload(bitmap.digest(), bitmap.bytes(), bitmap::copyTo))
        .location;
  }

  private ResidencyMap.Resident upload(long digest, int bytes, Consumer<ByteBuffer> source) {
    int length = Math.max(1, Math.ceilDiv(bytes, UNIT_BYTES)) * UNIT_BYTES;
    FramesInFlight.Staged staged = framesInFlight.stage(length);
    source.accept(staged.bytes());
    int offset = allocate(length);
    copy(staged.buffer(), staged.offset(), offset, length);
    return residency.add(digest, offset, length);
  }

  private int allocate(int bytes) {
    while (true) {
      for (var gap = gaps.firstEntry(); gap != null; gap = gaps.higherEntry(gap.getKey())) {
        if (gap.getValue() >= bytes) {
          gaps.remove(gap.getKey());
          if (gap.getValue() > bytes) {
            gaps.put(gap.getKey() + bytes, gap.getValue() - bytes);
          }
          return gap.getKey();
        }
      }
      ResidencyMap.Resident unused = 2L * buffer.size > budget ? residency.evict(_ -> true) : null;
      if (unused != null) {
        free(unused.location, unused.sizeClass);
      } else {
        grow();
      }
    }
  }

  private void free(int offset, int bytes) {
    int length = bytes + Objects.requireNonNullElse(gaps.remove(offset + bytes), 0);
    Map.Entry<Integer, Integer> before = gaps.floorEntry(offset);
    if (before != null && before.getKey() + before.getValue() == offset) {
      gaps.put(before.getKey(), before.getValue() + length);
    } else {
      gaps.put(offset, length);
    }
  }

  private void grow() {
    GpuBuffer old = buffer;
    if (old.size >= mostBytes) {
      throw new BadInputException(
          "One frame needs more than the limit of "
              + (mostBytes >> 20)
              + " MiB of meshes and interface pictures. Lower the view distance.");
    }
    framesInFlight.retire(cleanup);
    cleanup = new DeletionQueue();
    buffer = new GpuBuffer(gpu, cleanup, 2 * old.size, USAGE, GpuBuffer.Access.NONE);
    framesInFlight.barrier();
    copy(old.handle, 0, 0, old.size);
    framesInFlight.barrier();
    free(old.size, old.size);
  }

  private void copy(long from, int fromOffset, int offset, int bytes) {
    try (MemoryStack stack = stackPush()) {
      vkCmdCopyBuffer(
          framesInFlight.commands(),
          from,
          buffer.handle,
          VkBufferCopy.calloc(1, stack).srcOffset(fromOffset).dstOffset(offset).size(bytes));
    }
  }
}
