package acrecall.cli.doctor;

import static acrecall.cli.Run.recall;
import static org.assertj.core.api.Assertions.assertThat;

import acrecall.cli.Run;
import acrecall.codec.Bytes;
import acrecall.content.layout.PanelLayouts;
import acrecall.content.records.DatsWriter;
import acrecall.content.records.model.GfxObjDegradeInfo;
import acrecall.content.records.sound.Wave;
import acrecall.sample.SampleWorld;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DoctorReportTest {
  @TempDir Path folder;

  private Run report(Path dats) {
    return recall("doctor", "--dats", dats, "--report", folder.resolve("report"));
  }

  private String page() throws IOException {
    return Files.readString(folder.resolve("report/index.html"));
  }

  @Test
  void soundFilesGiveAPictureOfEachPlaceAndPanel() throws IOException {
    report(SampleWorld.cached()).succeeded();

    String page = page();
    assertThat(page.replaceAll("base64,[^\"]*", ""))
        .contains(">readable<", "Not in these files: Holtburg", "The start in ")
        .contains(
            "The dungeon with the most cells, 0x01E0",
            "The landblock with the most buildings, 0x7F7F")
        .doesNotContain(SampleWorld.cached().toString(), System.getProperty("java.home"));
    assertThat(page.split("<img").length - 1).isGreaterThanOrEqualTo(PanelLayouts.ALL.size() + 3);
    assertThat(folder.resolve("report").toFile().list()).containsExactly("index.html");
  }

  @Test
  void everyFailureUnknownValueAndFallbackIsListedWithNoFolder() throws IOException {
    Path dats = Files.createDirectory(folder.resolve("Zoe's game"));
    try (DatsWriter files = new DatsWriter(dats, 1)) {
      for (int id = 0x0A000001; id <= 0x0A000080; id++) {
        files.add(
            id,
            new Wave(
                id, Bytes.ofHex("77000100112b000022560000020010000000"), Bytes.ofHex("c0ffee")));
      }
      files.add(
          0x11000001,
          new GfxObjDegradeInfo(
              0x11000001, List.of(new GfxObjDegradeInfo.Level(0x01000BAD, 9, 1, 2, 3))));
      files.finish();
    }
    Files.delete(dats.resolve("client_local_English.dat"));

    assertThat(report(dats).status()).isOne();

    assertThat(page().replaceAll("base64,[^\"]*", ""))
        .contains(
            ">faults found<",
            "128 failed. Warnings: 2.",
            "0x0A000001",
            "0x0A000080",
            "neither PCM nor MP3")
        .contains("the unknown billboard mode 9 is ignored", "it needs the GfxObj 0x01000BAD")
        .contains("The folder has no client_local_English.dat")
        .containsPattern(
            "<td>combat</td><td><code>0x21000073</code></td><td><span><span class=bad>built in")
        .doesNotContain("Zoe")
        .doesNotContainIgnoringCase("c0ffee");
  }

  @Test
  void aFolderWithNoFilesLeavesNoReport() {
    Run run = report(folder.resolve("nowhere"));

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("nowhere does not exist");
    assertThat(folder).isEmptyDirectory();
  }
}
