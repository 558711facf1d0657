package acrecall.codec.state;

import acrecall.codec.FieldSink;

/** Every field of a type, for digests, snapshots and diffs. Generated from {@link State}. */
public interface Schema<T> {
  void save(StateWriter out, T value);

  T load(StateReader in);

  void show(FieldSink sink, T value);
}
