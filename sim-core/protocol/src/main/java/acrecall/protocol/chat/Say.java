package acrecall.protocol.chat;

import acrecall.protocol.message.GameAction;
import acrecall.protocol.message.Message;

/** The player speaks to those nearby. */
@GameAction(0x0015)
public record Say(String text) implements Message {}
