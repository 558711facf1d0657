package acrecall.replay;

import acrecall.capture.file.FrameReader;
import acrecall.codec.Bytes;
import acrecall.codec.MalformedException;
import acrecall.journal.PackedFile;
import acrecall.recording.FileStream;
import acrecall.recording.IoErrors;
import acrecall.recording.RecordingSource;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import org.apache.commons.compress.archivers.ArchiveEntry;
import org.apache.commons.compress.archivers.sevenz.SevenZFile;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.tar.TarConstants;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveInputStream;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.compressors.CompressorStreamFactory;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.compress.compressors.xz.XZUtils;
import org.apache.commons.io.channels.FilterSeekableByteChannel;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.io.input.BoundedInputStream;
import org.jspecify.annotations.Nullable;

/** Detects archives, and opens the contents of compressed files and zips as streams. */
final class ArchiveStreams {
  static final int MAX_DEPTH = 3;
  static final long MAX_UNPACKED_BYTES = 16L << 30;
  static final int MAX_MEMBERS = 100_000;

  private static final int BUFFER_BYTES = 1 << 15;
  private static final int TELLING_BYTES = 16;

  /** The code page of names that are not marked as UTF-8. */
  private static final Charset NAMES = Charset.forName("IBM437");

  private ArchiveStreams() {}

  /** A file type, detected from its first bytes. */
  enum Kind {
    EMPTY,
    CAPTURE,
    PACKED,
    COMPRESSED,
    ZIP,
    SEVEN_ZIP,
    TAR,
    OTHER;

    boolean hasMembers() {
      return this == ZIP || this == SEVEN_ZIP || this == TAR;
    }

    static Kind of(InputStream in) throws IOException {
      Bytes start = Bytes.wrap(in.readNBytes(TELLING_BYTES));
      if (start.length() < 4) {
        return start.isEmpty() ? EMPTY : OTHER;
      }
      if (FrameReader.startsWith(start)) {
        return CAPTURE;
      }
      if (PackedFile.startsWith(start)) {
        return PACKED;
      }
      if (start.u16(0) == GZIPInputStream.GZIP_MAGIC
          || XZUtils.matches(start.toArray(), start.length())
          || BZip2CompressorInputStream.matches(start.toArray(), start.length())) {
        return COMPRESSED;
      }
      if (ZipArchiveInputStream.matches(start.toArray(), start.length())) {
        return ZIP;
      }
      if (SevenZFile.matches(start.toArray(), start.length())) {
        return SEVEN_ZIP;
      }
      byte[] header = Arrays.copyOf(start.toArray(), TarConstants.DEFAULT_RCDSIZE);
      int length =
          start.length() + in.readNBytes(header, start.length(), header.length - start.length());
      return TarArchiveInputStream.matches(header, length) ? TAR : OTHER;
    }
  }

  /** A file in a zip. */
  record Member(String name, Kind kind, RecordingSource.Opener opener) {
    boolean mayHoldRecordings() {
      return kind != Kind.EMPTY && kind != Kind.OTHER;
    }
  }

  /** An archive's files that can be reached, and what keeps any others from being read. */
  record Contents(List<Member> members, @Nullable IOException damage) {
    /** Reading a damaged member will say where the damage is. */
    List<Member> recordings() throws IOException {
      List<Member> recordings = members.stream().filter(Member::mayHoldRecordings).toList();
      if (recordings.isEmpty() && damage != null) {
        throw damage;
      }
      return recordings;
    }
  }

  /** A member that is listed and cannot be opened. It may be the recording that is meant. */
  static final class UnreadableMember extends ZipException {
    private static final long serialVersionUID = 1;

    UnreadableMember(String why) {
      super(why);
    }
  }

  record OnDisk(Path path) implements RecordingSource.Opener {
    @Override
    public RecordingSource open() throws IOException {
      FileStream file = new FileStream(path);
      return new RecordingSource(new BufferedInputStream(file, BUFFER_BYTES), file);
    }
  }

  private record Decompressed(RecordingSource.Opener outer) implements RecordingSource.Opener {
    @Override
    public RecordingSource open() throws IOException {
      return within(outer, ArchiveStreams::decompress).open();
    }
  }

  private static InputStream decompress(InputStream in) throws IOException {
    return switch (CompressorStreamFactory.detect(in)) {
      case CompressorStreamFactory.GZIP -> new GZIPInputStream(in, BUFFER_BYTES);
      case String format ->
          new CompressorStreamFactory(true, SolidArchive.MAX_DICTIONARY_KIB)
              .createCompressorInputStream(format, in);
    };
  }

