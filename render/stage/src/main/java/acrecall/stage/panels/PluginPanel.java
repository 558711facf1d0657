package acrecall.stage.panels;

import acrecall.sim.event.PluginCommand;
import acrecall.stage.input.Input;
import acrecall.stage.ui.Lettering;
import acrecall.stage.ui.Panel;
import acrecall.stage.ui.Stagehand;
import acrecall.stage.widget.Inks;
import acrecall.stage.widget.Sheet;
import acrecall.stage.widget.Tile;
import java.util.ArrayList;
import java.util.List;

/** The panels of plugins and macros, one under the other. */
final class PluginsPanel implements Panel {
  private static final String FOLDED = "plugins.folded";
  private static final int MOST_ROWS = 16;

  @Override
  public String name() {
    return "plugins";
  }

  @Override
  public boolean isShown(Stagehand ui) {
    return ui.isPlaying() && !ui.hud().plugins().isEmpty();
  }

  @Override
  public int extraHeight(Stagehand ui) {
    return Math.min(MOST_ROWS, rows(ui).size() - 1)
            * ui.desk().artwork().font(Lettering.USUAL_FONT).height()
        + 2;
  }

  @Override
  public void present(Sheet sheet, Stagehand ui) {
    int folded = ui.notes().number(FOLDED);
    sheet.at("close").text(folded == 0 ? "-" : "+").click(() -> ui.notes().set(FOLDED, 1 - folded));
    sheet.at("rows").rows(rows(ui));
  }

  private static List<Tile> rows(Stagehand ui) {
    List<Tile> rows = new ArrayList<>();
    for (Input.Panel panel : ui.hud().plugins()) {
      rows.add(new Tile(panel.title()).colour(Inks.GOLD));
      if (ui.notes().number(FOLDED) == 0) {
        panel
            .widgets()
            .forEach(
                widget ->
                    rows.add(
                        row(
                            widget,
                            () -> ui.give(new PluginCommand.Click(panel.id(), widget.id())))));
      }
    }
    return rows;
  }

  private static Tile row(Input.Widget widget, Runnable click) {
    Tile row =
        new Tile(widget.kind() == Input.Widget.BUTTON ? "[ " + widget.text() + " ]" : widget.text())
            .tip(widget.text());
    row.share = widget.kind() == Input.Widget.BAR ? Math.max(0, widget.value()) : -1;
    return switch (widget.kind()) {
      case Input.Widget.BUTTON -> row.click(click);
      case Input.Widget.CHECKBOX -> row.ticked(widget.value() != 0).click(click);
      default -> row;
    };
  }
}
