package acrecall.protocol.character;

import acrecall.protocol.message.GameEvent;
import acrecall.protocol.message.Message;

/** How long a character has been played, in words; the name is empty for the player's own. */
@GameEvent(0x01C3)
public record Age(String name, String age) implements Message {}
