package acrecall.protocol.chat;

import acrecall.protocol.message.GameEvent;
import acrecall.protocol.message.Message;

/** A text for a window of its own. */
@GameEvent(0x0004)
public record PopUpText(String text) implements Message {}
