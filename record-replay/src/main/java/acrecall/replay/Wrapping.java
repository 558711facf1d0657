package acrecall.replay;

import acrecall.capture.file.FrameReader;
import acrecall.codec.Bytes;
import acrecall.codec.MalformedException;
import acrecall.journal.PackedFile;
import acrecall.recording.FileStream;
import acrecall.recording.Source;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.jspecify.annotations.Nullable;

/** Gets at what is within gzip and zip files, as streams: nothing is unpacked to the disk. */
final class Wrapping {
  static final int MAX_DEPTH = 3;
  static final long MAX_UNPACKED_BYTES = 16L << 30;
  static final int MAX_MEMBERS = 100_000;

  private static final int BUFFER_BYTES = 1 << 15;
  private static final int TELLING_BYTES = 16;

  private Wrapping() {}

  /** What some bytes are, by how they start. */
  enum Kind {
    EMPTY,
    CAPTURE,
    PACKED,
    GZIP,
    ZIP,
    OTHER;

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
      if (start.u16(0) == GZIPInputStream.GZIP_MAGIC) {
        return GZIP;
      }
      return start.i32(0) == ZipEntry.LOCSIG || start.i32(0) == ZipEntry.ENDSIG ? ZIP : OTHER;
    }
  }

  /** A file in a zip. */
  record Member(String name, Source.Opener opener) {}

  @FunctionalInterface
  private interface Unwrapper {
    InputStream unwrap(InputStream in) throws IOException;
  }

  static Source.Opener file(Path path) {
    return () -> {
      FileStream file = new FileStream(path);
      return new Source(new BufferedInputStream(file, BUFFER_BYTES), file);
    };
  }

  static Source.Opener gunzipped(Source.Opener outer) {
    return within(outer, in -> new GZIPInputStream(in, BUFFER_BYTES));
  }

  /** The members that are or may hold recordings, which leaves out notes and what macOS adds. */
  static List<Member> members(Source.Opener archive) throws IOException {
    List<Member> members = new ArrayList<>();
    try (Source source = archive.open();
        ZipInputStream zip = zip(source.bytes())) {
      InputStream limited = new Limited(zip);
      int index = 0;
      for (ZipEntry entry = nextEntry(zip); entry != null; entry = nextEntry(zip)) {
        if (index == MAX_MEMBERS) {
          throw new MalformedException(
              "it has more than " + MAX_MEMBERS + " members, which is the limit");
        }
        Kind kind = Kind.of(limited);
        if (kind != Kind.EMPTY && kind != Kind.OTHER && !entry.getName().startsWith("__MACOSX/")) {
          members.add(new Member(entry.getName().replace('\\', '/'), member(archive, index)));
        }
        limited.transferTo(OutputStream.nullOutputStream());
        index++;
      }
    } catch (IOException damaged) {
      // Reading the damaged member will say where the damage is.
      if (members.isEmpty()) {
        throw damaged;
      }
    }
    return members;
  }

  private static Source.Opener member(Source.Opener archive, int index) {
    return within(
        archive,
        in -> {
          ZipInputStream zip = zip(in);
          for (int i = 0; i <= index; i++) {
            if (nextEntry(zip) == null) {
              throw new EOFException();
            }
          }
          return zip;
        });
  }

  /** Names that are not marked as UTF-8 may be in any code page, and Latin-1 refuses no byte. */
  private static ZipInputStream zip(InputStream in) {
    return new ZipInputStream(in, StandardCharsets.ISO_8859_1);
  }

  private static @Nullable ZipEntry nextEntry(ZipInputStream zip) throws IOException {
    try {
      return zip.getNextEntry();
    } catch (IllegalArgumentException e) {
      throw new IOException("a member's name is damaged", e);
    }
  }

  private static Source.Opener within(Source.Opener outer, Unwrapper unwrapper) {
    return () -> {
      Source source = outer.open();
      try {
        return new Source(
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
