package acrecall.stage;

import acrecall.content.Content;
import acrecall.content.layout.PanelLayout;
import acrecall.stage.assets.RenderAssetCache;
import acrecall.stage.camera.FrameCamera;
import acrecall.stage.draw.DrawList;
import acrecall.stage.scene.ModelPreview;
import acrecall.stage.widget.ListItem;
import acrecall.stage.widget.UiAssets;
import acrecall.stage.widget.UiCanvas;
import acrecall.stage.widget.UiColours;
import acrecall.stage.widget.Widget;
import acrecall.stage.widget.WidgetPainter;
import acrecall.stage.widget.WidgetTree;

/**
 * Draws a panel's layout from any data files, with no session. Every part is shown and outlined,
 * and one without a caption shows its name.
 */
public final class PanelPreview {
  private final Content content;
  private final UiAssets uiAssets;
  private final UiCanvas canvas;

  public PanelPreview(Content content) {
    this.content = content;
    var assets = new RenderAssetCache(content, RenderAssetCache.USUAL_BUDGET_BYTES);
    uiAssets = new UiAssets(assets);
    canvas = new UiCanvas(assets, uiAssets, new ModelPreview(assets), new FrameCamera());
  }

  /** A frame of the panel's own size, in the layout that the game would use. */
  public DrawList draw(PanelLayout panel) {
    PanelLayout.Bound bound = panel.bind(content);
    var widgets = new WidgetTree(panel, bound.parts(), bound.root(), uiAssets, content, _ -> {});
    widgets.reset();
    for (Widget part : widgets.parts()) {
      part.shown(true)
          .defaultCaption(part.key.substring(panel.name().length() + 1))
          .paint(
              (on, area) ->
                  on.frame(area.left, area.top, area.width(), area.height(), UiColours.DIM));
    }
    widgets.finish();
    DrawList list = new DrawList();
    list.begin(widgets.root.width, widgets.root.height);
    new WidgetPainter(new NoInteraction()).paint(canvas.over(list, 1, 1), widgets.root, 0, 0);
    return list.finish();
  }

  private static final class NoInteraction implements WidgetPainter.Interaction {
    @Override
    public String typedIn(Widget field) {
      return "";
    }

    @Override
    public String textOf(ListItem row) {
      return row.text;
    }

    @Override
    public int caretIn(Widget field) {
      return -1;
    }

    @Override
    public int anchor() {
      return 0;
    }

    @Override
    public int scrollOf(Widget list) {
      return 0;
    }

    @Override
    public boolean isPressed(Widget widget) {
      return false;
    }
  }
}
