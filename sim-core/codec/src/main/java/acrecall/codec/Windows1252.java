package acrecall.codec;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;

/**
 * The game's code page. Unlike the JDK's, it keeps the five unassigned bytes, so nothing is lost.
 */
public final class Windows1252 {
  /** The characters of bytes 0x80 to 0x9F; every other byte is its own code point. */
  private static final char[] SPECIAL = special();

  private Windows1252() {}

  private static char[] special() {
    char[] chars = new char[32];
    Charset charset = Charset.forName("windows-1252");
    for (int i = 0; i < chars.length; i++) {
      char known = new String(new byte[] {(byte) (0x80 + i)}, charset).charAt(0);
      chars[i] = known == 0xFFFD ? (char) (0x80 + i) : known;
    }
    return chars;
  }

  static String decode(byte[] array, int offset, int length) {
    boolean plain = true;
    for (int i = 0; i < length; i++) {
      plain &= !isSpecial(array[offset + i]);
    }
    if (plain) {
      return new String(array, offset, length, StandardCharsets.ISO_8859_1);
    }
    char[] chars = new char[length];
    for (int i = 0; i < length; i++) {
      byte b = array[offset + i];
      chars[i] = isSpecial(b) ? SPECIAL[b & 0x1F] : (char) (b & 0xFF);
    }
    return new String(chars);
  }

  public static String decode(Bytes bytes) {
    return decode(bytes.array, bytes.offset, bytes.length());
  }

  /** One byte for each {@code char}, and a question mark for one that the code page lacks. */
  public static Bytes encode(String text) {
    byte[] bytes = new byte[text.length()];
    for (int i = 0; i < bytes.length; i++) {
      bytes[i] = encode(text.charAt(i));
    }
    return Bytes.wrap(bytes);
  }

  private static byte encode(char c) {
    if (c <= 0xFF && !isSpecial((byte) c)) {
      return (byte) c;
    }
    for (int i = 0; i < SPECIAL.length; i++) {
      if (SPECIAL[i] == c) {
        return (byte) (0x80 + i);
      }
    }
    return '?';
  }

  private static boolean isSpecial(byte b) {
    return (b & 0xE0) == 0x80;
  }
}
