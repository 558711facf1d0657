package acrecall.vulkan;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.codec.BadInputException;
import acrecall.platform.InstallAdvice;
import acrecall.stage.draw.DrawList;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/**
 * The loader reads its settings once, and drivers print directly to the native streams, so each
 * test needs its own process.
 */
@EnabledOnOs(OS.LINUX)
class FreshProcessTest {
  @TempDir Path folder;

  /** Draws a frame, and prints only a refusal. */
  static final class Drawer {
    public static void main(String[] args) {
      try (var renderer = OffscreenRenderer.open()) {
        renderer.draw(new DrawList());
      } catch (BadInputException e) {
        System.out.print(e.getMessage());
      }
    }
  }

  private static String output(Map<String, String> environment, String... options)
      throws Exception {
    List<String> command =
        new ArrayList<>(
            List.of(
                System.getProperty("java.home") + "/bin/java",
                "@" + System.getProperty("recall.root") + "/.mvn/runtime.args",
                "-XX:TieredStopAtLevel=1"));
    Collections.addAll(command, options);
    Collections.addAll(
        command, "-cp", System.getProperty("java.class.path"), Drawer.class.getName());
    var builder = new ProcessBuilder(command).redirectErrorStream(true);
    builder.environment().remove("JAVA_TOOL_OPTIONS");
    builder.environment().putAll(environment);
    Process process = builder.start();
    String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    assertThat(process.waitFor()).as(output).isZero();
    return output;
  }

  @Test
  void drawingPrintsNothing() throws Exception {
    assertThat(output(Map.of())).isEmpty();
  }

  @Test
  void noDriverIsExplained() throws Exception {
    String absent = folder.resolve("absent.json").toString();

    assertThat(output(Map.of("VK_DRIVER_FILES", absent, "VK_ICD_FILENAMES", absent)))
        .startsWith("Vulkan could not start: there is no working driver")
        .endsWith(InstallAdvice.forThisSystem().vulkanDriver());
  }

  @Test
  void noLoaderIsExplained() throws Exception {
    assertThat(output(Map.of(), "-Dorg.lwjgl.vulkan.libname=" + folder.resolve("absent.so")))
        .startsWith("Pictures need Vulkan")
        .endsWith(InstallAdvice.forThisSystem().vulkanDriver());
  }
}
