package acrecall.cli.terminal;

import acrecall.recording.IoErrors;
import acrecall.text.Diagnostics;
import acrecall.text.JsonLine;
import acrecall.text.Progress;
import acrecall.text.SafeText;
import java.io.BufferedOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import org.fusesource.jansi.Ansi;

/**
 * A command's standard output and standard error. Both are UTF-8, and all text is made safe on its
 * way through. Once the reader of a pipe has gone, output is dropped, so that the command still
 * ends with its true status.
 */
public final class Terminal implements Diagnostics {
  private static final String ERASE_LINE = "\r" + Ansi.ansi().eraseLine();

  private static final Duration DRAIN_TIMEOUT = Duration.ofSeconds(5);

  private final OutputStream destination;
  private final ConsoleQueue queue;
  private final OutputStream out;
  private final PrintStream err;
  private final Screens screens;
  private boolean readerGone;
  private boolean statusShown;

  /** Which of the two outputs a person is watching, and whether they want colour. */
  public record Screens(boolean out, boolean err, boolean colour) {
    public static final Screens NONE = new Screens(false, false, false);
  }

  public Terminal(OutputStream out, OutputStream err, Screens screens) {
    destination = out;
    queue = new ConsoleQueue(out, err, DRAIN_TIMEOUT);
    this.out = new BufferedOutputStream(queue.out(), 1 << 16);
    this.err = new PrintStream(queue.err(), true, StandardCharsets.UTF_8);
    this.screens = screens;
  }

  /** The process's own streams. */
  public static Terminal system() {
    StandardStream out = StandardStream.output();
    StandardStream err = StandardStream.error();
    boolean colour = System.getenv().getOrDefault("NO_COLOR", "").isEmpty();
    return new Terminal(
        out.bytes(), err.bytes(), new Screens(out.isScreen(), err.isScreen(), colour));
  }

  /** Whether a person is watching standard output. */
  public boolean isScreen() {
    return screens.out();
  }

  public boolean isColoured() {
    return screens.out() && screens.colour();
  }

  @Override
  public boolean isReaderGone() {
    return readerGone;
  }

  /** One line as text. A part is a {@link TextStyle.Span} or anything to print plainly. */
  public void line(Object... parts) {
    StringBuilder line = new StringBuilder();
    for (Object part : parts) {
      line.append(TextStyle.Span.of(part).render(isColoured()));
    }
    write(line.append('\n').toString(), screens.out());
  }

  /** One JSON object on a line of its own. */
  public void json(JsonLine.Members members) {
    write(JsonLine.of(members) + "\n", screens.out());
  }

  /** Our own help text, which is already laid out and coloured. */
  public void help(String text) {
    write(text, true);
  }

  @Override
  public void warn(String message) {
    report(TextStyle.NOTABLE.of("warning:"), message);
  }

  @Override
  public void note(String message) {
    report(TextStyle.FAINT.of("recall:"), message);
  }

  public void error(String message) {
    report(TextStyle.BAD.of("recall:"), message);
  }

  public void trace(Throwable trouble) {
    StringWriter trace = new StringWriter();
    trouble.printStackTrace(new PrintWriter(trace));
    trace.toString().lines().forEach(line -> err.println(SafeText.of(line.replace("\t", "    "))));
  }

  /** A bar on standard error if that is a terminal, and nothing otherwise. */
  @Override
  public Progress progress(String label) {
    return screens.err() ? new ProgressDisplay(label, this::status) : _ -> {};
  }

  /** Sends on what has been printed. A command that goes on running after a line calls this. */
  public void flush() {
    write("", true);
  }

  /** From now on no write waits for its reader; see {@link ConsoleQueue}. For live sessions. */
  public void writeInBackground() {
    flush();
    queue.start();
  }

  /** Waits for what is being written in the background, unless its reader is blocked. */
  public void drain() {
    flush();
    queue.drain();
    // Reports a write that has failed meanwhile.
    flush();
  }

  /** As {@link #drain}, after a failure: it throws nothing. */
  public void drainErrors() {
    queue.drain();
  }

  /** Standard error, for libraries and plugins that print by themselves. */
  public PrintStream errorStream() {
    return err;
  }

  private synchronized void report(TextStyle.Span label, String message) {
    status("");
    try {
      out.flush();
    } catch (IOException _) {
      // The bytes stay in the buffer, so the next write meets the same error and deals with it.
    }
    err.print(label.render(screens.err() && screens.colour()) + " " + SafeText.of(message) + "\n");
  }

  private synchronized void status(String text) {
    if (statusShown || !text.isEmpty()) {
      err.print(ERASE_LINE + text);
    }
    statusShown = !text.isEmpty();
  }

  private synchronized void write(String text, boolean now) {
    if (readerGone) {
      return;
    }
    if (screens.out()) {
      status("");
    }
    try {
      out.write(text.getBytes(StandardCharsets.UTF_8));
      if (now) {
        out.flush();
      }
    } catch (IOException e) {
      readerGone = true;
      if (!isBrokenPipe(e)) {
        throw IoErrors.writing("standard output", e);
      }
    }
  }

  /**
   * The message may be in any language. An output that has no position is no file, and cannot be
   * full.
   */
  private boolean isBrokenPipe(IOException trouble) {
    try {
      if (destination instanceof FileOutputStream file) {
        file.getChannel().position();
      }
    } catch (IOException _) {
      return true;
    }
    return String.valueOf(trouble.getMessage()).contains("pipe");
  }
}
