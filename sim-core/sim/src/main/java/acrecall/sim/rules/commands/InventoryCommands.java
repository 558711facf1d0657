package acrecall.sim.rules.commands;

import acrecall.sim.event.ItemBatchCommand;

/** The typed commands that move many items. */
final class InventoryCommands {
  private InventoryCommands() {}

  static void register(ChatCommandTable table) {
    table.topic("items");
    table.add(
        "takeall",
        "take all that is in the open chest or corpse",
        (_, _) -> new ChatAction.Execute(new ItemBatchCommand.TakeAll(), ""));
  }
}
