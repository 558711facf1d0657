package acrecall.fields;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Parses a condition. A bracket groups only where a clause begins or ends, so a value may have its
 * own.
 */
final class ConditionParser {
  private static final int MAX_DEPTH = 32;
  private static final Pattern TOKEN =
      Pattern.compile("\\s*+(\"[^\"]*+\"|'[^']*+'|[<>!=]=|[<>=~]|[^\\s<>!=~\"'][^\\s<>!=~]*+)");

  private final Deque<String> tokens = new ArrayDeque<>();
  private int depth;

  private ConditionParser(String text) {
    Matcher token = TOKEN.matcher(text);
    for (int at = 0; at < text.length(); at = token.end()) {
      if (!token.region(at, text.length()).lookingAt()) {
        throw new IllegalArgumentException("it cannot be read from character " + (at + 1));
      }
      tokens.add(token.group(1));
    }
  }

  /** Throws {@link IllegalArgumentException} with the cause. */
  static Condition.Node parse(String text) {
    ConditionParser parser =
        new ConditionParser(text.replace('\u00A0', ' ').replaceAll("[“”]", "\"").strip());
    Condition.Node root = parser.any();
    if (!parser.tokens.isEmpty()) {
      throw new IllegalArgumentException(
          "'" + parser.tokens.getFirst() + "' is out of place; put a value with spaces in quotes");
    }
    return root;
  }

  private Condition.Node any() {
    List<Condition.Node> alternatives = new ArrayList<>();
    do {
      List<Condition.Node> all = new ArrayList<>();
      do {
        all.add(part());
      } while (accept("and"));
      alternatives.add(new Condition.All(all));
    } while (accept("or"));
    return new Condition.Any(alternatives);
  }

  private Condition.Node part() {
    boolean negated = accept("not");
    if (!acceptStart("(")) {
      return new Condition.Leaf(clause(negated));
    }
    if (++depth > MAX_DEPTH) {
      throw new IllegalArgumentException("its brackets are over " + MAX_DEPTH + " deep");
    }
    Condition.Node group = any();
    if (!acceptStart(")")) {
      throw new IllegalArgumentException("a bracket is not closed");
    }
    depth--;
    return negated ? new Condition.Not(group) : group;
  }

  private ConditionClause clause(boolean negated) {
    boolean every = accept("every");
    FieldPattern field = FieldPattern.parse(word("a field"));
    for (ConditionClause.Operator operator : ConditionClause.Operator.values()) {
      if (accept(operator.sign) || (operator == ConditionClause.Operator.EQUALS && accept("=="))) {
        return ConditionClause.of(field, operator, word("a value"), negated, every);
      }
    }
    if (every) {
      throw new IllegalArgumentException("'every " + field + "' needs a comparison");
    }
    return ConditionClause.of(field, ConditionClause.Operator.EXISTS, "", negated, false);
  }

  /** A keyword may have a bracket straight after it. */
  private boolean accept(String word) {
    String next = Objects.requireNonNullElse(tokens.peekFirst(), " ");
    return !word.isEmpty()
        && (word.equalsIgnoreCase(next)
            || (Character.isLetter(word.charAt(0))
                && next.regionMatches(true, 0, word + "(", 0, word.length() + 1)))
        && acceptStart(next.substring(0, word.length()));
  }

  private boolean acceptStart(String start) {
    if (tokens.isEmpty() || !tokens.getFirst().startsWith(start)) {
      return false;
    }
    String rest = tokens.removeFirst().substring(start.length());
    if (!rest.isEmpty()) {
      tokens.addFirst(rest);
    }
    return true;
  }

  private String word(String what) {
    String word = Objects.requireNonNullElse(tokens.peekFirst(), "");
    boolean quoted = word.length() > 1 && word.matches("(?s)\".*\"|'.*'");
    int end = quoted || depth == 0 ? word.length() : closingBracketIn(word);
    if (end == 0 || word.matches("[<>!=~]+")) {
      throw new IllegalArgumentException(what + " is missing");
    }
    acceptStart(word.substring(0, end));
    return quoted ? word.substring(1, end - 1) : word.substring(0, end);
  }

  /** The first that the word itself has not opened, or else its length. */
  private static int closingBracketIn(String word) {
    int open = 0;
    for (int i = 0; i < word.length(); i++) {
      open += word.charAt(i) == '(' ? 1 : word.charAt(i) == ')' ? -1 : 0;
      if (open < 0) {
        return i;
      }
    }
    return word.length();
  }
}
