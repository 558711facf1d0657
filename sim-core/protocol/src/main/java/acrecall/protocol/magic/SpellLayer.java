package acrecall.protocol.magic;

import acrecall.codec.wire.U16;
import acrecall.codec.wire.Wire;

/** A spell, and which of its castings on one target is meant. */
@Wire
public record SpellLayer(@U16 int spell, @U16 int layer) {}
