package acrecall.regex;

import acrecall.regex.RegexNode.Alternation;
import acrecall.regex.RegexNode.Anchor;
import acrecall.regex.RegexNode.Atomic;
import acrecall.regex.RegexNode.Backreference;
import acrecall.regex.RegexNode.Capture;
import acrecall.regex.RegexNode.CharSet;
import acrecall.regex.RegexNode.Literal;
import acrecall.regex.RegexNode.Lookaround;
import acrecall.regex.RegexNode.Repeat;
import acrecall.regex.RegexNode.Sequence;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Parses .NET's syntax. Its recursion is bounded by {@link #MAX_DEPTH}. */
final class RegexParser {
  private static final int MAX_DEPTH = 50;
  private static final String OPTIONS = "imnsx";
  private static final Pattern COUNT = Pattern.compile("\\{(\\d++)(,(\\d*+))?}");

  private final String pattern;
  private final Set<String> namedGroups = new LinkedHashSet<>();
  private int unnamedGroups;
  private int at;
  private int depth;

  /** A bit for each letter of {@link #OPTIONS}. */
  private int options;

  RegexParser(String pattern) {
    this.pattern = pattern;
  }

  RegexNode parse() {
    RegexNode tree = alternation();
    if (at < pattern.length()) {
      throw error("a ) has no (");
    }
    return tree;
  }

  /** The groups' names by number. .NET numbers the named ones after all the others. */
  List<String> groups() {
    Set<String> all = new LinkedHashSet<>();
    for (int i = 0; i <= unnamedGroups; i++) {
      all.add(Integer.toString(i));
    }
    all.addAll(namedGroups);
    return List.copyOf(all);
  }

  private RegexNode alternation() {
    List<RegexNode> choices = new ArrayList<>();
    do {
      List<RegexNode> parts = new ArrayList<>();
      for (skipComments(); at < pattern.length() && !sees("|") && !sees(")"); skipComments()) {
        RegexNode atom = atom();
        if (atom != null) {
          parts.add(quantified(atom));
        }
      }
      choices.add(new Sequence(parts));
    } while (accept("|"));
    return choices.size() == 1 ? choices.getFirst() : new Alternation(choices);
  }

  private void skipComments() {
    while (at < pattern.length()) {
      if (accept("(?#")) {
        upTo(')');
      } else if (has('x') && sees("#")) {
        int end = pattern.indexOf('\n', at);
        at = end < 0 ? pattern.length() : end;
      } else if (has('x') && CharClasses.isSpace(pattern.charAt(at))) {
        at++;
      } else {
        return;
      }
    }
  }

  private RegexNode quantified(RegexNode atom) {
    skipComments();
    Matcher count = count();
    if (count != null) {
      at = count.end();
      int min = number(count.group(1));
      int max =
          count.group(2) == null
              ? min
              : count.group(3).isEmpty() ? RegexNode.UNBOUNDED : number(count.group(3));
      if (max < min) {
        throw error("a count's maximum is below its minimum");
      }
      return new Repeat(atom, min, max, accept("?"));
    }
    if (accept("?")) {
      return new Repeat(atom, 0, 1, accept("?"));
    }
    int min = sees("+") ? 1 : 0;
    return accept("*") || accept("+")
        ? new Repeat(atom, min, RegexNode.UNBOUNDED, accept("?"))
        : atom;
  }

  /** A brace that begins no count is an ordinary character. */
  private @Nullable Matcher count() {
    Matcher count = sees("{") ? COUNT.matcher(pattern).region(at, pattern.length()) : null;
    return count != null && count.lookingAt() ? count : null;
  }

  private int number(String digits) {
    if (digits.length() > 9) {
      throw error("a number is too large");
    }
    return Integer.parseInt(digits);
  }

  /** Null for a group that only sets options. */
  private @Nullable RegexNode atom() {
    if (sees("*") || sees("+") || sees("?") || count() != null) {
      throw error("a quantifier has nothing to repeat");
    }
    char c = next();
    return switch (c) {
      case '(' -> group();
      case '[' -> set();
      case '.' -> new CharSet(has('s') ? _ -> true : any -> any != '\n', 1);
      case '^' -> has('m') ? Anchor.LINE_START : Anchor.START;
      case '$' -> has('m') ? Anchor.LINE_END : Anchor.END_OR_LAST_NEWLINE;
      case '\\' -> escape();
      default -> literal(c);
    };
  }

  private RegexNode literal(char c) {
    return has('i') ? new CharSet(CharClasses.inAnyCase(other -> other == c), 1) : new Literal(c);
  }

  private @Nullable RegexNode group() {
    if (!accept("?")) {
      return has('n') ? body() : capture(Integer.toString(++unnamedGroups));
    }
    if (accept(">")) {
      return new Atomic(body());
    }
    boolean behind = sees("<=") || sees("<!");
    at += behind ? 1 : 0;
    if (sees("=") || sees("!")) {
      boolean negated = next() == '!';
      return new Lookaround(body(), behind, negated);
    }
    if (sees("<") || sees("'")) {
      String name = groupName();
      namedGroups.add(name);
      return capture(name);
    }
    if (sees("(")) {
      throw error("conditional groups are not supported");
    }
    int outer = options;
    readOptions();
    if (accept(")")) {
      return null;
    }
    at++;
    RegexNode body = body();
    options = outer;
    return body;
  }

  private void readOptions() {
    boolean on = true;
    while (!sees(")") && !sees(":")) {
      char letter = Character.toLowerCase(next());
      int bit = OPTIONS.indexOf(letter);
      if (letter == '-' || letter == '+') {
        on = letter == '+';
      } else if (bit < 0) {
        throw error("there is no such kind of group");
      } else {
        options = on ? options | 1 << bit : options & ~(1 << bit);
      }
    }
  }

