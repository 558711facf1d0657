package acrecall.platform;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.UUID;

/**
 * Replaces a cached file that another process may have open or mapped. Windows refuses to rename
 * over such a file, but lets it be renamed itself.
 */
public final class MappedFileReplacer {
  private static final String REPLACED = ".replaced";

  /** A rename that replaces its target. */
  interface Rename {
    void run(Path from, Path to) throws IOException;
  }

  private MappedFileReplacer() {}

  public static void replace(Path target, Path replacement) throws IOException {
    replace(
        target, replacement, (from, to) -> Files.move(from, to, StandardCopyOption.ATOMIC_MOVE));
  }

  static void replace(Path target, Path replacement, Rename rename) throws IOException {
    try {
      rename.run(replacement, target);
    } catch (FileSystemException refused) {
      if (!Files.isRegularFile(target) || !Files.exists(replacement)) {
        throw refused;
      }
      rename.run(target, target.resolveSibling(UUID.randomUUID() + REPLACED));
      rename.run(replacement, target);
    }
    try (DirectoryStream<Path> old =
        Files.newDirectoryStream(target.resolveSibling(""), "*" + REPLACED)) {
      // One that is still mapped stays until the next replacement in this folder.
      old.forEach(file -> file.toFile().delete());
    }
  }
}
