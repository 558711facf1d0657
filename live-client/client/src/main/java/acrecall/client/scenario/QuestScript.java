package acrecall.client.scenario;

import acrecall.protocol.character.ContractStage;
import acrecall.protocol.combat.AttackHeight;
import acrecall.protocol.combat.CombatMode;
import acrecall.sim.World;
import acrecall.sim.contracts.ContractLog;
import acrecall.sim.event.CombatCommand;
import acrecall.sim.event.Command;
import acrecall.sim.event.ItemCommand;
import acrecall.sim.teleport.PortalSpace;
import java.util.List;
import java.util.function.Predicate;

/** Plays the Warden's quest from the green, and checks that the server counts each step. */
public final class QuestScript extends CheckedScript {
  private static final int QUEST_CONTRACT = 10;
  private static final int BARKSKIN = 24;
  private static final String CORPSE = "Corpse of Young Boar";
  private static final String QUEEN = "Crawler Queen";

  public QuestScript() {
    super("quest");
    stepUntil("hear the Warden", _ -> Command.Steer.NONE, w -> stepsDone(w) == 0 && hasArrived(w));
    goTo("Warden", 2.5f);
    step("talk to the Warden", w -> new ItemCommand.Use(selected(w)), w -> stepsDone(w) == 2);
    slay("Young Boar", w -> stepsDone(w) == 3);
    stepUntil("see the corpse", _ -> Command.Steer.NONE, w -> nearest(w, CORPSE) != 0);
    step("open the corpse", w -> new ItemCommand.Use(nearest(w, CORPSE)), w -> !loot(w).isEmpty());
    step("loot it", w -> new ItemCommand.PickUp(loot(w).getFirst()), w -> stepsDone(w) == 4);
    wield("Wand");
    toggleCombat("ready the wand", CombatMode.MAGIC);
    stepUntil(
        "cast Barkskin", _ -> new CombatCommand.CastSpell(BARKSKIN, 0), w -> stepsDone(w) == 6);
    toggleCombat("put the wand away", CombatMode.PEACE);
    goTo("Provisioner", 3.5f);
    buy("Red Draught");
    goTo("Portal to the Old Mine", 3);
    step(
        "take the portal",
        w -> new ItemCommand.Use(selected(w)),
        w -> stepsDone(w) == 8 && hasArrived(w));
    wield("Sword");
    slay(QUEEN, w -> stage(w) == ContractStage.DONE && carried(w, "Queen's Sapphire") != 0);
  }

  private void slay(String monster, Predicate<World> done) {
    goTo(monster, 3);
    toggleCombat("draw the sword", CombatMode.MELEE);
    step("slay the " + monster, _ -> new CombatCommand.Attack(0, AttackHeight.LOW, 0.7f), done);
    toggleCombat("put the sword away", CombatMode.PEACE);
  }

  private static List<Integer> loot(World world) {
    return world.possessions().itemsIn(nearest(world, CORPSE));
  }

  static boolean hasArrived(World world) {
    return world.teleport().stage() == PortalSpace.Stage.OFF;
  }

  private static int stage(World world) {
    ContractLog.Entry entry = world.contracts().find(QUEST_CONTRACT);
    return entry == null ? 0 : entry.contract().stage();
  }

  private static int stepsDone(World world) {
    return stage(world) - ContractStage.COUNTING;
  }
}