  @FunctionalInterface
  private interface Unwrapper {
    InputStream unwrap(InputStream in) throws IOException;
  }

  static RecordingSource.Opener file(Path path) {
    return new OnDisk(path);
  }

  /** Detects the type of bytes that are nested in this many archives. */
  static Kind kindOf(RecordingSource.Opener opener, int depth) throws IOException {
    try (RecordingSource source = opener.open()) {
      Kind kind = Kind.of(source.bytes());
      if (depth == MAX_DEPTH && (kind == Kind.COMPRESSED || kind.hasMembers())) {
        throw new MalformedException(
            "it is wrapped more than " + MAX_DEPTH + " deep, which is the limit");
      }
      return kind;
    }
  }

  static void checkCount(int members) {
    if (members > MAX_MEMBERS) {
      throw new MalformedException(
          "it has more than " + MAX_MEMBERS + " members, which is the limit");
    }
  }

  /** Leaves out folders and what macOS adds. */
  static boolean isContent(ArchiveEntry entry) {
    return !entry.isDirectory()
        && !entry.getName().startsWith("__MACOSX/")
        && !entry.getName().endsWith(".DS_Store");
  }

  static RecordingSource.Opener decompressed(RecordingSource.Opener outer) {
    return new Decompressed(outer);
  }

  /** The file whose whole content this is, compressed or not; null for a part of an archive. */
  static @Nullable Path fileOf(RecordingSource.Opener opener) {
    return switch (opener) {
      case OnDisk(Path path) -> path;
      case Decompressed(RecordingSource.Opener outer) -> fileOf(outer);
      default -> null;
    };
  }

  /** Takes an archive of a kind that has members. */
  static Contents contents(RecordingSource.Opener archive, Kind archiveKind) throws IOException {
    if (archiveKind != Kind.ZIP) {
      return SolidArchive.unpack(archive, archiveKind);
    }
    if (archive instanceof OnDisk file) {
      try {
        return byDirectory(file.path());
      } catch (IOException _) {
        // A zip that is cut short has no directory, and is read from its start.
      }
    }
    List<Member> members = new ArrayList<>();
    try (RecordingSource source = archive.open();
        ZipArchiveInputStream zip = zip(source.bytes())) {
      InputStream limited = new Limited(zip);
      int index = 0;
      for (ZipArchiveEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
        checkCount(index + 1);
        Kind kind = Kind.of(limited);
        if (isContent(entry)) {
          members.add(new Member(nameOf(entry), kind, member(archive, index)));
        }
        limited.transferTo(OutputStream.nullOutputStream());
        index++;
      }
    } catch (EOFException cut) {
      return new Contents(members, cut);
    } catch (IOException damaged) {
      return new Contents(members, new ZipException(damaged.getMessage()));
    } catch (IllegalArgumentException damaged) {
      return new Contents(members, new ZipException("a member's header is damaged"));
    }
    return new Contents(members, null);
  }

  /** Reaching a member of a zip on the disk costs nothing for those before it. */
  private static Contents byDirectory(Path archive) throws IOException {
    List<Member> members = new ArrayList<>();
    List<String> unreadable = new ArrayList<>();
    try (var file = new DirectoryLimit(Files.newByteChannel(archive));
        ZipFile zip =
            ZipFile.builder()
                .setSeekableByteChannel(file)
                .setIgnoreLocalFileHeader(true)
                .setCharset(NAMES)
                .get()) {
      for (var entries = zip.getEntries(); entries.hasMoreElements(); ) {
        ZipArchiveEntry entry = entries.nextElement();
        if (!isContent(entry)) {
          continue;
        }
        if (entry.getGeneralPurposeBit().usesEncryption()) {
          unreadable.add(nameOf(entry) + " in it is encrypted");
          continue;
        }
        try {
          members.add(
              new Member(
                  nameOf(entry),
                  memberKind(zip, entry),
                  within(() -> member(archive, entry), in -> in)));
        } catch (IOException e) {
          unreadable.add(nameOf(entry) + " in it cannot be read (" + IoErrors.cause(e) + ")");
        }
      }
    }
    if (unreadable.isEmpty()) {
      return new Contents(members, null);
    }
    String others =
        unreadable.size() == 1 ? "" : ", and " + (unreadable.size() - 1) + " more cannot be read";
    return new Contents(members, new UnreadableMember(unreadable.getFirst() + others));
  }

