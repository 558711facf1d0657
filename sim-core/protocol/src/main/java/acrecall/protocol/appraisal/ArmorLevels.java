package acrecall.protocol.appraisal;

import acrecall.codec.wire.Wire;

/** How well each part of a creature is armoured. */
@Wire
public record ArmorLevels(
    int head,
    int chest,
    int abdomen,
    int upperArm,
    int lowerArm,
    int hand,
    int upperLeg,
    int lowerLeg,
    int foot) {}
