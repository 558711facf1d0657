package acrecall.protocol.travel;

import acrecall.protocol.message.GameAction;
import acrecall.protocol.message.Message;

/** The player asks to be taken somewhere. */
public sealed interface RecallRequest extends Message {

  /** Goes to the player's lifestone. */
  @GameAction(0x0063)
  record RecallToLifestone() implements RecallRequest {}

  /** Goes to the marketplace. */
  @GameAction(0x028D)
  record RecallToMarketplace() implements RecallRequest {}

  /** Goes to the player's dwelling. */
  @GameAction(0x0262)
  record RecallToHouse() implements RecallRequest {}

  /** Goes to the allegiance's dwelling. */
  @GameAction(0x0278)
  record RecallToMansion() implements RecallRequest {}

  /** Goes to the allegiance's bindstone. */
  @GameAction(0x02AB)
  record RecallToHometown() implements RecallRequest {}

  /** Goes to the player killers' arena. */
  @GameAction(0x0027)
  record RecallToArena() implements RecallRequest {}

  /** Goes to the arena where death costs nothing. */
  @GameAction(0x0026)
  record RecallToLiteArena() implements RecallRequest {}
}
