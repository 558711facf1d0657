package acrecall.protocol.message;

import acrecall.codec.wire.Wire;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** A message that the client sends with nothing before its opcode. */
@Wire
@Target(ElementType.TYPE)
public @interface ClientMessage {
  /** The opcode. */
  int value();

  Queue queue();
}
