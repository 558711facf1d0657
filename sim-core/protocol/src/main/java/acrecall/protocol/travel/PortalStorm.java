package acrecall.protocol.travel;

import acrecall.protocol.message.GameEvent;
import acrecall.protocol.message.Message;

/** The storms that thin out a crowded place. */
public sealed interface PortalStorm extends Message {

  /** A portal storm is gathering. */
  @GameEvent(0x02C9)
  record StormBrewing(float extent) implements PortalStorm {}

  /** A portal storm is about to strike. */
  @GameEvent(0x02CA)
  record StormImminent(float extent) implements PortalStorm {}

  /** A portal storm has carried the player off. */
  @GameEvent(0x02CB)
  record StormStrikes() implements PortalStorm {}

  /** A portal storm has died down. */
  @GameEvent(0x02CC)
  record StormSubsides() implements PortalStorm {}
}
