package acrecall.sim.rules.inventory;

import acrecall.protocol.chat.TextType;
import acrecall.protocol.inventory.ItemRequest;
import acrecall.protocol.inventory.SalvageResults;
import acrecall.sim.SalvageQueries;
import acrecall.sim.chat.MessageText;
import acrecall.sim.event.CraftCommand;
import acrecall.sim.rules.RuleContext;
import acrecall.sim.rules.Rules;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Salvages items. ACE ends it with no UseDone, so the player is not busy meanwhile. */
public final class SalvageRules extends Rules {
  public SalvageRules(RuleContext context) {
    super(context);
  }

  /** Salvaging cannot be undone, so one unsuitable item refuses them all. */
  public @Nullable String salvage(CraftCommand.Salvage command) {
    SalvageQueries queries = new SalvageQueries(world);
    int tool = command.tool() != 0 ? command.tool() : queries.firstTool();
    List<Integer> items = command.items().stream().distinct().toList();
    if (!queries.isTool(tool)) {
      return "You need an Ust to salvage.";
    }
    if (items.isEmpty() || items.size() > SalvageQueries.MAX_ITEMS) {
      return "Choose 1 to " + SalvageQueries.MAX_ITEMS + " items to salvage.";
    }
    for (int item : items) {
      String refusal = queries.refusal(item, items);
      if (refusal != null) {
        return refusal;
      }
    }
    return send(new ItemRequest.Salvage(tool, items));
  }

  public void onResults(SalvageResults results) {
    show(MessageText.of(results), TextType.SALVAGING);
    if (results.bonusPercent() != 0) {
      show("Your augmentation added " + results.bonusPercent() + "%.", TextType.SALVAGING);
    }
    if (!results.refused().isEmpty()) {
      show(
          results.refused().stream()
              .map(world.possessions()::nameOf)
              .collect(Collectors.joining(", ", "Not suitable for salvaging: ", ".")),
          TextType.SALVAGING);
    }
  }
}
