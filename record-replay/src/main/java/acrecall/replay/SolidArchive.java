package acrecall.replay;

import acrecall.recording.RecordingSource;
import acrecall.recording.TemporaryFolder;
import acrecall.replay.ArchiveStreams.Contents;
import acrecall.replay.ArchiveStreams.Kind;
import acrecall.replay.ArchiveStreams.Member;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipException;
import org.apache.commons.compress.PasswordRequiredException;
import org.apache.commons.compress.archivers.ArchiveEntry;
import org.apache.commons.compress.archivers.sevenz.SevenZArchiveEntry;
import org.apache.commons.compress.archivers.sevenz.SevenZFile;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;

/**
 * Unpacks a 7z or a tar, whose members can be reached only through those before them, in one pass.
 * The members that may hold recordings go to a temporary folder, under numbers and never under
 * their own names. It is removed when the program ends.
 */
final class SolidArchive {
  /** A header names the size of its dictionary, which would be allocated at once. */
  static final int MAX_DICTIONARY_KIB = 1 << 20;

  private static final int TELLING_BYTES = 1024;

  /** A command opens its recording several times. */
  private static final Map<Identity, Contents> UNPACKED = new HashMap<>();

  private record Identity(Path path, long size, FileTime modified) {}

  private final Path folder;
  private final List<Member> members = new ArrayList<>();
  private int entries;
  private long unpackedBytes;

  private SolidArchive(Path folder) {
    this.folder = folder;
  }

  static synchronized Contents unpack(RecordingSource.Opener archive, Kind kind)
      throws IOException {
    Path file = ArchiveStreams.fileOf(archive);
    Identity identity =
        file == null
            ? null
            : new Identity(file.toRealPath(), Files.size(file), Files.getLastModifiedTime(file));
    Contents contents = identity == null ? null : UNPACKED.get(identity);
    if (contents == null) {
      contents = new SolidArchive(TemporaryFolder.create("archive").path()).read(archive, kind);
      if (identity != null) {
        UNPACKED.put(identity, contents);
      }
    }
    return contents;
  }

  private Contents read(RecordingSource.Opener archive, Kind kind) {
    try (RecordingSource source = archive.open()) {
      if (kind == Kind.TAR) {
        readTar(source.bytes());
      } else {
        readSevenZip(
            archive instanceof ArchiveStreams.OnDisk(Path path) ? path : save(source.bytes()));
      }
      return new Contents(members, null);
    } catch (PasswordRequiredException _) {
      return new Contents(members, new ZipException("it is encrypted"));
    } catch (EOFException e) {
      return new Contents(members, e);
    } catch (IOException | IllegalArgumentException e) {
      return new Contents(members, new ZipException(e.getMessage()));
    }
  }

  private void readTar(InputStream in) throws IOException {
    TarArchiveInputStream tar = new TarArchiveInputStream(in, StandardCharsets.UTF_8.name());
    for (TarArchiveEntry entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
      add(entry, tar);
    }
  }

  private void readSevenZip(Path file) throws IOException {
    try (SevenZFile archive =
        SevenZFile.builder().setPath(file).setMaxMemoryLimitKiB(MAX_DICTIONARY_KIB).get()) {
      for (SevenZArchiveEntry entry = archive.getNextEntry();
          entry != null;
          entry = archive.getNextEntry()) {
        add(entry, archive.getInputStream(entry));
      }
    }
  }

  private void add(ArchiveEntry entry, InputStream bytes) throws IOException {
    ArchiveStreams.checkCount(++entries);
    count(entry.getSize());
    if (entry.getName() == null || !ArchiveStreams.isContent(entry)) {
      return;
    }
    byte[] start = bytes.readNBytes(TELLING_BYTES);
    Kind kind = Kind.of(new ByteArrayInputStream(start));
    Path file = folder.resolve(Integer.toString(entries));
    Member member =
        new Member(
            ArchiveStreams.nameOf(entry).replaceFirst("^(\\./)+", ""),
            kind,
            ArchiveStreams.file(file));
    if (member.mayHoldRecordings()) {
      try (OutputStream out = Files.newOutputStream(file)) {
        out.write(start);
        bytes.transferTo(out);
      }
    }
    members.add(member);
  }

  /** A 7z within another archive must be a file to be read. */
  private Path save(InputStream bytes) throws IOException {
    Path file = folder.resolve("whole");
    Files.copy(bytes, file);
    return file;
  }

  private void count(long size) throws IOException {
    if (size > ArchiveStreams.MAX_UNPACKED_BYTES - unpackedBytes) {
      throw new IOException(
          "it unpacks to more than "
              + (ArchiveStreams.MAX_UNPACKED_BYTES >> 30)
              + " GiB, which is the limit");
    }
    unpackedBytes += Math.max(0, size);
  }
}
