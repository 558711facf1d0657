package acrecall.protocol.admin;

import acrecall.protocol.message.ClientMessage;
import acrecall.protocol.message.Message;
import acrecall.protocol.message.Queue;

/** An administrator asks for the server's version, which is answered in chat. */
@ClientMessage(value = 0xF7CC, queue = Queue.CONTROL)
public record AskServerVersion() implements Message {}
