package acrecall.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StagedOutputTest {
  @TempDir Path folder;

  @Test
  void anAbandonedOutputLeavesTheOldOneAsItWas() throws IOException {
    Path target = Files.writeString(folder.resolve("out"), "old");

    try (var output = StagedOutput.file(target, true)) {
      Files.writeString(output.path(), "half");
    }

    assertThat(target).hasContent("old");
    assertThat(folder.toFile().list()).containsExactly("out");
  }

  @Test
  void nothingIsReplacedWithoutForce() throws IOException {
    Path target = Files.writeString(folder.resolve("out"), "old");

    assertThatThrownBy(() -> StagedOutput.file(target, false)).hasMessageContaining("--force");
  }

  @Test
  void forceReplacesNeitherTheInputNorSomeoneElsesFolder() throws IOException {
    Path input = Files.writeString(folder.resolve("thesis.txt"), "years of work");

    assertThatThrownBy(() -> StagedOutput.file(input, true, input))
        .hasMessageContaining("being read");
    assertThatThrownBy(() -> StagedOutput.folder(folder, true, _ -> false))
        .hasMessageContaining("thesis.txt");
  }

  @Test
  void forceReplacesAFolderOfOurOwn() throws IOException {
    Path target = Files.createDirectory(folder.resolve("out"));
    Files.createFile(target.resolve("old"));

    try (var output = StagedOutput.folder(target, true, _ -> true)) {
      Files.createFile(output.path().resolve("new"));
      output.commit();
    }

    assertThat(target.toFile().list()).containsExactly("new");
    assertThat(folder.toFile().list()).containsExactly("out");
  }
}
