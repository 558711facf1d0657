package acrecall.protocol.login;

import acrecall.protocol.message.Message;
import acrecall.protocol.message.ServerMessage;

/** A description of the player's look, which the final client ignores. */
@ServerMessage(0xF630)
public record PlayerLookNotice(String text) implements Message {}
