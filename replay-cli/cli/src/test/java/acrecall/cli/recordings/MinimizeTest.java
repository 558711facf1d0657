package acrecall.cli.recordings;

import static acrecall.cli.Run.recall;
import static org.assertj.core.api.Assertions.assertThat;

import acrecall.cli.Run;
import acrecall.testkit.SharedTestData;
import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MinimizeTest {
  private static final Path ERRANDS = SharedTestData.checkout().resolve("traces/errands.recall");

  @TempDir Path folder;

  private JsonNode minimize(Path recording, String condition) {
    Path small = folder.resolve("small.recall");
    JsonNode result =
        recall("minimize", recording, "--first", condition, "-o", small, "--json")
            .succeeded()
            .json();
    recall("verify", small, "--first", condition).succeeded();
    return result;
  }

  @Test
  void aLiveRunIsCutToAFewStepsAndStillVerifies() {
    JsonNode result = minimize(ERRANDS, "dealings.vendor.id and chat.lines.*.text ~ 'Well met'");

    assertThat(result.get("before").asInt()).isGreaterThan(200);
    assertThat(result.get("after").asInt()).isBetween(2, 12);
  }

  @Test
  void aCaptureIsCutToTheMessageThatMatters() {
    minimize(SharedTestData.path("captures/retail-login.pcap"), "session.lobby.worldName");

    assertThat(recall("messages", folder.resolve("small.recall"), "--json").jsonLines())
        .extracting(line -> line.get("kind").asText())
        .containsExactly("F7E1");
  }

  @Test
  void itSaysSoWhenThereIsNothingToKeep() {
    Run never =
        recall(
            "minimize",
            SharedTestData.path("captures/ace-login.pcap"),
            "--first",
            "clock.tick > 999999",
            "-o",
            folder.resolve("a.recall"));
    Run sound =
        recall(
            "minimize",
            SharedTestData.path("captures/ace-login.pcap"),
            "-o",
            folder.resolve("a.recall"));

    assertThat(never.err()).contains("never holds");
    assertThat(sound.err()).contains("without a crash");
    assertThat(folder).isEmptyDirectory();
  }
}
