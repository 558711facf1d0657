package acrecall.protocol.properties;

import acrecall.codec.wire.U32;
import acrecall.codec.wire.Wire;

/** An attribute, whose base value is its innate points plus its ranks. */
@Wire
public record Attribute(int ranks, int innate, @U32 int experienceSpent) implements PropertyValue {}
