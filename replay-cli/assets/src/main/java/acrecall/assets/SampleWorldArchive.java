package acrecall.assets;

import acrecall.content.container.DatKind;
import acrecall.platform.MappedFileReplacer;
import acrecall.sample.SampleWorld;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.compressors.zstandard.ZstdCompressorInputStream;
import org.apache.commons.compress.compressors.zstandard.ZstdCompressorOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * The sample worlds of past releases, which their recordings need. Each is a resource in {@code
 * worlds}, named for the hash that ends its identity.
 */
public final class SampleWorldArchive {
  private static final int COMPRESSION_LEVEL = 19;
  private static final int HASH_DIGITS = 16;

  private SampleWorldArchive() {}

  static String hashOf(String identity) {
    return identity.substring(identity.length() - HASH_DIGITS);
  }

  public static String fileName(String identity) {
    return hashOf(identity) + ".tar.zst";
  }

  /** Null if no release had a world with this hash. */
  static @Nullable URL find(String identity) {
    return identity.matches(".*, 0x\\p{XDigit}{" + HASH_DIGITS + "}")
        ? SampleWorldArchive.class.getResource("worlds/" + fileName(identity))
        : null;
  }

  /** The same files always give the same bytes. */
  public static void write(Path world, Path archive) throws IOException {
    try (OutputStream file = Files.newOutputStream(archive);
        var tar =
            new TarArchiveOutputStream(
                ZstdCompressorOutputStream.builder()
                    .setOutputStream(file)
                    .setLevel(COMPRESSION_LEVEL)
                    .get())) {
      for (DatKind kind : SampleWorld.filesOf(world)) {
        Path dat = world.resolve(kind.fileName());
        TarArchiveEntry entry = new TarArchiveEntry(kind.fileName());
        entry.setSize(Files.size(dat));
        entry.setModTime(0);
        tar.putArchiveEntry(entry);
        Files.copy(dat, tar);
        tar.closeArchiveEntry();
      }
    }
  }

  /** Each file appears whole or not at all. The caller keeps other writers out of the folder. */
  public static void unpack(URL archive, Path folder) throws IOException {
    Path part = folder.resolve("part");
    try (InputStream file = archive.openStream();
        var tar = new TarArchiveInputStream(new ZstdCompressorInputStream(file))) {
      for (TarArchiveEntry entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
        Files.copy(tar, part, StandardCopyOption.REPLACE_EXISTING);
        MappedFileReplacer.replace(entry.resolveIn(folder), part);
      }
    }
  }
}
