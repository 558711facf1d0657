package acrecall.platform;

import static java.lang.foreign.ValueLayout.ADDRESS;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.lang.invoke.MethodHandle;
import java.nio.charset.StandardCharsets;

/** A function of one of Windows' own libraries. */
final class Win32Function {
  private final MethodHandle handle;

  Win32Function(String library, String name, MemoryLayout result, MemoryLayout... parameters) {
    handle =
        Linker.nativeLinker()
            .downcallHandle(
                SymbolLookup.libraryLookup(library, Arena.global()).findOrThrow(name),
                FunctionDescriptor.of(result, parameters));
  }

  /** For a result of type BOOL. */
  boolean succeeds(Object... arguments) {
    return (int) call(arguments) != 0;
  }

  MemorySegment pointer(Object... arguments) {
    return (MemorySegment) call(arguments);
  }

  Object call(Object... arguments) {
    try {
      return handle.invokeWithArguments(arguments);
    } catch (RuntimeException | Error e) {
      throw e;
    } catch (Throwable e) {
      throw new IllegalStateException(e);
    }
  }

  static MemorySegment wide(Arena arena, String text) {
    return arena.allocateFrom(text, StandardCharsets.UTF_16LE);
  }

  static String readWide(MemorySegment pointer) {
    return pointer.reinterpret(Integer.MAX_VALUE).getString(0, StandardCharsets.UTF_16LE);
  }

  /** Frees what a function has allocated for its caller. */
  static void localFree(MemorySegment pointer) {
    var _ = new Win32Function("kernel32", "LocalFree", ADDRESS, ADDRESS).pointer(pointer);
  }
}
