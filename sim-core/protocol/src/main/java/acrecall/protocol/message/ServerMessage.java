package acrecall.protocol.message;

import acrecall.codec.wire.Wire;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** A message that the server sends with nothing before its opcode. */
@Wire
@Target(ElementType.TYPE)
public @interface ServerMessage {
  /** The opcode. */
  int value();

  Queue queue() default Queue.INTERFACE;
}
