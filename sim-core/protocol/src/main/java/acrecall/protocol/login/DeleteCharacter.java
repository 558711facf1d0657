package acrecall.protocol.login;

import acrecall.protocol.message.ClientMessage;
import acrecall.protocol.message.Message;
import acrecall.protocol.message.Queue;

/** The client deletes the character at this place in the list. */
@ClientMessage(value = 0xF655, queue = Queue.LOGIN)
public record DeleteCharacter(String account, int slot) implements Message {}
