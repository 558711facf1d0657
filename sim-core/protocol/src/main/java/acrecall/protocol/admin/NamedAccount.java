package acrecall.protocol.admin;

import acrecall.codec.wire.U32;
import acrecall.codec.wire.Wire;

/** One row of a list of accounts or players. */
@Wire
public record NamedAccount(String name, @U32 int id) {}
