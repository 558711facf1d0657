package acrecall.codec.wire;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** How a string is stored. */
@Target(ElementType.TYPE_USE)
public @interface Text {
  Form value();

  /** The game's string layouts. Narrow ones are Windows-1252. */
  enum Form {
    /** A 16-bit length (0xFFFF: a 32-bit one follows), the bytes, and padding to four. */
    PADDED,
    /** A compressed length and the bytes. */
    COMPRESSED,
    /** A compressed count of UTF-16 units, and the units. */
    WIDE
  }
}
