package acrecall.weenies;

import java.math.BigDecimal;

/** Literals and comments for MySQL and MariaDB. */
final class SqlText {
  private SqlText() {}

  /**
   * A quote is doubled, so the literal ends in the same place with or without NO_BACKSLASH_ESCAPES.
   */
  static String string(String text) {
    return "'"
        + text.replace("\\", "\\\\")
            .replace("'", "''")
            .replace("\n", "\\n")
            .replace("\r", "\\r")
            .replace("\0", "\\0")
            .replace("\032", "\\Z")
        + "'";
  }

  /**
   * On one line. The space after the opening keeps the text from making it an executable comment.
   */
  static String comment(String text) {
    return "/* "
        + text.replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}]", " ").replace("*/", "* /").replace("/*", "/ *")
        + " */";
  }

  /** The shortest digits that give the same value. It must be finite. */
  static String number(Number value) {
    BigDecimal exact = new BigDecimal(value.toString()).stripTrailingZeros();
    return Math.abs(exact.scale()) > 30 ? exact.toString() : exact.toPlainString();
  }
}
