package acrecall.protocol.character;

import acrecall.protocol.message.GameAction;
import acrecall.protocol.message.GameEvent;
import acrecall.protocol.message.Message;
import java.util.List;

/** The titles that a character has earned. */
public sealed interface TitleMessage extends Message {

  /** All the player's titles, and the one that is shown. */
  @GameEvent(0x0029)
  record Titles(int version, int shown, List<Integer> titles) implements TitleMessage {}

  /** The player has a title, new or newly shown. */
  @GameEvent(0x002B)
  record TitleGranted(int title, boolean shown) implements TitleMessage {}

  /** The player chooses the title to show. */
  @GameAction(0x002C)
  record ShowTitle(int title) implements TitleMessage {}
}
