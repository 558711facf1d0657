package acrecall.cli;

import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Starts this same build of {@code recall} in another JVM. */
public final class ChildJvm {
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
        .filter(option -> !option.startsWith("-D" + Recall.NO_CONSOLE))
        .forEach(command::add);

    command.addAll(javaOptions);
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), Recall.class.getName()));
    command.addAll(arguments);
    return new ProcessBuilder(command);
  }
}
