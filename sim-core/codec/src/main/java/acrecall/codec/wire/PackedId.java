package acrecall.codec.wire;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** A data id stored as its distance from the first id of its type, in two bytes or four. */
@Target(ElementType.TYPE_USE)
public @interface PackedId {
  /** The first id of the type. */
  int value();
}
