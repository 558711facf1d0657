package acrecall.protocol.message;

import acrecall.codec.Bytes;
import org.jspecify.annotations.Nullable;

/** Whose event this is and its place in their order, which hold even if its body is unreadable. */
public record EventOrder(int object, int sequence) {
  /** Null unless the message starts with an event's wrapper. */
  public static @Nullable EventOrder of(Bytes message) {
    return message.length() >= 12 && message.i32(0) == Wrapper.EVENT.opcode()
        ? new EventOrder(message.i32(4), message.i32(8))
        : null;
  }
}
