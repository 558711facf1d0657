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
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns a syntax tree into instructions for {@link BacktrackingMatcher}. Counts are unrolled. */
final class RegexCompiler {
  private static final int MAX_NODES = 50_000;

  enum Op {
    /** Takes the character {@code a}, in the direction {@code b}. */
    CHAR,
    /** Takes a character of the node's set, in the direction {@code b}. */
    SET,
    /** Goes on at {@code a}, and at {@code b} if that fails. */
    SPLIT,
    JUMP,
    /** Puts the position in register {@code a}. */
    SAVE,
    /** Ends the group {@code a}, which began at the position in register {@code b}. */
    CAPTURE,
    /** Leaves a loop for {@code b} if the position is still that in register {@code a}. */
    EXIT_IF_EMPTY,
    ANCHOR,
    /** Takes the text of group {@code a}, in the direction {@code b}. */
    BACKREFERENCE,
    /** Matches what follows by itself, and then goes on at {@code a}. */
    SUBMATCH,
    MATCH
  }

  record Instruction(Op op, int a, int b, @Nullable RegexNode node) {}

  final List<Instruction> code = new ArrayList<>();

  /** Two for each group's start and end come first. */
  int registers;

  int nodes;
  private final List<String> groups;

  RegexCompiler(RegexNode tree, List<String> groups) {
    this.groups = groups;
    registers = 2 * groups.size();
    emit(new Capture(tree, "0"), 1);
    add(Op.MATCH, 0, 0, null);
  }

  /** The direction is -1 within a lookbehind, which matches from right to left. */
  private void emit(RegexNode node, int direction) {
    if (++nodes > MAX_NODES) {
      throw new RegexException("the pattern's counts make it too large");
    }
    switch (node) {
      case Literal(char value) -> add(Op.CHAR, value, direction, null);
      case CharSet set -> add(Op.SET, 0, direction, set);
      case Anchor anchor -> add(Op.ANCHOR, 0, 0, anchor);
      case Backreference reference ->
          add(Op.BACKREFERENCE, numberOf(reference.name()), direction, node);
      case Sequence(List<RegexNode> parts) ->
          (direction > 0 ? parts : parts.reversed()).forEach(part -> emit(part, direction));
      case Alternation(List<RegexNode> choices) -> alternation(choices, direction);
      case Repeat repeat -> repeat(repeat, direction);
      case Capture(RegexNode body, String name) -> {
        int start = registers++;
        add(Op.SAVE, start, 0, null);
        emit(body, direction);
        add(Op.CAPTURE, numberOf(name), start, null);
      }
      case Lookaround look -> submatch(look, look.body(), look.behind() ? -1 : 1);
      case Atomic atomic -> submatch(atomic, atomic.body(), direction);
    }
  }

  private int numberOf(String group) {
    int number = groups.indexOf(group);
    if (number < 0 && group.matches("[0-9]{1,4}") && Integer.parseInt(group) < groups.size()) {
      return Integer.parseInt(group);
    }
    if (number < 0) {
      throw new RegexException("the pattern refers to a group " + group + ", and has none");
    }
    return number;
  }

  private void alternation(List<RegexNode> choices, int direction) {
    List<Integer> jumps = new ArrayList<>();
    for (RegexNode choice : choices.subList(0, choices.size() - 1)) {
      int split = reserve();
      emit(choice, direction);
      jumps.add(reserve());
      patchSplit(split, false);
    }
    emit(choices.getLast(), direction);
    jumps.forEach(jump -> code.set(jump, new Instruction(Op.JUMP, code.size(), 0, null)));
  }

  private void repeat(Repeat repeat, int direction) {
    for (int i = 0; i < repeat.min(); i++) {
      emit(repeat.body(), direction);
    }
    if (repeat.max() == RegexNode.UNBOUNDED) {
      loop(repeat, direction);
      return;
    }
    List<Integer> splits = new ArrayList<>();
    for (int i = repeat.min(); i < repeat.max(); i++) {
      splits.add(reserve());
      emit(repeat.body(), direction);
    }
    splits.forEach(split -> patchSplit(split, repeat.lazy()));
  }

  private void loop(Repeat repeat, int direction) {
    int split = reserve();
    if (repeat.body() instanceof Literal || repeat.body() instanceof CharSet) {
      emit(repeat.body(), direction);
    } else {
      int start = registers++;
      add(Op.SAVE, start, 0, null);
      emit(repeat.body(), direction);
      add(Op.EXIT_IF_EMPTY, start, code.size() + 2, null);
    }
    add(Op.JUMP, split, 0, null);
    patchSplit(split, repeat.lazy());
  }

  private void submatch(RegexNode node, RegexNode body, int direction) {
    int start = reserve();
    emit(body, direction);
    add(Op.MATCH, 0, 0, null);
    code.set(start, new Instruction(Op.SUBMATCH, code.size(), 0, node));
  }

  /** Between the instruction after it and the end of the code so far. */
  private void patchSplit(int at, boolean skipFirst) {
    code.set(
        at,
        new Instruction(
            Op.SPLIT, skipFirst ? code.size() : at + 1, skipFirst ? at + 1 : code.size(), null));
  }

  private int reserve() {
    add(Op.MATCH, 0, 0, null);
    return code.size() - 1;
  }

  private void add(Op op, int a, int b, @Nullable RegexNode node) {
    code.add(new Instruction(op, a, b, node));
  }
}
