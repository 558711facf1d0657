package acrecall.codec.state;

import acrecall.codec.FieldSink;

/** Every field of a type, for digests, snapshots and diffs. Generated from {@link State}. */
public abstract class Schema<T> extends Serializer<T> {

  public abstract void show(FieldSink sink, T value);

  /** Declares, under a node, every field that {@link #show} can give. */
  public abstract void declare(FieldNode node);
}
