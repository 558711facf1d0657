package acrecall.protocol.admin;

import acrecall.protocol.message.GameAction;
import acrecall.protocol.message.Message;
import acrecall.protocol.space.Position;

/** An advocate sends someone to a position. */
@GameAction(0x00D6)
public record TeleportPlayer(String name, Position destination) implements Message {}
