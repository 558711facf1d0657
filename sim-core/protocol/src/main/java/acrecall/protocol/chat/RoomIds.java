package acrecall.protocol.chat;

import acrecall.protocol.message.GameEvent;
import acrecall.protocol.message.Message;

/** The numbers of the chat rooms, with 0 for one that the player is not in. */
@GameEvent(0x0295)
public record RoomIds(
    int allegiance,
    int general,
    int trade,
    int lookingForGroup,
    int roleplay,
    int olthoi,
    int society,
    int celestialHand,
    int eldrytchWeb,
    int radiantBlood)
    implements Message {}
