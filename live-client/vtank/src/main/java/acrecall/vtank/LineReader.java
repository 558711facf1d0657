package acrecall.vtank;

import acrecall.codec.BadInputException;
import acrecall.files.TextFiles;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** Reads a file that has one value a line. Its errors name the line that was read last. */
public final class LineReader {
  private static final int MAX_BYTES = 8 << 20;
  private static final int MAX_QUOTED_CHARS = 60;
  private static final Pattern WHOLE = Pattern.compile("[+-]?[0-9]{1,10}");
  private static final Pattern DECIMAL =
      Pattern.compile("[+-]?([0-9]++[.,]?[0-9]*+|[.,][0-9]++)([eE][+-]?[0-9]{1,3})?");

  private final String file;
  private final List<String> lines;

  /** How many lines there are without the blank ones at the end. */
  private final int filled;

  private int read;

  public LineReader(String file, String text) {
    this.file = file;
    // Spaces count in a pattern, so only those that pad the first line too are taken for padding.
    String first = text.lines().findFirst().orElse("");
    String padding = first.substring(first.stripTrailing().length());
    lines =
        text.lines()
            .map(
                line ->
                    line.endsWith(padding)
                        ? line.substring(0, line.length() - padding.length())
                        : line)
            .toList();
    filled = (int) text.stripTrailing().lines().count();
  }

  public static LineReader open(Path file) {
    return new LineReader(
        file.toString(), TextFiles.read(file, MAX_BYTES, "a loot profile or a route"));
  }

  public String file() {
    return file;
  }

  /** The number of the line that was read last. */
  public int line() {
    return read;
  }

  /** Whether any line is left that is not blank. */
  public boolean hasMore() {
    return read < filled;
  }

  /** The next line without the spaces around it, or empty at the end. */
  public String peek() {
    return hasMore() ? lines.get(read).strip() : "";
  }

  /** The next line as it is. The argument says what it should hold, as in "a rule's name". */
  public String text(String what) {
    if (read++ >= lines.size()) {
      throw error("the file ends where " + what + " should be");
    }
    return lines.get(read - 1);
  }

  public int integer(String what) {
    return integer(text(what), what);
  }

  /** Of 32 bits, signed or not. */
  public int integer(String text, String what) {
    long value =
        WHOLE.matcher(text.strip()).matches() ? Long.parseLong(text.strip()) : Long.MAX_VALUE;
    if (value < Integer.MIN_VALUE || value > 0xFFFFFFFFL) {
      throw unexpected(text, what + ", a whole number");
    }
    return (int) value;
  }

  public int integer(String what, int least, int most) {
    String text = text(what);
    int value = integer(text, what);
    if (value < least || value > most) {
      throw unexpected(text, what + ", from " + least + " to " + most);
    }
    return value;
  }

  public int count(String what) {
    return integer(what, 0, Integer.MAX_VALUE);
  }

  public double decimal(String what) {
    return decimal(text(what), what);
  }

  /** Virindi Tank writes the decimal sign of the player's language, and never groups digits. */
  public double decimal(String text, String what) {
    double value =
        DECIMAL.matcher(text.strip()).matches()
            ? Double.parseDouble(text.strip().replace(',', '.'))
            : Double.NaN;
    if (!Double.isFinite(value)) {
      throw unexpected(text, what + ", a number");
    }
    return value;
  }

  public boolean flag(String what) {
    String text = text(what).strip();
    if (!text.equalsIgnoreCase("true") && !text.equalsIgnoreCase("false")) {
      throw unexpected(text, what + ", true or false");
    }
    return text.equalsIgnoreCase("true");
  }

  public BadInputException unexpected(String found, String wanted) {
    return error(
        "expected " + wanted + ", and found " + (found.isBlank() ? "a blank line" : quote(found)));
  }

  public BadInputException error(String cause) {
    return new BadInputException(
        file
            + ", line "
            + read
            + ": "
            + cause
            + ". Mend the file, or save it again from Virindi Tank.");
  }

  /** Text of the file for a message: short, and with no control characters. */
  public static String quote(String text) {
    String cut =
        text.length() > MAX_QUOTED_CHARS ? text.substring(0, MAX_QUOTED_CHARS) + "..." : text;
    return "'" + cut.replaceAll("\\p{Cc}", "?") + "'";
  }
}
