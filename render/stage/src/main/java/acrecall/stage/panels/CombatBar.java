package acrecall.stage.panels;

import acrecall.codec.state.State;
import acrecall.protocol.combat.AttackHeight;
import acrecall.protocol.combat.CombatMode;
import acrecall.protocol.options.OptionId;
import acrecall.sim.event.CombatCommand;
import acrecall.sim.event.Event;
import acrecall.stage.input.InputActions;
import acrecall.stage.ui.ObjectLookup;
import acrecall.stage.ui.PanelContext;
import acrecall.stage.ui.UiPanel;
import acrecall.stage.widget.WidgetTree;

/**
 * The power and height controls for melee and missile attacks. An attack is sent when its key is up
 * and the bar has filled to the chosen power; a full bar takes a second.
 */
@State
final class CombatBar extends UiPanel {
  int powerTenths = 5;

  /** The height of the attack that is charging, or 0. */
  int height;

  long chargeTick;

  /** How full the bar was when the attack's key was last down. */
  float heldPower;

  CombatBar() {
    super("combat");
  }

  @Override
  public boolean isShown(PanelContext ui) {
    return canAttack(ui) && !isAdvanced(ui);
  }

  /** The advanced interface has no panel, and an attack is only as strong as its key is held. */
  private static boolean isAdvanced(PanelContext ui) {
    return ui.world().character().has(OptionId.ADVANCED_COMBAT_INTERFACE);
  }

  private static boolean canAttack(PanelContext ui) {
    return ui.isPlaying()
        && (ui.world().activity().combatMode() & (CombatMode.MELEE | CombatMode.MISSILE)) != 0;
  }

  @Override
  public void present(WidgetTree widgets, PanelContext ui) {
    widgets.at("speed").defaultCaption("Speed");
    // We paint the charge on the slider, so retail's meter stays empty.
    widgets.at("charge").fraction(0);
    widgets.text(
        "force", ui.world().activity().combatMode() == CombatMode.MISSILE ? "Accuracy" : "Power");
    widgets
        .at("power")
        .slider(power(), share -> powerTenths = (int) Math.round(share * 10))
        .paint(
            (canvas, bar) ->
                canvas.fill(
                    bar.left + 1,
                    bar.top + 1,
                    (bar.width() - 2) * charge(ui),
                    bar.height() - 2,
                    0xFFB03028));
    widgets.at("low").defaultCaption("Low").click(() -> begin(AttackHeight.LOW, ui));
    widgets.at("medium").defaultCaption("Medium").click(() -> begin(AttackHeight.MEDIUM, ui));
    widgets.at("high").defaultCaption("High").click(() -> begin(AttackHeight.HIGH, ui));
    PanelWidgets.option(
        widgets.at("repeat").defaultCaption("Repeat attacks"), OptionId.AUTO_REPEAT_ATTACKS, ui);
    PanelWidgets.option(
        widgets.at("autoTarget").defaultCaption("Auto target"), OptionId.AUTO_TARGET, ui);
  }

  @Override
  public boolean perform(String action, PanelContext ui) {
    if (!canAttack(ui)) {
      return false;
    }
    switch (action) {
      case InputActions.LOW -> begin(AttackHeight.LOW, ui);
      case InputActions.MEDIUM -> begin(AttackHeight.MEDIUM, ui);
      case InputActions.HIGH -> begin(AttackHeight.HIGH, ui);
      case InputActions.LESS, InputActions.MORE ->
          powerTenths =
              Math.clamp(powerTenths + (action.equals(InputActions.MORE) ? 1L : -1L), 0, 10);
      default -> {
        return false;
      }
    }
    return true;
  }

  @Override
  public void onEvent(PanelContext ui) {
    if (height == 0) {
      return;
    }
    float least = isAdvanced(ui) ? 0 : power();
    if (!canAttack(ui)) {
      height = 0;
    } else if (ui.host().controls().isHeld(actionOf(height))) {
      heldPower = charge(ui);
    } else if (charge(ui) >= least) {
      ui.sendCommand(new CombatCommand.Attack(0, height, Math.max(least, heldPower)));
      height = 0;
    }
  }

  @Override
  public float chargeOverWorld(PanelContext ui) {
    return height != 0 && isAdvanced(ui) ? charge(ui) : -1;
  }

  private static String actionOf(int attackHeight) {
    return switch (attackHeight) {
      case AttackHeight.LOW -> InputActions.LOW;
      case AttackHeight.HIGH -> InputActions.HIGH;
      default -> InputActions.MEDIUM;
    };
  }

  private void begin(int attackHeight, PanelContext ui) {
    if (ui.world().character().has(OptionId.AUTO_TARGET)
        && !ui.objects().isCreature(ui.selected())) {
      ObjectActions.click(ui.objects().nextNearest(0, ObjectLookup::isEnemy), ui);
    }
    height = attackHeight;
    heldPower = 0;
    chargeTick = ui.world().clock().tick();
  }

  private float power() {
    return powerTenths / 10f;
  }

  private float charge(PanelContext ui) {
    return height == 0
        ? 0
        : Math.min(1, (ui.world().clock().tick() - chargeTick) / (float) Event.TICKS_PER_SECOND);
  }
}
