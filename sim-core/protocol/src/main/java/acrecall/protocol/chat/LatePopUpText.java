package acrecall.protocol.chat;

import acrecall.protocol.message.GameEvent;
import acrecall.protocol.message.Message;

/** A second opcode for a text in a window of its own. */
@GameEvent(0x0318)
public record LatePopUpText(String text) implements Message {}
