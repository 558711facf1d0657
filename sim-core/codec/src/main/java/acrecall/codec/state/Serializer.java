package acrecall.codec.state;

/**
 * Writes a value into a snapshot or a digest, and reads it from a snapshot. A digest calls hundreds
 * of these from one place, where a class's method is found faster than an interface's.
 */
public abstract class Serializer<T> {
  public abstract void save(StateWriter out, T value);

  public abstract T load(StateReader in);
}
