package acrecall.cli.recordings;

import static acrecall.cli.Run.recall;
import static org.assertj.core.api.Assertions.assertThat;

import acrecall.codec.Bytes;
import acrecall.recording.Entry;
import acrecall.recording.Header;
import acrecall.recording.Origin;
import acrecall.replay.Recorder;
import acrecall.sim.Outputs;
import acrecall.sim.event.Command;
import acrecall.sim.event.Event;
import acrecall.testkit.Shared;
import com.fasterxml.jackson.databind.JsonNode;
import com.github.luben.zstd.ZstdInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PackTest {
  @TempDir Path folder;

  private Path pack(Path from, Object... options) {
    Path packed = folder.resolve("packed.recall");
    recall(Stream.concat(Stream.of("pack", from, "-o", packed), Stream.of(options)).toArray())
        .succeeded();
    recall("verify", packed).succeeded();
    return packed;
  }

  /** In lower case and without zeros, so that wide text reads like narrow. */
  private static String unpacked(Path packed) throws IOException {
    try (InputStream in = new ZstdInputStream(Files.newInputStream(packed))) {
      return new String(in.readAllBytes(), StandardCharsets.ISO_8859_1)
          .replace("\0", "")
          .toLowerCase(Locale.ROOT);
    }
  }

  private Path visit(double loss) {
    Path visit = folder.resolve("visit.recall");
    recall("sandbox", "run", "visit", "--loss", loss, "-o", visit).succeeded();
    return visit;
  }

  private static Set<String> texts(Path recording, String condition) {
    return recall("search", "--where", condition, recording, "--json")
        .succeeded()
        .jsonLines()
        .stream()
        .filter(hit -> hit.get("path").asText().matches("(.*\\.)?(name|account|text)"))
        .map(hit -> hit.get("value").asText().toLowerCase(Locale.ROOT))
        .collect(Collectors.toSet());
  }

  @Test
  void toCutsTheEndOffAndFromMovesOnlyWhereViewingStarts() {
    Path visit = visit(0);
    Path packed = pack(visit, "--from", "5s", "--to", "tick:400");

    assertThat(recall("state", packed, "--json").json())
        .isEqualTo(recall("state", visit, "--at", "tick:400", "--json").json());
    assertThat(recall("info", packed, "--json").json().get("viewFrom").asDouble()).isEqualTo(5);
    assertThat(
            recall("pack", visit, "-o", folder.resolve("a"), "--from", "9s", "--to", "5s")
                .refusal())
        .contains("comes after");
    assertThat(recall("pack", visit, "-o", folder.resolve("a"), "--to", "1:00:00").refusal())
        .contains("It ends at");
    assertThat(folder.resolve("a")).doesNotExist();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "visit",
        "retail-academy",
        "retail-login",
        "retail-packet-loss",
        "ace-login",
        "ace-enter-world"
      })
  void aScrubbedRecordingVerifiesAndHasNoneOfTheText(String name) throws IOException {
    Path original = name.equals("visit") ? visit(0.25) : Shared.path("captures/" + name + ".pcap");
    Set<String> secrets = new HashSet<>();
    for (String condition :
        List.of(
            "account",
            "characters.name",
            "game.objectFlags ~ Player and game.name",
            "friends.name",
            "allegiance.name",
            "senderName and text")) {
      secrets.addAll(texts(original, condition));
    }
    secrets.removeIf(text -> text.length() < 5);
    assertThat(secrets).isNotEmpty();

    Path scrubbed = pack(original, "--scrub");

    String bytes = unpacked(scrubbed);
    assertThat(secrets).filteredOn(bytes::contains).isEmpty();
    JsonNode before = recall("info", original, "--json").json();
    JsonNode after = recall("info", scrubbed, "--json").json();
    assertThat(after.get("scrubbed").asBoolean()).isTrue();
    for (String key : List.of("kinds", "datagrams", "undecoded", "unverified")) {
      assertThat(after.get(key)).as(key).isEqualTo(before.get(key));
    }
    assertThat(after.get("badChecksums").asInt())
        .isLessThanOrEqualTo(before.get("badChecksums").asInt());
    assertThat(recall("diff", original, scrubbed, "--only", "positions").status()).isZero();
  }

  @Test
  void typedKeysAreLeftOutAndAFaultyRecordingNeedsForce() throws IOException {
    Path typed = folder.resolve("typed.recall");
    try (Recorder recorder =
        Recorder.start(typed, Header.of(1, Instant.EPOCH, new Origin.Live("test")), _ -> {})) {
      recorder.note(
          new Entry.RawInput(0, Bytes.wrap("meet me at noon".getBytes(StandardCharsets.UTF_8))));
      recorder.apply(new Event.Commanded(0, new Command.Speak("meet me at noon")), new Outputs());
      recorder.mark(0);
    }
    Path scrubbed = folder.resolve("scrubbed.recall");
    assertThat(unpacked(typed)).contains("meet me");

    assertThat(recall("pack", typed, "-o", scrubbed, "--scrub").refusal())
        .contains("does not verify", "--force");
    recall("pack", typed, "-o", scrubbed, "--scrub", "--force").succeeded();

    assertThat(unpacked(scrubbed)).doesNotContain("meet", "noon");
    assertThat(recall("info", scrubbed, "--json").json().get("marks")).hasSize(1);
    assertThat(recall("verify", scrubbed).status()).isEqualTo(2);
  }
}
