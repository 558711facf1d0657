package acrecall.sim.event;

import acrecall.codec.annotations.Named;
import acrecall.codec.annotations.ObjectId;
import acrecall.codec.wire.Case;
import acrecall.codec.wire.Text;
import acrecall.protocol.inventory.EquipSlot;

/**
 * Commands that select, use and move objects. An amount of 0 is the whole stack. Those that expect
 * an answer are refused while another request is pending.
 */
public sealed interface ItemCommand extends Command.Play {
  /** Make this the one selection, or with 0 have none. */
  @Case(20)
  record Select(@ObjectId int object) implements ItemCommand {}

  /** What a double click does: pick up, wield, put away or use, whichever fits. */
  @Case(21)
  record Activate(@ObjectId int object) implements ItemCommand {}

  @Case(22)
  record Use(@ObjectId int object) implements ItemCommand {}

  @Case(23)
  record UseOn(@ObjectId int item, @ObjectId int target) implements ItemCommand {}

  /**
   * Examine an object or a vendor's ware, or with 0 close the appraisal. A pending request never
   * blocks it.
   */
  @Case(24)
  record Examine(@ObjectId int object) implements ItemCommand {}

  /** Asks for an object's appraisal unless it has one, and shows nothing. */
  @Case(115)
  record Appraise(@ObjectId int object) implements ItemCommand {}

  /**
   * Take an item, onto a stack of its kind or into the first pack with room. The server has us walk
   * there.
   */
  @Case(25)
  record PickUp(@ObjectId int item) implements ItemCommand {}

  /** Move an item to a place in a container. The player's id is the main pack. */
  @Case(26)
  record Put(@ObjectId int item, @ObjectId int container, int slot, int amount)
      implements ItemCommand {}

  @Case(27)
  record Drop(@ObjectId int item, int amount) implements ItemCommand {}

  @Case(28)
  record Give(@ObjectId int recipient, @ObjectId int item, int amount) implements ItemCommand {}

  /** With an amount of 0, as much as fits. */
  @Case(29)
  record Merge(@ObjectId int from, @ObjectId int into, int amount) implements ItemCommand {}

  /**
   * Wear or hold an item, after putting away whatever is in the way. A slot of 0 is its usual one.
   */
  @Case(30)
  record Wield(@ObjectId int item, @Named(EquipSlot.class) int slot, int amount)
      implements ItemCommand {}

  @Case(31)
  record CloseContainer(@ObjectId int container) implements ItemCommand {}

  @Case(32)
  record Inscribe(@ObjectId int item, @Text(Text.Form.WIDE) String text) implements ItemCommand {}
}
