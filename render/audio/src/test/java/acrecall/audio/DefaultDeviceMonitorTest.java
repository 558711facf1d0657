package acrecall.audio;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/**
 * OpenAL's output is a pipe here, and closing its other end unplugs it. OpenAL reads that choice
 * once, so the device is opened in another JVM.
 */
@EnabledOnOs(OS.LINUX)
class DefaultDeviceMonitorTest {
  public static void main(String[] arguments) throws Exception {
    Path output = Path.of(arguments[0]);
    Process headset =
        new ProcessBuilder("head", "-c", "20000", output.toString())
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .start();
    try (AudioDevice _ = AudioDevice.usual()) {
      Files.delete(output);
      headset.waitFor();
      for (int i = 0; i < 200 && output.toFile().length() < 20_000; i++) {
        Thread.sleep(100);
      }
    }
  }

  @Test
  void soundGoesToTheNextOutputWhenItsOwnIsLost(@TempDir Path folder) throws Exception {
    Path output = folder.resolve("output.wav");
    new ProcessBuilder("mkfifo", output.toString()).start().waitFor();
    var java =
        new ProcessBuilder(
            ProcessHandle.current().info().command().orElseThrow(),
            "--enable-native-access=ALL-UNNAMED",
            "-cp",
            System.getProperty("java.class.path"),
            getClass().getName(),
            output.toString());
    Path settings =
        Files.writeString(
            folder.resolve("openal.conf"), "drivers = wave\n[wave]\nfile = " + output + "\n");
    java.environment().put("ALSOFT_CONF", settings.toString());

    Process child =
        java.redirectErrorStream(true).redirectOutput(folder.resolve("log").toFile()).start();

    try {
      assertThat(child.waitFor(60, TimeUnit.SECONDS)).isTrue();
    } finally {
      child.destroyForcibly();
    }
    assertThat(output).as(Files.readString(folder.resolve("log"))).isRegularFile();
    assertThat(Files.size(output)).isGreaterThanOrEqualTo(20_000);
    assertThat(child.exitValue()).isZero();
  }
}
