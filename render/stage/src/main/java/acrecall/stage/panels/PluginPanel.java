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
import acrecall.stage.widget.WidgetTree;
import java.util.HexFormat;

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

  private static final int FIELD_HEIGHT = 24;

Input.Panel content;
  boolean collapsed;

  /** The id of the text box that is being edited, in the field below the rows. */
  @Nullable String editing;

  final TextField entry = textField("entry");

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
        : (rows - 1) * ui.host().uiAssets().font(FontMetrics.DEFAULT_FONT).height() + 2 + (isEditing(ui) ? FIELD_HEIGHT : 0);
  }

  @Override
  public void present(WidgetTree widgets, PanelContext ui) {
    widgets.text("title", content.title().isBlank() ? content.id() : content.title());
    widgets.text("close", collapsed ? "+" : "-").click(() -> collapsed = !collapsed);
    widgets.rows("rows", content.widgets(), widget -> row(widget, ui)).shown(!collapsed);
  }

  private ListItem row(Input.Widget widget, PanelContext ui) {
    Runnable click = ui.sending(new PluginCommand.Click(content.id(), widget.id()));
    ListItem row =
        new ListItem(
                widget.kind() == Input.Widget.BUTTON ? "[ " + widget.text() + " ]" : widget.text())
            .tip(widget.text());
    row.progress = widget.kind() == Input.Widget.BAR ? Math.max(0, widget.value()) : -1;
    return switch (widget.kind()) {
      case Input.Widget.BUTTON -> row.click(click);
      case Input.Widget.CHECKBOX -> row.ticked(widget.value() != 0).click(click);
      default -> row;
    };
  }
}
