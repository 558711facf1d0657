package acrecall.cli.data;

import static acrecall.cli.Run.recall;
import static org.assertj.core.api.Assertions.assertThat;

import acrecall.assets.GameDataFinder;
import acrecall.assets.PackCache;
import acrecall.assets.SampleWorldArchive;
import acrecall.cli.command.ChildJvm;
import acrecall.recording.GameData;
import acrecall.recording.Recording;
import acrecall.recording.RecordingHeader;
import acrecall.replay.Recordings;
import acrecall.sample.SampleWorld;
import acrecall.testkit.SharedTestData;
import acrecall.text.Diagnostics;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SampleWorldArchiveTest {
  private static final String RELEASED = "portal 1, cell 1, language 1, 0x5B21B12D9AAC381E";

  @TempDir Path folder;

  @Test
  void severalProcessesGetARecordingsWorldFromTheArchiveAndNoneGeneratesOne() throws Exception {
    String recording = SharedTestData.path("captures/ace-play/relog.recall").toString();
    List<Process> children = new ArrayList<>();
    for (int i = 0; i < 3; i++) {
      children.add(
          ChildJvm.recall(
                  List.of("-Drecall.cache=" + folder, "-XX:TieredStopAtLevel=1"),
                  List.of("replay", recording, "--json"))
              .redirectErrorStream(true)
              .start());
    }

    for (Process child : children) {
      String output = new String(child.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
      assertThat(child.waitFor()).as(output).isZero();
      assertThat(output).contains(RELEASED).doesNotContain("warning");
    }
    assertThat(folder).isDirectoryNotContaining("glob:**/sample-*");
    assertThat(SampleWorld.digest(folder.resolve("worlds/5B21B12D9AAC381E")))
        .isEqualTo("49c0dfc0fc114572");
  }

  @Test
  void everyRecordingOfTheLastReleaseOpensWholeAndGetsItsWorld() throws IOException {
    PackCache cache = new PackCache(folder, Diagnostics.SILENT);
    List<Path> files;
    try (Stream<Path> listed = Files.list(SharedTestData.path("captures/ace-play"))) {
      files = listed.toList();
    }
    int withWorld = 0;
    for (Path file : files) {
      try (Recording recording = Recordings.open(file)) {
        while (recording.next() != null) {}
        assertThat(recording.damage()).as("%s", file).isEmpty();
        String content = recording.header().content();
        if (!content.equals(RecordingHeader.NO_CONTENT)) {
          assertThat(cache.releasedWorld(content)).as("%s", file).isDirectory();
          withWorld++;
        }
      }
    }
    assertThat(withWorld).as("the others were made without data files").isEqualTo(22);
  }

  @Test
  void aDamagedCopyIsUnpackedAgainAndAnUnknownWorldIsNotFound() throws IOException {
    PackCache cache = new PackCache(folder, Diagnostics.SILENT);
    Path world = folder.resolve("worlds/5B21B12D9AAC381E");
    assertThat(cache.releasedWorld(RELEASED)).isEqualTo(world);
    Files.writeString(world.resolve("client_cell_1.dat"), "damaged");

    assertThat(cache.releasedWorld(RELEASED)).isEqualTo(world);

    assertThat(SampleWorld.digest(world)).isEqualTo("49c0dfc0fc114572");
    assertThat(cache.releasedWorld("portal 1, cell 1, language 1, 0x0000000000000001")).isNull();
    assertThat(cache.releasedWorld("portal 2, cell 1, language 1, 0x5B21B12D9AAC381E")).isNull();
    assertThat(cache.releasedWorld("../worlds")).isNull();
  }

  @Test
  void theNextReleasesWorldCanBeArchivedAndTheGamesFilesCannot() throws IOException {
    Path archive =
        Path.of(
            recall("sandbox", "archive", SampleWorld.cached(), "-o", folder, "--json")
                .succeeded()
                .json()
                .get("file")
                .asText());
    Path unpacked = Files.createDirectory(folder.resolve("unpacked"));

    SampleWorldArchive.unpack(archive.toUri().toURL(), unpacked);

    assertThat(SampleWorld.digest(unpacked)).isEqualTo(SampleWorld.DIGEST);
    try (GameData data = GameDataFinder.sample(Diagnostics.SILENT)) {
      assertThat(archive).hasFileName(SampleWorldArchive.fileName(data.identity()));
    }
    assertThat(recall("sandbox", "archive", SharedTestData.path("dats"), "-o", folder).refusal())
        .contains("no sample world");
  }
}
