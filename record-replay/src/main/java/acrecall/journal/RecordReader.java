package acrecall.journal;

import acrecall.recording.Bookmark;
import java.io.IOException;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** Gives the records of one container in order, each only once it has passed its checks. */
interface RecordReader {
  /**
   * The next record's Protobuf bytes, good until the next call, or null where the container ends.
   * Throws {@link MalformedException} at damage.
   */
  @Nullable ByteBuffer next() throws IOException;

  /** Where reading can start again, at or before the next record. */
  Bookmark bookmark(long entries);

  /** Goes forward to a bookmark's offset and sequence number. */
  void skipTo(Bookmark place) throws IOException;
}
