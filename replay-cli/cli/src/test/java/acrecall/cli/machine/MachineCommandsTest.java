package acrecall.cli.machine;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.cli.Run;
import acrecall.cli.command.ChildJvm;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MachineCommandsTest {
  @TempDir Path folder;

  @Test
  void doctorTellsOfJavaVulkanTheDisplayAndTheDisk() {
    List<JsonNode> findings = Run.recall("doctor", "--json").succeeded().jsonLines();

    assertThat(findings)
        .extracting(line -> line.get("name").asText())
        .containsSubsequence("java", "vulkan", "display", "disk");
    assertThat(findings)
        .allMatch(line -> line.get("ok").asBoolean() == line.get("advice").isNull());
  }

  @Test
  void withoutItsCaptureAMeasurementIsNeitherMetNorMissed() throws Exception {
    Process bench =
        ChildJvm.recall(
                List.of("-Drecall.root=" + folder.resolve("checkout")),
                List.of("bench", "replay", "--json"))
            .start();

    JsonNode line = new ObjectMapper().readTree(bench.getInputStream());

    assertThat(bench.waitFor()).isZero();
    assertThat(line.toString())
        .startsWith(
            "{\"name\":\"replay\",\"value\":null,\"unit\":\"times real time\",\"target\":10000,\"met\":null")
        .contains("--capture");
  }
}
