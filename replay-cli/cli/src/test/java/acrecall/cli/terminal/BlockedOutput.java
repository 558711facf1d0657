package acrecall.cli.terminal;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.CompletableFuture;

/** An output whose writes wait until it is released, as a console's do while text is selected. */
public final class BlockedOutput extends OutputStream {
  private final ByteArrayOutputStream written = new ByteArrayOutputStream();
  private final CompletableFuture<Boolean> entered = new CompletableFuture<>();
  private final CompletableFuture<Boolean> released = new CompletableFuture<>();

  @Override
  public void write(int value) {
    write(new byte[] {(byte) value}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) {
    entered.complete(true);
    released.join();
    written.write(bytes, offset, length);
  }

  void awaitWrite() {
    entered.join();
  }

  public void release() {
    released.complete(true);
  }

  public String text() {
    return written.toString(StandardCharsets.UTF_8);
  }
}
