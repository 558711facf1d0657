package acrecall.protocol.fellowship;

import acrecall.codec.wire.U32;
import acrecall.codec.wire.Wire;

/**
 * One member of a fellowship.
 *
 * @param sharesLoot anything but 0 means yes, and ACE sends 2 or 16
 */
@Wire
public record Fellow(
    @U32 int experienceOwed,
    @U32 int luminanceOwed,
    int level,
    int maxHealth,
    int maxStamina,
    int maxMana,
    int health,
    int stamina,
    int mana,
    int sharesLoot,
    String name) {}
