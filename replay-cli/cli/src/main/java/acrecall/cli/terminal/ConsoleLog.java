package acrecall.cli.terminal;

import acrecall.codec.BadInputException;
import acrecall.files.UniqueNames;
import acrecall.recording.IoErrors;
import acrecall.recording.PrivateFiles;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.Comparator;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/**
 * Stands in for the console of a start that has none: output goes to a file, and a failure to a
 * dialog.
 */
public final class ConsoleLog {
  static final int MAX_FILES = 20;

  /** For each stream, so that chat cannot take the room of an error. */
  static final int MAX_STREAM_BYTES = 1 << 20;

  static final int MAX_DIALOG_BYTES = 1500;

  private static final byte[] FULL =
      "\n(The rest of this stream is left out.)\n".getBytes(StandardCharsets.UTF_8);

  private OutputStream file = OutputStream.nullOutputStream();
  private String whereabouts;
  private byte[] lastErrors = {};

  private ConsoleLog(Path folder) {
    try {
      PrivateFiles.ensureFolder(folder);
      deleteOldest(folder);
      Path path =
          UniqueNames.claim(
              folder.resolve(UniqueNames.dated("recall")), ".log", PrivateFiles::createFile);
      file = Files.newOutputStream(path, StandardOpenOption.APPEND);
      whereabouts = "The log is " + path;
    } catch (IOException e) {
      whereabouts = "No log can be kept in " + folder + " (" + IoErrors.cause(e) + ").";
    } catch (BadInputException e) {
      whereabouts = "No log can be kept: " + e.getMessage();
    }
  }

  /** Gives the program's exit status. The log stays open for what is printed during shutdown. */
  public static int run(Path folder, ToIntFunction<Terminal> program, Consumer<String> dialog) {
    ConsoleLog log = new ConsoleLog(folder);
    int status =
        program.applyAsInt(
            new Terminal(log.new LogStream(false), log.new LogStream(true), Terminal.Screens.NONE));
    if (status != 0) {
      dialog.accept(log.dialogText(status));
    }
    return status;
  }

  private synchronized String dialogText(int status) {
    String errors = new String(lastErrors, StandardCharsets.UTF_8).strip();
    return (errors.isEmpty() ? "It ended with status " + status + "." : errors)
        + "\n\n"
        + whereabouts;
  }

  private static void deleteOldest(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      files
          .map(Path::toFile)
          .filter(log -> log.getName().matches("recall-[-0-9]+\\.log"))
          .sorted(Comparator.comparing((File log) -> log.getName().replace(".log", "")).reversed())
          .skip(MAX_FILES - 1)
          .forEach(File::delete);
    }
  }

  private final class LogStream extends OutputStream {
    private final boolean isErrors;
    private int room = MAX_STREAM_BYTES;

    LogStream(boolean isErrors) {
      this.isErrors = isErrors;
    }

    @Override
    public void write(int one) {
      write(new byte[] {(byte) one}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
      synchronized (ConsoleLog.this) {
        if (isErrors) {
          byte[] all = Arrays.copyOf(lastErrors, lastErrors.length + length);
          System.arraycopy(bytes, offset, all, lastErrors.length, length);
          lastErrors =
              Arrays.copyOfRange(all, Math.max(0, all.length - MAX_DIALOG_BYTES), all.length);
        }
        int count = Math.min(length, room);
        room -= count;
        try {
          file.write(bytes, offset, count);
          if (count > 0 && room == 0) {
            file.write(FULL);
          }
        } catch (IOException e) {
          whereabouts = "The log is cut short (" + IoErrors.cause(e) + ").";
        }
      }
    }
  }
}
