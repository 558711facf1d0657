package acrecall.protocol.appraisal;

import acrecall.codec.wire.Wire;

/** What a piece of armour's level is multiplied by against each kind of damage. */
@Wire
public record ArmorProtection(
    float slash,
    float pierce,
    float bludgeon,
    float cold,
    float fire,
    float acid,
    float nether,
    float lightning) {}
