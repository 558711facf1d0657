package acrecall.protocol.login;

import acrecall.protocol.message.Message;
import acrecall.protocol.message.ServerMessage;

/** The server will take a character now. */
@ServerMessage(0xF7DF)
public record WorldReady() implements Message {}
