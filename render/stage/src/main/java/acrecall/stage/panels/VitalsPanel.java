package acrecall.stage.panels;

import acrecall.protocol.properties.VitalId;
import acrecall.protocol.properties.VitalIdNames;
import acrecall.sim.chat.Wording;
import acrecall.sim.properties.Standing;
import acrecall.stage.ui.Panel;
import acrecall.stage.ui.Stagehand;
import acrecall.stage.widget.Sheet;

/** Health, stamina and mana. */
final class VitalsPanel implements Panel {
  @Override
  public String name() {
    return "vitals";
  }

  @Override
  public boolean isShown(Stagehand ui) {
    return ui.isPlaying();
  }

  @Override
  public void present(Sheet sheet, Stagehand ui) {
    Standing standing = ui.world().standing();
    show(sheet, standing, "health", VitalId.HEALTH);
    show(sheet, standing, "stamina", VitalId.STAMINA);
    show(sheet, standing, "mana", VitalId.MANA);
  }

  private static void show(Sheet sheet, Standing standing, String part, int vital) {
    sheet
        .at(part)
        .fraction((double) standing.current(vital) / standing.maximum(vital))
        .tip(Wording.of(VitalIdNames.NAMES, vital));
    sheet.at(part + "Text").text(standing.current(vital) + " / " + standing.maximum(vital));
  }
}
