package acrecall.protocol.housing;

import acrecall.protocol.message.GameAction;
import acrecall.protocol.message.Message;

/** What an owner decides about guests. */
public sealed interface GuestCommand extends Message {

  /** Lets someone in. */
  @GameAction(0x0245)
  record AddGuest(String name) implements GuestCommand {}

  /** Takes someone off the guest list. */
  @GameAction(0x0246)
  record RemoveGuest(String name) implements GuestCommand {}

  /** Empties the guest list. */
  @GameAction(0x025E)
  record RemoveAllGuests() implements GuestCommand {}

  /** Asks for the guest list. */
  @GameAction(0x024D)
  record AskGuestList() implements GuestCommand {}

  /** Opens the dwelling to all, or closes it. */
  @GameAction(0x0247)
  record SetOpenHouse(boolean open) implements GuestCommand {}

  /** Says whether a guest may use the storage. */
  @GameAction(0x0249)
  record ShareStorage(String name, boolean on) implements GuestCommand {}

  /** Lets every guest use the storage. */
  @GameAction(0x025C)
  record ShareStorageWithAll() implements GuestCommand {}

  /** Lets no guest use the storage. */
  @GameAction(0x024C)
  record ShareStorageWithNone() implements GuestCommand {}

  /** Says whether the allegiance may enter. */
  @GameAction(0x0267)
  record AdmitAllegiance(boolean on) implements GuestCommand {}

  /** Says whether the allegiance may use the storage. */
  @GameAction(0x0268)
  record ShareStorageWithAllegiance(boolean on) implements GuestCommand {}

  /** Puts someone out. */
  @GameAction(0x024A)
  record EjectVisitor(String name) implements GuestCommand {}

  /** Puts everyone out. */
  @GameAction(0x025F)
  record EjectAllVisitors() implements GuestCommand {}
}
