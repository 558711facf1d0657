package acrecall.journal;

import com.github.luben.zstd.Zstd;
import java.io.ByteArrayOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Writes the blocks of a packed file. Within a block, each record follows its length as a varint.
 */
final class BlockWriter extends StoredRecordWriter {
  private static final int LEVEL = 3;

  private final Path file;
  private final FileOutputStream out;
  private final ByteArrayOutputStream block = new ByteArrayOutputStream();
  private long firstSequence;

  BlockWriter(Path file) throws IOException {
    this.file = file;
    out = new FileOutputStream(file.toFile());
  }

  @Override
  void store(long sequence, Stored.Record record) throws IOException {
    if (block.size() == 0) {
      firstSequence = sequence;
    }
    record.writeDelimitedTo(block);
    // The header has a block to itself, so that a file damaged just after it still says what it is.
    if (sequence == 0) {
      out.write(PackedFile.SIGNATURE.toArray());
      writeBlock();
    } else if (block.size() >= PackedFile.BLOCK_BYTES) {
      writeBlock();
    }
  }

  @Override
  void sync() throws IOException {
    writeBlock();
    if (Files.isRegularFile(file)) {
      out.getFD().sync();
    }
  }

  @Override
  public void close() throws IOException {
    try (out) {
      writeBlock();
    }
  }

  private void writeBlock() throws IOException {
    byte[] records = block.toByteArray();
    block.reset();
    if (records.length > 0) {
      byte[] frame = Zstd.compress(records, LEVEL);
      out.write(PackedFile.Label.of(firstSequence, records.length, frame).bytes());
      out.write(frame);
    }
  }
}
