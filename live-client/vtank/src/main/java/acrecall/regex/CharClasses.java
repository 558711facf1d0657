package acrecall.regex;

import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** .NET's named sets of characters, which are Unicode's. */
final class CharClasses {
  /** Two letters for each value of {@link Character#getType}. */
  private static final String CATEGORIES =
      "CnLuLlLtLmLoMnMeMcNdNlNoZsZlZpCcCf--CoCsPdPsPePcPoSmScSkSoPiPf";

  private CharClasses() {}

  static boolean isWord(int c) {
    int type = Character.getType(c);
    return Character.isLetterOrDigit(c)
        || type == Character.NON_SPACING_MARK
        || type == Character.CONNECTOR_PUNCTUATION;
  }

  static boolean isSpace(int c) {
    return (c >= '\t' && c <= '\r') || c == 0x85 || Character.isSpaceChar(c);
  }

  /** A general category such as L or Lu, or a block such as IsGreek. Null for any other name. */
  static @Nullable IntPredicate named(String name) {
    if (name.startsWith("Is")) {
      try {
        Character.UnicodeBlock block = Character.UnicodeBlock.forName(name.substring(2));
        return c -> block.equals(Character.UnicodeBlock.of(c));
      } catch (IllegalArgumentException _) {
        return null;
      }
    }
    boolean known = name.matches("[A-Z][a-z]?") && CATEGORIES.contains(name);
    return known ? c -> CATEGORIES.startsWith(name, 2 * Character.getType(c)) : null;
  }

  static IntPredicate inAnyCase(IntPredicate set) {
    return c ->
        set.test(c) || set.test(Character.toLowerCase(c)) || set.test(Character.toUpperCase(c));
  }
}
