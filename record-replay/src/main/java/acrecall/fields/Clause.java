package acrecall.fields;

import java.math.BigDecimal;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** One test in a condition. It holds if any field that its pattern names passes. */
public record Clause(
    FieldPattern field,
    Operator operator,
    String operand,
    @Nullable BigDecimal number,
    boolean negated) {
  /** How a field is held against the operand. */
  public enum Operator {
    EXISTS(""),
    EQUALS("="),
    DIFFERS("!="),
    BELOW("<"),
    AT_MOST("<="),
    ABOVE(">"),
    AT_LEAST(">="),
    CONTAINS("~");

    final String sign;

    Operator(String sign) {
      this.sign = sign;
    }
  }

  static Clause of(FieldPattern field, Operator operator, String operand, boolean negated) {
    BigDecimal number = numberIn(operand);
    boolean ordered = operator.sign.startsWith("<") || operator.sign.startsWith(">");
    if (ordered && number == null) {
      throw new IllegalArgumentException(operator.sign + " needs a number, not '" + operand + "'");
    }
    return new Clause(field, operator, operand, number, negated);
  }

  private static @Nullable BigDecimal numberIn(String text) {
    if (text.matches("0[xX]\\p{XDigit}{1,16}")) {
      return new BigDecimal(new java.math.BigInteger(text.substring(2), 16));
    }
    return text.matches("[-+]?(\\d{1,40}(\\.\\d{0,40})?|\\.\\d{1,40})([eE][-+]?\\d{1,3})?")
        ? new BigDecimal(text)
        : null;
  }

  public boolean passes(Value value) {
    return switch (operator) {
      case EXISTS -> true;
      case EQUALS -> isEqual(value);
      case DIFFERS -> !isEqual(value);
      case CONTAINS ->
          value.toString().toLowerCase(Locale.ROOT).contains(operand.toLowerCase(Locale.ROOT));
      case BELOW -> order(value) < 0;
      case AT_MOST -> order(value) <= 0;
      case ABOVE -> order(value) > 0;
      case AT_LEAST -> order(value) >= 0;
    };
  }

  private boolean isEqual(Value value) {
    return order(value) == 0 || value.toString().equalsIgnoreCase(operand);
  }

  /**
   * Which side of the operand a value lies on, or NaN. A float counts as the decimal that is
   * printed for it.
   */
  private double order(Value value) {
    BigDecimal own = number == null ? null : numberIn(value.plain().toString());
    return own == null ? Double.NaN : own.compareTo(number);
  }
}
