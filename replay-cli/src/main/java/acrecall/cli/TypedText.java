package acrecall.cli;

import acrecall.codec.Bytes;
import acrecall.codec.Windows1252;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;

/** Reads text that a person has saved. */
public final class TypedText {
  private TypedText() {}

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
