package acrecall.sim.rules.character;

import acrecall.protocol.character.ContractMessage;
import acrecall.sim.event.ContractCommand;
import acrecall.sim.rules.RuleContext;
import acrecall.sim.rules.Rules;
import org.jspecify.annotations.Nullable;

/** Keeps the player's contracts, and gives them up. */
public final class ContractRules extends Rules {
  public ContractRules(RuleContext context) {
    super(context);
  }

  public @Nullable String abandon(ContractCommand.AbandonContract command) {
    return world.contracts().find(command.id()) != null
        ? send(new ContractMessage.AbandonContract(command.id()))
        : "You do not have that contract.";
  }

  public void onContracts(ContractMessage.Contracts all) {
    world.contracts().clear();
    all.contracts()
        .entries()
        .forEach(pair -> world.contracts().put(pair.value(), world.clock().tick()));
  }

  public void onUpdate(ContractMessage.ContractUpdate update) {
    if (update.removed()) {
      world.contracts().remove(update.contract().id());
    } else {
      world.contracts().put(update.contract(), world.clock().tick());
    }
  }
}
