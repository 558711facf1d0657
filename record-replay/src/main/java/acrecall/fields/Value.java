package acrecall.fields;

import org.jspecify.annotations.Nullable;

/**
 * What one field holds.
 *
 * @param plain a {@link Long}, {@link Float}, {@link Double}, {@link Boolean} or {@link String}, as
 *     JSON has it
 * @param label the name of a number that has one
 */
public record Value(Object plain, @Nullable String label) {
  public static Value of(Object plain) {
    return new Value(plain, null);
  }

  @Override
  public String toString() {
    return label == null ? plain.toString() : label;
  }
}
