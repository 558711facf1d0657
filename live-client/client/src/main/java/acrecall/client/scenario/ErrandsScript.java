package acrecall.client.scenario;

import static java.util.Objects.requireNonNull;

import acrecall.protocol.combat.AttackHeight;
import acrecall.protocol.combat.CombatMode;
import acrecall.protocol.objects.PhysicsState;
import acrecall.protocol.properties.AttributeId;
import acrecall.sim.World;
import acrecall.sim.animation.MotionKinds;
import acrecall.sim.event.CharacterCommand;
import acrecall.sim.event.CombatCommand;
import acrecall.sim.event.Command;
import acrecall.sim.event.InteractionCommand;
import acrecall.sim.event.ItemCommand;
import acrecall.sim.event.SocialCommand;
import acrecall.sim.movement.MovementManager;
import java.util.List;

/**
 * A script that tries each kind of interaction on the sample world's green, and checks each result.
 */
public final class ErrandsScript extends CheckedScript {
  private static final int FIRE_BOLT = 27;

  public ErrandsScript() {
    this(true);
  }

  /** Only the combat steps, which unlike the rest can be repeated in one world. */
  public static ErrandsScript ofFighting() {
    return new ErrandsScript(false);
  }

  private ErrandsScript(boolean all) {
    super("errands");
    if (all) {
      runErrands();
    } else {
      fight();
    }
  }

  private void runErrands() {
    greet();
    shop();
    goTo("Door", 2);
    step(
        "open the door",
        w -> new ItemCommand.Use(selected(w)),
        w -> (w.objects().require(selected(w)).state() & PhysicsState.ETHEREAL) != 0);
    fight();
    step(
        "raise an attribute",
        _ -> new CharacterCommand.RaiseAttribute(AttributeId.STRENGTH, 0),
        w ->
            requireNonNull(w.character().properties().attribute(AttributeId.STRENGTH)).ranks() > 0);
  }

  private void greet() {
    step(
        "greet the Warden",
        _ -> new SocialCommand.Type("Good morning, Warden."),
        w -> heard(w, "Well met"));
    step(
        "speak with the Warden",
        w -> new ItemCommand.Use(nearest(w, "Warden")),
        w -> heard(w, "Well met"));
    step(
        "give an apple",
        w -> new ItemCommand.Give(nearest(w, "Warden"), carried(w, "Apple"), 1),
        w -> heard(w, "my thanks"));
    select("Lantern");
    step(
        "examine the lantern",
        w -> new ItemCommand.Examine(selected(w)),
        w -> w.dealings().appraisalOf(selected(w)) != null);
    step(
        "pick it up",
        w -> new ItemCommand.PickUp(selected(w)),
        w -> w.possessions().carries(selected(w)));
    step(
        "drop it",
        w -> new ItemCommand.Drop(selected(w), 0),
        w -> w.positions().spotOf(selected(w)) != null && isUpright(w));
    step("jump", _ -> new Command.Jump(1), w -> w.positions().require(w.player()).isGrounded());
  }

  /** On a slow link, the item can be on the ground while the player still stoops. */
  private static boolean isUpright(World world) {
    MovementManager controller = world.motion().require(world.player());
    return !MotionKinds.forbidsJump(controller.intent().forward())
        && !controller.animator().forbidsJump();
  }

  private void shop() {
    goTo("Provisioner", 3.5f);
    buy("Red Draught");
    step(
        "sell the journal",
        w -> new InteractionCommand.Sell(List.of(carried(w, "Journal"))),
        w -> carried(w, "Journal") == 0);
  }

  private void fight() {
    goTo("Marsh Boar", 5);
    wield("Sword");
    toggleCombat("draw the sword", CombatMode.MELEE);
    step("slay a boar", _ -> new CombatCommand.Attack(0, AttackHeight.LOW, 0.7f), this::hasKilled);
    toggleCombat("put the sword away", CombatMode.PEACE);
    goTo("Cave Crawler", 12);
    wield("Bow");
    wield("Arrow");
    toggleCombat("ready the bow", CombatMode.MISSILE);
    step(
        "shoot a crawler",
        _ -> new CombatCommand.Attack(0, AttackHeight.MEDIUM, 1),
        this::hasKilled);
    toggleCombat("put the bow away", CombatMode.PEACE);
    goTo("Marsh Boar", 12);
    wield("Wand");
    toggleCombat("ready the wand", CombatMode.MAGIC);
    // A spell may fizzle, miss or be resisted, but its words are always spoken.
    step("cast at a boar", _ -> new CombatCommand.CastSpell(FIRE_BOLT, 0), w -> heard(w, "Zarn"));
    toggleCombat("put the wand away", CombatMode.PEACE);
  }
}
