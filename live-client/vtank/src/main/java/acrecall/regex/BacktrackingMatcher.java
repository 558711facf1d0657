package acrecall.regex;

import static java.util.Objects.requireNonNull;

import acrecall.regex.RegexCompiler.Instruction;
import acrecall.regex.RegexNode.Anchor;
import acrecall.regex.RegexNode.Backreference;
import acrecall.regex.RegexNode.CharSet;
import acrecall.regex.RegexNode.Lookaround;
import java.util.Arrays;

/**
 * One search. It counts its steps and keeps its backtracking stack on the heap, and recurses only
 * as deep as the pattern's lookarounds and atomic groups are nested.
 */
final class BacktrackingMatcher {
  private static final int FAILED = -1;

  final int[] registers;
  int steps;
  private final Instruction[] code;
  private final String text;
  private final int maxSteps;

  /**
   * Pairs: an instruction and a position to resume at, or a register's complement and old value.
   */
  private int[] stack = new int[16];

  private int top;

  BacktrackingMatcher(Instruction[] code, int registerCount, String text, int maxSteps) {
    this.code = code;
    this.text = text;
    this.maxSteps = maxSteps;
    registers = new int[registerCount];
    Arrays.fill(registers, -1);
    steps = registerCount / 8;
  }

  boolean matchesAt(int position) {
    return run(0, position) != FAILED;
  }

  void count(int more) {
    steps += more;
    if (steps > maxSteps) {
      throw new RegexException("the pattern takes too many steps on this text");
    }
  }

  /** Gives where the match ends. A failure leaves the registers as they were. */
  private int run(int first, int from) {
    int base = top;
    int next = first;
    int at = from;
    while (true) {
      count(1);
      Instruction it = code[next++];
      switch (it.op()) {
        case CHAR -> at = charAt(at, it.b()) == it.a() ? at + it.b() : FAILED;
        case SET ->
            at =
                isMember((CharSet) requireNonNull(it.node()), charAt(at, it.b()))
                    ? at + it.b()
                    : FAILED;
        case SPLIT -> {
          push(it.b(), at);
          next = it.a();
        }
        case JUMP -> next = it.a();
        case SAVE -> set(it.a(), at);
        case CAPTURE -> {
          set(2 * it.a(), Math.min(at, registers[it.b()]));
          set(2 * it.a() + 1, Math.max(at, registers[it.b()]));
        }
        case EXIT_IF_EMPTY -> next = registers[it.a()] == at ? it.b() : next;
        case ANCHOR -> at = holds((Anchor) requireNonNull(it.node()), at) ? at : FAILED;
        case BACKREFERENCE -> at = backreference(it, at);
        case SUBMATCH -> {
          at = submatch(it, next, at);
          next = it.a();
        }
        case MATCH -> {
          return at;
        }
      }
      while (at == FAILED) {
        if (top == base) {
          return FAILED;
        }
        top -= 2;
        if (stack[top] < 0) {
          registers[~stack[top]] = stack[top + 1];
        } else {
          next = stack[top];
          at = stack[top + 1];
        }
      }
    }
  }

  /** Nothing backtracks into it, so only its changes to the registers stay on the stack. */
  private int submatch(Instruction it, int first, int at) {
    int kept = top;
    int end = run(first, at);
    count((top - kept) / 2);
    for (int i = kept; i < top; i += 2) {
      if (stack[i] < 0) {
        stack[kept++] = stack[i];
        stack[kept++] = stack[i + 1];
      }
    }
    top = kept;
    if (it.node() instanceof Lookaround look) {
      return (end == FAILED) == look.negated() ? at : FAILED;
    }
    return end;
  }

  private int backreference(Instruction it, int at) {
    int start = registers[2 * it.a()];
    int length = registers[2 * it.a() + 1] - start;
    count(length);
    boolean ignoreCase = ((Backreference) requireNonNull(it.node())).ignoreCase();
    boolean same =
        start >= 0
            && text.regionMatches(ignoreCase, it.b() > 0 ? at : at - length, text, start, length);
    return same ? at + it.b() * length : FAILED;
  }

  private boolean isMember(CharSet set, int c) {
    count(set.steps() - 1);
    return c >= 0 && set.members().test(c);
  }

  private boolean holds(Anchor anchor, int at) {
    int before = charAt(at, -1);
    int after = charAt(at, 1);
    return switch (anchor) {
      case START -> before < 0;
      case END -> after < 0;
      case END_OR_LAST_NEWLINE -> after < 0 || (after == '\n' && at == text.length() - 1);
      case LINE_START -> before < 0 || before == '\n';
      case LINE_END -> after < 0 || after == '\n';
      case WORD_BOUNDARY -> CharClasses.isWord(before) != CharClasses.isWord(after);
      case NOT_WORD_BOUNDARY -> CharClasses.isWord(before) == CharClasses.isWord(after);
    };
  }

  /** The character after a position or before it, or -1 at an end of the text. */
  private int charAt(int at, int direction) {
    int index = direction > 0 ? at : at - 1;
    return index >= 0 && index < text.length() ? text.charAt(index) : -1;
  }

  private void set(int register, int value) {
    push(~register, registers[register]);
    registers[register] = value;
  }

  private void push(int first, int second) {
    if (top == stack.length) {
      stack = Arrays.copyOf(stack, 2 * top);
    }
    stack[top++] = first;
    stack[top++] = second;
  }
}
