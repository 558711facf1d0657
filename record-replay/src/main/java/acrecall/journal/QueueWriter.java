package acrecall.journal;

import static java.util.Objects.requireNonNull;

import acrecall.recording.IoErrors;
import acrecall.recording.JournalEntry;
import com.google.protobuf.CodedOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.LongSupplier;
import net.openhft.chronicle.queue.ChronicleQueue;
import net.openhft.chronicle.queue.ExcerptAppender;
import net.openhft.chronicle.queue.RollCycles;
import net.openhft.chronicle.queue.impl.single.SingleChronicleQueueBuilder;
import net.openhft.chronicle.wire.DocumentContext;

/** Appends records to a Chronicle Queue. One thread at a time may use it. */
final class QueueWriter extends StoredRecordWriter {
  private static final int BLOCK_BYTES = 1 << 16;

  /** The index holds count × count × spacing records, which is 536 million. */
  private static final int INDEX_COUNT = 2048;

  private static final int INDEX_SPACING = 128;

  /**
   * Writing to a mapped page for which the disk has no room raises an error that the JVM may
   * deliver late, in code that is not ours. So we stop while there is still this much.
   */
  static final long RESERVE_BYTES = 8L * BLOCK_BYTES;

  private static final AtomicInteger OPEN_WRITERS = new AtomicInteger();

  static {
    System.setProperty("chronicle.analytics.disable", "true");
    System.setProperty("chronicle.announcer.disable", "true");
    System.setProperty("chronicle.disk.monitor.disable", "true");
    // Otherwise files stay open after close(), and Windows refuses to rename or delete their
    // folder.
    System.setProperty("background.releaser", "false");
  }

  private final Path folder;
  private final ChronicleQueue queue;
  private final ExcerptAppender appender;
  private final LongSupplier freeBytes;
  private final ByteBuffer excerpt =
      ByteBuffer.allocate(Journal.RECORD_AT + JournalRecords.MAX_BYTES)
          .order(ByteOrder.LITTLE_ENDIAN);
  private long bytesSinceCheck;

  private QueueWriter(Path folder, LongSupplier freeBytes) {
    this.folder = folder;
    this.freeBytes = freeBytes;
    queue = builder(folder).build();
    appender = queue.createAppender();
    // A host may open the journal on one thread and run on another.
    appender.singleThreadedCheckDisabled(true);
    OPEN_WRITERS.incrementAndGet();
  }

  static QueueWriter open(Path folder, LongSupplier freeBytes) throws IOException {
    try {
      return new QueueWriter(folder, freeBytes);
    } catch (RuntimeException | InternalError e) {
      throw failure(e);
    }
  }

  static SingleChronicleQueueBuilder builder(Path folder) {
    return SingleChronicleQueueBuilder.binary(folder)
        .rollCycle(RollCycles.FAST_DAILY)
        .timeProvider(() -> 0)
        .blockSize(BLOCK_BYTES)
        .indexCount(INDEX_COUNT)
        .indexSpacing(INDEX_SPACING);
  }

  @Override
  public void append(JournalEntry entry) throws IOException {
    if (bytesSinceCheck >= BLOCK_BYTES) {
      requireRoom(freeBytes);
      bytesSinceCheck = 0;
    }
    super.append(entry);
  }

  @Override
  void store(long sequence, Stored.Record record) throws IOException {
    int length = Journal.RECORD_AT + record.getSerializedSize();
    excerpt.putLong(Journal.SEQUENCE_AT, sequence);
    record.writeTo(
        CodedOutputStream.newInstance(
            excerpt.array(), Journal.RECORD_AT, record.getSerializedSize()));
    excerpt.putInt(0, Journal.crcOf(excerpt.array(), length));
    try (DocumentContext document = appender.writingDocument()) {
      requireNonNull(document.wire()).bytes().write(excerpt.array(), 0, length);
    } catch (RuntimeException | InternalError e) {
      throw failure(e);
    }
    bytesSinceCheck += length;
  }

  /**
   * Nothing follows the last record, and Windows flushes a file without the pages that a view still
   * holds.
   */
  @Override
  void sync() throws IOException {
    close();
    try (FileChannel file =
        FileChannel.open(folder.resolve(Journal.QUEUE_FILE), StandardOpenOption.WRITE)) {
      file.force(false);
    }
  }

  @Override
  public void close() throws IOException {
    if (!queue.isClosed()) {
      OPEN_WRITERS.decrementAndGet();
    }
    try (queue) {
      appender.close();
    } catch (RuntimeException | InternalError e) {
      throw failure(e);
    }
  }

  /**
   * Less what the process's other journals may write before their next check, as when many bots run
   * in it.
   */
  static long shareOfFreeBytes(Path folder) {
    return folder.toFile().getUsableSpace()
        - 2L * BLOCK_BYTES * Math.max(0, OPEN_WRITERS.get() - 1);
  }

  static void requireRoom(LongSupplier freeBytes) throws IOException {
    if (freeBytes.getAsLong() < RESERVE_BYTES) {
      throw new IOException("the disk is full");
    }
  }

  private static IOException failure(Throwable cause) {
    return new IOException(
        cause instanceof InternalError ? "the disk is full or has failed" : IoErrors.cause(cause),
        cause);
  }
}
