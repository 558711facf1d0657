package acrecall.protocol.login;

import acrecall.protocol.message.GameAction;
import acrecall.protocol.message.Message;

/** The client has left portal space, after a login or a teleport. */
@GameAction(0x00A1)
public record LoginComplete() implements Message {}
