package acrecall.fields;

import acrecall.codec.BadInputException;
import acrecall.codec.EnumNames;
import acrecall.codec.SpellingSuggestions;
import acrecall.codec.state.FieldNode;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Refuses a clause whose operand no value of its fields' types could match. */
final class OperandCheck {
  private static final int SUGGESTIONS = 10;
  private static final List<String> TRUTHS = List.of("true", "false");

  private OperandCheck() {}

  static void require(
      ConditionClause clause, List<FieldNode> fields, @Nullable EnumNames ofProperty) {
    if (clause.operator() == ConditionClause.Operator.EXISTS
        || fields.stream()
            .anyMatch(
                field ->
                    typesOf(field).anyMatch(type -> canMatch(clause, field, type, ofProperty)))) {
      return;
    }
    List<String> names =
        fields.stream().flatMap(field -> namesOf(field, ofProperty)).distinct().toList();
    throw new BadInputException(
        "%s cannot be compared with %s '%s'. It holds %s%s."
            .formatted(
                clause.field(),
                clause.operator().sign,
                clause.operand(),
                fields.stream()
                    .flatMap(OperandCheck::typesOf)
                    .map(OperandCheck::describe)
                    .distinct()
                    .collect(Collectors.joining(" or ")),
                names.isEmpty()
                    ? ""
                    : ", such as "
                        + String.join(
                            ", ", SpellingSuggestions.of(clause.operand(), names, SUGGESTIONS))));
  }

  private static Stream<String> typesOf(FieldNode field) {
    return field.types().stream()
        .filter(type -> !type.equals(FieldNode.PRESENCE))
        .map(type -> type.replace("?", ""));
  }

  private static String describe(String type) {
    return switch (type) {
      case "int", "long" -> "a whole number";
      case "float", "double" -> "a number";
      case "boolean" -> "true or false";
      case "enum" -> "a name";
      case "bytes" -> "bytes in hex";
      default -> type;
    };
  }

  private static Stream<String> namesOf(FieldNode field, @Nullable EnumNames ofProperty) {
    EnumNames names = field.valueNames() != null ? field.valueNames() : ofProperty;
    return Stream.concat(
        field.constants().stream(),
        names == null ? Stream.empty() : names.values().mapToObj(names::of));
  }

  private static boolean canMatch(
      ConditionClause clause, FieldNode field, String type, @Nullable EnumNames ofProperty) {
    return switch (type) {
      case "int", "long" -> canMatchWhole(clause, field, ofProperty);
      case "float", "double" ->
          clause.number() != null || passesAny(clause, Stream.of("NaN", "Infinity", "-Infinity"));
      case "boolean" -> passesAny(clause, TRUTHS.stream());
      case "enum" -> passesAny(clause, field.constants().stream());
      case "bytes" -> clause.operand().matches("\\p{XDigit}*");
      default -> true;
    };
  }

  private static boolean canMatchWhole(
      ConditionClause clause, FieldNode field, @Nullable EnumNames ofProperty) {
    BigDecimal number = clause.number();
    if (number != null) {
      return clause.operator().isOrder() || number.stripTrailingZeros().scale() <= 0;
    }
    if (clause.operator() == ConditionClause.Operator.CONTAINS
        && clause.operand().matches("(?i)(0?x)?\\p{XDigit}*")) {
      return true;
    }
    // A word of bits is shown as their names with bars between.
    return (field.valueNames() != null || ofProperty != null)
        && Stream.of(clause.operand().split("\\|", -1))
            .allMatch(
                part ->
                    part.matches("0x\\p{XDigit}{8}")
                        || namesOf(field, ofProperty)
                            .anyMatch(name -> isNamed(clause, part, name)));
  }

  private static boolean passesAny(ConditionClause clause, Stream<String> values) {
    return !clause.operator().isOrder()
        && values.anyMatch(value -> isNamed(clause, clause.operand(), value));
  }

  private static boolean isNamed(ConditionClause clause, String typed, String name) {
    return clause.operator() == ConditionClause.Operator.CONTAINS
        ? name.toLowerCase(Locale.ROOT).contains(typed.toLowerCase(Locale.ROOT))
        : name.equalsIgnoreCase(typed);
  }
}
