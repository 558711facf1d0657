package acrecall.protocol.chat;

import acrecall.protocol.message.GameEvent;
import acrecall.protocol.message.Message;

/** A text that shows for a moment over the view. */
@GameEvent(0x02EB)
public record TransientText(String text) implements Message {}
