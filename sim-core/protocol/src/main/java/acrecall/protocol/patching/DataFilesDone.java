package acrecall.protocol.patching;

import acrecall.protocol.message.ClientMessage;
import acrecall.protocol.message.Message;
import acrecall.protocol.message.Queue;
import acrecall.protocol.message.ServerMessage;

/** The server has nothing more to patch, and the client says the same back. */
@ServerMessage(value = 0xF7EA, queue = Queue.DATA_FILES)
@ClientMessage(value = 0xF7EA, queue = Queue.DATA_FILES)
public record DataFilesDone() implements Message {}
