package acrecall.stage.panels;

import acrecall.content.layout.Blueprint;
import acrecall.content.layout.Blueprints;
import acrecall.sim.event.PluginCommand;
import acrecall.stage.input.Input;
import acrecall.stage.ui.Lettering;
import acrecall.stage.ui.Panel;
import acrecall.stage.ui.Stagehand;
import acrecall.stage.widget.Sheet;
import acrecall.stage.widget.Tile;
import java.util.HexFormat;

/**
 * The window of one panel of a plugin or a macro. Only its owner closes it, so its button folds.
 */
final class PluginPanel implements Panel {
  private static final String BLUEPRINT = "plugins";
  static final String NAMES = BLUEPRINT + "-[0-9a-f]{8}";

  private static final int MOST_ROWS = 16;

  /** All of the layout that is below its title. */
  private static final int BODY_HEIGHT = 26;

  private final String id;
  private final String name;

  PluginPanel(String id) {
    this.id = id;
    // An id can be any text, and the name is written in the settings file.
    name = BLUEPRINT + "-" + HexFormat.of().toHexDigits(id.hashCode());
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public Blueprint blueprint() {
    Blueprint all = Blueprints.named(BLUEPRINT);
    return new Blueprint(
        name,
        all.retail(),
        all.across(),
        all.down(),
        all.right(),
        all.below(),
        all.parts(),
        all.unused(),
        all.builtIn());
  }

  @Override
  public boolean isShown(Stagehand ui) {
    return ui.isPlaying();
  }

  @Override
  public int extraHeight(Stagehand ui) {
    int rows = Math.min(MOST_ROWS, panel(ui).widgets().size());
    return isFolded(ui)
        ? -BODY_HEIGHT
        : (rows - 1) * ui.desk().artwork().font(Lettering.USUAL_FONT).height() + 2;
  }

  @Override
  public void present(Sheet sheet, Stagehand ui) {
    boolean folded = isFolded(ui);
    Input.Panel panel = panel(ui);
    sheet.at("title").text(panel.title().isBlank() ? id : panel.title());
    sheet
        .at("close")
        .text(folded ? "+" : "-")
        .click(() -> ui.notes().set(name + ".folded", folded ? 0 : 1));
    sheet
        .at("rows")
        .rows(panel.widgets().stream().map(widget -> row(widget, ui)).toList())
        .shown(!folded);
  }

  private boolean isFolded(Stagehand ui) {
    return ui.notes().number(name + ".folded") != 0;
  }

  private Input.Panel panel(Stagehand ui) {
    return ui.hud().plugins().stream()
        .filter(each -> each.id().equals(id))
        .findFirst()
        .orElseThrow();
  }

  private Tile row(Input.Widget widget, Stagehand ui) {
    Runnable click = () -> ui.give(new PluginCommand.Click(id, widget.id()));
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
