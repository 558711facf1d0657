package acrecall.vulkan;

import static org.lwjgl.vulkan.VK13.*;

import acrecall.stage.draw.DrawList;
import acrecall.stage.draw.Pass;
import acrecall.stage.draw.Piece;
import acrecall.vulkan.frame.Frame;
import acrecall.vulkan.frame.Picture;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.lwjgl.vulkan.VkCommandBuffer;

/**
 * Draws draw lists on one device. Opening one is slow, so use it for many frames, on one thread.
 */
public abstract sealed class Renderer implements AutoCloseable
    permits OffscreenRenderer, WindowRenderer {
  final Cleanup cleanup;
  final Gpu gpu;
  final Flights flights;

  private final List<String> messages;
  private final Arena arena;
  private final Pages pages;
  private final Batches batches;
  private final List<Tables> tables = new ArrayList<>();
  private final PassTimer timer;
  private final DrawCalls calls;
  private final int samples;
  private Cleanup targetCleanup = new Cleanup();
  private @Nullable RenderTarget target;
  private long ownNanos;
  private boolean closed;

  /** The bytes that it holds on the device, by kind. */
  public record Memory(long geometry, long textures, long frames) {}

  Renderer(Cleanup cleanup, Drivers drivers, Gpu gpu, Quality quality) {
    this.cleanup = cleanup;
    this.gpu = gpu;
    messages = drivers.messages;
    samples = quality.smoothEdges() ? gpu.info.samples() : 1;
    flights = new Flights(gpu, cleanup);
    arena = new Arena(gpu, cleanup, flights, quality.geometryBytes());
    pages = new Pages(gpu, cleanup, flights, quality);
    batches = new Batches(arena, pages, gpu.bindless);
    Binding binding = Tables.binding(gpu, cleanup);
    for (int i = 0; i < Flights.COUNT; i++) {
      tables.add(new Tables(gpu, cleanup, binding));
    }
    timer = new PassTimer(gpu, cleanup);
    calls =
        new DrawCalls(new Pipelines(gpu, cleanup, samples, binding, pages.binding), pages, timer);
    cleanup.add(() -> targetCleanup.close());
  }

  /** Uploads a piece ahead of its first frame, and says how many bytes that took. */
  public long preload(Piece piece) {
    long before = flights.uploadedBytes();
    arena.offsetOf(piece.mesh());
    if (piece.texture() != null) {
      pages.placeOf(piece.texture());
    }
    return flights.uploadedBytes() - before;
  }

  /** Records a whole frame, and gives the target that will hold it. */
  final RenderTarget paint(DrawList list) {
    if (closed) {
      throw new IllegalStateException("The renderer is closed.");
    }
    return paint(list, flights.commands());
  }

  /** Uploads go into the frame's own commands, and the drawing into these. */
  final RenderTarget paint(DrawList list, VkCommandBuffer commands) {
    OffscreenRenderer.checkSize(list.width(), list.height(), gpu.info.maxSide());
    long start = System.nanoTime();
    batches.load(list);
    tables.get(flights.slot()).fill(list, batches, arena.buffer());
    if (target == null || target.width != list.width() || target.height != list.height()) {
      target = null;
      flights.retire(targetCleanup);
      targetCleanup = new Cleanup();
      target = new RenderTarget(gpu, targetCleanup, list.width(), list.height(), samples);
    }
    pages.readyToRead();
    flights.barrier();
    timer.start(commands, flights.slot());
    target.begin(commands, list.background());
    calls.record(commands, list, batches.calls, tables.get(flights.slot()), arena.buffer());
    target.end(commands);
    ownNanos = System.nanoTime() - start;
    return target;
  }

  /** Draws a frame, and waits for its pixels. */
  final Frame photograph(DrawList list) {
    RenderTarget drawn = paint(list);
    try (var temporary = new Cleanup()) {
      var readback =
          new Buffer(
              gpu,
              temporary,
              4 * drawn.width * drawn.height,
              VK_BUFFER_USAGE_TRANSFER_DST_BIT,
              Buffer.Access.READ);
      drawn.copyTo(flights.commands(), readback);
      flights.barrier();
      flights.submit(0, 0);
      flights.land();
      int[] pixels = new int[drawn.width * drawn.height];
      readback.bytes(0, readback.size).asIntBuffer().get(pixels);
      return new Frame(new Picture(drawn.width, drawn.height, pixels), gpu.info.description());
    }
  }

  public DeviceInfo device() {
    return gpu.info;
  }

  /** Whether a pass is one draw, however many texture pages it reads. */
  public boolean isBindless() {
    return gpu.bindless;
  }

  /** How many draw calls the last frame took. */
  public int drawCalls() {
    return calls.count();
  }

  /**
   * Our own work on the last frame, apart from the driver's: filling its buffers and recording its
   * commands.
   */
  public long ownNanos() {
    return ownNanos;
  }

  /** The device's time for a pass in a recent frame; 0 where it cannot say. */
  public double gpuMillis(Pass pass) {
    return timer.millis(pass.number());
  }

  public double gpuOverlayMillis() {
    return timer.millis(PassTimer.OVERLAY);
  }

  public Memory memory() {
    return new Memory(
        arena.buffer().size,
        pages.bytes(),
        tables.stream().mapToLong(Tables::bytes).sum() + (target == null ? 0 : target.bytes));
  }

  /** What the validation layers have said. After closing, it includes anything left undestroyed. */
  public List<String> validationMessages() {
    return List.copyOf(messages);
  }

  @Override
  public void close() {
    if (!closed) {
      closed = true;
      // A device that is lost has nothing left to wait for.
      vkDeviceWaitIdle(gpu.device);
      cleanup.close();
    }
  }

  /** Runs a constructor, and destroys what it had made if it fails. */
  static <R> R opening(Function<Cleanup, R> constructor) {
    var cleanup = new Cleanup();
    try {
      return constructor.apply(cleanup);
    } catch (RuntimeException e) {
      cleanup.close();
      throw e;
    }
  }
}
