package acrecall.fields;

import acrecall.codec.BadInputException;
import acrecall.codec.FieldSink;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * A test of fields, such as {@code creature.health >= 100 and not (name ~ golem or name ~ rat)}.
 */
public record Condition(String text, Node root) {
  static final int MAX_CHARS = 2000;

  /** The result of testing a condition on a tree, and the fields that passed its clauses. */
  public record Finding(boolean holds, SequencedMap<String, FieldValue> witnesses) {}

  /** A clause, or several joined. */
  sealed interface Node {}

  record Leaf(ConditionClause clause) implements Node {}

  record Not(Node part) implements Node {}

  record All(List<Node> parts) implements Node {}

  record Any(List<Node> parts) implements Node {}

  public static Condition parse(String text) {
    try {
      if (text.length() > MAX_CHARS) {
        throw new IllegalArgumentException("it is over " + MAX_CHARS + " characters long");
      }
      return new Condition(text, ConditionParser.parse(text));
    } catch (IllegalArgumentException e) {
      throw new BadInputException(
          "'"
              + text.substring(0, Math.min(text.length(), 80))
              + "' is not a condition: "
              + e.getMessage()
              + ". Write FIELD, not FIELD, or FIELD with = != < <= > >= or ~ (contains) and a value, which 'every' may precede; join them with 'and', 'or' and brackets.",
          e);
    }
  }

  public List<ConditionClause> clauses() {
    return clausesOf(root).toList();
  }

  private static Stream<ConditionClause> clausesOf(Node node) {
    return switch (node) {
      case Leaf(ConditionClause clause) -> Stream.of(clause);
      case Not(Node part) -> clausesOf(part);
      case All(List<Node> parts) -> parts.stream().flatMap(Condition::clausesOf);
      case Any(List<Node> parts) -> parts.stream().flatMap(Condition::clausesOf);
    };
  }

  /** Combines the truth values of the clauses, each of which is asked for once. */
  ConditionResult truth(Function<ConditionClause, ConditionResult> ofClause) {
    return truth(root, ofClause);
  }

  private static ConditionResult truth(
      Node node, Function<ConditionClause, ConditionResult> ofClause) {
    return switch (node) {
      case Leaf(ConditionClause clause) -> ofClause.apply(clause);
      case Not(Node part) -> truth(part, ofClause).not();
      case All(List<Node> parts) ->
          parts.stream()
              .map(part -> truth(part, ofClause))
              .reduce(ConditionResult.TRUE, ConditionResult::and);
      case Any(List<Node> parts) ->
          parts.stream()
              .map(part -> truth(part, ofClause))
              .reduce(ConditionResult.FALSE, ConditionResult::or);
    };
  }

  public Finding test(Consumer<FieldSink> tree) {
    SequencedMap<String, FieldValue> witnesses = new LinkedHashMap<>();
    return new Finding(holds(root, tree, witnesses), witnesses);
  }

  /** Adds witnesses only if it holds. */
  private static boolean holds(
      Node node, Consumer<FieldSink> tree, Map<String, FieldValue> witnesses) {
    SequencedMap<String, FieldValue> own = new LinkedHashMap<>();
    boolean holds =
        switch (node) {
          case Leaf(ConditionClause clause) -> {
            ConditionClause.Result result = test(clause, tree);
            // The fields of a plain 'not' are those that did not pass.
            if (!clause.negated() || clause.every()) {
              own.putAll(result.fields());
            }
            yield result.truth() == ConditionResult.TRUE;
          }
          case Not _ -> truth(node, clause -> test(clause, tree).truth()) == ConditionResult.TRUE;
          case All(List<Node> parts) -> parts.stream().allMatch(part -> holds(part, tree, own));
          case Any(List<Node> parts) -> parts.stream().anyMatch(part -> holds(part, tree, own));
        };
    if (holds) {
      witnesses.putAll(own);
    }
    return holds;
  }

  private static ConditionClause.Result test(ConditionClause clause, Consumer<FieldSink> tree) {
    return clause.test(FieldValues.of(tree, clause.field()::matches));
  }

  @Override
  public String toString() {
    return text;
  }
}
