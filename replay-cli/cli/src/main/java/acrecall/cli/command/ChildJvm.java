package acrecall.cli.command;

import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Starts this same build of {@code recall} in another JVM. */
public final class ChildJvm {
  /** A system property that the package's recall-play.exe sets. */
  public static final String NO_CONSOLE = "recall.noConsole";

  private ChildJvm() {}

  /**
   * The child gets what this JVM got of module options and properties, but not its heap or
   * collector.
   */
  public static ProcessBuilder recall(List<String> javaOptions, List<String> arguments) {
    List<String> command =
        new ArrayList<>(
            List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
    ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
        .filter(option -> option.startsWith("--") || option.startsWith("-D"))
        .filter(option -> !option.startsWith("-D" + NO_CONSOLE))
        .forEach(command::add);

    command.addAll(javaOptions);
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), "acrecall.cli.Recall"));
    command.addAll(arguments);
    return new ProcessBuilder(command);
  }
}
