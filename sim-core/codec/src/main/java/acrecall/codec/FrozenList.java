package acrecall.codec;

import java.util.AbstractList;
import java.util.List;
import java.util.RandomAccess;

/** An immutable list over an array that a reader has just filled, which saves copying it. */
public final class FrozenList<T> extends AbstractList<T> implements RandomAccess {
  private final Object[] elements;

  private FrozenList(Object[] elements) {
    this.elements = elements;
  }

  /** The caller vouches that each element is a {@code T}, and lets go of the array. */
  public static <T> List<T> of(Object[] elements) {
    return elements.length == 0 ? List.of() : new FrozenList<>(elements);
  }

  @Override
  @SuppressWarnings("unchecked")
  public T get(int index) {
    return (T) elements[index];
  }

  @Override
  public int size() {
    return elements.length;
  }
}
