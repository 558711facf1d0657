package acrecall.cli.vtank;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.cli.Run;
import acrecall.testkit.SharedTestData;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class VtankCommandTest {
  private static final String PROFILE =
      "UTL\n1\n2\nÉpées\nsharp\n0;1;7\n3\n1\nSteel\n\n0;2;12;5\n9\n64\n131\n16\n0,5\n167772169\n";

  @TempDir Path folder;

  @Test
  void playersFilesAreReadWhole() throws IOException {
    try (Stream<Path> all = Files.list(SharedTestData.path("vtank"))) {
      List<Path> files = all.filter(file -> !file.toString().endsWith(".md")).toList();
      assertThat(files).hasSizeGreaterThanOrEqualTo(9);
      for (Path file : files) {
        JsonNode read = Run.recall("vtank", file, "--json").succeeded().json();
        assertThat(read.get("entries").asText())
            .as("%s", file)
            .isEqualTo(Files.readAllLines(file).get(2));
        assertThat(read.get("unsupported")).as("%s", file).isEmpty();
      }
    }
  }

  @Test
  void aRecordingShowsWhichRuleTakesEachItem() {
    Object[] args = {
      "vtank",
      SharedTestData.path("vtank/Basics.utl"),
      "--recording",
      SharedTestData.path("captures/ace-enter-world.pcap"),
      "--json"
    };

    JsonNode items = Run.recall(args).succeeded().json().get("items");

    assertThat(items)
        .hasSize(126)
        .extracting(
            item ->
                item.get("name").asText()
                    + ", "
                    + item.get("action").asText()
                    + ", "
                    + item.get("rule").asText())
        .contains(
            "Mage's Jewel, keep, Rares",
            "Iron Sollerets, salvage, S: Iron",
            "Copper Heaume, leave, ");
    assertThat(Run.recall(Arrays.copyOf(args, 4)).succeeded().out())
        .containsPattern("Mage's Jewel +keep +Rares")
        .contains("Of 126 items");
  }

  @Test
  void aFileAsWindowsSavesItIsReadOrRefusedWithTheCause() throws IOException {
    Path marked =
        Files.writeString(
            folder.resolve("marked.utl"), "\uFEFF" + PROFILE.replace("\n", "\r\n") + "\r\n\r\n");
    Path ansi =
        Files.writeString(folder.resolve("ansi.utl"), PROFILE, Charset.forName("windows-1252"));

    Run run = Run.recall("vtank", ansi, marked);

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("ansi.utl, line 4: is not UTF-8 text");
    assertThat(run.out())
        .contains(
            "marked.utl: a loot profile of 2 rules (keep 1, salvage 1)",
            "line 4: the rule 'Épées' cannot be judged: custom expressions are not supported");
  }

  @Test
  void aFileIsToldByItsContent() throws IOException {
    Path route = Files.writeString(folder.resolve("route.txt"), "uTank2 NAV 1.2\n3\nAyla\n1\n");

    assertThat(Run.recall("vtank", route).succeeded().out()).contains("a route that follows Ayla");
    assertThat(Run.recall("vtank", Files.writeString(folder.resolve("empty.nav"), "")).refusal())
        .contains("line 1: the file ends where 'uTank2 NAV 1.2' should be");
    assertThat(Run.recall("completion").out()).contains("vtank", "--recording");
  }
}
