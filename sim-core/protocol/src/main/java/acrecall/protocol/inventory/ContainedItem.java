package acrecall.protocol.inventory;

import acrecall.codec.meaning.Named;
import acrecall.codec.meaning.ObjectId;
import acrecall.codec.wire.Wire;

/** One item of a container. */
@Wire
public record ContainedItem(@ObjectId int item, @Named(SlotKind.class) int kind) {}
