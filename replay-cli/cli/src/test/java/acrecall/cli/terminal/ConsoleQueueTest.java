package acrecall.cli.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ConsoleQueueTest {
  private final BlockedOutput blocked = new BlockedOutput();

  private static void print(OutputStream to, String line) throws IOException {
    to.write((line + "\n").getBytes(UTF_8));
  }

  @Test
  void aFullQueueDropsItsOldestLinesAndCountsThem() throws IOException {
    var queue = new ConsoleQueue(blocked, blocked, Duration.ofHours(1));
    queue.start();
    print(queue.out(), "first");
    blocked.awaitWrite();
    int fitting = ConsoleQueue.MAX_BYTES / 1024;
    for (int i = 0; i < fitting + 7; i++) {
      print(i % 2 == 0 ? queue.out() : queue.err(), "%01023d".formatted(i));
    }

    blocked.release();
    queue.drain();

    assertThat(blocked.text().lines().map(line -> line.replaceFirst("^0+", "")))
        .hasSize(fitting + 2)
        .startsWith(
            "first",
            "warning: Dropped 7 lines of output, because the console or pipe was blocked.",
            "7",
            "8")
        .endsWith(String.valueOf(fitting + 6));
  }

  @Test
  void drainingGivesUpABlockedStreamAndStillWritesTheOther() throws IOException {
    var err = new ByteArrayOutputStream();
    var queue = new ConsoleQueue(blocked, err, Duration.ofSeconds(1));
    queue.start();
    print(queue.out(), "one");
    print(queue.out(), "two");
    print(queue.err(), "the error");

    queue.drain();

    assertThat(err.toString(UTF_8).lines())
        .containsExactly(
            "warning: Dropped 2 lines of output, because the console or pipe was blocked.",
            "the error");
    blocked.release();
  }

  @Test
  void drainingEndsWhenBothStreamsAreBlocked() throws IOException {
    var queue = new ConsoleQueue(blocked, blocked, Duration.ofMillis(10));
    queue.start();
    print(queue.out(), "one");
    print(queue.err(), "two");

    queue.drain();

    assertThat(blocked.text()).isEmpty();
    blocked.release();
  }

  @Test
  void aFullDiskIsStillAnError() {
    var full =
        new OutputStream() {
          @Override
          public void write(int value) throws IOException {
            write(new byte[1], 0, 1);
          }

          @Override
          public void write(byte[] bytes, int offset, int length) throws IOException {
            throw new IOException("No space left on device");
          }
        };
    var terminal = new Terminal(full, OutputStream.nullOutputStream(), Terminal.Screens.NONE);
    terminal.writeInBackground();
    terminal.line("lost");

    assertThatThrownBy(terminal::drain).hasMessageContaining("No space");
  }
}
