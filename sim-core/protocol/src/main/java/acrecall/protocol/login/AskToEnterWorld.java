package acrecall.protocol.login;

import acrecall.protocol.message.ClientMessage;
import acrecall.protocol.message.Message;
import acrecall.protocol.message.Queue;

/** The client asks whether a character may enter. */
@ClientMessage(value = 0xF7C8, queue = Queue.LOGIN)
public record AskToEnterWorld() implements Message {}
