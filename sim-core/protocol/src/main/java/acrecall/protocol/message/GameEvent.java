package acrecall.protocol.message;

import acrecall.codec.wire.Wire;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** A message that the server sends inside {@link Wrapper#EVENT}. */
@Wire
@Target(ElementType.TYPE)
public @interface GameEvent {
  /** The event's type. */
  int value();
}
