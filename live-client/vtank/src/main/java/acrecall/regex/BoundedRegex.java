package acrecall.regex;

import acrecall.regex.RegexCompiler.Instruction;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A regular expression in .NET's syntax. Compiling and searching have fixed limits, counted in
 * steps and not in time, so a pattern gives the same result on every machine. Past one they throw
 * {@link RegexException}. The JDK's matcher cannot be bounded so: it recurses, and can loop without
 * reading.
 */
public final class BoundedRegex {
  public static final int MAX_CHARS = 16_384;
  public static final int MAX_STEPS = 200_000;
  private static final int MAX_GROUPS = 200;

  /** A search that succeeded. Group 0 is the whole match, and one that took no part is empty. */
  public record Match(int start, int end, List<String> groups) {}

  private final Instruction[] code;
  private final int registers;
  private final int size;
  private final List<String> groupNames;

  /** Every match begins with one of these. Null where that is not known. */
  private final @Nullable BitSet firstChars;

  public BoundedRegex(String pattern) {
    if (pattern.length() > MAX_CHARS) {
      throw new RegexException("a pattern has at most " + MAX_CHARS + " characters");
    }
    RegexParser parser = new RegexParser(pattern);
    RegexNode tree = parser.parse();
    groupNames = parser.groups();
    if (groupNames.size() > MAX_GROUPS + 1) {
      throw new RegexException("a pattern has at most " + MAX_GROUPS + " capturing groups");
    }
    RegexCompiler compiler = new RegexCompiler(tree, groupNames);
    code = compiler.code.toArray(Instruction[]::new);
    registers = compiler.registers;
    size = Math.max(pattern.length(), compiler.nodes);
    firstChars = firstChars(code);
  }

  private static @Nullable BitSet firstChars(Instruction[] code) {
    BitSet chars = new BitSet();
    BitSet visited = new BitSet();
    Deque<Integer> open = new ArrayDeque<>(List.of(0));
    while (!open.isEmpty()) {
      int at = open.pop();
      if (visited.get(at)) {
        continue;
      }
      visited.set(at);
      Instruction it = code[at];
      switch (it.op()) {
        case CHAR -> chars.set(it.a());
        case SPLIT -> open.addAll(List.of(it.a(), it.b()));
        case JUMP -> open.add(it.a());
        case EXIT_IF_EMPTY -> open.addAll(List.of(at + 1, it.b()));
        case SAVE, CAPTURE, ANCHOR -> open.add(at + 1);
        case SET, BACKREFERENCE, SUBMATCH, MATCH -> {
          return null;
        }
      }
    }
    return chars;
  }

  /** A measure of the work and the memory that compiling it took. */
  public int size() {
    return size;
  }

  /** By number. An unnamed group's name is its number. */
  public List<String> groupNames() {
    return groupNames;
  }

  public boolean isFoundIn(String text, StepBudget budget) {
    return search(text, budget) != null;
  }

  /** The first match, or null. */
  public @Nullable Match find(String text, StepBudget budget) {
    int[] bounds = search(text, budget);
    if (bounds == null) {
      return null;
    }
    List<String> groups = new ArrayList<>();
    for (int i = 0; i < 2 * groupNames.size(); i += 2) {
      groups.add(bounds[i] < 0 ? "" : text.substring(bounds[i], bounds[i + 1]));
    }
    return new Match(bounds[0], bounds[1], List.copyOf(groups));
  }

  private int @Nullable [] search(String text, StepBudget budget) {
    var matcher =
        new BacktrackingMatcher(code, registers, text, Math.min(MAX_STEPS, budget.left()));
    try {
      for (int at = 0; at <= text.length(); at++) {
        matcher.count(1);
        boolean possible =
            firstChars == null || (at < text.length() && firstChars.get(text.charAt(at)));
        if (possible && matcher.matchesAt(at)) {
          return matcher.registers;
        }
      }
      return null;
    } finally {
      budget.spend(matcher.steps);
    }
  }
}
