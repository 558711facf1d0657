package acrecall.sandbox.play;

import acrecall.protocol.character.QuestionType;
import acrecall.protocol.chat.SystemText;
import acrecall.protocol.chat.TextType;
import acrecall.protocol.errors.WeenieError;
import acrecall.protocol.inventory.ItemRequest;
import acrecall.protocol.inventory.MaterialType;
import acrecall.protocol.inventory.SalvageResults;
import acrecall.protocol.options.OptionId;
import acrecall.protocol.properties.SkillId;
import acrecall.sandbox.world.ServerObject;
import acrecall.sandbox.world.ServerPlayer;
import acrecall.sandbox.world.ServerWorld;
import acrecall.sandbox.world.Weenie;
import java.util.List;
import java.util.function.Consumer;

/** Handles salvaging and tinkering. Iron is the only material. */
final class SalvageHandler {
  private static final float SKILL_A_UNIT = 194;
  private static final int MAX_TINKERS = 10;

  private final ServerWorld world;
  private final InventoryService inventory;

  SalvageHandler(ServerWorld world, InventoryService inventory) {
    this.world = world;
    this.inventory = inventory;
  }

  /** As on ACE, an unsuitable item is passed over in silence, and no UseDone follows. */
  void salvage(ServerPlayer player, ItemRequest.Salvage request) {
    ServerObject tool = player.carried(request.tool());
    if (tool == null || tool.weenie != Weenie.UST) {
      player.sendError(WeenieError.NOT_A_SALVAGE_TOOL);
      return;
    }
    int units =
        1 + (int) (player.sheet.skill(SkillId.SALVAGING) / SKILL_A_UNIT * Weenie.WORKMANSHIP);
    int gained = 0;
    int combined = 0;
    for (int id : request.items()) {
      ServerObject item = player.carried(id);
      if (item != null && (item.weenie == Weenie.BUCKLE || item.weenie == Weenie.SALVAGE)) {
        gained += item.weenie == Weenie.BUCKLE ? units : 0;
        combined += item.uses;
        inventory.remove(player, item, 1);
      }
    }
    for (int left = gained + combined; left > 0; left -= Weenie.SALVAGE.maxUses()) {
      ServerObject bag = world.create(Weenie.SALVAGE);
      bag.uses = Math.min(left, bag.uses);
      bag.name = "Salvage (" + bag.uses + ")";
      inventory.grant(player, bag);
    }
    if (gained > 0 && !player.squelches.blocks(TextType.SALVAGING)) {
      player.send(
          new SalvageResults(
              SkillId.SALVAGING,
              List.of(),
              List.of(new SalvageResults.Yield(MaterialType.IRON, Weenie.WORKMANSHIP, gained)),
              0));
    }
  }

  /** A full bag is used up on a sword. It never fails. */
  void tinker(
      ServerPlayer player,
      ServerObject bag,
      ServerObject sword,
      ConfirmationHandler confirmations) {
    if (sword.weenie != Weenie.SWORD
        || bag.uses < bag.weenie.maxUses()
        || sword.tinkers == MAX_TINKERS) {
      player.sendError(WeenieError.YOU_DO_NOT_PASS_CRAFTING_REQUIREMENTS);
      return;
    }
    Consumer<Boolean> apply =
        yes -> {
          if (yes && player.carries(bag) && player.carries(sword)) {
            inventory.remove(player, bag, 1);
            // As on ACE, only a new appraisal tells of it.
            sword.tinkers++;
            player.broadcast(
                new SystemText(
                    player.name() + " successfully applies the iron to the " + sword.name + ".",
                    TextType.CRAFT));
          }
        };
    if (player.has(OptionId.USE_CRAFTING_CHANCE_OF_SUCCESS_DIALOG)) {
      confirmations.ask(
          player, player, QuestionType.CRAFT, "You are sure to succeed. Go on?", apply);
    } else {
      apply.accept(true);
    }
  }
}
