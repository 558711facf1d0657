package acrecall.cli.compare;

import static acrecall.cli.Run.recall;
import static org.assertj.core.api.Assertions.assertThat;

import acrecall.cli.Run;
import acrecall.testkit.SharedTestData;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A command that judges never exits 0 on what it could not compare. */
class NothingComparedTest {
  @TempDir Path folder;

  private static Path capture(String name) {
    return SharedTestData.path("captures/" + name);
  }

  private Path cut(Path file, int bytesLost) throws IOException {
    byte[] whole = Files.readAllBytes(file);
    return Files.write(
        folder.resolve("cut-" + file.getFileName()),
        Arrays.copyOf(whole, whole.length - bytesLost));
  }

  private static JsonNode assertNoVerdict(Run run, String verdict) {
    assertThat(run.status()).as(run.out()).isEqualTo(2);
    assertThat(run.json().get("verdict").asText()).isEqualTo(verdict);
    assertThat(run.json().get("same").isNull()).isTrue();
    return run.json();
  }

  @ParameterizedTest
  @ValueSource(strings = {"--force", "--traffic", "--weenies", "--only=chat"})
  void cutFilesAreNeitherTheSameNorDifferent(String option) throws IOException {
    Path whole = capture("retail-login.pcap");
    Path cut = cut(whole, 20_001);
    Path packed = cut(capture("ace-play/relog.recall"), 9000);

    assertNoVerdict(recall("diff", cut, cut, option, "--json"), "damaged");
    assertNoVerdict(recall("diff", whole, cut, option, "--json"), "damaged");
    assertNoVerdict(recall("diff", packed, packed, option, "--json"), "damaged");
    assertThat(recall("diff", cut, cut, option).out()).startsWith("damaged");
  }

  @ParameterizedTest
  @ValueSource(strings = {"--force", "--traffic", "--weenies", "--only=chat"})
  void emptyRecordingsAreNotComparable(String option) {
    Path empty = folder.resolve("empty.recall");
    recall("pack", capture("retail-login.pcap"), "--to", "tick:0", "-o", empty).succeeded();

    assertNoVerdict(recall("diff", empty, empty, option, "--json"), "not comparable");
  }

  @Test
  void withoutTheirDataFilesRecordingsAreComparedOnlyInPart() {
    Path old = SharedTestData.checkout().resolve("traces/format-1.recall");

    JsonNode verdict = assertNoVerdict(recall("diff", old, old, "--json"), "partial");

    assertThat(verdict.get("ticks").asInt()).isEqualTo(2022);
    assertThat(verdict.get("compared").toString()).contains("messages");
    assertThat(verdict.get("notComparable").toString()).contains("data files");
    assertNoVerdict(recall("diff", old, old, "--only", "positions", "--json"), "partial");
    assertThat(recall("conform", old).status()).isNotZero();
  }

  @Test
  void aVerdictSaysWhatItCovered() {
    Path login = capture("retail-login.pcap");

    JsonNode verdict = recall("diff", login, login, "--only=chat", "--json").succeeded().json();

    assertThat(verdict.get("verdict").asText()).isEqualTo("same");
    assertThat(verdict.get("compared")).map(JsonNode::asText).containsExactly("chat");
    assertThat(recall("diff", login, login, "--only=chat").out()).contains("ticks", "chat");
  }

  @Test
  void conformDoesNotPassWhenEveryCheckIsSkipped() {
    Run run = recall("conform", capture("ace-play/name-taken.recall"), "--json");

    assertThat(run.json().get("checks")).isEmpty();
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("Every check was skipped");
  }

  @Test
  void conformDoesNotPassDamagedInputAndIgnoresOtherFilesInAFolder() throws IOException {
    Path whole = Files.copy(capture("retail-login.pcap"), folder.resolve("whole.pcap"));
    Path notes = Files.writeString(folder.resolve("notes"), "Captured on Monday.");
    recall("conform", folder).succeeded();

    assertThat(recall("conform", whole, notes).status()).isEqualTo(2);
    Path empty = Files.createFile(folder.resolve("empty.pcap"));
    assertThat(recall("conform", folder).status()).isEqualTo(2);
    Files.delete(empty);
    assertThat(recall("conform", cut(whole, 5)).status()).isEqualTo(2);
  }
}
