package acrecall.cli;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.testkit.SharedTestData;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs the shell launcher with {@code echo} in the place of Java. */
@EnabledOnOs(OS.LINUX)
class JvmOptionsTest {
  private static String javaCommand(String system, String ownOptions, String arguments)
      throws IOException {
    var shell =
        new ProcessBuilder(
                "bash",
                "-euc",
                "OSTYPE=" + system + "; source scripts/launch.sh; launch echo . . " + arguments)
            .directory(SharedTestData.checkout().toFile())
            .redirectErrorStream(true);
    shell.environment().putAll(Map.of("RECALL_AOT", "0", "RECALL_JAVA_OPTS", ownOptions));
    return new String(shell.start().getInputStream().readAllBytes(), StandardCharsets.UTF_8);
  }

  private static String options(String system, String ownOptions, String arguments)
      throws IOException {
    String command = javaCommand(system, ownOptions, arguments);
    assertThat(command).contains(Recall.class.getName());
    return command.substring(0, command.indexOf(Recall.class.getName()));
  }

  @ParameterizedTest
  @CsvSource({
    "--debug play",
    "-a account -h 127.0.0.1:9000",
    "-h 127.0.0.1 -p 9000",
    "--debug",
    "''"
  })
  void everyWayToStartAPlayGetsItsOptions(String arguments) throws IOException {
    assertThat(options("darwin24", "", arguments))
        .contains("-XstartOnFirstThread")
        .isEqualTo(options("darwin24", "", "play"));
  }

  @Test
  void aCommandGetsItsCollectorUnlessTheUserGivesOptions() throws IOException {
    assertThat(options("linux-gnu", "", "--debug bot a.lua"))
        .contains("-XX:+UseZGC")
        .doesNotContain("FirstThread");
    assertThat(options("linux-gnu", "-Xmx1g", "bot a.lua"))
        .contains("-Xmx1g")
        .doesNotContain("ZGC");
  }

  @Test
  void theTableNamesOnlyRealCommands() throws IOException {
    assertThat(Files.readAllLines(SharedTestData.checkout().resolve("scripts/jvm-options.txt")))
        .filteredOn(line -> !line.isEmpty() && !line.startsWith("#"))
        .map(line -> line.substring(0, line.indexOf(' ')))
        .doesNotHaveDuplicates()
        .isSubsetOf(Recall.model().getSubcommands().keySet());
  }
}
