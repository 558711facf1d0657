package acrecall.platform;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;

/** Windows' own message box, which works where no Vulkan driver does. */
public final class WindowsDialog {
  /** MB_ICONERROR and MB_SETFOREGROUND. */
  private static final int STYLE = 0x10 | 0x10000;

  private WindowsDialog() {}

  /** Returns when the user has closed it. */
  public static void showError(String title, String text) {
    try (Arena arena = Arena.ofConfined()) {
      var _ =
          new Win32Function("user32", "MessageBoxW", JAVA_INT, ADDRESS, ADDRESS, ADDRESS, JAVA_INT)
              .call(
                  MemorySegment.NULL,
                  Win32Function.wide(arena, text),
                  Win32Function.wide(arena, title),
                  STYLE);
    }
  }
}
