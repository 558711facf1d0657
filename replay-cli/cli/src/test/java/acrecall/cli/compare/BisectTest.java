package acrecall.cli.compare;

import static acrecall.cli.Run.recall;
import static org.assertj.core.api.Assertions.assertThat;

import acrecall.cli.command.ChildJvm;
import acrecall.testkit.SharedTestData;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.*;
import org.junit.jupiter.api.io.TempDir;

/**
 * A scratch repository holds the real source of the core's ballistics. Its {@code recall} compiles
 * that one file and runs it in front of this build, which takes seconds where a whole build would
 * take a minute.
 */
@DisabledOnOs(OS.WINDOWS)
class BisectTest {
  private static final String SOURCE =
      "sim-core/sim/src/main/java/acrecall/sim/movement/Ballistics.java";

  @TempDir Path folder;
  private ScratchRepository history;
  private Path repository;

  @BeforeEach
  void makeTheRepository() throws Exception {
    history = ScratchRepository.create(folder.resolve("repository"));
    repository = history.folder();
  }

  private static String launcher() {
    String bin = System.getProperty("java.home") + "/bin/";
    String classes = System.getProperty("java.class.path");
    // Drawing is slow, and BuildComparisonTest covers it.
    return "#!/bin/sh\n[ $1 = render ] && exit 2\n[ -d built ] || '"
        + bin
        + "javac' -J-XX:TieredStopAtLevel=1 -proc:none -cp '"
        + classes
        + "' -d built Ballistics.java || exit 2\n"
        + "exec '"
        + bin
        + "java' -XX:TieredStopAtLevel=1 -XX:+UseSerialGC '@"
        + SharedTestData.checkout().resolve(".mvn/runtime.args")
        + "' '-Drecall.cache="
        + System.getProperty("recall.cache")
        + "' -cp \"$PWD/built:\"'"
        + classes
        + "' acrecall.cli.Recall \"$@\"\n";
  }

  private Map<Path, Long> everyFile() throws IOException {
    try (Stream<Path> files = Files.walk(repository)) {
      return files.collect(Collectors.toMap(file -> file, file -> file.toFile().lastModified()));
    }
  }

  @Test
  void aChangeToGravityIsNamedWithItsCommitTickAndField() throws Exception {
    Path jump = folder.resolve("jump.recall");
    Path academy = SharedTestData.path("captures/retail-academy.pcap");
    recall("pack", academy, "--to", "record:1400", "-o", jump).succeeded();
    long jumpTick =
        recall("messages", jump, "--kind", "Jump", "--json").json().get("tick").asLong();
    String physics = Files.readString(SharedTestData.checkout().resolve(SOURCE));
    Files.writeString(repository.resolve("Ballistics.java"), physics);
    String good = history.commit("Begin", "recall", launcher());
    history.commit("Write a note", "note", "one");
    String broken = history.commit("Break the build", "Ballistics.java", physics + "}");
    history.commit("Mend it", "Ballistics.java", physics);
    String culprit =
        history.commit("Make things lighter", "Ballistics.java", physics.replace("-9.8f", "-9.7f"));
    history.commit("Write another", "note", "two");
    Files.writeString(repository.resolve("note"), "not yet committed");
    Map<Path, Long> before = everyFile();

    JsonNode found =
        recall("bisect", jump, "--good", good, "--repo", repository, "--json").succeeded().json();

    assertThat(found.get("commit").asText()).isEqualTo(culprit);
    assertThat(found.get("skipped")).map(JsonNode::asText).containsExactly(broken);
    assertThat(found.get("firstTick").asLong()).isBetween(1L, jumpTick + 2);
    assertThat(found.get("differences"))
        .anyMatch(
            one ->
                one.get("path").asText().matches("positions\\.bodies\\.0x\\w+\\.velocity\\.z")
                    && one.get("b").asDouble() > one.get("a").asDouble());
    assertThat(everyFile()).isEqualTo(before);
  }

  @Test
  void anInterruptedBisectLeavesTheRepositoryAsItWasAndNothingBehind() throws Exception {
    Path begun = folder.resolve("begun");
    String good = history.commit("Begin", "recall", "#!/bin/sh\ntouch '" + begun + "'\nsleep 60\n");
    history.commit("Go on", "note", "one");
    Map<Path, Long> before = everyFile();
    Path temporary = Files.createDirectory(folder.resolve("temporary"));
    Process child =
        ChildJvm.recall(
                List.of("-Djava.io.tmpdir=" + temporary),
                List.of(
                    "bisect",
                    SharedTestData.path("captures/ace-login.pcap").toString(),
                    "--good",
                    good))
            .directory(repository.toFile())
            .start();
    while (child.isAlive() && !Files.exists(begun)) {
      Thread.sleep(10);
    }
    List<ProcessHandle> started = child.descendants().toList();

    child.destroy();
    child.waitFor();

    assertThat(started).isNotEmpty();
    assertThat(temporary).isEmptyDirectory();
    assertThat(everyFile()).isEqualTo(before);
    assertThat(
            recall(
                    "bisect",
                    SharedTestData.path("captures/ace-login.pcap"),
                    "--good",
                    "nowhere",
                    "--repo",
                    repository)
                .refusal())
        .contains("has no commit 'nowhere'");
  }
}
