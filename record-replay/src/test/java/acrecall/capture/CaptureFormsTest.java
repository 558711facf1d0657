package acrecall.capture;

import static acrecall.capture.CaptureBuilder.ETHERNET;
import static acrecall.capture.CaptureBuilder.RAW;
import static acrecall.capture.CaptureBuilder.pcap;
import static acrecall.capture.CaptureReading.expected;
import static java.nio.ByteOrder.BIG_ENDIAN;
import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import acrecall.capture.CaptureBuilder.Frame;
import acrecall.capture.CaptureBuilder.Pcapng;
import acrecall.capture.CaptureBuilder.Udp;
import acrecall.codec.BadInputException;
import acrecall.protocol.packet.Endpoint;
import acrecall.testkit.SharedTestData;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The same real traffic, saved in every way that people save it, reads the same. */
class CaptureFormsTest {
  private static final String PKTAP_REST =
      "656e30000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000"
          + "000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000";
  private static final String MACS = "020000000001020000000002";

  @TempDir Path folder;
  private List<Udp> login;

  @BeforeEach
  void readTheLogin() throws IOException {
    login = CaptureBuilder.real("retail-login.pcap");
  }

  private void assertReadsAsTheLogin(byte[] file) throws IOException {
    CaptureReading reading = CaptureReading.ofBytes(folder, file);
    assertThat(reading.datagramsRead()).isEqualTo(expected(login));
    assertThat(reading.damage()).isEmpty();
  }

  static Stream<String> realCaptures() {
    return SharedTestData.json("captures/expected.json").propertyStream().map(Map.Entry::getKey);
  }

  @ParameterizedTest
  @MethodSource("realCaptures")
  void everyDatagramOfARealCaptureIsFoundWithItsDirection(String name) throws IOException {
    CaptureReading reading = CaptureReading.of(SharedTestData.path("captures/" + name), null);

    assertThat(reading.datagramsRead())
        .isEqualTo(expected(CaptureBuilder.real(name)))
        .hasSize(SharedTestData.json("captures/expected.json").get(name).get("datagrams").asInt());
  }

  @ParameterizedTest
  @CsvSource({"true,true", "true,false", "false,true"})
  void pcapComesInEitherByteOrderAndResolution(boolean big, boolean nanoseconds)
      throws IOException {
    assertReadsAsTheLogin(
        pcap(
            big ? BIG_ENDIAN : LITTLE_ENDIAN,
            nanoseconds,
            RAW,
            login.stream().map(Udp::raw).toList()));
  }

  @Test
  void f2PcapngShowsTheSameTimesAcrossSectionsInterfacesAndResolutions() throws IOException {
    long base = login.getFirst().micros() / 1_000_000;
    Pcapng file =
        new Pcapng().section(BIG_ENDIAN).networkInterface(RAW).networkInterface(ETHERNET, 9, 0);
    for (Udp udp : login.subList(0, 100)) {
      if (udp.isInbound()) {
        file.packet(0, udp.micros(), udp.ip());
      } else {
        file.packet(1, udp.micros() * 1000 + 999, udp.behind(MACS + "0800").bytes());
      }
    }
    file.block(5, new byte[12]).section(LITTLE_ENDIAN).networkInterface(RAW, 0x80 | 30, base);
    for (Udp udp : login.subList(100, login.size())) {
      file.packet(0, Math.ceilDiv((udp.micros() - base * 1_000_000) << 30, 1_000_000), udp.ip());
    }

    assertReadsAsTheLogin(file.bytes());
  }

  @Test
  void aSimplePacketBlockTakesTheTimeOfThePacketBeforeIt() throws IOException {
    Udp first = login.get(0);
    byte[] second = login.get(1).ip();
    byte[] length = ByteBuffer.allocate(4).putInt(second.length).array();
    Pcapng file =
        new Pcapng()
            .section(BIG_ENDIAN)
            .networkInterface(RAW)
            .packet(0, first.micros(), first.ip())
            .block(3, CaptureBuilder.join(length, second));

    assertThat(CaptureReading.ofBytes(folder, file.bytes()).datagramsRead())
        .isEqualTo(expected(List.of(first, login.get(1).at(first.micros()))));
  }

