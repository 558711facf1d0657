package acrecall.client.window;

import static org.lwjgl.glfw.GLFW.GLFW_ARROW_CURSOR;
import static org.lwjgl.glfw.GLFW.GLFW_CROSSHAIR_CURSOR;
import static org.lwjgl.glfw.GLFW.GLFW_NOT_ALLOWED_CURSOR;
import static org.lwjgl.glfw.GLFW.GLFW_POINTING_HAND_CURSOR;
import static org.lwjgl.glfw.GLFW.glfwCreateCursor;
import static org.lwjgl.glfw.GLFW.glfwCreateStandardCursor;

import acrecall.content.Content;
import acrecall.content.texture.Image;
import acrecall.stage.ui.CursorKind;
import java.lang.ref.Reference;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.EnumMap;
import java.util.Map;
import org.lwjgl.BufferUtils;
import org.lwjgl.glfw.GLFWImage;
import org.lwjgl.system.MemoryStack;

/** GLFW's cursors, made on first use. They last until GLFW is terminated. */
final class CursorCache {
  /** Systems refuse or crop a larger one. */
  private static final int MAX_SIDE = 128;

  private final Map<CursorKind, Long> made = new EnumMap<>(CursorKind.class);

  /** With the picture from the data files, or else the nearest of the system's shapes. */
  long handleOf(CursorKind kind, Content content) {
    return made.computeIfAbsent(
        kind,
        _ -> {
          Image picture = kind.picture(content);
          return picture == null || Math.max(picture.width(), picture.height()) > MAX_SIDE
              ? glfwCreateStandardCursor(shapeOf(kind))
              : create(picture, kind.hotspot());
        });
  }

  private static long create(Image picture, int hotspot) {
    ByteBuffer rgba =
        BufferUtils.createByteBuffer(4 * picture.pixels().length()).order(ByteOrder.BIG_ENDIAN);
    for (int i = 0; i < picture.pixels().length(); i++) {
      rgba.putInt(4 * i, Integer.rotateLeft(picture.pixels().get(i), 8));
    }
    try (MemoryStack stack = MemoryStack.stackPush()) {
      return glfwCreateCursor(
          GLFWImage.malloc(stack).set(picture.width(), picture.height(), rgba), hotspot, hotspot);
    } finally {
      Reference.reachabilityFence(rgba);
    }
  }

  private static int shapeOf(CursorKind kind) {
    return switch (kind) {
      case PLAIN, WEAPON, MAGIC, BUSY -> GLFW_ARROW_CURSOR;
      case PLAIN_OVER_OBJECT,
          WEAPON_OVER_OBJECT,
          MAGIC_OVER_OBJECT,
          BUSY_OVER_OBJECT,
          VALID_TARGET ->
          GLFW_POINTING_HAND_CURSOR;
      case TARGET -> GLFW_CROSSHAIR_CURSOR;
      case INVALID_TARGET -> GLFW_NOT_ALLOWED_CURSOR;
    };
  }
}
