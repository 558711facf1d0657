package acrecall.cli;

import acrecall.platform.OperatingSystem;
import java.util.List;
import java.util.stream.IntStream;
import org.fusesource.jansi.internal.CLibrary;

/** The starts that name no command: a launcher's, and a double click. */
final class LaunchArguments {
  private static final List<String> OF_LAUNCHERS = List.of("-a", "-v", "-h", "-p", "-rodat");

  private LaunchArguments() {}

  /** Whether they are a launcher's, which are those of {@code play}. */
  static boolean areALaunchers(List<String> typed) {
    List<String> rest = typed.stream().dropWhile("--debug"::equals).toList();
    return rest.contains("-a") && OF_LAUNCHERS.contains(rest.getFirst());
  }

  /** No arguments and no terminal, where there is a desktop, open the login screen. */
  static String[] orLoginScreen(String[] typed) {
    boolean fromDesktop =
        typed.length == 0
            && IntStream.of(0, 1, 2).allMatch(stream -> CLibrary.isatty(stream) == 0)
            && (OperatingSystem.current() != OperatingSystem.LINUX
                || System.getenv("DISPLAY") != null
                || System.getenv("WAYLAND_DISPLAY") != null);
    return fromDesktop ? new String[] {"play", "--login"} : typed;
  }
}
