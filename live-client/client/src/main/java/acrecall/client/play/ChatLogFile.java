package acrecall.client.play;

import static java.util.Objects.requireNonNull;

import acrecall.recording.IoErrors;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/**
 * Appends lines to one file of chat on another thread, so that the session never waits for the
 * disk.
 */
final class ChatLogFile {
  static final int MAX_WAITING_LINES = 10_000;

  /** Windows takes these for devices, whatever their extension. */
  private static final Pattern DEVICE =
      Pattern.compile("(?i)(con|prn|aux|nul|com\\d|lpt\\d) *\\..*");

  private final Path path;
  private final Executor disk;
  private final Consumer<String> notify;
  private final AtomicInteger waiting = new AtomicInteger();
  private volatile boolean failed;

  /**
   * @param name with no folder. It is given the extension of a text file, since other players write
   *     most of the file.
   * @param disk runs its tasks one at a time, in order
   * @param notify takes messages for the player, on any thread
   */
  ChatLogFile(Path folder, String name, Executor disk, Consumer<String> notify) {
    path = folder.resolve(name.matches("(?i).*\\.(txt|log)") ? name : name + ".txt");
    this.disk = disk;
    this.notify = notify;
  }

  /** Creates the file if need be, and tells the player the outcome. */
  void open() {
    disk.execute(
        () -> {
          if (write("")) {
            notify.accept("Chat is being added to " + name() + ". Type /log to stop.");
          }
        });
  }

  /** Takes a line without its end. */
  void append(String line) {
    if (waiting.incrementAndGet() > MAX_WAITING_LINES) {
      fail("the disk is " + MAX_WAITING_LINES + " lines behind");
      return;
    }
    disk.execute(
        () -> {
          write(line + System.lineSeparator());
          waiting.decrementAndGet();
        });
  }

  boolean hasFailed() {
    return failed;
  }

  /** Messages are recorded, so they name no folder of the player's. */
  String name() {
    return requireNonNull(path.getParent()).getFileName() + "/" + path.getFileName();
  }

  /** The file is opened for each line, so it can be moved or deleted at any time. */
  private boolean write(String text) {
    Path folder = requireNonNull(path.getParent());
    try {
      if (DEVICE.matcher(String.valueOf(path.getFileName())).matches()) {
        throw new IOException("that is the name of a device");
      }
      Files.createDirectories(folder);
      if (Files.exists(path, LinkOption.NOFOLLOW_LINKS)
          && !Files.isRegularFile(path, LinkOption.NOFOLLOW_LINKS)) {
        throw new IOException("it is not a plain file");
      }
      Files.write(
          path,
          text.getBytes(StandardCharsets.UTF_8),
          StandardOpenOption.CREATE,
          StandardOpenOption.APPEND,
          LinkOption.NOFOLLOW_LINKS);
      return true;
    } catch (IOException e) {
      fail(
          IoErrors.cause(e)
              .replace(folder.toAbsolutePath().toString(), String.valueOf(folder.getFileName())));
      return false;
    }
  }

  private synchronized void fail(String cause) {
    if (!failed) {
      failed = true;
      notify.accept(name() + " cannot be written: " + cause + ". Chat is not being logged.");
    }
  }
}
