package acrecall.cli.recordings;

import static acrecall.cli.Run.recall;
import static acrecall.cli.recordings.RecordingCommandsTest.capture;
import static org.assertj.core.api.Assertions.assertThat;

import acrecall.cli.Run;
import acrecall.cli.terminal.Terminal;
import acrecall.codec.Bytes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BadInputTest {
  @TempDir Path folder;

  private Path cut(Path whole, String name) throws IOException {
    byte[] bytes = Files.readAllBytes(whole);
    return Files.write(folder.resolve(name), Arrays.copyOf(bytes, bytes.length * 3 / 4));
  }

  @ParameterizedTest
  @ValueSource(strings = {"info", "messages", "replay", "state", "verify"})
  void whatIsNoRecordingIsRefusedInALine(String command) throws IOException {
    Path empty = Files.createFile(folder.resolve("empty.pcap"));
    Path text = Files.writeString(folder.resolve("notes.recall"), "These are only some notes.");
    Path silent =
        Files.write(
            folder.resolve("silent.pcap"),
            Bytes.ofHex("d4c3b2a10200040000000000000000000000040001000000").toArray());

    assertThat(recall(command, folder.resolve("absent")).refusal())
        .contains("absent: cannot be read: no such file");
    assertThat(recall(command, empty, "--json").refusal()).contains("empty.pcap: is empty");
    assertThat(recall(command, text).refusal()).contains("notes.recall: is not a recording");
    assertThat(recall(command, folder).refusal()).contains("no journal");
    assertThat(recall(command, silent, "--client", "10.0.1.2").refusal())
        .contains("silent.pcap: has no Asheron's Call traffic");
  }

  @Test
  void badUsageSaysWhatIsValid() {
    Path login = capture("ace-login");

    assertThat(recall().refusal()).contains("Name a command", "info");
    assertThat(Run.recallOn(new Terminal.Screens(true, true, false)).succeeded().out())
        .contains("Usage: recall", "demo");
    assertThat(recall("infp").refusal()).contains("no command 'infp'", "did you mean info?");
    assertThat(recall("info", "a\0b").refusal()).contains("cannot name a file on this system");
    assertThat(recall("info").refusal()).contains("RECORDING", "recall info --help");
    assertThat(recall("info", login, "--client", "example.org").refusal())
        .contains("not a client's address");
    assertThat(recall("state", login, "--at", "soon").refusal()).contains("'soon' is not a moment");
    assertThat(recall("state", login, "--at", "1:30").refusal()).contains("has no 90s", "tick:134");
    assertThat(recall("messages", login, "--kind", "gossip").refusal())
        .contains("'gossip' is not a kind");
    assertThat(recall("messages", login, "--object", "him").refusal())
        .contains("'him' is not an object's id");
    assertThat(recall("verify", login).refusal()).contains("no digests", "recall import");
    assertThat(recall("verify", login, "--only", "luck").refusal()).contains("positions");
    assertThat(recall("bench", "luck").refusal()).contains("replay");
  }

  @Test
  void aTraceComesOnlyWithDebug() {
    assertThat(recall("info", folder.resolve("absent"), "--debug").err()).contains("at acrecall.");
    assertThat(recall("--debug", "info", folder.resolve("absent")).err()).contains("at acrecall.");
  }

  @Test
  void aCutCaptureIsReadWithAWarningAndNoCopyOfItVerifies() throws IOException {
    Path cut = cut(capture("retail-login"), "cut.pcap");
    Path copy = folder.resolve("copy.recall");

    Run info = recall("info", cut, "--json").succeeded();
    recall("import", cut, "-o", copy).succeeded();
    Run verify = recall("verify", copy, "--json");

    assertThat(info.err())
        .contains(
            "cut.pcap, record " + (info.json().get("datagrams").asInt() + 1) + ": the file ends");
    assertThat(verify.status()).isEqualTo(2);
    assertThat(verify.json().get("same").asBoolean()).isFalse();
    assertThat(verify.err()).contains("copy.recall: was written incomplete. cut.pcap, record");
  }

  @Test
  void aCutRecordingReplaysWithAWarningAndDoesNotVerify() throws IOException {
    Path whole = folder.resolve("whole.recall");
    recall("pack", capture("retail-packet-loss"), "-o", whole).succeeded();
    Path cut = cut(whole, "cut.recall");

    Run replay = recall("replay", cut, "--json").succeeded();
    Run verify = recall("verify", cut, folder.resolve("absent"), whole);

    assertThat(replay.json().get("ticks").asInt()).isBetween(1000, 3398);
    assertThat(replay.err()).startsWith("warning: ").contains("cut short");
    assertThat(verify.status()).isEqualTo(2);
    assertThat(verify.out().lines())
        .extracting(line -> line.substring(0, line.indexOf(' ')))
        .containsExactly("damaged", "same");
  }

  @Test
  void aCorruptedDatagramIsCountedAndReported() throws IOException {
    byte[] file = Files.readAllBytes(capture("ace-login"));
    file[file.length - 1] ^= 1;

    Run info =
        recall("info", Files.write(folder.resolve("flipped.pcap"), file), "--json").succeeded();

    assertThat(info.json().get("badChecksums").asInt()).isEqualTo(1);
    assertThat(info.err()).contains("flipped.pcap, record 14: ");
  }

  @Test
  void anOutputIsNeitherOverwrittenNorLeftHalfWritten() throws IOException {
    Path taken = Files.writeString(folder.resolve("taken"), "mine");

    assertThat(recall("pack", capture("ace-login"), "-o", taken).refusal()).contains("--force");
    assertThat(recall("replay", capture("ace-login"), "--digests", taken).refusal())
        .contains("--force");
    assertThat(recall("import", capture("ace-login"), "-o", folder, "--force").refusal())
        .contains("holds other files");
    recall("import", taken, "-o", folder.resolve("journal")).refusal();

    assertThat(taken).hasContent("mine");
    assertThat(folder.toFile().list()).containsExactly("taken");
    recall("pack", capture("ace-login"), "-o", taken, "--force").succeeded();
    recall("verify", taken).succeeded();
  }
}
