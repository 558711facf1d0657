package acrecall.cli.research;

import static acrecall.cli.Run.recall;
import static org.assertj.core.api.Assertions.assertThat;

import acrecall.testkit.SharedTestData;
import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class PacketsTest {
  private static final Path LOSSY = SharedTestData.path("captures/retail-packet-loss.pcap");

  /** The retail client's own requests say independently what it missed. */
  @Test
  void whatIsSkippedIsWhatTheRetailClientAskedFor() {
    List<JsonNode> packets = recall("packets", LOSSY, "--json").succeeded().jsonLines();

    assertThat(packets).hasSize(793);
    assertThat(numbers(packets, "in", "skipped"))
        .isNotEmpty()
        .isEqualTo(numbers(packets, "out", "requested"));
  }

  @Test
  void eachLossIsListedOnceAndInfoSumsThemUp() {
    List<JsonNode> lost = recall("packets", LOSSY, "--lost", "--json").succeeded().jsonLines();

    assertThat(lost.subList(0, 3))
        .extracting(loss -> loss.get("sequence").asInt())
        .containsExactly(18, 22, 33);
    assertThat(lost.getFirst().get("resends").asInt()).isEqualTo(1);
    assertThat(recall("info", LOSSY, "--json").json().get("lost").asInt()).isEqualTo(lost.size());
    assertThat(
            recall("packets", SharedTestData.path("captures/ace-login.pcap"), "--lost")
                .succeeded()
                .out())
        .isEqualToIgnoringNewLines("Lost: none.");
  }

  private static Set<Long> numbers(List<JsonNode> packets, String direction, String key) {
    return packets.stream()
        .filter(packet -> packet.get("direction").asText().equals(direction))
        .flatMap(packet -> packet.get(key).valueStream())
        .map(JsonNode::asLong)
        .collect(Collectors.toSet());
  }
}
