package acrecall.fields;

/** The value of a clause or a condition. In this order, {@code and} is the least of two. */
public enum ConditionResult {
  FALSE,
  /** It depends on an {@code every} that has no fields to test. */
  UNKNOWN,
  TRUE;

  static ConditionResult of(boolean holds) {
    return holds ? TRUE : FALSE;
  }

  ConditionResult and(ConditionResult other) {
    return compareTo(other) <= 0 ? this : other;
  }

  ConditionResult or(ConditionResult other) {
    return compareTo(other) >= 0 ? this : other;
  }

  ConditionResult not() {
    return this == UNKNOWN ? UNKNOWN : of(this == FALSE);
  }
}
