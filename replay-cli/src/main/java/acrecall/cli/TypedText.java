package acrecall.cli;

import acrecall.codec.BadInputException;
import acrecall.codec.Bytes;
import acrecall.codec.Windows1252;
import acrecall.recording.FileTrouble;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;

/** Reads text that a person has saved. */
public final class TypedText {
  private TypedText() {}

  /**
   * A whole file, which is refused past a limit. The last argument says what it should hold, as in
   * "a script".
   */
  public static String read(Path file, int maxBytes, String what) {
    try (InputStream in = Files.newInputStream(file)) {
      byte[] bytes = in.readNBytes(maxBytes + 1);
      if (bytes.length > maxBytes) {
        String limit = maxBytes >= 1 << 20 ? (maxBytes >> 20) + " MiB" : (maxBytes >> 10) + " KiB";
        throw new BadInputException(
            file
                + ": is past the limit of "
                + limit
                + " for "
                + what
                + ". Check that it is the right file.");
      }
      return decode(bytes);
    } catch (IOException e) {
      throw FileTrouble.reading(file, e);
    }
  }

  /** UTF-8, with or without a mark; UTF-16 with one; or else Windows's Western code page. */
  public static String decode(byte[] bytes) {
    String start = HexFormat.of().formatHex(bytes, 0, Math.min(2, bytes.length));
    if (start.equals("fffe") || start.equals("feff")) {
      return new String(bytes, StandardCharsets.UTF_16);
    }
    String text = new String(bytes, StandardCharsets.UTF_8);
    return text.indexOf(0xFFFD) >= 0
        ? Windows1252.decode(Bytes.wrap(bytes))
        : text.replaceFirst("^\\x{FEFF}", "");
  }
}
