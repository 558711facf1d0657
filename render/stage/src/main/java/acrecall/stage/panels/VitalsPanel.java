package acrecall.stage.panels;

import acrecall.codec.state.State;
import acrecall.protocol.options.OptionId;
import acrecall.protocol.properties.VitalId;
import acrecall.protocol.properties.VitalIdNames;
import acrecall.sim.chat.MessageText;
import acrecall.sim.properties.CharacterStats;
import acrecall.stage.ui.PanelContext;
import acrecall.stage.ui.UiPanel;
import acrecall.stage.widget.WidgetTree;

/** The health, stamina and mana bars. */
@State
final class VitalsPanel extends UiPanel {
  VitalsPanel() {
    super("vitals");
  }

  @Override
  public boolean isShown(PanelContext ui) {
    return ui.isPlaying() && !ui.world().character().has(OptionId.SIDE_BY_SIDE_VITALS);
  }

  @Override
  public void present(WidgetTree widgets, PanelContext ui) {
    presentBars(widgets, ui.world().stats());
  }

  static void presentBars(WidgetTree widgets, CharacterStats stats) {
    show(widgets, stats, "health", VitalId.HEALTH);
    show(widgets, stats, "stamina", VitalId.STAMINA);
    show(widgets, stats, "mana", VitalId.MANA);
  }

  private static void show(WidgetTree widgets, CharacterStats stats, String part, int vital) {
    widgets
        .at(part)
        .fraction((double) stats.current(vital) / stats.maximum(vital))
        .tip(MessageText.of(VitalIdNames.NAMES, vital));
    widgets.text(part + "Text", stats.current(vital) + " / " + stats.maximum(vital)).bold();
  }
}
