package acrecall.protocol.login;

import acrecall.protocol.message.Message;
import acrecall.protocol.message.ServerMessage;

/** The deletion was accepted, and a new list follows. */
@ServerMessage(0xF655)
public record CharacterDeleted() implements Message {}