  private static Kind memberKind(ZipFile zip, ZipArchiveEntry entry) throws IOException {
    if (entry.getSize() == 0) {
      return Kind.EMPTY;
    }
    try (InputStream in = zip.getInputStream(entry)) {
      return Kind.of(in);
    }
  }

  /**
   * Counts a directory's entries as their signatures are read, since the library reads them all
   * before it gives any.
   */
  private static final class DirectoryLimit extends FilterSeekableByteChannel<SeekableByteChannel> {
    private static final int SIGNATURE = Integer.reverseBytes((int) ZipEntry.CENSIG);
    private int entries;

    DirectoryLimit(SeekableByteChannel file) {
      super(file);
    }

    @Override
    public int read(ByteBuffer into) throws IOException {
      int count = super.read(into);
      if (count == Integer.BYTES && into.getInt(into.position() - count) == SIGNATURE) {
        checkCount(++entries);
      }
      return count;
    }
  }

  private static RecordingSource member(Path archive, ZipArchiveEntry entry) throws IOException {
    InputStream in = Files.newInputStream(archive);
    try {
      // A stored member's own header need not say how long it is.
      if (entry.getMethod() == ZipEntry.STORED) {
        in.skipNBytes(entry.getDataOffset());
        in = BoundedInputStream.builder().setInputStream(in).setMaxCount(entry.getSize()).get();
      } else {
        in.skipNBytes(entry.getLocalHeaderOffset());
        ZipArchiveInputStream zip = zip(new BufferedInputStream(in, BUFFER_BYTES));
        zip.getNextEntry();
        in = zip;
      }
    } catch (IOException e) {
      in.close();
      throw e;
    }
    FileStream bytes = new FileStream(new Checked(in, entry::getCrc), entry.getSize());
    return new RecordingSource(bytes, bytes);
  }

  private static RecordingSource.Opener member(RecordingSource.Opener archive, int index) {
    return within(
        archive,
        in -> {
          ZipArchiveInputStream zip = zip(in);
          for (int i = 0; i < index; i++) {
            zip.getNextEntry();
          }
          ZipArchiveEntry entry = zip.getNextEntry();
          if (entry == null) {
            throw new EOFException();
          }
          return new Checked(
              zip,
              () -> {
                // The checksum may follow the member's bytes.
                if (entry.getCrc() == ZipArchiveEntry.CRC_UNKNOWN) {
                  zip.getNextEntry();
                }
                return entry.getCrc();
              });
        });
  }

  static String nameOf(ArchiveEntry entry) {
    return entry.getName().replace('\\', '/');
  }

  /** A member's bytes, held to their checksum, which the library does not look at. */
  private static final class Checked extends CheckedInputStream {
    private final IOSupplier<Long> expected;

    Checked(InputStream in, IOSupplier<Long> expected) {
      super(in, new CRC32());
      this.expected = expected;
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
      int count;
      try {
        count = super.read(into, offset, length);
      } catch (IOException e) {
        throw "Truncated ZIP file".equals(e.getMessage()) ? new EOFException() : e;
      }
      if (count < 0 && getChecksum().getValue() != expected.get()) {
        throw new ZipException("it fails the zip's checksum");
      }
      return count;
    }
  }

  private static ZipArchiveInputStream zip(InputStream in) {
    return new ZipArchiveInputStream(in, NAMES.name());
  }

  private static RecordingSource.Opener within(RecordingSource.Opener outer, Unwrapper unwrapper) {
    return () -> {
      RecordingSource source = outer.open();
      try {
        return new RecordingSource(
            new BufferedInputStream(new Limited(unwrapper.unwrap(source.bytes())), BUFFER_BYTES),
            source.file());
      } catch (IOException e) {
        source.close();
        throw e;
      }
    };
  }

  private static final class Limited extends FilterInputStream {
    private long taken;

    Limited(InputStream in) {
      super(in);
    }

    /** So that a buffer never reads on into damage, and loses with it what it had. */
    @Override
    public int available() {
      return 0;
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
      int count = in.read(into, offset, length);
      taken += Math.max(0, count);
      if (taken > MAX_UNPACKED_BYTES) {
        throw new IOException(
            "it unpacks to more than " + (MAX_UNPACKED_BYTES >> 30) + " GiB, which is the limit");
      }
      return count;
    }
  }
}
