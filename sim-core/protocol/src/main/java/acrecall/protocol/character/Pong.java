package acrecall.protocol.character;

import acrecall.protocol.message.GameEvent;
import acrecall.protocol.message.Message;

/** The reply to a ping. */
@GameEvent(0x01EA)
public record Pong() implements Message {}
