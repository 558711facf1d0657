package acrecall.protocol.message;

import acrecall.codec.wire.Wire;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** A message that the client sends inside {@link Wrapper#ACTION}. */
@Wire
@Target(ElementType.TYPE)
public @interface GameAction {
  /** The action's type. */
  int value();
}
