package acrecall.vulkan;

import acrecall.codec.BadInputException;
import acrecall.stage.draw.DrawList;
import acrecall.vulkan.frame.Frame;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Draws draw lists into memory. Opening one is slow, so use it for many frames, on one thread. */
public final class OffscreenRenderer implements AutoCloseable {
  /** The most pixels on a side, where the device allows as many. */
  public static final int MAX_SIDE = 8192;

  /** The most pixels in all: those of 7680x4320. */
  public static final int MAX_PIXELS = 7680 * 4320;

  /** Ways to open a renderer. */
  public enum Option {
    /** Runs Khronos's validation layers, and keeps what they say. */
    VALIDATE,
    /** Takes a software device over a GPU, as approved frames need. */
    PREFER_SOFTWARE
  }

  private final Cleanup cleanup;
  private final List<String> messages = Collections.synchronizedList(new ArrayList<>());
  private final Gpu gpu;
  private final Batches batches;
  private final Cleanup targetCleanup;
  private @Nullable RenderTarget target;
  private boolean closed;

  /**
   * Opens the best device.
   *
   * @throws BadInputException if there is no Vulkan library, driver or fit device
   */
  public static OffscreenRenderer open(Option... options) {
    var cleanup = new Cleanup();
    try {
      return new OffscreenRenderer(cleanup, List.of(options));
    } catch (RuntimeException e) {
      cleanup.close();
      throw e;
    }
  }

  private OffscreenRenderer(Cleanup cleanup, List<Option> options) {
    this.cleanup = cleanup;
    var connection = new Connection(cleanup, options.contains(Option.VALIDATE) ? messages : null);
    gpu = new Gpu(cleanup, connection, options.contains(Option.PREFER_SOFTWARE));
    batches = new Batches(gpu, cleanup);
    targetCleanup = cleanup.nested();
  }

  /** Refuses a size that is past the limits, without loading Vulkan. */
  public static void checkSize(int width, int height) {
    checkSize(width, height, MAX_SIDE);
  }

  private static void checkSize(int width, int height, int maxSide) {
    if (Math.min(width, height) < 1
        || Math.max(width, height) > maxSide
        || width * height > MAX_PIXELS) {
      throw new BadInputException(
          "A picture of "
              + width
              + "x"
              + height
              + " cannot be drawn. Give a size of 1 to "
              + maxSide
              + " pixels a side, and no more in all than 7680x4320.");
    }
  }

  public Frame draw(DrawList list) {
    if (closed) throw new IllegalStateException("The renderer is closed.");
    RenderTarget into = target(list.projection().width(), list.projection().height());
    batches.load(list);
    gpu.run(
        (commands, stack) -> {
          into.begin(commands, stack, list.background());
          batches.record(commands, stack, list);
          into.end(commands, stack);
        });
    return new Frame(into.picture(), gpu.info.description());
  }

  public DeviceInfo device() {
    return gpu.info;
  }

  /** How many draw calls the last frame took. */
  public int drawCalls() {
    return batches.drawCalls();
  }

  /** What the validation layers have said. After closing, it includes anything left undestroyed. */
  public List<String> validationMessages() {
    return List.copyOf(messages);
  }

  Gpu gpu() {
    return gpu;
  }

  @Override
  public void close() {
    closed = true;
    cleanup.close();
  }

  private RenderTarget target(int width, int height) {
    checkSize(width, height, Math.min(MAX_SIDE, gpu.info.maxSide()));
    if (target == null || target.width != width || target.height != height) {
      target = null;
      targetCleanup.close();
      target = new RenderTarget(gpu, targetCleanup, width, height);
    }
    return target;
  }
}