  private String groupName() {
    String name = upTo(next() == '<' ? '>' : '\'');
    if (name.isEmpty() || name.equals("0") || !name.chars().allMatch(CharClasses::isWord)) {
      throw error(
          name.contains("-")
              ? "balancing groups are not supported"
              : "that is no name for a group");
    }
    return name;
  }

  private RegexNode capture(String name) {
    return new Capture(body(), name);
  }

  private RegexNode body() {
    descend();
    int outer = options;
    RegexNode body = alternation();
    if (!accept(")")) {
      throw error("a ( has no )");
    }
    options = outer;
    depth--;
    return body;
  }

  private void descend() {
    if (++depth > MAX_DEPTH) {
      throw error("over " + MAX_DEPTH + " groups lie within one another");
    }
  }

  private RegexNode escape() {
    IntPredicate named = namedSet();
    if (named != null) {
      return new CharSet(named, 1);
    }
    char c = next();
    if (c >= '1' && c <= '9') {
      int start = at - 1;
      while (at < pattern.length() && pattern.charAt(at) >= '0' && pattern.charAt(at) <= '9') {
        at++;
      }
      return new Backreference(pattern.substring(start, at), has('i'));
    }
    if (c == 'k' && (sees("<") || sees("'"))) {
      return new Backreference(groupName(), has('i'));
    }
    return switch (c) {
      case 'A', 'G' -> Anchor.START;
      case 'z' -> Anchor.END;
      case 'Z' -> Anchor.END_OR_LAST_NEWLINE;
      case 'b' -> Anchor.WORD_BOUNDARY;
      case 'B' -> Anchor.NOT_WORD_BOUNDARY;
      default -> literal(escaped(c));
    };
  }

  /** Reads what follows a backslash, if that names a set. */
  private @Nullable IntPredicate namedSet() {
    char letter = next();
    IntPredicate set =
        switch (letter) {
          case 'd', 'D' -> Character::isDigit;
          case 'w', 'W' -> CharClasses::isWord;
          case 's', 'S' -> CharClasses::isSpace;
          case 'p', 'P' -> category();
          default -> null;
        };
    if (set == null) {
      at--;
      return null;
    }
    return Character.isUpperCase(letter) ? set.negate() : set;
  }

  private IntPredicate category() {
    IntPredicate set = accept("{") ? CharClasses.named(upTo('}')) : null;
    if (set == null) {
      throw error("\\p names no Unicode category");
    }
    return set;
  }

  private char escaped(char c) {
    int control = "abtnvfr".indexOf(c);
    if (control >= 0) {
      return (char) (7 + control);
    }
    if (c >= '0' && c <= '7') {
      at--;
      return (char) (digits(8, 1, 3) & 0xFF);
    }
    return switch (c) {
      case 'e' -> (char) 0x1B;
      case 'x' -> digits(16, 2, 2);
      case 'u' -> digits(16, 4, 4);
      case 'c' -> (char) (next() & 0x1F);
      default -> {
        if (CharClasses.isWord(c)) {
          throw error("\\" + c + " means nothing");
        }
        yield c;
      }
    };
  }

  private char digits(int radix, int least, int most) {
    int start = at;
    while (at < Math.min(pattern.length(), start + most)
        && Character.digit(pattern.charAt(at), radix) >= 0) {
      at++;
    }
    if (at - start < least) {
      throw error("an escape lacks digits");
    }
    return (char) Integer.parseInt(pattern, start, at, radix);
  }

  /** After the opening bracket. A closing one that comes first is a member. */
  private CharSet set() {
    descend();
    boolean negated = accept("^");
    List<IntPredicate> members = new ArrayList<>();
    CharSet subtracted = new CharSet(_ -> false, 0);
    while (members.isEmpty() || !accept("]")) {
      if (!members.isEmpty() && accept("-[")) {
        subtracted = set();
        if (!sees("]")) {
          throw error("a subtraction must end its set");
        }
      } else {
        members.add(member());
      }
    }
    depth--;
    IntPredicate listed = c -> isInAny(members, c);
    IntPredicate cased = has('i') ? CharClasses.inAnyCase(listed) : listed;
    return new CharSet(
        (negated ? cased.negate() : cased).and(subtracted.members().negate()),
        1 + members.size() / 2 + subtracted.steps());
  }

  private static boolean isInAny(List<IntPredicate> sets, int c) {
    for (IntPredicate set : sets) {
      if (set.test(c)) {
        return true;
      }
    }
    return false;
  }

  private IntPredicate member() {
    boolean escape = accept("\\");
    IntPredicate named = escape ? namedSet() : null;
    if (named != null) {
      return named;
    }
    char low = escape ? escaped(next()) : next();
    if (sees("-]") || sees("-[") || !accept("-")) {
      return c -> c == low;
    }
    char high = accept("\\") ? escaped(next()) : next();
    if (high < low) {
      throw error("a range is in reverse order");
    }
    return c -> c >= low && c <= high;
  }

  private boolean has(char option) {
    return (options & 1 << OPTIONS.indexOf(option)) != 0;
  }

  private boolean sees(String text) {
    return pattern.startsWith(text, at);
  }

  private boolean accept(String text) {
    boolean seen = sees(text);
    at += seen ? text.length() : 0;
    return seen;
  }

  private char next() {
    if (at == pattern.length()) {
      throw error("it ends within a set, a group or an escape");
    }
    return pattern.charAt(at++);
  }

  private String upTo(char end) {
    int start = at;
    char c;
    do {
      c = next();
    } while (c != end);
    return pattern.substring(start, at - 1);
  }

  private RegexException error(String cause) {
    return new RegexException(
        "at character " + Math.min(at + 1, pattern.length()) + " of the pattern, " + cause);
  }
}
