package acrecall.client.scenario;

import acrecall.protocol.combat.AttackHeight;
import acrecall.protocol.combat.CombatMode;
import acrecall.sim.event.CombatCommand;
import acrecall.sim.event.Command;
import acrecall.sim.event.ItemCommand;

/** A short visit to the sandbox: a fight, a spell and a portal. */
public final class DemoScript extends CheckedScript {
  private static final int BARKSKIN = 24;

  public DemoScript() {
    super("demo");
    stepUntil("arrive", _ -> Command.Steer.NONE, QuestScript::hasArrived);
    goTo("Warden", 2.5f);
    step("talk to the Warden", w -> new ItemCommand.Use(selected(w)), w -> heard(w, "Boar"));
    goTo("Young Boar", 3);
    toggleCombat("draw the sword", CombatMode.MELEE);
    step(
        "slay the boar", _ -> new CombatCommand.Attack(0, AttackHeight.LOW, 0.7f), this::hasKilled);
    toggleCombat("put the sword away", CombatMode.PEACE);
    wield("Wand");
    toggleCombat("ready the wand", CombatMode.MAGIC);
    stepUntil(
        "cast Barkskin",
        _ -> new CombatCommand.CastSpell(BARKSKIN, 0),
        w -> !w.character().enchantments().all().isEmpty());
    toggleCombat("put the wand away", CombatMode.PEACE);
    goTo("Portal to the Old Mine", 3);
    step("take the portal", w -> new ItemCommand.Use(selected(w)), w -> !QuestScript.hasArrived(w));
    stepUntil("reach the mine", _ -> Command.Steer.NONE, QuestScript::hasArrived);
    stepUntil("look around", _ -> Command.Steer.NONE, w -> secondsInStep(w) > 1.5);
  }
}
