package acrecall.stage.panels;

import acrecall.protocol.objects.ObjectFlag;
import acrecall.sim.dealings.Findings;
import acrecall.sim.event.ItemCommand;
import acrecall.stage.ui.Panel;
import acrecall.stage.ui.Stagehand;
import acrecall.stage.widget.Inks;
import acrecall.stage.widget.Sheet;
import acrecall.stage.widget.Tile;
import java.util.ArrayList;
import java.util.List;

/** What examining an object has told, and its inscription. */
final class ExaminePanel implements Panel {
  private static final String INSCRIPTION = "examine.inscription";

  @Override
  public String name() {
    return "examine";
  }

  @Override
  public boolean isShown(Stagehand ui) {
    return ui.isPlaying() && ui.world().dealings().examined() != 0;
  }

  @Override
  public void present(Sheet sheet, Stagehand ui) {
    int id = ui.world().dealings().examined();
    Findings findings = ui.world().dealings().findingsOn(id);
    sheet.at("title").text(ui.nameOf(id));
    List<Tile> lines = new ArrayList<>();
    if (findings == null || !findings.succeeded()) {
      lines.add(
          new Tile(findings == null ? "Examining..." : "You cannot make out much.")
              .colour(Inks.DIM));
    }
    if (findings != null) {
      findings
          .lines(ui.desk().content())
          .forEach(
              line ->
                  lines.add(
                      line.label().isEmpty()
                          ? new Tile(line.value()).colour(Inks.GOLD)
                          : new Tile(line.label()).value(line.value())));
    }
    sheet.at("findings").prose(lines);
    boolean inscribable =
        ui.is(id, it -> (it.objectFlags() & ObjectFlag.INSCRIBABLE) != 0)
            && ui.world().possessions().carries(id);
    Runnable inscribe =
        () -> {
          ui.give(new ItemCommand.Inscribe(id, ui.notes().text(INSCRIPTION)));
          ui.give(new ItemCommand.Examine(id));
          ui.notes().write(INSCRIPTION, "");
        };
    sheet.at("inscription").shown(inscribable).text("An inscription").field(300, inscribe);
    sheet.at("inscribe").shown(inscribable).click(inscribe);
  }

  @Override
  public boolean close(Stagehand ui) {
    ui.give(new ItemCommand.Examine(0));
    return true;
  }
}
