package acrecall.vulkan;

import static org.lwjgl.vulkan.VK13.*;

import acrecall.stage.draw.Words;
import java.nio.IntBuffer;

/**
 * A buffer that the host fills for one frame, and that grows when asked to hold more than it can.
 */
final class HostBuffer {
  private static final int LEAST_BYTES = 1 << 16;

  private final Gpu gpu;
  private final Cleanup cleanup;
  private Buffer buffer;
  private IntBuffer ints;

  HostBuffer(Gpu gpu, Cleanup owner) {
    this.gpu = gpu;
    this.cleanup = owner.nested();
    buffer = allocate(LEAST_BYTES);
    ints = buffer.bytes(0, buffer.size).asIntBuffer();
  }

  Buffer buffer() {
    return buffer;
  }

  /** Growing changes the buffer. */
  void fill(Words words) {
    if (words.size() > ints.capacity()) {
      cleanup.close();
      buffer = allocate(Math.multiplyExact(words.size(), 8));
      ints = buffer.bytes(0, buffer.size).asIntBuffer();
    }
    words.copyTo(ints);
  }

  private Buffer allocate(int bytes) {
    return new Buffer(
        gpu,
        cleanup,
        bytes,
        VK_BUFFER_USAGE_STORAGE_BUFFER_BIT | VK_BUFFER_USAGE_INDIRECT_BUFFER_BIT,
        Buffer.Access.WRITE);
  }
}
