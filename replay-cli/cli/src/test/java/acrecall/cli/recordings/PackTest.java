package acrecall.cli.recordings;

import static acrecall.cli.Run.recall;
import static org.assertj.core.api.Assertions.assertThat;

import acrecall.cli.Run;
import acrecall.codec.Bytes;
import acrecall.protocol.catalogue.Messages;
import acrecall.protocol.chat.HearSpeech;
import acrecall.protocol.chat.SystemText;
import acrecall.protocol.message.Message;
import acrecall.protocol.packet.Checksum;
import acrecall.protocol.packet.Endpoint;
import acrecall.protocol.packet.Fragment;
import acrecall.protocol.packet.Packet;
import acrecall.protocol.packet.PacketCodec;
import acrecall.protocol.packet.PacketFlag;
import acrecall.recording.CommandOrigin;
import acrecall.recording.EntryWriter;
import acrecall.recording.IdentifiedContent;
import acrecall.recording.JournalEntry;
import acrecall.recording.Recording;
import acrecall.recording.RecordingHeader;
import acrecall.recording.RecordingOrigin;
import acrecall.replay.Recorder;
import acrecall.replay.Recordings;
import acrecall.sim.SimOutputs;
import acrecall.sim.event.Command;
import acrecall.sim.event.Event;
import acrecall.stage.input.Input;
import acrecall.stage.input.InputEncoding;
import acrecall.testkit.SharedTestData;
import com.fasterxml.jackson.databind.JsonNode;
import com.github.luben.zstd.ZstdInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.UnaryOperator;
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
    Path original =
        name.equals("visit") ? visit(0.25) : SharedTestData.path("captures/" + name + ".pcap");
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
  void aRecordingThatWasCutShortIsScrubbedAndStillSaysSo() throws IOException {
    Path typed = folder.resolve("typed.recall");
    try (Recorder recorder =
        Recorder.start(
            typed,
            RecordingHeader.of(1, Instant.EPOCH, new RecordingOrigin.Live("test")),
            _ -> {})) {

      recorder.apply(
          new JournalEntry.Happened(
              new Event.Commanded(0, new Command.Speak("meet me at noon")),
              0,
              0,
              CommandOrigin.HOST),
          new SimOutputs());
      recorder.mark(0);
    }
    Path scrubbed = folder.resolve("scrubbed.recall");

    assertThat(unpacked(typed)).contains("meet me");
    recall("pack", typed, "-o", scrubbed, "--scrub").succeeded();

    assertThat(unpacked(scrubbed)).doesNotContain("meet", "noon", "typed.recall");
    assertThat(recall("info", scrubbed, "--json").json().get("marks")).hasSize(1);
    assertThat(recall("verify", scrubbed).status()).isEqualTo(2);
  }

  /** With null from the change, an entry is left out. */
  private Path changed(
      Path from, UnaryOperator<RecordingHeader> header, UnaryOperator<JournalEntry> change)
      throws IOException {
    Path to = folder.resolve("changed.recall");
    try (Recording read = Recordings.open(from);
        EntryWriter writer =
            Recordings.create(to, Recording.Form.PACKED, header.apply(read.header()))) {
      for (JournalEntry entry = read.next(); entry != null; entry = read.next()) {
        JournalEntry other = change.apply(entry);
        if (other != null) {
          writer.append(other);
        }
      }
      writer.finish(null);
    }
    return to;
  }

  @Test
  void forceDoesNotScrubADifferenceAway() throws IOException {
    Path different =
        changed(
            visit(0),
            header -> header,
            entry ->
                entry instanceof JournalEntry.StateDigest digest
                    ? new JournalEntry.StateDigest(digest.digest() + 1)
                    : entry);
    Path out = Files.writeString(folder.resolve("out.recall"), "mine");
    assertThat(recall("verify", different).status()).isEqualTo(1);

    assertThat(recall("pack", different, "-o", out, "--scrub", "--force").refusal())
        .contains("does not verify", "is different at tick");
    assertThat(out).hasContent("mine");
  }

  @Test
  void aRecordingOfAMendedFaultIsScrubbedInTheWayThatTheRefusalNames() {
    Path old = SharedTestData.path("captures/ace-play/fault-cannot-flee.recall");
    Path refreshed = folder.resolve("refreshed.recall");
    assertThat(recall("pack", old, "--to", "30s", "--scrub", "-o", refreshed).err())
        .contains("does not verify", "recall pack --refresh");

    recall("pack", old, "--to", "30s", "--refresh", "-o", refreshed).succeeded();

    pack(refreshed, "--scrub");
  }

  @ParameterizedTest
  @ValueSource(strings = {"--refresh", "--scrub"})
  void newDigestsNeedTheRecordingsOwnDataFiles(String option) throws IOException {
    Path elsewhere =
        changed(
            visit(0),
            header -> header.using(new IdentifiedContent(null, "0123456789abcdef")),
            entry -> entry);
    Path out = folder.resolve("out.recall");

    Run run = recall("pack", elsewhere, "-o", out, option, "--force");

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains(option + " needs them");
    assertThat(out).doesNotExist();
  }

  @Test
  void aScrubbedPlayKeepsItsInterfaceSoThatAFaultInItIsFound() throws IOException {
    Path refreshed =
        pack(SharedTestData.checkout().resolve("traces/interface.recall"), "--refresh");
    assertThat(unpacked(refreshed)).contains("ayla");
    Path scrubbed = folder.resolve("scrubbed.recall");
    recall("pack", refreshed, "--scrub", "-o", scrubbed).succeeded();
    assertThat(recall("verify", scrubbed, "--json").succeeded().json().get("compared"))
        .extracting(JsonNode::asText)
        .contains("scene", "command", "sound");
    assertThat(unpacked(scrubbed)).doesNotContain("ayla");

    // To a build that ignores the mouse, the recording looks like this.
    StringBuilder typed = new StringBuilder();
    Path ignored =
        changed(
            scrubbed,
            header -> header,
            entry -> {
              Input input =
                  entry instanceof JournalEntry.RawInput raw
                      ? InputEncoding.decode(raw.encoded())
                      : null;
              typed.append(
                  input instanceof Input.Typed one ? Character.toString(one.codePoint()) : "");
              return input instanceof Input.Pointer ? null : entry;
            });

    assertThat(typed).matches("[x\\d]+");
    assertThat(recall("verify", ignored, "--json").json().get("differences"))
        .extracting(difference -> difference.get("path").asText())
        .contains("scene");
  }

  /** In 0.1.0 a change of gender reset the points, so its clicks now make another character. */
  @Test
  void inputThatNoLongerDoesTheSameIsNotScrubbedAndRefreshingIsNotAdvised() {
    Path refreshed = refreshed("captures/ace-play/window.recall", "tick:2500");

    assertThat(recall("pack", refreshed, "--scrub", "-o", folder.resolve("out.recall")).refusal())
        .contains("command.Create is different at tick 2438", "--to")
        .doesNotContain("--refresh");
  }

  @Test
  void namesThatBeginATellAreScrubbed() throws IOException {
    Path original = refreshed("field-inputs/scrub-keeps-names.recall", "end");
    assertThat(unpacked(original)).contains("brandolyn", "zephyrine");

    assertThat(unpacked(pack(original, "--scrub"))).doesNotContain("brandolyn", "zephyrine");
  }

  /** A shared recording of 0.1.0, whose link differs from this build's, with new digests. */
  private Path refreshed(String name, String to) {
    Path refreshed = folder.resolve("refreshed.recall");
    recall("pack", SharedTestData.path(name), "--to", to, "--refresh", "-o", refreshed).succeeded();
    return refreshed;
  }

  /** A server sends these messages to a passive client. */
  private Path heard(Message... messages) {
    Path heard = folder.resolve("heard.recall");
    try (Recorder recorder =
        Recorder.start(
            heard,
            RecordingHeader.of(1, Instant.EPOCH, new RecordingOrigin.Live("test")),
            _ -> {})) {
      for (int i = 0; i < messages.length; i++) {
        Packet packet =
            PacketCodec.builder()
                .flags(PacketFlag.KEYED_CHECKSUM)
                .sequence(i + 2)
                .fragments(
                    Fragment.split(
                        i + 1, 9, Messages.encode(Messages.fromServer(messages[i], 0, 0))))
                .build();
        recorder.apply(
            new Event.Received(0, Endpoint.loopback(9000), Checksum.seal(packet, 1)),
            new SimOutputs());
      }
      recorder.apply(new Event.Tick(Event.Tick.microsOf(1)), new SimOutputs());
      recorder.finish();
    }
    return heard;
  }

  @Test
  void aPlayerWhoIsOnlyMentionedLosesTheirName() throws IOException {
    Path heard =
        heard(
            new SystemText(
                "Quillon has been killed by Al-wyn Ossery! You may loot the corpse.", 0));

    assertThat(unpacked(pack(heard, "--scrub")))
        .contains(" has been killed by ", "! you may loot the corpse.")
        .doesNotContain("quillon", "al-wyn", "ossery");
  }

  @Test
  void aNameThatIsLeftOutsideAnyTextFailsTheScrubbing() {
    Bytes name = Bytes.wrap("Zephyrin".getBytes(StandardCharsets.US_ASCII));
    Path heard =
        heard(
            new HearSpeech("hello", "Zephyrin", 0x50000001, 2),
            new HearSpeech("hello", "Zephyrin", name.i32(0), name.i32(4)));
    Path out = folder.resolve("out.recall");

    assertThat(recall("pack", heard, "--scrub", "-o", out).refusal())
        .contains("still holds a name")
        .doesNotContain("Zephyrin");
    assertThat(out).doesNotExist();
  }

  @Test
  void theNameOfACaptureIsScrubbedAndAPlainPackSaysWhatItHolds() throws IOException {
    byte[] whole = Files.readAllBytes(SharedTestData.path("captures/ace-login.pcap"));
    Path capture =
        Files.write(
            folder.resolve("marguerite-monday.pcap"), Arrays.copyOf(whole, whole.length - 5));
    Path plain = folder.resolve("plain.recall");
    Path scrubbed = folder.resolve("scrubbed.recall");

    assertThat(recall("pack", capture, "-o", plain).succeeded().out())
        .contains("holds the account, players' names and chat", "--scrub");
    recall("pack", plain, "--scrub", "-o", scrubbed).succeeded();

    assertThat(unpacked(plain)).contains("marguerite");
    assertThat(unpacked(scrubbed)).doesNotContain("marguerite", "monday");
  }
}
