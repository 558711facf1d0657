package acrecall.vulkan;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK13.*;

import acrecall.codec.BadInputException;
import acrecall.stage.draw.Bitmap;
import acrecall.stage.draw.Mesh;
import java.nio.ByteBuffer;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkBufferCopy;

/**
 * One buffer that holds every mesh and bitmap in use, by digest. At its budget the least lately
 * used make room.
 */
final class Arena {
  /** The size of a vertex, so that a mesh's offset is a whole number of them. */
  static final int UNIT_BYTES = 4 * Mesh.FLOATS_PER_VERTEX;

  private static final int FIRST_BYTES = 4 << 20;
  private static final int MOST_BYTES = 1 << 30;
  private static final int USAGE =
      VK_BUFFER_USAGE_VERTEX_BUFFER_BIT
          | VK_BUFFER_USAGE_INDEX_BUFFER_BIT
          | VK_BUFFER_USAGE_STORAGE_BUFFER_BIT
          | VK_BUFFER_USAGE_TRANSFER_SRC_BIT
          | VK_BUFFER_USAGE_TRANSFER_DST_BIT;

  private final Gpu gpu;
  private final Flights flights;
  private final long budget;
  private final Residents residents;

  /** The length of each gap, by its offset. */
  private final TreeMap<Integer, Integer> gaps = new TreeMap<>();

  private Cleanup cleanup = new Cleanup();
  private Buffer buffer;

  Arena(Gpu gpu, Cleanup owner, Flights flights, long budget) {
    this.gpu = gpu;
    this.flights = flights;
    this.budget = budget;
    residents = new Residents(flights);
    owner.add(() -> cleanup.close());
    buffer = new Buffer(gpu, cleanup, FIRST_BYTES, USAGE, Buffer.Access.NONE);
    gaps.put(0, FIRST_BYTES);
  }

  /** Another one after it has grown. Offsets stay as they were. */
  Buffer buffer() {
    return buffer;
  }

  /** Uploads it if need be. */
  int offsetOf(Mesh mesh) {
    int known = residents.use(mesh.digest());
    return known >= 0 ? known : upload(mesh.digest(), mesh.bytes(), mesh::copyTo);
  }

  int offsetOf(Bitmap bitmap) {
    int known = residents.use(bitmap.digest());
    return known >= 0 ? known : upload(bitmap.digest(), bitmap.bytes(), bitmap::copyTo);
  }

  private int upload(long digest, int bytes, Consumer<ByteBuffer> source) {
    int length = Math.max(1, Math.ceilDiv(bytes, UNIT_BYTES)) * UNIT_BYTES;
    Flights.Staged staged = flights.stage(length);
    source.accept(staged.bytes());
    int offset = allocate(length);
    copy(staged.buffer(), staged.offset(), offset, length);
    return residents.add(digest, offset, length);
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
      Residents.Resident unused = 2L * buffer.size > budget ? residents.evict(_ -> true) : null;
      if (unused != null) {
        free(unused.place, unused.room);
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
    Buffer old = buffer;
    if (old.size >= MOST_BYTES) {
      throw new BadInputException(
          "One frame needs more than the limit of 1 GiB of meshes and interface pictures. Lower the view distance.");
    }
    flights.retire(cleanup);
    cleanup = new Cleanup();
    buffer = new Buffer(gpu, cleanup, 2 * old.size, USAGE, Buffer.Access.NONE);
    flights.barrier();
    copy(old.handle, 0, 0, old.size);
    flights.barrier();
    free(old.size, old.size);
  }

  private void copy(long from, int fromOffset, int offset, int bytes) {
    try (MemoryStack stack = stackPush()) {
      vkCmdCopyBuffer(
          flights.commands(),
          from,
          buffer.handle,
          VkBufferCopy.calloc(1, stack).srcOffset(fromOffset).dstOffset(offset).size(bytes));
    }
  }
}
