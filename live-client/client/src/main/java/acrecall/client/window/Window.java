package acrecall.client.window;

import static org.lwjgl.glfw.GLFW.*;
import static org.lwjgl.glfw.GLFW.glfwSetCursor;

import acrecall.codec.BadInputException;
import acrecall.content.Content;
import acrecall.platform.InstallAdvice;
import acrecall.stage.input.Input;
import acrecall.stage.input.KeyCodes;
import acrecall.stage.picture.PictureSize;
import acrecall.stage.ui.CursorKind;
import acrecall.vulkan.WindowRenderer;
import java.nio.LongBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.glfw.Callbacks;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWVulkan;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.Platform;
import org.lwjgl.vulkan.VkInstance;

/** A GLFW window that produces raw input, in pixels. A process has one, on its main thread. */
public final class Window implements WindowRenderer.WindowSurface, AutoCloseable {
  private final long handle;
  private final Deque<Input> inputs = new ArrayDeque<>();
  private final int[] first = new int[1];
  private final int[] second = new int[1];
  private Input.Resized size = new Input.Resized(0, 0, 1);

  private final PointerMapping pointer = new PointerMapping();
  private Input.KeyboardLayout keyboard = Input.KeyboardLayout.US;

  /** Where it was before it filled the screen; null while it does not. */
  private Monitors.@Nullable Area windowed;

  private boolean captured;
  private final CursorCache cursors = new CursorCache();
  private @Nullable CursorKind cursor;

  /**
   * Takes a size in UI units. Throws {@link BadInputException} if there is no display.
   *
   * @param monitor the number of the one to open on; the system chooses if there is no such
   */
  public static Window open(String title, int width, int height, int monitor) {
    WindowRenderer.loadVulkan();
    boolean mayHaveWayland =
        System.getenv("XDG_RUNTIME_DIR") != null
            || System.getenv("WAYLAND_SOCKET") != null
            || System.getenv().getOrDefault("WAYLAND_DISPLAY", "").startsWith("/");
    if (Platform.get() == Platform.LINUX && (System.getenv("DISPLAY") != null || !mayHaveWayland)) {
      // Every Vulkan driver can draw to X11, and under Wayland it is XWayland's. Wayland's library
      // prints an error of its own where it has nowhere to look.
      glfwInitHint(GLFW_PLATFORM, GLFW_PLATFORM_X11);
    }
    if (!glfwInit()) {
      throw failure("there is no display");
    }
    glfwWindowHint(GLFW_CLIENT_API, GLFW_NO_API);
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
    glfwWindowHint(GLFW_AUTO_ICONIFY, GLFW_FALSE);
    Monitors.Monitor chosen = Monitors.connected().numbered(monitor);
    if (chosen != null) {
      Monitors.Area area = chosen.area();
      glfwWindowHint(GLFW_POSITION_X, area.left() + Math.max(0, area.width() - width) / 2);
      glfwWindowHint(GLFW_POSITION_Y, area.top() + Math.max(0, area.height() - height) / 2);
    }
    long handle = glfwCreateWindow(width, height, title, 0, 0);
    if (handle == 0) {
      throw failure("the display would not make one");
    }
    return new Window(handle);
  }

