package acrecall.protocol.patching;

import acrecall.protocol.message.Message;
import acrecall.protocol.message.Queue;
import acrecall.protocol.message.ServerMessage;

/** The server tells the client to wait for a patch. */
@ServerMessage(value = 0xF7EB, queue = Queue.DATA_FILES)
public record PatchPending() implements Message {}
