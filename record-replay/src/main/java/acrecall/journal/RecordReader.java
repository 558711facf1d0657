package acrecall.journal;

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
}
