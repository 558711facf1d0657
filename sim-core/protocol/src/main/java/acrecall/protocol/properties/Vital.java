package acrecall.protocol.properties;

import acrecall.codec.wire.U32;
import acrecall.codec.wire.Wire;

/** Health, stamina or mana: what was put into its maximum, and its present level. */
@Wire
public record Vital(int ranks, int innate, @U32 int experienceSpent, int current)
    implements PropertyValue {}
