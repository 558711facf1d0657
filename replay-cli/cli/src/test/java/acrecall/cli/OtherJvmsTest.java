package acrecall.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import acrecall.cli.command.ChildJvm;
import acrecall.testkit.SharedTestData;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests that need a separate JVM. */
class OtherJvmsTest {
  @TempDir static Path folder;

  private static Path academy() {
    return SharedTestData.path("captures/retail-academy.pcap");
  }

  private static String output(String javaOptions, Object... arguments)
      throws IOException, InterruptedException {
    Process child =
        ChildJvm.recall(
                List.of(javaOptions.split(" ", -1)),
                Stream.of(arguments).map(Object::toString).toList())
            .redirectErrorStream(true)
            .start();
    String output = new String(child.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    assertThat(child.waitFor()).as(output).isZero();
    return output;
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "-Xint -XX:+UseSerialGC",
        "-XX:TieredStopAtLevel=1 -XX:+UseG1GC -Duser.language=tr -Duser.country=TR -Dfile.encoding=ISO-8859-9",
        "-XX:-TieredCompilation -XX:+UseParallelGC -Xmx128m -Duser.timezone=Pacific/Chatham"
      })
  void everyTicksDigestIsTheSame(String javaOptions) throws Exception {
    Path here = folder.resolve("here");
    Path there = folder.resolve("there");
    if (!Files.exists(here)) {
      Run.recall("replay", academy(), "--digests", here).succeeded();
    }

    output(javaOptions, "replay", academy(), "--digests", there, "--force");

    assertThat(Files.readAllLines(there)).hasSize(39_810);
    assertThat(Files.mismatch(here, there)).as("the first byte that differs").isEqualTo(-1);
  }

  /** The trace has collision, animation, sound and the interface. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "-Xint",
        "-XX:TieredStopAtLevel=1",
        "-XX:-TieredCompilation -XX:CompileThreshold=100"
      })
  void aTraceIsAsApprovedUnderEveryCompiler(String javaOptions) throws Exception {
    assertThat(output(javaOptions, "test", SharedTestData.checkout().resolve("traces"), "keys"))
        .contains("1 passed, 0 failed");
  }

  @ParameterizedTest
  @ValueSource(strings = {"-Djoml.fastmath", "-Djoml.useMathFma=true"})
  void anOptionThatChangesArithmeticIsRefused(String option) throws Exception {
    Process child = ChildJvm.recall(List.of(option), List.of("--version")).start();

    assertThat(new String(child.getErrorStream().readAllBytes(), StandardCharsets.UTF_8))
        .contains(option.replace("=true", ""), "Remove it");
    assertThat(child.waitFor()).isEqualTo(2);
  }

  @Test
  void readingARecordingLoadsNoQueueGpuOrNetworkLibrary() throws Exception {
    Path journal = folder.resolve("journal");
    Run.recall("import", SharedTestData.path("captures/ace-login.pcap"), "-o", journal).succeeded();

    String classes = output("-verbose:class", "verify", journal);

    assertThat(classes.lines())
        .anyMatch(line -> line.contains("acrecall.sim.core.Sim "))
        .noneMatch(line -> line.matches(".* (net\\.openhft|org\\.lwjgl|io\\.netty)\\..*"));
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void aMacroIgnoresTheUsersLocale() throws Exception {
    Path german = folder.resolve("de_DE.UTF-8");
    assumeTrue(
        new ProcessBuilder("sh", "-c", "localedef -i de_DE -f UTF-8 \"$0\"", german.toString())
                .start()
                .waitFor()
            == 0,
        "this system has no sources of locales");
    Path macro =
        Files.writeString(
            folder.resolve("numbers.lua"),
            "print('at ' .. 12.5, tonumber('0.25'), 'a' < 'B', 0/0, -(0/0))");
    ProcessBuilder bot =
        ChildJvm.recall(
            List.of(),
            List.of(
                "bot", macro.toString(), "--seed", "1", "--out", folder.resolve("bot").toString()));
    bot.environment().putAll(Map.of("LOCPATH", folder.toString(), "LC_ALL", "de_DE.UTF-8"));

    assertThat(
            new String(
                bot.redirectErrorStream(true).start().getInputStream().readAllBytes(),
                StandardCharsets.UTF_8))
        .contains("at 12.5 0.25 false nan nan");
  }

  @Test
  void aClosedPipeEndsAListingQuietly() throws Exception {
    Process child = ChildJvm.recall(List.of(), List.of("messages", academy().toString())).start();

    try (var listing = child.inputReader(StandardCharsets.UTF_8)) {
      assertThat(listing.readLine()).startsWith("record:");
    }

    assertThat(child.getErrorStream()).isEmpty();
    assertThat(child.waitFor()).isZero();
  }
}
