package acrecall.platform;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MappedFileReplacerTest {
  @TempDir Path folder;

  /** As Windows renames while another process has the target open. */
  private static void renameWithoutReplacing(Path from, Path to) throws IOException {
    if (Files.exists(to)) {
      throw new AccessDeniedException(to.toString());
    }
    Files.move(from, to);
  }

  @Test
  void aFileInUseIsReplacedAndEarlierLeftoversGo() throws IOException {
    Path pack = Files.writeString(folder.resolve("pack"), "old");
    Files.createFile(folder.resolve("earlier.replaced"));

    MappedFileReplacer.replace(
        pack,
        Files.writeString(folder.resolve("part"), "new"),
        MappedFileReplacerTest::renameWithoutReplacing);

    assertThat(pack).hasContent("new");
    assertThat(folder.toFile().list()).containsExactly("pack");
  }

  @Test
  void aMissingReplacementLeavesTheFile() throws IOException {
    Path pack = Files.writeString(folder.resolve("pack"), "old");

    assertThatThrownBy(() -> MappedFileReplacer.replace(pack, folder.resolve("part")))
        .isInstanceOf(NoSuchFileException.class);
    assertThat(pack).hasContent("old");
  }
}
