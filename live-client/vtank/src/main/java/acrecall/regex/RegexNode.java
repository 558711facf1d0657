package acrecall.regex;

import java.util.List;
import java.util.function.IntPredicate;

/** A pattern's syntax tree. */
sealed interface RegexNode {
  int UNBOUNDED = Integer.MAX_VALUE;

  record Literal(char value) implements RegexNode {}

  /** One character of a set, whose test takes this many steps. */
  record CharSet(IntPredicate members, int steps) implements RegexNode {}

  record Sequence(List<RegexNode> parts) implements RegexNode {}

  record Alternation(List<RegexNode> choices) implements RegexNode {}

  record Repeat(RegexNode body, int min, int max, boolean lazy) implements RegexNode {}

  /** An unnamed group's name is its number. */
  record Capture(RegexNode body, String name) implements RegexNode {}

  record Lookaround(RegexNode body, boolean behind, boolean negated) implements RegexNode {}

  record Atomic(RegexNode body) implements RegexNode {}

  record Backreference(String name, boolean ignoreCase) implements RegexNode {}

  enum Anchor implements RegexNode {
    START,
    END,
    END_OR_LAST_NEWLINE,
    LINE_START,
    LINE_END,
    WORD_BOUNDARY,
    NOT_WORD_BOUNDARY
  }
}
