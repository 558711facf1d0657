package acrecall.recording;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** A file's bytes, with a count of how many have been taken. */
public final class FileStream extends FilterInputStream {
  private final long size;
  private long taken;

  public FileStream(Path file) throws IOException {
    long bytes = Files.size(file);
    this(Files.newInputStream(file), bytes);
  }

  public FileStream(InputStream in, long size) {
    super(in);
    this.size = size;
  }

  /** From 0 to 1. */
  public double progress() {
    return taken >= size ? 1 : taken / (double) size;
  }

  @Override
  public int read() throws IOException {
    int next = in.read();
    taken += next < 0 ? 0 : 1;
    return next;
  }

  @Override
  public int read(byte[] into, int offset, int length) throws IOException {
    int count = in.read(into, offset, length);
    taken += Math.max(0, count);
    return count;
  }

  @Override
  public long skip(long count) throws IOException {
    long skipped = in.skip(count);
    taken += skipped;
    return skipped;
  }
}
