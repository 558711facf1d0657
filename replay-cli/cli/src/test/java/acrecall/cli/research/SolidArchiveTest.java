package acrecall.cli.research;

import static acrecall.cli.Run.recall;
import static org.assertj.core.api.Assertions.assertThat;

import acrecall.cli.Run;
import acrecall.testkit.SharedTestData;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.sevenz.SevenZArchiveEntry;
import org.apache.commons.compress.archivers.sevenz.SevenZOutputFile;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.compressors.CompressorStreamFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SolidArchiveTest {
  @TempDir Path folder;

  private static byte[] login() throws IOException {
    return Files.readAllBytes(SharedTestData.path("captures/ace-login.pcap"));
  }

  private Path sevenZip(String name, char[] password) throws IOException {
    Path file = folder.resolve(name);
    try (SevenZOutputFile out = new SevenZOutputFile(file.toFile(), password)) {
      SevenZArchiveEntry entry = new SevenZArchiveEntry();
      entry.setName("logs\\login.pcap");
      out.putArchiveEntry(entry);
      out.write(login());
      out.closeArchiveEntry();
    }
    return file;
  }

  private Path tarGz(Map<String, byte[]> members) throws IOException {
    Path file = folder.resolve("week.tar.gz");
    try (var out = new TarArchiveOutputStream(new GZIPOutputStream(Files.newOutputStream(file)))) {
      for (var member : new TreeMap<>(members).entrySet()) {
        TarArchiveEntry entry = new TarArchiveEntry(member.getKey());
        entry.setSize(member.getValue().length);
        out.putArchiveEntry(entry);
        out.write(member.getValue());
        out.closeArchiveEntry();
      }
    }
    return file;
  }

  @Test
  void a7zAsItWasSharedIsSearched() {
    assertThat(
            recall("search", "drudge stirs", SharedTestData.path("field-inputs/F33-week.7z"))
                .succeeded()
                .out())
        .contains("F33-week.7z/pkt_log.pcap");
  }

  @Test
  void aTarsMembersOpenByTheirPathsAndSoDoesA7zWithinIt() throws IOException {
    Path tar =
        tarGz(
            Map.of(
                "./a.pcap",
                login(),
                "b.7z",
                Files.readAllBytes(sevenZip("b.7z", null)),
                "notes.txt",
                "notes".getBytes(StandardCharsets.UTF_8)));

    assertThat(recall("search", "--kind", "F658", tar, "--json").succeeded().jsonLines())
        .extracting(hit -> hit.get("file").asText())
        .containsOnly(tar + "/a.pcap", tar + "/b.7z/logs/login.pcap");
    assertThat(
            recall("info", tar.resolve("b.7z/logs/login.pcap"), "--json")
                .succeeded()
                .json()
                .get("messages")
                .asInt())
        .isPositive();
  }

  @ParameterizedTest
  @ValueSource(strings = {"xz", "bzip2"})
  void aTarIsReadHoweverItIsCompressed(String format) throws IOException {
    Path file = folder.resolve("week.tar." + format);
    try (var tar = new GZIPInputStream(Files.newInputStream(tarGz(Map.of("a.pcap", login()))));
        var out =
            new CompressorStreamFactory()
                .createCompressorOutputStream(format, Files.newOutputStream(file))) {
      tar.transferTo(out);
    }

    assertThat(recall("search", "--kind", "F658", file).succeeded().out())
        .contains(format + "/a.pcap");
  }

  @Test
  void oneThatIsEncryptedOrCutIsNamedAndSkipped() throws IOException {
    sevenZip("locked.7z", "secret".toCharArray());
    byte[] whole = Files.readAllBytes(sevenZip("whole.7z", null));
    Files.write(folder.resolve("cut.7z"), Arrays.copyOf(whole, whole.length / 2));

    Run run = recall("search", "--kind", "F658", folder).succeeded();

    assertThat(run.out()).contains("whole.7z/logs/login.pcap");
    assertThat(run.err())
        .contains("locked.7z: cannot be unpacked: it is encrypted", "cut.7z: cannot be unpacked");
  }

  /** Two logins, deflated. */
  private static byte[] zip() throws IOException {
    var bytes = new ByteArrayOutputStream();
    try (var out = new ZipOutputStream(bytes)) {
      for (String name : List.of("a.pcap", "b.pcap")) {
        out.putNextEntry(new ZipEntry(name));
        out.write(login());
      }
    }
    return bytes.toByteArray();
  }

  @Test
  void aZipsEncryptedMemberDoesNotHideThoseAfterIt() throws IOException {
    byte[] zip = zip();
    int directory = new String(zip, StandardCharsets.ISO_8859_1).indexOf("PK\1\2");
    // Bit 0 of the flags, in the first member's header and in its directory entry.
    zip[6] |= 1;
    zip[directory + 8] |= 1;
    Files.write(folder.resolve("mixed.zip"), zip);
    Run run = recall("search", "--kind", "F658", folder).succeeded();
    assertThat(run.out()).contains("mixed.zip/b.pcap");
    assertThat(recall("info", folder.resolve("mixed.zip")).refusal())
        .contains("a.pcap in it is encrypted", "mixed.zip/b.pcap");
    assertThat(run.err()).contains("mixed.zip: cannot be unpacked: a.pcap in it is encrypted");
  }

  @Test
  void aZipThatIsCutIsNotBlamedOnItsPermissions() throws IOException {
    byte[] zip = zip();
    Files.write(folder.resolve("cut.zip"), Arrays.copyOf(zip, zip.length * 3 / 4));
    Run run = recall("search", "--kind", "F658", folder).succeeded();
    assertThat(run.out()).contains("cut.zip/a.pcap");
    assertThat(run.err()).contains("cut.zip: cannot be unpacked").doesNotContain("permissions");
  }
}
