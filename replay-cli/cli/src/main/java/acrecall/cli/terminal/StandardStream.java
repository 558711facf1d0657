package acrecall.cli.terminal;

import acrecall.platform.OperatingSystem;
import acrecall.platform.WindowsConsole;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStream;
import java.util.function.Supplier;
import org.fusesource.jansi.AnsiConsole;
import org.fusesource.jansi.AnsiPrintStream;
import org.fusesource.jansi.AnsiType;

/** One of the process's outputs, which takes UTF-8, and whether a screen follows its escapes. */
record StandardStream(OutputStream bytes, boolean isScreen) {
  static StandardStream output() {
    return of(FileDescriptor.out, WindowsConsole.STANDARD_OUTPUT, AnsiConsole::out);
  }

  static StandardStream error() {
    return of(FileDescriptor.err, WindowsConsole.STANDARD_ERROR, AnsiConsole::err);
  }

  private static StandardStream of(
      FileDescriptor descriptor, int onWindows, Supplier<AnsiPrintStream> detector) {
    boolean dumb = "dumb".equals(System.getenv("TERM"));
    WindowsConsole console =
        OperatingSystem.current() == OperatingSystem.WINDOWS ? WindowsConsole.of(onWindows) : null;
    return console != null
        ? new StandardStream(console, !dumb && console.followsEscapes())
        : new StandardStream(
            new FileOutputStream(descriptor), !dumb && detector.get().getType() == AnsiType.Native);
  }
}
