package acrecall.protocol.objects;

import acrecall.codec.wire.AlignAfter;
import acrecall.codec.wire.U16;
import acrecall.protocol.message.Message;
import acrecall.protocol.message.Queue;
import acrecall.protocol.message.ServerMessage;

/** The player enters portal space; a position update says where to. */
@ServerMessage(value = 0xF751, queue = Queue.WORLD)
public record PlayerTeleport(@AlignAfter @U16 int teleportSequence) implements Message {}
