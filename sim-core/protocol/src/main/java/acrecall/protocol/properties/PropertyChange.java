package acrecall.protocol.properties;

import acrecall.protocol.message.Message;
import org.jspecify.annotations.Nullable;

/** Any message that sets or removes one property, attribute, vital or skill. */
public interface PropertyChange extends Message {
  PropertyTable table();

  /** Counts the changes to this key of this table, in one byte. */
  int sequence();

  int key();

  /** Null for a removal. */
  @Nullable PropertyValue newValue();

  /** The object that changes; null where the message means the player. */
  default @Nullable Integer owner() {
    return null;
  }

  /** A change that names its object. */
  interface OfObject extends PropertyChange {
    int object();

    @Override
    default Integer owner() {
      return object();
    }
  }
}
