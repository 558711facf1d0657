package acrecall.stage.ui;

import acrecall.stage.input.InputState;
import acrecall.stage.input.PanelSize;
import acrecall.stage.widget.Widget;
import org.jspecify.annotations.Nullable;

/**
 * A drag of a window's edge or corner.
 *
 * @param across with {@code down}: -1 where the left or top edge moves, 1 for the opposite one, and
 *     0 for neither
 * @param x with {@code y}, {@code width} and {@code height}, the window when the drag began
 */
record ResizeDrag(int across, int down, int x, int y, int width, int height) {
  private static final int EDGE = 4;
  private static final int CORNER = 14;

  /** Null unless the pointer is on the border of a window that can be resized. */
  static @Nullable ResizeDrag atPointer(PanelWindow window) {
    Widget root = window.widgets().root;
    int across = side(window.pointerX(), root.width, CORNER);
    int down = side(window.pointerY(), root.height, CORNER);
    boolean onBorder =
        (across != 0 && down != 0)
            || side(window.pointerX(), root.width, EDGE) != 0
            || side(window.pointerY(), root.height, EDGE) != 0;
    return onBorder && window.resizable() != null
        ? new ResizeDrag(across, down, window.x, window.y, root.width, root.height)
        : null;
  }

  /** Takes how far the pointer has moved. The opposite edges stay where they are. */
  void apply(PanelWindow window, float right, float below, PanelContext ui) {
    Resizable panel = window.resizable();
    if (panel == null) {
      return;
    }
    InputState controls = ui.host().controls();
    int newWidth = length(across, x, width, right, panel.minimumSize().width(), controls.uiWidth());
    int newHeight =
        length(down, y, height, below, panel.minimumSize().height(), controls.uiHeight());
    panel.resize(new PanelSize(newWidth, newHeight), ui);
    window.rebuildAt(across < 0 ? x + width - newWidth : x, down < 0 ? y + height - newHeight : y);
  }

  private static int side(float at, int length, int border) {
    return at < border ? -1 : at >= length - border ? 1 : 0;
  }

  private static int length(int side, int start, int was, float moved, int least, float screen) {
    int most = side < 0 ? start + was : (int) screen - start;
    return Math.clamp(was + (long) side * Math.round(moved), least, Math.max(least, most));
  }
}
