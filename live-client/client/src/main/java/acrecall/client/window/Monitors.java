package acrecall.client.window;

import static org.lwjgl.glfw.GLFW.*;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWVidMode;

/** The desktop's monitors: the main one first, and then the others from left to right. */
record Monitors(List<Monitor> all) {
  /** In the desktop's coordinates. */
  record Area(int left, int top, int width, int height) {
    /** A window of this size in the middle, shrunk where it would not fit. */
    Area fit(int wantedWidth, int wantedHeight) {
      int w = Math.min(width, wantedWidth);
      int h = Math.min(height, wantedHeight);
      return new Area(left + (width - w) / 2, top + (height - h) / 2, w, h);
    }

    long overlap(Area other) {
      return (long)
              Math.max(
                  0, Math.min(left + width, other.left + other.width) - Math.max(left, other.left))
          * Math.max(
              0, Math.min(top + height, other.top + other.height) - Math.max(top, other.top));
    }
  }

  record Monitor(long handle, Area area, int refreshRate) {
    /** Its area without task bars and docks. */
    Area workArea() {
      int[] left = new int[1];
      int[] top = new int[1];
      int[] width = new int[1];
      int[] height = new int[1];
      GLFW.glfwGetMonitorWorkarea(handle, left, top, width, height);
      return width[0] > 0 && height[0] > 0 ? new Area(left[0], top[0], width[0], height[0]) : area;
    }
  }

  static Monitors connected() {
    List<Monitor> found = new ArrayList<>();
    PointerBuffer handles = glfwGetMonitors();
    for (int i = 0; handles != null && i < handles.limit(); i++) {
      int[] left = new int[1];
      int[] top = new int[1];
      glfwGetMonitorPos(handles.get(i), left, top);
      GLFWVidMode mode = glfwGetVideoMode(handles.get(i));
      if (mode != null) {
        found.add(
            new Monitor(
                handles.get(i),
                new Area(left[0], top[0], mode.width(), mode.height()),
                mode.refreshRate()));
      }
    }
    found
        .subList(Math.min(1, found.size()), found.size())
        .sort(Comparator.comparingInt(monitor -> monitor.area.left));
    return new Monitors(found);
  }

  /** Counted from 1. Null for 0, and for one that is not connected. */
  @Nullable Monitor numbered(int number) {
    return number >= 1 && number <= all.size() ? all.get(number - 1) : null;
  }

  /** The one that shows the most of a window, or else the main one. */
  @Nullable Monitor showing(Area window) {
    return all.stream()
        .max(Comparator.comparingLong(monitor -> monitor.area.overlap(window)))
        .orElse(null);
  }
}
