package acrecall.stage.panels;

import acrecall.protocol.combat.AttackHeight;
import acrecall.protocol.combat.CombatMode;
import acrecall.protocol.options.OptionId;
import acrecall.sim.event.CombatCommand;
import acrecall.sim.event.Event;
import acrecall.stage.input.Actions;
import acrecall.stage.ui.Panel;
import acrecall.stage.ui.Stagehand;
import acrecall.stage.widget.Sheet;

/**
 * Power and height for blows and shots. An attack goes when the bar has filled to the chosen power,
 * a second for all of it.
 */
final class CombatBar implements Panel {
  /** In tenths, less five, so that it starts at half. */
  private static final String POWER = "combat.tenths";

  private static final String HEIGHT = "combat.height";
  private static final String SINCE = "combat.since";

  @Override
  public String name() {
    return "combat";
  }

  @Override
  public boolean isShown(Stagehand ui) {
    return ui.isPlaying()
        && (ui.world().activity().combatMode() & (CombatMode.MELEE | CombatMode.MISSILE)) != 0;
  }

  @Override
  public void present(Sheet sheet, Stagehand ui) {
    sheet.at("speed").unlessCaptioned("Speed");
    sheet
        .at("force")
        .text(ui.world().activity().combatMode() == CombatMode.MISSILE ? "Accuracy" : "Power");
    sheet
        .at("power")
        .slider(power(ui), share -> ui.notes().set(POWER, (int) Math.round(share * 10) - 5))
        .paint(
            (canvas, x, y, width, height) ->
                canvas.fill(x + 1, y + 1, (width - 2) * charge(ui), height - 2, 0xFFB03028));
    sheet.at("low").unlessCaptioned("Low").click(() -> begin(AttackHeight.LOW, ui));
    sheet.at("medium").unlessCaptioned("Medium").click(() -> begin(AttackHeight.MEDIUM, ui));
    sheet.at("high").unlessCaptioned("High").click(() -> begin(AttackHeight.HIGH, ui));
    ui.option(sheet.at("repeat").unlessCaptioned("Repeat attacks"), OptionId.AUTO_REPEAT_ATTACKS);
    ui.option(sheet.at("autoTarget").unlessCaptioned("Auto target"), OptionId.AUTO_TARGET);
  }

  @Override
  public boolean perform(String action, Stagehand ui) {
    if (!isShown(ui)) {
      return false;
    }
    switch (action) {
      case Actions.LOW -> begin(AttackHeight.LOW, ui);
      case Actions.MEDIUM -> begin(AttackHeight.MEDIUM, ui);
      case Actions.HIGH -> begin(AttackHeight.HIGH, ui);
      case Actions.LESS, Actions.MORE ->
          ui.notes()
              .set(
                  POWER,
                  Math.clamp(
                      ui.notes().number(POWER) + (action.equals(Actions.MORE) ? 1L : -1L), -5, 5));
      default -> {
        return false;
      }
    }
    return true;
  }

  @Override
  public void follow(Stagehand ui) {
    int height = ui.notes().number(HEIGHT);
    if (height != 0 && (!isShown(ui) || charge(ui) >= power(ui))) {
      ui.notes().set(HEIGHT, 0);
      if (isShown(ui)) {
        ui.give(new CombatCommand.Attack(0, height, power(ui)));
      }
    }
  }

  private static void begin(int height, Stagehand ui) {
    if (ui.world().character().has(OptionId.AUTO_TARGET) && !ui.isCreature(ui.selected())) {
      ui.touch(Toolbar.foeAfter(0, ui.world()));
    }
    ui.notes().set(HEIGHT, height);
    ui.notes().set(SINCE, (int) ui.world().clock().tick());
  }

  private static float power(Stagehand ui) {
    return (ui.notes().number(POWER) + 5) / 10f;
  }

  private static float charge(Stagehand ui) {
    return ui.notes().number(HEIGHT) == 0
        ? 0
        : ((int) ui.world().clock().tick() - ui.notes().number(SINCE))
            / (float) Event.TICKS_PER_SECOND;
  }
}
