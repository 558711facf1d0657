package acrecall.replay;

import acrecall.codec.MalformedException;
import acrecall.journal.Journal;
import acrecall.recording.RecordingSource;
import java.io.EOFException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.ZipException;

/** Tells whether a path holds recorded data, from its first bytes alone. */
public final class RecordingDetector {
  private RecordingDetector() {}

  /** True for a journal or one of its files, a packed file, a capture, or an archive of any. */
  public static boolean isRecording(Path path) throws IOException {
    if (!Files.isRegularFile(path)) {
      return Journal.isJournal(path);
    }
    return Journal.isPart(path) || holdsRecording(ArchiveStreams.file(path), 0);
  }

  /** An archive that is damaged may hold one. */
  private static boolean holdsRecording(RecordingSource.Opener bytes, int depth)
      throws IOException {
    try {
      return switch (ArchiveStreams.kindOf(bytes, depth)) {
        case EMPTY, OTHER -> false;
        case CAPTURE, PACKED -> true;
        case COMPRESSED -> holdsRecording(ArchiveStreams.decompressed(bytes), depth + 1);
        case ZIP -> !ArchiveStreams.contents(bytes, ArchiveStreams.Kind.ZIP).recordings().isEmpty();
        // Looking inside would unpack it whole.
        case SEVEN_ZIP, TAR -> true;
      };
    } catch (EOFException | ZipException | MalformedException _) {
      return true;
    }
  }
}
