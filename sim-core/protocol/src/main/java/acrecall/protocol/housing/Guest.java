package acrecall.protocol.housing;

import acrecall.codec.wire.Wire;

/** Someone who may enter a dwelling. */
@Wire
public record Guest(boolean usesStorage, String name) {}
