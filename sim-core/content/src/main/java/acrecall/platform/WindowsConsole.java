package acrecall.platform;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;

import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import org.jspecify.annotations.Nullable;

/**
 * Writes UTF-8 with ANSI escapes to a Windows console. The code page and the mode belong to the
 * console and outlive the process, so the first is never changed, and the second only during a
 * write.
 */
public final class WindowsConsole extends Utf8DecodingStream {
  public static final int STANDARD_OUTPUT = -11;
  public static final int STANDARD_ERROR = -12;

  /** ENABLE_PROCESSED_OUTPUT and ENABLE_VIRTUAL_TERMINAL_PROCESSING. */
  private static final int ESCAPES = 0x1 | 0x4;

  private static final Win32Function GET_HANDLE =
      new Win32Function("kernel32", "GetStdHandle", ADDRESS, JAVA_INT);
  private static final Win32Function GET_MODE =
      new Win32Function("kernel32", "GetConsoleMode", JAVA_INT, ADDRESS, ADDRESS);
  private static final Win32Function SET_MODE =
      new Win32Function("kernel32", "SetConsoleMode", JAVA_INT, ADDRESS, JAVA_INT);
  private static final Win32Function WRITE =
      new Win32Function(
          "kernel32", "WriteConsoleW", JAVA_INT, ADDRESS, ADDRESS, JAVA_INT, ADDRESS, ADDRESS);

  /** Both streams share one mode. */
  private static final Object MODE_LOCK = new Object();

  private final MemorySegment handle;
  private final int usualMode;
  private final boolean followsEscapes;

  private WindowsConsole(MemorySegment handle, int usualMode) {
    this.handle = handle;
    this.usualMode = usualMode;
    followsEscapes = SET_MODE.succeeds(handle, usualMode | ESCAPES);
    var _ = SET_MODE.succeeds(handle, usualMode);
  }

  /** Null where the stream is a file or a pipe. Call it only on Windows. */
  public static @Nullable WindowsConsole of(int standardStream) {
    MemorySegment handle = GET_HANDLE.pointer(standardStream);
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment mode = arena.allocate(JAVA_INT);
      return GET_MODE.succeeds(handle, mode)
          ? new WindowsConsole(handle, mode.get(JAVA_INT, 0))
          : null;
    }
  }

  /** A console in legacy mode does not. */
  public boolean followsEscapes() {
    return followsEscapes;
  }

  @Override
  void writeText(String part) throws IOException {
    synchronized (MODE_LOCK) {
      var _ = SET_MODE.succeeds(handle, usualMode | ESCAPES);
      try (Arena arena = Arena.ofConfined()) {
        MemorySegment text = Win32Function.wide(arena, part);
        MemorySegment written = arena.allocate(JAVA_INT);
        for (int done = 0; done < part.length(); done += written.get(JAVA_INT, 0)) {
          if (!WRITE.succeeds(
                  handle,
                  text.asSlice(2L * done),
                  part.length() - done,
                  written,
                  MemorySegment.NULL)
              || written.get(JAVA_INT, 0) == 0) {
            throw new IOException("the console has closed");
          }
        }
      } finally {
        var _ = SET_MODE.succeeds(handle, usualMode);
      }
    }
  }
}
