package acrecall.protocol.login;

import acrecall.protocol.message.Message;
import acrecall.protocol.message.ServerMessage;

/** The world's name and how full it is. */
@ServerMessage(0xF7E1)
public record WorldInfo(int players, int maxPlayers, String name) implements Message {}