  @ParameterizedTest
  @CsvSource({
    "1," + MACS + "0800",
    "1," + MACS + "88a80064810000050800",
    "1," + MACS + "88641100000100000021",
    "0,02000000",
    "108,00000002",
    "113,00000001000602000000000100000800",
    "276,0800000000000002000100060200000000010000",
    "105,08010000" + MACS + "0200000000031000aaaa030000000800",
    "105,88830000" + MACS + "0200000000031000020000000004000000000000aaaa030000000800",
    "127,000008000000000088020000" + MACS + "02000000000310000000aaaa030000000800",
    "127,00000900020000002088020000" + MACS + "020000000003100000000000aaaa030000000800",
    "258,6c0000000100000001000000" + PKTAP_REST + MACS + "0800",
    "149,6c0000000100000000000000" + PKTAP_REST + "02000000",
    "228,''"
  })
  void everyLinkLayerIsSeenThrough(int linkType, String header) throws IOException {
    assertReadsAsTheLogin(
        pcap(
            LITTLE_ENDIAN,
            false,
            linkType,
            login.stream().map(udp -> udp.behind(header)).toList()));
  }

  @Test
  void f3AVlanTagInOneDirectionAndAFrameCheckSequenceLoseNothing() throws IOException {
    List<Frame> frames =
        login.stream()
            .map(udp -> udp.behind(MACS + (udp.isInbound() ? "810000050800" : "0800")))
            .map(
                frame ->
                    new Frame(
                        frame.micros(),
                        CaptureBuilder.join(frame.bytes(), CaptureBuilder.hex("deadbeef"))))
            .toList();

    assertReadsAsTheLogin(pcap(LITTLE_ENDIAN, false, ETHERNET, frames));
  }

  @ParameterizedTest
  @CsvSource({"4,128", "6,128", "6,1024"})
  void ipPacketsMayBeSplitAndArriveBackwards(int version, int pieceBytes) throws IOException {
    UnaryOperator<Endpoint> change =
        old -> version == 4 ? old : new Endpoint(0x20010DB8L << 32, old.low(), old.port());
    List<Frame> frames = new ArrayList<>();
    for (Udp udp : login) {
      byte[] whole = udp.udp();
      for (int at = (whole.length - 1) / pieceBytes * pieceBytes; at >= 0; at -= pieceBytes) {
        int end = Math.min(whole.length, at + pieceBytes);
        frames.add(
            new Frame(
                udp.micros(),
                udp.readdressed(change)
                    .piece(Arrays.copyOfRange(whole, at, end), at, end < whole.length)));
      }
    }

    assertThat(
            CaptureReading.ofBytes(folder, pcap(LITTLE_ENDIAN, false, RAW, frames)).datagramsRead())
        .isEqualTo(expected(login, change));
  }

  @Test
  void gzipAndZipAreOpenedWhateverElseTheyHold() throws IOException {
    assertReadsAsTheLogin(gzip(pcap(login)));
    assertReadsAsTheLogin(
        zip(
            Map.of(
                "logs/",
                new byte[0],
                "logs/login.pcap.gz",
                gzip(pcap(login)),
                "notes.txt",
                "a login".getBytes(StandardCharsets.UTF_8),
                "__MACOSX/logs/._login.pcap.gz",
                CaptureBuilder.hex("0005160700020000"))));
  }

  @Test
  void aZipOfSeveralCapturesListsThemAndEachHasAPath() throws IOException {
    Path zip =
        Files.write(
            folder.resolve("week.zip"),
            zip(Map.of("a/monday.pcap", pcap(login.subList(0, 9)), "tuesday.pcap", pcap(login))));

    assertThatThrownBy(() -> CaptureReading.of(zip, null))
        .hasMessageContainingAll("2 recordings", "a/monday.pcap", "tuesday.pcap");
    assertThat(CaptureReading.of(zip.resolve("a/monday.pcap"), null).datagramsRead()).hasSize(9);
    assertThat(CaptureReading.of(zip.resolve("tuesday.pcap"), null).datagramsRead())
        .isEqualTo(expected(login));
  }

  @Test
  void aMemberThatFailsTheZipsChecksumIsDamaged() throws IOException {
    byte[] zip = zip(Map.of("login.pcap", pcap(login)));
    String text = new String(zip, StandardCharsets.ISO_8859_1);
    int directory = text.lastIndexOf("PK\1\2");
    zip[directory + 16] ^= 1;
    zip[text.lastIndexOf("PK\7\10") + 4] ^= 1;

    assertThat(CaptureReading.ofBytes(folder, zip).damage().orElseThrow()).contains("checksum");
    assertThat(CaptureReading.ofBytes(folder, gzip(zip)).damage().orElseThrow())
        .contains("checksum");
  }

