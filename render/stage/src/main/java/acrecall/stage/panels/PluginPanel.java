package acrecall.stage.panels;

import acrecall.codec.state.State;
import acrecall.content.layout.PanelLayout;
import acrecall.content.layout.PanelLayouts;
import acrecall.sim.event.PluginCommand;
import acrecall.stage.input.Input;
import acrecall.stage.ui.PanelContext;
import acrecall.stage.ui.UiPanel;
import acrecall.stage.widget.FontMetrics;
import acrecall.stage.widget.ListItem;
import acrecall.stage.widget.TextField;
import acrecall.stage.widget.UiColours;
import acrecall.stage.widget.Widget;
import acrecall.stage.widget.WidgetTree;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The window for one panel of a plugin or a macro. Only its owner closes it, so its button
 * collapses it.
 */
@State
final class PluginPanel extends UiPanel {
  private static final String LAYOUT_NAME = "plugins";
  static final String NAMES = LAYOUT_NAME + "-[0-9a-f]{8}";

  private static final int MAX_ROWS = 16;

  /** All of the layout that is below its title. */
  private static final int BODY_HEIGHT = 26;

  Input.Panel content;
  boolean collapsed;

  /** One field serves all the text boxes, and lies over the row of the one with this id. */
  final TextField entry = textField("entry");

  String editedBox = "";

  PluginPanel(Input.Panel content) {
    // An id can be any text, and the name is written in the settings file.
    super(LAYOUT_NAME + "-" + HexFormat.of().toHexDigits(content.id().hashCode()));
    this.content = content;
  }

  @Override
  public PanelLayout panelLayout() {
    return PanelLayouts.named(LAYOUT_NAME).withName(name());
  }

  @Override
  public int extraHeight(PanelContext ui) {
    int rows = Math.min(MAX_ROWS, content.widgets().size());
    return collapsed
        ? -BODY_HEIGHT
        : (rows - 1) * ui.host().uiAssets().font(FontMetrics.DEFAULT_FONT).height() + 2;
  }

  @Override
  public void present(WidgetTree widgets, PanelContext ui) {
    widgets.text("title", content.title().isBlank() ? content.id() : content.title());
    widgets.text("close", collapsed ? "+" : "-").click(() -> collapsed = !collapsed);
    List<Integer> indices = IntStream.range(0, content.widgets().size()).boxed().toList();
    Widget rows = widgets.rows("rows", indices, index -> row(index, ui)).shown(!collapsed);
    int edited =
        indices.stream()
                .filter(
                    index ->
                        rowAt(index).kind() == Input.Widget.TEXT_BOX
                            && rowAt(index).id().equals(editedBox))
                .findFirst()
                .orElse(-1)
            - rows.firstRow(ui.scrollOf(rows.key));
    widgets
        .field(
            entry,
            Input.Widget.MAX_TEXT_CHARS,
            () -> {
              ui.sendCommand(new PluginCommand.EnterText(content.id(), editedBox, entry.take()));
              ui.blur();
            })
        .movedTo(rows.y + edited * rows.rowHeight())
        .shown(!collapsed && ui.hasFocus(entry) && edited >= 0 && edited < rows.visibleRows());
  }

  private Input.Widget rowAt(int index) {
    return content.widgets().get(index);
  }

  private ListItem row(int index, PanelContext ui) {
    Input.Widget widget = rowAt(index);
    Runnable click = ui.sending(new PluginCommand.Click(content.id(), widget.id()));
    ListItem row =
        new ListItem(
                widget.kind() == Input.Widget.BUTTON ? "[ " + widget.text() + " ]" : widget.text())
            .tip(widget.text());
    row.progress = widget.kind() == Input.Widget.BAR ? Math.max(0, widget.value()) : -1;
    return switch (widget.kind()) {
      case Input.Widget.BUTTON -> row.click(click);
      case Input.Widget.CHECKBOX -> row.ticked(widget.value() != 0).click(click);
      case Input.Widget.TEXT_BOX -> row.boxed().click(() -> edit(widget, ui));
      case Input.Widget.LIST -> row.colour(UiColours.GOLD);
      case Input.Widget.LIST_ITEM ->
          row.highlighted(widget.value() != 0).click(() -> choose(index, ui));
      default -> row;
    };
  }

  private void edit(Input.Widget box, PanelContext ui) {
    editedBox = box.id();
    entry.set(box.text());
    ui.focus(entry);
  }

  private void choose(int index, PanelContext ui) {
    int list = index;
    while (list > 0 && rowAt(list).kind() == Input.Widget.LIST_ITEM) {
      list--;
    }
    ui.sendCommand(new PluginCommand.ChooseItem(content.id(), rowAt(list).id(), index - list));
  }
}
