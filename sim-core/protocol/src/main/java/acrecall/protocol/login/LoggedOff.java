package acrecall.protocol.login;

import acrecall.protocol.message.Message;
import acrecall.protocol.message.ServerMessage;

/** The character has left the world. */
@ServerMessage(0xF653)
public record LoggedOff() implements Message {}