  @Test
  void aNameInWindowsCodePageOpensAsItIsSpelt() {
    Path zip = SharedTestData.path("field-inputs/zip-with-windows-names.zip");

    assertThat(CaptureReading.of(zip.resolve("Séance.pcap"), null).datagramsRead()).isNotEmpty();
  }

  @Test
  void wrappingHasALimit() throws IOException {
    byte[] deepest = gzip(gzip(gzip(pcap(login))));

    assertReadsAsTheLogin(deepest);
    assertThatThrownBy(() -> CaptureReading.ofBytes(folder, gzip(deepest)))
        .hasMessageContaining("more than 3 deep");
  }

  @Test
  void aCutFileIsReadUpToTheCutWhichIsNamed() throws IOException {
    CaptureReading reading =
        CaptureReading.ofBytes(
            folder, Arrays.copyOf(pcap(login), pcap(login.subList(0, 120)).length + 40));

    assertThat(reading.datagramsRead()).isEqualTo(expected(login.subList(0, 120)));
    assertThat(reading.damage().orElseThrow())
        .endsWith(
            "capture, record 121: the file ends 40 bytes into a record. The 120 before it were read.");
  }

  @Test
  void aCutArchiveIsReadUpToTheCutToo() throws IOException {
    for (byte[] whole : List.of(gzip(pcap(login)), zip(Map.of("login.pcap", pcap(login))))) {
      CaptureReading reading =
          CaptureReading.ofBytes(folder, Arrays.copyOf(whole, whole.length * 3 / 4));

      assertThat(reading.datagramsRead())
          .hasSizeGreaterThan(80)
          .isEqualTo(expected(login.subList(0, reading.datagramsRead().size())));
      assertThat(reading.damage().orElseThrow()).contains("cut short");
    }
  }

  @Test
  void anImpossibleLengthOrARunOfZerosIsDamage() throws IOException {
    byte[] huge =
        CaptureBuilder.join(pcap(login), CaptureBuilder.hex("0100000001000000ffffff7fffffff7f"));

    assertThat(CaptureReading.ofBytes(folder, huge).damage().orElseThrow())
        .contains("record 201: it claims 2147483647 bytes");
    assertThat(
            CaptureReading.ofBytes(folder, CaptureBuilder.join(pcap(login), new byte[4096]))
                .damage()
                .orElseThrow())
        .contains("only zeros");
  }

  @Test
  void aFrameOfAnUnknownLinkTypeIsNamed() {
    int linuxUsb = 189;
    assertThatThrownBy(
            () ->
                CaptureReading.ofBytes(
                    folder,
                    pcap(LITTLE_ENDIAN, false, linuxUsb, login.stream().map(Udp::raw).toList())))
        .hasMessageContaining("200 of its 200 records have link type 189");
  }

  @Test
  void noChangedByteGivesAnythingButAReadingOrAClearError() throws IOException {
    Pcapng pcapng = new Pcapng().section(LITTLE_ENDIAN).networkInterface(ETHERNET, 6, 0);
    login
        .subList(0, 6)
        .forEach(udp -> pcapng.packet(0, udp.micros(), udp.behind(MACS + "0800").bytes()));
    var random = new SplittableRandom(1);
    for (byte[] whole :
        List.of(
            pcapng.bytes(),
            pcap(login.subList(0, 6)),
            zip(Map.of("é", pcap(login.subList(0, 6)))))) {
      for (int at = 0; at < whole.length; at++) {
        byte[] changed = whole.clone();
        changed[at] ^= (byte) random.nextInt(1, 256);
        try {
          assertThat(CaptureReading.ofBytes(folder, changed).events())
              .extracting(entry -> entry.event().micros())
              .isSorted();
        } catch (BadInputException refused) {
          assertThat(refused).hasMessageStartingWith(folder.toString());
        }
      }
    }
  }

  private static byte[] gzip(byte[] bytes) throws IOException {
    var out = new ByteArrayOutputStream();
    try (var gzip = new GZIPOutputStream(out)) {
      gzip.write(bytes);
    }
    return out.toByteArray();
  }

  private static byte[] zip(Map<String, byte[]> members) throws IOException {
    var out = new ByteArrayOutputStream();
    try (var zip = new ZipOutputStream(out)) {
      for (var member : new TreeMap<>(members).entrySet()) {
        zip.putNextEntry(new ZipEntry(member.getKey()));
        zip.write(member.getValue());
      }
    }
    return out.toByteArray();
  }
}
