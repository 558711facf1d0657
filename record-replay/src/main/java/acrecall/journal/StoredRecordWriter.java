package acrecall.journal;

import acrecall.recording.EntryWriter;
import acrecall.recording.JournalEntry;
import acrecall.recording.RecordingHeader;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The base class of the journal writer and the packed file writer. */
abstract class StoredRecordWriter implements EntryWriter {
  private final Stored.Record.Builder builder = Stored.Record.newBuilder();
  private final EndpointRecords endpoints = new EndpointRecords();
  private long sequence;

  /** Stores one record. The header is number 0. */
  abstract void store(long sequence, Stored.Record record) throws IOException;

  /** Makes what has been stored safe on the disk. */
  abstract void sync() throws IOException;

  /** Writes the header, or closes the writer if it cannot. */
  final EntryWriter begin(RecordingHeader header) throws IOException {
    try {
      write(JournalRecords.of(header));
      return this;
    } catch (IOException e) {
      close();
      throw e;
    }
  }

  @Override
  public void append(JournalEntry entry) throws IOException {
    write(JournalRecords.of(entry, builder.clear(), endpoints));
  }

  @Override
  public final void finish(@Nullable String damage) throws IOException {
    write(JournalRecords.end(damage));
    sync();
  }

  private void write(Stored.Record record) throws IOException {
    if (record.getSerializedSize() > JournalRecords.MAX_BYTES) {
      throw new IOException("an entry is over the limit of " + JournalRecords.MAX_BYTES + " bytes");
    }
    store(sequence, record);
    sequence++;
  }
}
