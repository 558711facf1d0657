package acrecall.protocol.chat;

import acrecall.protocol.message.GameEvent;
import acrecall.protocol.message.Message;

/** A second opcode for a text that shows for a moment. */
@GameEvent(0x0317)
public record LateTransientText(String text) implements Message {}
