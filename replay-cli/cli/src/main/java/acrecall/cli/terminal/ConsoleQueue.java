package acrecall.cli.terminal;

import acrecall.text.NumberText;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Standard output and standard error for a live session, which must not wait for a full pipe or for
 * a Windows console in which text is selected. After {@link #start}, writes are queued for a thread
 * of their own, in order. When the queue is full the oldest are dropped, and a warning counts their
 * lines.
 */
final class ConsoleQueue {
  static final int MAX_BYTES = 1 << 20;

  private final QueuedStream out;
  private final QueuedStream err;
  private final long timeoutNanos;
  private final Deque<Chunk> chunks = new ArrayDeque<>();
  private volatile boolean started;
  private int queuedBytes;
  private long droppedLines;

  /** Null while there is nothing to write. */
  private @Nullable Thread writer;

  private @Nullable Chunk writing;
  private long writingSinceNanos;

  private static final class Chunk {
    final QueuedStream to;
    final byte[] bytes;

    Chunk(QueuedStream to, byte[] bytes) {
      this.to = to;
      this.bytes = bytes;
    }
  }

  /** Takes how long {@link #drain} lets one write block. */
  ConsoleQueue(OutputStream out, OutputStream err, Duration timeout) {
    this.out = new QueuedStream(out);
    this.err = new QueuedStream(err);
    timeoutNanos = timeout.toNanos();
  }

  /** A failure of a queued write is thrown by the next write or flush. */
  OutputStream out() {
    return out;
  }

  OutputStream err() {
    return err;
  }

  void start() {
    started = true;
  }

  /**
   * Waits until all is written. A stream whose write has blocked for the whole time-out is given
   * up, and the other still gets its own lines.
   */
  synchronized void drain() {
    try {
      while (writer != null) {
        long leftNanos = writingSinceNanos + timeoutNanos - System.nanoTime();
        if (writing == null) {
          wait();
        } else if (leftNanos > 0) {
          TimeUnit.NANOSECONDS.timedWait(this, leftNanos);
        } else {
          writing.to.abandoned = true;
          drop(writing);
          startWriter();
        }
      }
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
    }
  }

  private synchronized void add(Chunk chunk) {
    chunks.add(chunk);
    queuedBytes += chunk.bytes.length;
    while (queuedBytes > MAX_BYTES) {
      drop(removeOldest());
    }
    if (writer == null) {
      startWriter();
    }
  }

  private Chunk removeOldest() {
    Chunk oldest = chunks.remove();
    queuedBytes -= oldest.bytes.length;
    return oldest;
  }

  private void drop(Chunk chunk) {
    for (byte each : chunk.bytes) {
      droppedLines += each == '\n' ? 1 : 0;
    }
  }

  private void startWriter() {
    writing = null;
    writer = Thread.ofPlatform().name("console-writer").daemon().start(this::writeAll);
  }

  private void writeAll() {
    for (Chunk chunk = next(); chunk != null; chunk = next()) {
      try {
        chunk.to.destination.write(chunk.bytes);
        chunk.to.destination.flush();
      } catch (IOException e) {
        chunk.to.failure = e;
      }
    }
  }

  /** Null ends the calling thread: nothing is queued, or another thread has replaced it. */
  private synchronized @Nullable Chunk next() {
    if (!Thread.currentThread().equals(writer)) {
      return null;
    }
    while (!chunks.isEmpty() && chunks.element().to.abandoned) {
      drop(removeOldest());
    }
    if (droppedLines > 0 && !err.abandoned) {
      String warning =
          "warning: Dropped "
              + NumberText.count(droppedLines, "line")
              + " of output, because the console or pipe was blocked.\n";
      droppedLines = 0;
      writing = new Chunk(err, warning.getBytes(StandardCharsets.UTF_8));
    } else {
      writing = chunks.isEmpty() ? null : removeOldest();
    }
    writer = writing == null ? null : writer;
    writingSinceNanos = System.nanoTime();
    notifyAll();
    return writing;
  }

  private final class QueuedStream extends OutputStream {
    final OutputStream destination;
    volatile @Nullable IOException failure;
    boolean abandoned;

    QueuedStream(OutputStream destination) {
      this.destination = destination;
    }

    @Override
    public void write(int value) throws IOException {
      write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
      throwFailure();
      if (started) {
        add(new Chunk(this, Arrays.copyOfRange(bytes, offset, offset + length)));
      } else {
        destination.write(bytes, offset, length);
      }
    }

    @Override
    public void flush() throws IOException {
      throwFailure();
      if (!started) {
        destination.flush();
      }
    }

    private void throwFailure() throws IOException {
      IOException failed = failure;
      if (failed != null) {
        throw failed;
      }
    }
  }
}
