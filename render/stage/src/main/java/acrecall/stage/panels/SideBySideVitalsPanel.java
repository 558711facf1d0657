package acrecall.stage.panels;

import acrecall.codec.state.State;
import acrecall.protocol.options.OptionId;
import acrecall.stage.ui.PanelContext;
import acrecall.stage.ui.UiPanel;
import acrecall.stage.widget.WidgetTree;

/** The health, stamina and mana bars in one row. */
@State
final class SideBySideVitalsPanel extends UiPanel {
  SideBySideVitalsPanel() {
    super("sidevitals");
  }

  @Override
  public boolean isShown(PanelContext ui) {
    return ui.isPlaying() && ui.world().character().has(OptionId.SIDE_BY_SIDE_VITALS);
  }

  @Override
  public void present(WidgetTree widgets, PanelContext ui) {
    VitalsPanel.presentBars(widgets, ui.world().stats());
  }
}
