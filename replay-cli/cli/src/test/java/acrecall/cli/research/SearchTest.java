package acrecall.cli.research;

import static acrecall.cli.Run.recall;
import static org.assertj.core.api.Assertions.assertThat;

import acrecall.capture.file.PcapngWriter;
import acrecall.cli.Run;
import acrecall.codec.ByteWriter;
import acrecall.codec.Bytes;
import acrecall.protocol.catalogue.Messages;
import acrecall.protocol.chat.RoomChat;
import acrecall.protocol.chat.SystemText;
import acrecall.protocol.message.Message;
import acrecall.protocol.packet.Checksum;
import acrecall.protocol.packet.Endpoint;
import acrecall.protocol.packet.Fragment;
import acrecall.protocol.packet.Packet;
import acrecall.protocol.packet.PacketCodec;
import acrecall.protocol.packet.PacketFlag;
import acrecall.testkit.SharedTestData;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.*;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SearchTest {
  @TempDir Path folder;

  static Path capture(String name) {
    return SharedTestData.path("captures/" + name + ".pcap");
  }

  private static List<JsonNode> hits(Object... arguments) {
    return recall(Stream.concat(Stream.of("search", "--json"), Stream.of(arguments)).toArray())
        .succeeded()
        .jsonLines();
  }

  private static List<JsonNode> academy(Object... options) {
    return hits(Stream.concat(Stream.of(options), Stream.of(capture("retail-academy"))).toArray());
  }

  private static List<JsonNode> messages(String... options) {
    return recall(
            Stream.concat(
                    Stream.of("messages", "--json", capture("retail-academy")), Stream.of(options))
                .toArray())
        .succeeded()
        .jsonLines();
  }

  private static List<Long> records(List<JsonNode> lines) {
    return lines.stream().map(line -> line.get("record").asLong()).distinct().toList();
  }

  /** Each message from the server, a fragment to a packet. */
  static Path captureOf(Path file, int clientPort, Message... messages) throws IOException {
    ByteWriter out = new ByteWriter();
    out.bytes(PcapngWriter.section(""));
    int sequence = 1;
    for (Message message : messages) {
      for (Fragment fragment :
          Fragment.split(sequence, 9, Messages.encode(Messages.fromServer(message, 1, 1)))) {
        Packet packet =
            PacketCodec.builder()
                .flags(PacketFlag.KEYED_CHECKSUM)
                .sequence(++sequence)
                .fragments(List.of(fragment))
                .build();
        out.bytes(
            PcapngWriter.packet(
                sequence * 1000L,
                Endpoint.loopback(9001),
                Endpoint.loopback(clientPort),
                Checksum.seal(packet, sequence),
                ""));
      }
    }
    return Files.write(
        file, out.toBytes().toArray(), StandardOpenOption.CREATE, StandardOpenOption.APPEND);
  }

  private static byte[] zip(Map<String, byte[]> members) throws IOException {
    var bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      for (var member : new TreeMap<>(members).entrySet()) {
        zip.putNextEntry(new ZipEntry(member.getKey()));
        zip.write(member.getValue());
      }
    }
    return bytes.toByteArray();
  }

  @Test
  void f1TextThatStraddlesTwoFragmentsIsOneHit() throws IOException {
    Path file =
        captureOf(
            folder.resolve("f1"), 50_000, new SystemText(".".repeat(438) + "Drudge Prowler", 0));
    assertThat(new String(Files.readAllBytes(file), StandardCharsets.ISO_8859_1))
        .contains("Drud")
        .doesNotContain("Drudge");

    assertThat(hits("dRUDGE prowler", file))
        .singleElement()
        .satisfies(
            hit -> {
              assertThat(hit.get("record").asInt()).isEqualTo(2);
              assertThat(hit.get("kind").asText() + " " + hit.get("path").asText())
                  .isEqualTo("F7E0 text");
            });
  }

  @Test
  void wideTextAccentsAndEitherApostropheAreFound() throws IOException {
    Path file =
        captureOf(
            folder.resolve("a"),
            50_000,
            RoomChat.heard(1, 2, 3, "Ayla", "Café in Holtburg"),
            new SystemText("Asheron’s CAFÉ", 0));
    assertThat(hits("cafÉ", file)).hasSize(2);
    assertThat(hits("É", file)).hasSize(2);
    assertThat(hits("asheron's", file)).hasSize(1);
  }

  @Test
  void theShortCutThroughTheBytesMissesNothing() {
    List<JsonNode> all = messages();
    for (String text : List.of("golem", "training master", "x")) {
      assertThat(records(academy(text)))
          .isNotEmpty()
          .isEqualTo(records(all.stream().filter(line -> says(line.get("fields"), text)).toList()));
    }
  }

  private static boolean says(JsonNode node, String text) {
    return node.isTextual()
        ? !node.asText().startsWith("0x") && node.asText().toLowerCase(Locale.ROOT).contains(text)
        : node.valueStream().anyMatch(part -> says(part, text));
  }

  @Test
  void aKindAnObjectAClassALandblockAndAConditionAreFound() {
    assertThat(academy("--kind", "F745")).hasSize(334);
    assertThat(records(academy("--object", "0x77303033")))
        .isNotEmpty()
        .isEqualTo(records(messages("--object", "0x77303033")));
    List<JsonNode> created = messages("--kind", "F745");
    assertThat(records(academy("--kind", "F745", "--class", 12698)))
        .isNotEmpty()
        .isEqualTo(
            records(
                created.stream()
                    .filter(line -> line.at("/fields/game/classId").asInt() == 12698)
                    .toList()));
    assertThat(academy("--kind", "F748", "--class", 12698)).isNotEmpty();
    assertThat(records(academy("--kind", "F745", "--landblock", "7303")))
        .isNotEmpty()
        .isEqualTo(
            records(
                created.stream()
                    .filter(
                        line ->
                            line.at("/fields/physics/position/cell").asText().startsWith("0x7303"))
                    .toList()));
    assertThat(
            records(
                academy(
                    "--kind",
                    "Jump",
                    "--where",
                    "extent > 0.08 and extent < 0.091 and velocity.z > 2.6")))
        .contains(1342L, 1454L);
    assertThat(academy("--where", "extent > 1")).isEmpty();
  }

  @Test
  void foldersAndZipsAreSearchedAndWhatCannotBeReadIsNamedAndCounted() throws IOException {
    byte[] one =
        Files.readAllBytes(
            captureOf(
                Files.createDirectory(folder.resolve("sub")).resolve("one.pcap"),
                50_000,
                new SystemText("Hail", 0)));
    Files.write(
        folder.resolve("all.zip"),
        zip(
            Map.of(
                "a.pcap", one, "in/b.zip", zip(Map.of("c.pcap", one)), "notes.txt", new byte[9])));
    Files.write(
        folder.resolve("cut.pcap"), Arrays.copyOf(Files.readAllBytes(capture("ace-login")), 1503));
    Files.createFile(folder.resolve("empty.pcap"));
    Files.createSymbolicLink(folder.resolve("sub/loop"), folder);
    captureOf(
        captureOf(folder.resolve("two-clients"), 50_000, new SystemText("Hail", 0)),
        50_001,
        new SystemText("hail too", 0));

    Run run = recall("search", "hail", folder, "--json").succeeded();

    List<String> files = run.jsonLines().stream().map(hit -> hit.get("file").asText()).toList();
    assertThat(files)
        .map(file -> folder.relativize(Path.of(file)).toString())
        .containsExactly(
            "all.zip/a.pcap",
            "all.zip/in/b.zip/c.pcap",
            "sub/one.pcap",
            "two-clients",
            "two-clients");
    assertThat(run.err())
        .contains(
            "notes.txt: is not a recording",
            "empty.pcap: is empty",
            "cut.pcap, record",
            "5 files read (1 only in part), 2 skipped");
    assertThat(recall("state", files.get(1), "--at", "record:1").succeeded().out())
        .contains("Hail");
    assertThat(hits("hail", files.get(1))).hasSize(1);
  }

  @Test
  void conformSumsAnArchiveIntoOnePage() throws IOException {
    Path archive = Files.createDirectory(folder.resolve("archive"));
    Files.copy(capture("retail-packet-loss"), archive.resolve("a.pcap"));
    Files.copy(capture("retail-packet-loss"), archive.resolve("b.pcap"));
    Files.createFile(archive.resolve("<b>&"));
    JsonNode one = recall("conform", archive.resolve("a.pcap"), "--json").json();

    JsonNode both =
        recall("conform", archive, "--json", "--report", folder.resolve("report")).json();

    assertThat(both.at("/checks/0/compared").asInt())
        .isPositive()
        .isEqualTo(2 * one.at("/checks/0/compared").asInt());
    assertThat(Files.readString(folder.resolve("report/index.html")))
        .contains("<svg", "a.pcap --at record:", "2 files read, 1 skipped", "&lt;b&gt;&amp;")
        .doesNotContain("<b>");
  }

  @Test
  void theShardsAreTheWholeWithNothingTwice() throws IOException {
    for (int i = 0; i < 40; i++) {
      captureOf(folder.resolve(i + ".pcap"), 50_000, new SystemText("Hail", 0));
    }
    List<JsonNode> all = new ArrayList<>();
    for (int i = 1; i <= 3; i++) {
      List<JsonNode> part = hits("hail", folder, "--shard", i + "/3");
      assertThat(part).isNotEmpty();
      all.addAll(part);
    }
    assertThat(all)
        .hasSize(40)
        .containsExactlyInAnyOrderElementsOf(hits("hail", folder, "--jobs", 1));
  }

  @Test
  void badUsageSaysWhatIsValid() {
    assertThat(recall("search", "x", folder.resolve("none")).refusal()).contains("no such file");
    assertThat(recall("search", "x", folder).refusal()).contains("has no files");
    assertThat(recall("search", folder).refusal()).contains("what to find");
    assertThat(recall("search", "x", folder, "--shard", "0/2").refusal()).contains("from 1 to N");
    assertThat(recall("search", "--where", "health >", folder).refusal())
        .contains("a value is missing", "<=");
    assertThat(recall("search", "--where", "creature.helth > 1", folder).refusal())
        .contains("'helth'", "health");
  }

  @Test
  void hexShowsEveryByteOnceBesideItsField() {
    List<JsonNode> lines = messages("--hex");
    for (JsonNode line : lines) {
      int offset = 0;
      for (JsonNode row : line.get("hex")) {
        assertThat(row.get("offset").asInt()).isEqualTo(offset);
        offset += row.get("bytes").asText().length() / 2;
      }
    }
    JsonNode jump =
        lines.stream()
            .filter(
                line ->
                    line.get("record").asInt() == 1342 && line.get("name").asText().equals("Jump"))
            .findFirst()
            .orElseThrow();
    JsonNode row =
        jump.get("hex")
            .valueStream()
            .filter(one -> one.get("path").asText().equals("velocity.z"))
            .findFirst()
            .orElseThrow();
    assertThat(row.get("offset").asInt()).isEqualTo(24);
    assertThat(Bytes.ofHex(row.get("bytes").asText()).buffer().getFloat()).isBetween(2.619f, 2.62f);
  }

  @Test
  void aPropertysValueIsFoundAndShownByName() {
    Path academy = SharedTestData.path("captures/retail-academy.pcap");

    assertThat(recall("search", "--where", "ints.CreatureType = Golem", academy).succeeded().out())
        .contains("ints.CreatureType=Golem")
        .isEqualTo(recall("search", "--where", "ints.CreatureType = 13", academy).out());
    assertThat(recall("search", "--where", "ints.CreatureType = Golm", academy).refusal())
        .contains("such as Golem");
  }
}