  private static BadInputException failure(String why) {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      PointerBuffer description = stack.callocPointer(1);
      String detail =
          glfwGetError(description) == GLFW_NO_ERROR
              ? ""
              : " (" + description.getStringUTF8(0) + ")";
      glfwTerminate();
      return new BadInputException(
          "No window can be opened: "
              + why
              + detail
              + ". "
              + InstallAdvice.forThisSystem().display()
              + " 'recall demo' needs no window.");
    }
  }

  private Window(long handle) {
    this.handle = handle;
    glfwSetKeyCallback(handle, (_, key, _, action, modifiers) -> key(key, action, modifiers));
    glfwSetMouseButtonCallback(
        handle, (_, button, action, modifiers) -> key(button, action, modifiers));
    glfwSetCharCallback(handle, (_, codePoint) -> inputs.add(new Input.Typed(codePoint)));
    glfwSetCursorPosCallback(handle, (_, x, y) -> point(x, y));
    glfwSetScrollCallback(handle, (_, _, notches) -> inputs.add(new Input.Wheel((float) notches)));
    glfwSetWindowFocusCallback(
        handle,
        (_, focused) -> {
          if (!focused) {
            inputs.add(new Input.Unfocused());
          }
        });
    glfwSetFramebufferSizeCallback(handle, (_, _, _) -> measure());
    glfwSetWindowContentScaleCallback(handle, (_, _, _) -> measure());
    if (glfwRawMouseMotionSupported()) {
      glfwSetInputMode(handle, GLFW_RAW_MOUSE_MOTION, GLFW_TRUE);
    }
    shrinkToMonitor();
    measure();
    readKeyboard();
  }

  /** Only once it exists is its size known, since the system scales what was asked for. */
  private void shrinkToMonitor() {
    Monitors.Area asked = area();
    Monitors.Monitor monitor = Monitors.connected().showing(asked);
    if (monitor != null) {
      Monitors.Area fitted = monitor.workArea().fit(asked.width(), asked.height());
      if (fitted.width() < asked.width() || fitted.height() < asked.height()) {
        int[] titleBar = new int[1];
        GLFW.glfwGetWindowFrameSize(handle, null, titleBar, null, null);
        place(
            0,
            new Monitors.Area(
                fitted.left(),
                fitted.top() + titleBar[0],
                fitted.width(),
                fitted.height() - titleBar[0]),
            GLFW_DONT_CARE);
      }
    }
  }

  private void key(int key, int action, int modifiers) {
    // A Mac's command key stands for control.
    int held =
        (modifiers & (KeyCodes.SHIFT | KeyCodes.CONTROL | KeyCodes.ALT))
            | ((modifiers & GLFW_MOD_SUPER) != 0 ? KeyCodes.CONTROL : 0);
    if (key == GLFW_KEY_UNKNOWN) {
      return;
    }
    if (action == GLFW_PRESS) {
      readKeyboard();
    }
    var input = new Input.Key(key, held, action != GLFW_RELEASE);
    boolean controlV =
        action == GLFW_PRESS && held == KeyCodes.CONTROL && keyboard.chordKey(input) == GLFW_KEY_V;
    // Outside a text field Shift+Insert is the walking key with another.
    if (controlV || (action == GLFW_PRESS && held == KeyCodes.SHIFT && key == GLFW_KEY_INSERT)) {
      String text = Objects.requireNonNullElse(glfwGetClipboardString(handle), "");
      inputs.add(
          new Input.Pasted(text.substring(0, Math.min(text.length(), Input.Pasted.MAX_LENGTH))));
    }
    if (!controlV) {
      inputs.add(input);
    }
  }

  /** No event tells of a change of layout. */
  private void readKeyboard() {
    Input.KeyboardLayout now = KeyLabels.read();
    if (!now.equals(keyboard)) {
      keyboard = now;
      inputs.add(now);
    }
  }

  public Input.KeyboardLayout keyboard() {
    return keyboard;
  }

  /**
   * A mouse reports far more often than frames come, so only the last of a run of moves is kept.
   */
  private void point(double x, double y) {
    if (inputs.peekLast() instanceof Input.Pointer) {
      inputs.removeLast();
    }
    inputs.add(pointer.moveTo(x, y));
  }

  private void measure() {
    float[] scale = new float[1];
    glfwGetWindowContentScale(handle, scale, null);
    Monitors.Area points = area();
    glfwGetFramebufferSize(handle, first, second);
    var now =
        new Input.Resized(
            Math.min(first[0], PictureSize.MAX_SIDE),
            Math.min(second[0], PictureSize.MAX_SIDE),
            scale[0]);
    if (Math.min(now.width(), now.height()) > 0) {
      pointer.resize(points.width(), points.height(), now);
      if (!now.equals(size)) {
        size = now;
        inputs.add(now);
      }
    }
  }

  private Monitors.Area area() {
    int[] width = new int[1];
    int[] height = new int[1];
    glfwGetWindowSize(handle, width, height);
    glfwGetWindowPos(handle, first, second);
    return new Monitors.Area(first[0], second[0], width[0], height[0]);
  }

  /** Polls the system's events, waiting up to the given time for the first. */
  public void listen(double seconds) {
    if (seconds > 0) {
      glfwWaitEventsTimeout(seconds);
    } else {
      glfwPollEvents();
    }
  }

  /** The next input that {@link #listen} queued, or null. The first is the window's size. */
  public @Nullable Input next() {
    return inputs.poll();
  }

  /** The last size that was not empty. */
  public Input.Resized size() {
    return size;
  }

  public boolean isMinimised() {
    return size.width() == 0 || glfwGetWindowAttrib(handle, GLFW_ICONIFIED) == GLFW_TRUE;
  }

  public void copy(String text) {
    glfwSetClipboardString(handle, text);
  }

  public void dismiss() {
    glfwSetWindowShouldClose(handle, true);
  }

  /** Whether the player has asked to close it. */
  public boolean isDismissed() {
    return glfwWindowShouldClose(handle);
  }

  /** Hides the cursor and lets it move without bounds, for mouse-look. */
  public void capture(boolean on) {
    if (on != captured) {
      captured = on;
      glfwSetInputMode(handle, GLFW_CURSOR, on ? GLFW_CURSOR_DISABLED : GLFW_CURSOR_NORMAL);
      pointer.setLooking(on);
      if (!on) {
        // GLFW has put the cursor back where it was, and sends no event for that.
        double[] x = new double[1];
        double[] y = new double[1];
        glfwGetCursorPos(handle, x, y);
        point(x[0], y[0]);
      }
    }
  }

  public void setCursor(CursorKind kind, Content content) {
    if (kind != cursor) {
      cursor = kind;
      glfwSetCursor(handle, cursors.handleOf(kind, content));
    }
  }

  /** It fills the monitor that it is on. */
  public void toggleFullScreen() {
    // GLFW's own full screen stays above every other window on Windows, even without the focus.
    boolean borderless = Platform.get() == Platform.WINDOWS;
    Monitors.Monitor monitor = Monitors.connected().showing(area());
    Monitors.Area old = windowed;
    if (old != null) {
      windowed = null;
      glfwSetWindowAttrib(handle, GLFW_DECORATED, GLFW_TRUE);
      place(0, old, GLFW_DONT_CARE);
    } else if (monitor != null) {
      windowed = area();
      glfwSetWindowAttrib(handle, GLFW_DECORATED, borderless ? GLFW_FALSE : GLFW_TRUE);
      place(borderless ? 0 : monitor.handle(), monitor.area(), monitor.refreshRate());
    }
  }

  private void place(long monitor, Monitors.Area area, int refreshRate) {
    glfwSetWindowMonitor(
        handle, monitor, area.left(), area.top(), area.width(), area.height(), refreshRate);
  }

  @Override
  public List<String> extensions() {
    PointerBuffer names = GLFWVulkan.glfwGetRequiredInstanceExtensions();
    if (names == null) {
      throw new BadInputException(
          "Vulkan has no driver that can draw into a window here; 'recall doctor' says what was found. "
              + InstallAdvice.forThisSystem().vulkanDriver());
    }
    return IntStream.range(0, names.remaining()).mapToObj(names::getStringUTF8).toList();
  }

  @Override
  public int createSurface(VkInstance instance, LongBuffer out) {
    return GLFWVulkan.glfwCreateWindowSurface(instance, handle, null, out);
  }

  @Override
  public void close() {
    Callbacks.glfwFreeCallbacks(handle);
    glfwDestroyWindow(handle);
    glfwTerminate();
  }
}
