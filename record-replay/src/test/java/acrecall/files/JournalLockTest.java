package acrecall.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JournalLockTest {
  @TempDir Path parent;

  @Test
  void aClaimThatLosesToAnEndingRunLeavesNothing() throws IOException {
    Path folder = parent.resolve("play.journal");
    try (JournalLock _ = JournalLock.claim(folder)) {
      // An ending run deletes its file before it releases the lock.
      Files.delete(folder.resolve("writer.lock"));

      assertThatThrownBy(() -> JournalLock.claim(folder))
          .isInstanceOf(FileAlreadyExistsException.class);
    }

    assertThat(parent).isEmptyDirectory();
  }
}
