package acrecall.fields;

import acrecall.codec.BadInputException;
import acrecall.codec.EnumNames;
import acrecall.codec.SpellingSuggestions;
import acrecall.codec.state.FieldNode;
import acrecall.protocol.properties.IntPropertyNames;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks patterns and clauses against trees of declared fields, before any value is looked at. */
public final class DeclaredFields {
  private static final int SUGGESTIONS = 20;

  private final List<FieldNode> nodes;
  private final String noSuchField;
  private final String whereToBegin;

  /**
   * Takes the roots, and the words for an error.
   *
   * @param noSuchField like {@code The state has no field}
   * @param whereToBegin a sentence for a user whose first name is wrong
   */
  public DeclaredFields(List<FieldNode> roots, String noSuchField, String whereToBegin) {
    nodes = roots.stream().flatMap(FieldNode::all).toList();
    this.noSuchField = noSuchField;
    this.whereToBegin = whereToBegin;
  }

  /**
   * The nodes at which a pattern can end. Throws {@link BadInputException}, with the names that
   * could stand in its place, if there is none. An id that is not there now is no mistake.
   */
  public List<FieldNode> resolve(FieldPattern pattern, FieldPattern typed) {
    List<FieldNode> at = nodes;
    for (int i = 0; i < pattern.steps().size(); i++) {
      String step = pattern.steps().get(i);
      // The fields of a record within one of its own kind are declared elsewhere.
      List<FieldNode> from = at.stream().anyMatch(DeclaredFields::isRecursion) ? nodes : at;
      at = from.stream().flatMap(node -> children(node, step)).distinct().toList();
      if (at.isEmpty()) {
        throw unknown(typed, i, from);
      }
    }
    return at;
  }

  /** As {@link #resolve}, and also throws for an operand that none of the fields could match. */
  public void requireValid(ConditionClause clause, FieldPattern pattern) {
    List<FieldNode> values =
        resolve(pattern, clause.field()).stream().flatMap(FieldNode::all).distinct().toList();
    if (values.stream().noneMatch(DeclaredFields::isRecursion)) {
      OperandCheck.require(clause, values, propertyValueNames(pattern));
    }
  }

  /** Those of the integer property that a pattern ends with, or null. */
  private static @Nullable EnumNames propertyValueNames(FieldPattern pattern) {
    String last = pattern.steps().isEmpty() ? "" : pattern.steps().getLast();
    int key =
        last.matches("\\d{1,9}")
            ? Integer.parseInt(last)
            : IntPropertyNames.NAMES.valueOf(last).orElse(0);
    return PropertyValueNames.of(IntPropertyNames.NAMES, key);
  }

  private static boolean isRecursion(FieldNode node) {
    return node.types().contains(FieldNode.RECURSION);
  }

  private static Stream<FieldNode> children(FieldNode node, String step) {
    boolean any = step.equals(FieldPattern.ANY);
    Stream<FieldNode> named =
        node.fields().stream().filter(field -> any || field.name().equalsIgnoreCase(step));
    FieldNode each = node.each();
    if (each == null) {
      return named;
    }
    if (!node.isKeyed()) {
      return Stream.concat(
          named, any || step.matches("\\d+") ? Stream.of(each) : children(each, step));
    }
    EnumNames keys = node.keyNames();
    boolean isKey =
        any
            || node.hasTextKeys()
            || step.matches("-?\\d+|0x\\p{XDigit}+")
            || (keys != null && keys.valueOf(step).isPresent());
    return isKey ? Stream.concat(named, Stream.of(each)) : named;
  }

  private BadInputException unknown(FieldPattern typed, int index, List<FieldNode> before) {
    String step = typed.steps().get(index);
    List<String> next = before.stream().flatMap(DeclaredFields::namesAfter).distinct().toList();
    String advice;
    if (index == 0) {
      advice = "The nearest are " + String.join(", ", SpellingSuggestions.of(step, next, 5)) + ". ";
      advice += whereToBegin;
    } else if (next.isEmpty()) {
      advice = "Nothing follows " + typed.steps().get(index - 1) + ".";
    } else {
      advice =
          "After "
              + typed.steps().get(index - 1)
              + (next.size() == 1 ? " there is " : " there are ")
              + String.join(", ", SpellingSuggestions.of(step, next, SUGGESTIONS))
              + ".";
    }
    return new BadInputException(noSuchField + " '" + step + "' in " + typed + ". " + advice);
  }

  private static Stream<String> namesAfter(FieldNode node) {
    Stream<String> fields = node.fields().stream().map(FieldNode::name);
    FieldNode each = node.each();
    if (each == null) {
      return fields;
    }
    EnumNames keys = node.keyNames();
    if (keys != null) {
      return Stream.concat(fields, keys.values().mapToObj(keys::of));
    }
    return Stream.concat(
        fields, node.isKeyed() ? Stream.of("an id, a number or *") : namesAfter(each));
  }
}
