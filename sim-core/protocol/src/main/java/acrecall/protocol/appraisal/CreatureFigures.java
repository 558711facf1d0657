package acrecall.protocol.appraisal;

import acrecall.codec.wire.Wire;

/** What only a successful appraisal tells of a creature. */
@Wire
public record CreatureFigures(
    int strength,
    int endurance,
    int quickness,
    int coordination,
    int focus,
    int self,
    int stamina,
    int mana,
    int maxStamina,
    int maxMana) {}
