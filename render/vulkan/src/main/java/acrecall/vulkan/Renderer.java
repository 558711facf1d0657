package acrecall.vulkan;

import static org.lwjgl.vulkan.VK13.*;

import acrecall.stage.draw.DrawList;
import acrecall.stage.draw.RenderPass;
import acrecall.stage.draw.SubMesh;
import acrecall.stage.picture.Picture;
import acrecall.stage.picture.PictureSize;
import acrecall.stage.picture.RenderedFrame;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.lwjgl.vulkan.VkCommandBuffer;

/**
 * Renders draw lists on one device. Opening one is slow, so reuse it for many frames, on one
 * thread.
 */
public abstract sealed class Renderer implements AutoCloseable
    permits OffscreenRenderer, WindowRenderer {
  final DeletionQueue cleanup;
  final GpuDevice gpu;
  final FramesInFlight framesInFlight;
  final Pipelines pipelines;

  private final List<String> messages;
  private final GeometryArena arena;
  private final TexturePages pages;
  private final DrawBatches batches;
  private final List<PerFrameBuffers> frameBuffers = new ArrayList<>();
  private final PassTimer timer;
  private final DrawCalls calls;
  private final int samples;
  private DeletionQueue targetCleanup = new DeletionQueue();
  private @Nullable RenderTarget target;
  private long ownNanos;
  private boolean closed;

  /** The bytes that it holds on the device, by kind. */
  public record Memory(long geometry, long textures, long frames) {}

  Renderer(
      DeletionQueue cleanup,
      VulkanInstance vulkanInstance,
      GpuDevice gpu,
      RenderQuality quality,
      boolean standardTextures) {
    this.cleanup = cleanup;
    this.gpu = gpu;
    messages = vulkanInstance.messages;
    samples = quality.smoothEdges() ? gpu.info.samples() : 1;
    framesInFlight = new FramesInFlight(gpu, cleanup);
    arena = new GeometryArena(gpu, cleanup, framesInFlight, quality.geometryBytes());
    pages = new TexturePages(gpu, cleanup, framesInFlight, quality);
    batches = new DrawBatches(framesInFlight, arena, pages, gpu.bindless, standardTextures);
    DescriptorLayout binding = PerFrameBuffers.binding(gpu, cleanup);
    for (int i = 0; i < FramesInFlight.COUNT; i++) {
      frameBuffers.add(new PerFrameBuffers(gpu, cleanup, binding));
    }
    timer = new PassTimer(gpu, cleanup);
    pipelines = new Pipelines(gpu, cleanup, samples, binding, pages.binding);
    calls = new DrawCalls(pipelines, pages, timer);
    cleanup.add(() -> targetCleanup.close());
  }

  /** Call it before the first frame. Otherwise a frame waits when it first needs a pipeline. */
  public void compilePipelines(Path cacheFolder) {
    pipelines.compileAll(cacheFolder);
  }

  /** Uploads a submesh ahead of its first frame, and returns the bytes uploaded. */
  public long preload(SubMesh subMesh) {
    long before = framesInFlight.uploadedBytes();
    batches.preload(subMesh);
    return framesInFlight.uploadedBytes() - before;
  }

  /** Records a whole frame, and gives the target that will hold it. */
  final RenderTarget recordFrame(DrawList list) {
    if (closed) {
      throw new IllegalStateException("The renderer is closed.");
    }
    return recordFrame(list, framesInFlight.commands());
  }

  /** Uploads go into the frame's own commands, and the drawing into these. */
  final RenderTarget recordFrame(DrawList list, VkCommandBuffer commands) {
    PictureSize.check(list.width(), list.height(), gpu.info.maxSide());
    long start = System.nanoTime();
    batches.load(list);
    frameBuffers.get(framesInFlight.slot()).fill(list, batches, arena.buffer());
    if (target == null || target.width != list.width() || target.height != list.height()) {
      target = null;
      framesInFlight.retire(targetCleanup);
      targetCleanup = new DeletionQueue();
      target = new RenderTarget(gpu, targetCleanup, list.width(), list.height(), samples);
    }
    pages.readyToRead();
    framesInFlight.barrier();
    timer.start(commands, framesInFlight.slot());
    target.begin(commands, list.background());
    calls.record(
        commands, list, batches.calls, frameBuffers.get(framesInFlight.slot()), arena.buffer());
    target.end(commands);
    ownNanos = System.nanoTime() - start;
    return target;
  }

  /** Draws a frame, and waits for its pixels. */
  final RenderedFrame readPixels(DrawList list) {
    RenderTarget drawn = recordFrame(list);
    try (var temporary = new DeletionQueue()) {
      var readback =
          new GpuBuffer(
              gpu,
              temporary,
              4 * drawn.width * drawn.height,
              VK_BUFFER_USAGE_TRANSFER_DST_BIT,
              GpuBuffer.Access.READ);
      drawn.copyTo(framesInFlight.commands(), readback);
      framesInFlight.barrier();
      framesInFlight.submit(0);
      framesInFlight.waitIdle();
      int[] pixels = new int[drawn.width * drawn.height];
      readback.bytes(0, readback.size).asIntBuffer().get(pixels);
      return new RenderedFrame(
          new Picture(drawn.width, drawn.height, pixels), gpu.info.description());
    }
  }

  /** The device's place in {@link DeviceInfo#list}, from 1. */
  public int deviceNumber() {
    return gpu.number;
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
   * The CPU time of the last frame, excluding the driver's: filling its buffers and recording its
   * commands.
   */
  public long ownNanos() {
    return ownNanos;
  }

  /**
   * The device's time for a pass in a recent frame; 0 where it cannot say. Passes are timed only
   * while this is being asked, so the first answers are 0 too.
   */
  public double gpuMillis(RenderPass pass) {
    return timer.millis(pass.number());
  }

  public double gpuOverlayMillis() {
    return timer.millis(PassTimer.OVERLAY);
  }

  public Memory memory() {
    return new Memory(
        arena.buffer().size,
        pages.bytes(),
        frameBuffers.stream().mapToLong(PerFrameBuffers::bytes).sum()
            + (target == null ? 0 : target.bytes));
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

  /** Runs a constructor, and destroys what it had created if it fails. */
  static <R> R opening(Function<DeletionQueue, R> constructor) {
    var cleanup = new DeletionQueue();
    try {
      return constructor.apply(cleanup);
    } catch (RuntimeException e) {
      cleanup.close();
      throw e;
    }
  }
}
