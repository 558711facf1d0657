package acrecall.journal;

import acrecall.recording.Entry;
import acrecall.recording.EntryWriter;
import acrecall.recording.Header;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** What writing a journal and writing a packed file have in common. */
abstract class RecordWriter implements EntryWriter {
  private long sequence;

  /** Stores one record. The header is number 0. */
  abstract void store(long sequence, byte[] record) throws IOException;

  /** Makes what has been stored safe on the disk. */
  abstract void sync() throws IOException;

  /** Writes the header, or closes the writer if it cannot. */
  final EntryWriter begin(Header header) throws IOException {
    try {
      write(Records.of(header));
      return this;
    } catch (IOException e) {
      close();
      throw e;
    }
  }

  @Override
  public void append(Entry entry) throws IOException {
    write(Records.of(entry));
  }

  @Override
  public final void finish(@Nullable String damage) throws IOException {
    write(Records.end(damage));
    sync();
  }

  private void write(Stored.Record record) throws IOException {
    if (record.getSerializedSize() > Records.MAX_BYTES) {
      throw new IOException("an entry is over the limit of " + Records.MAX_BYTES + " bytes");
    }
    store(sequence, record.toByteArray());
    sequence++;
  }
}
