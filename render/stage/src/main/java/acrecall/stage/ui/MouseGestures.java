package acrecall.stage.ui;

import static java.util.Objects.requireNonNull;

import acrecall.codec.state.State;
import acrecall.protocol.objects.SoundType;
import acrecall.protocol.options.OptionId;
import acrecall.stage.input.KeyCodes;
import acrecall.stage.widget.DragPayload;
import acrecall.stage.widget.ListItem;
import acrecall.stage.widget.Widget;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Recognises clicks, double clicks and drags: of items, panels and their edges, sliders and scroll
 * bars, and over text.
 */
@State
final class MouseGestures {
  private static final int DOUBLE_CLICK_TICKS = 12;
  private static final float DRAG_THRESHOLD = 4;
  private static final int ROWS_A_NOTCH = 3;

  /** What the left button is dragging. */
  enum Drag {
    NONE,
    BUTTON,
    LIST_ITEM,
    PAYLOAD,
    PANEL,
    SLIDER,
    SCROLL_BAR,
    TEXT,
    PANEL_EDGE,
    /** Pressed on a list's text, and not yet moved. */
    LIST_TEXT,
    LIST_SELECTION
  }

  Drag drag = Drag.NONE;

  /** The key of the last widget pressed, and the index in its list. */
  String key = "";

  int index;
  long pressTick = -DOUBLE_CLICK_TICKS;

  /** Where the button went down or, when dragging a panel, the grab point within it. */
  float fromX;

  float fromY;
  @Nullable DragPayload payload;
  @Nullable ResizeDrag resize;
  long movedTick;

  /** Returns whether the UI consumed the press. */
  boolean press(int button, PanelStack panelStack) {
    PanelContext ui = panelStack.ui;
    PanelWindow window = panelStack.windowAtPointer();
    Widget widget = window == null ? null : window.widgetAtPointer();
    if (button == KeyCodes.MOUSE_LEFT && (widget == null || !ui.state().editor.has(widget.key))) {
      ui.state().editor.blur();
    }
    if (window == null) {
      return false;
    }
    ui.state().raise(window.panel.name());
    if (widget != null
        && widget.enabled
        && (widget.role != Widget.Role.PLAIN || widget.onClickAt != null)) {
      pressOn(widget, button, window, ui);
    } else if (button == KeyCodes.MOUSE_LEFT && !ui.world().character().has(OptionId.LOCK_UI)) {
      resize = ResizeDrag.atPointer(window);
      beginDrag(
          resize == null ? Drag.PANEL : Drag.PANEL_EDGE,
          window.panel.name() + ".",
          window.pointerX(),
          window.pointerY());
    }
    return true;
  }

  /** Whether this press on something is the second of a double click. */
  boolean isDoubleClick(String what, int place, long tick) {
    boolean twice = key.equals(what) && index == place && tick - pressTick < DOUBLE_CLICK_TICKS;
    key = what;
    index = place;
    pressTick = twice ? -DOUBLE_CLICK_TICKS : tick;
    return twice;
  }

  void move(PanelStack panelStack) {
    PanelContext ui = panelStack.ui;
    movedTick = ui.world().clock().tick();
    if (drag == Drag.NONE) {
      return;
    }
    float x = ui.host().controls().pointerX();
    float y = ui.host().controls().pointerY();
    PanelWindow window = panelStack.windowOf(key);
    Widget widget = panelStack.widget(key);
    boolean moved = Math.abs(x - fromX) + Math.abs(y - fromY) > DRAG_THRESHOLD;
    if (drag == Drag.LIST_TEXT && moved) {
      drag = Drag.LIST_SELECTION;
    }
    if (drag == Drag.LIST_ITEM && payload != null && moved) {
      drag = Drag.PAYLOAD;
      ui.host().play(SoundType.UI_ICON_PICK_UP);
    } else if (drag == Drag.PANEL && window != null) {
      window.dragTo(x - fromX, y - fromY);
    } else if (resize != null && window != null) {
      resize.apply(window, x - resize.x() - fromX, y - resize.y() - fromY, ui);
    } else if (window != null && widget != null) {
      drag(widget, x - window.x - widget.x, y - window.y - widget.y, ui);
    }
  }

  void release(PanelStack panelStack) {
    PanelContext ui = panelStack.ui;
    PanelWindow window = panelStack.windowAtPointer();
    Widget widget = window == null ? null : window.widgetAtPointer();
    Drag dragging = drag;
    DragPayload dragged = payload;
    PanelWindow moved = panelStack.windowOf(key);
    cancelDrag();
    if (dragging == Drag.BUTTON
        && widget != null
        && widget.key.equals(key)
        && widget.onClick != null) {
      ui.host().play(SoundType.UI_BUTTON_PRESS);
      widget.onClick.run();
    } else if (dragging == Drag.PANEL && moved != null) {
      moved.savePosition();
    } else if (dragging == Drag.PANEL_EDGE && moved != null) {
      moved.savePosition();
      requireNonNull(moved.resizable()).saveSize(ui);
    } else if (dragging == Drag.LIST_TEXT && widget != null && widget.selector != null) {
      widget.selector.click();
    } else if (dragging == Drag.PAYLOAD && dragged != null) {
      boolean accepted = window == null || (widget != null && widget.onDrop != null);
      ui.host().play(accepted ? SoundType.UI_ICON_SUCCESSFUL_DROP : SoundType.UI_ICON_INVALID_DROP);
      if (window == null) {
        ui.panels().builtIn().forEach(panel -> panel.onDropInWorld(dragged, ui));
      } else if (widget != null && widget.onDrop != null) {
        widget.onDrop.accept(dragged, window.indexAtPointer(widget));
      }
    }
  }

  void cancelDrag() {
    drag = Drag.NONE;
    payload = null;
    resize = null;
  }

  /** Returns whether the pointer was over a panel. */
  static boolean wheel(float notches, PanelStack panelStack) {
    PanelWindow window = panelStack.windowAtPointer();
    Widget list = window == null ? null : window.widgetAtPointer();
    if (list != null && list.onWheel != null) {
      list.onWheel.accept(notches > 0 ? 1 : -1);
    } else if (list != null && list.isList()) {
      int rows =
          Math.round(Math.signum(notches))
              * (list.rowHeight() >= Widget.ICON_SIZE ? 1 : ROWS_A_NOTCH);
      scrollTo(list, list.firstRow(panelStack.ui.state().scrollOf(list.key)) - rows, panelStack.ui);
    }
    return window != null;
  }

  private void pressOn(Widget widget, int button, PanelWindow window, PanelContext ui) {
    float x = window.pointerX() - widget.x;
    float y = window.pointerY() - widget.y;
    int place = window.indexAtPointer(widget);
    ListItem item = widget.item(place);
    if (button != KeyCodes.MOUSE_LEFT) {
      run(item == null || button != KeyCodes.MOUSE_RIGHT ? null : item.onRightClick);
      return;
    }
    boolean twice = isDoubleClick(widget.key, place, ui.world().clock().tick());
    Drag kind =
        switch (widget.role) {
          case PLAIN -> Drag.NONE;
          case BUTTON -> Drag.BUTTON;
          case SLIDER -> Drag.SLIDER;
          case FIELD -> Drag.TEXT;
          case ROWS, GRID ->
              widget.maxScroll() > 0 && x >= widget.width - Widget.SCROLL_BAR_WIDTH
                  ? Drag.SCROLL_BAR
                  : widget.selector != null ? Drag.LIST_TEXT : Drag.LIST_ITEM;
        };
    beginDrag(kind, widget.key, ui.host().controls().pointerX(), ui.host().controls().pointerY());
    if (kind == Drag.TEXT) {
      int at = placeInText(widget, x, ui);
      ui.state().editor.focus(requireNonNull(widget.field), widget.secret);
      if (twice && !widget.secret) {
        ui.state().editor.selectAll(widget.typed());
        cancelDrag();
      } else {
        ui.state().editor.moveTo(at, false);
      }
    } else if (kind == Drag.LIST_TEXT) {
      withTextAt(widget, x, y, ui, requireNonNull(widget.selector)::press);
    } else if (kind == Drag.LIST_ITEM && item != null) {
      pressItem(widget, item, x, twice);
    } else if (widget.onClickAt != null) {
      widget.onClickAt.at(x, y);
    } else {
      drag(widget, x, y, ui);
    }
  }

  private void pressItem(Widget list, ListItem item, float x, boolean twice) {
    float fromEnd = list.width - Widget.SCROLL_BAR_WIDTH - x;
    payload = item.payload;
    if (item.onStep != null && fromEnd < 2 * Widget.ARROW + Widget.STEPPED_VALUE) {
      item.onStep.accept(fromEnd < Widget.ARROW + Widget.STEPPED_VALUE / 2f ? 1 : -1);
    } else {
      run(twice && item.onDoubleClick != null ? item.onDoubleClick : item.onClick);
    }
  }

  private void drag(Widget widget, float x, float y, PanelContext ui) {
    if (drag == Drag.SLIDER && widget.onSlide != null) {
      widget.onSlide.accept(Math.clamp((x - 4) / Math.max(1, widget.width - 8), 0, 1));
    } else if (drag == Drag.SCROLL_BAR && widget.isList()) {
      scrollTo(
          widget,
          Math.round(
              y / widget.height * (widget.maxScroll() + widget.visibleRows())
                  - widget.visibleRows() / 2f),
          ui);
    } else if (drag == Drag.TEXT && ui.state().editor.has(widget.key)) {
      ui.state().editor.moveTo(placeInText(widget, x, ui), true);
    } else if (drag == Drag.LIST_SELECTION && widget.selector != null) {
      withTextAt(widget, x, y, ui, widget.selector::dragTo);
      if (y < 0 || y >= widget.height) {
        scrollTo(widget, widget.firstRow(ui.state().scrollOf(widget.key)) + (y < 0 ? -1 : 1), ui);
      }
    }
  }

  /** Gives the row and the column that are nearest to a point, unless the list is empty. */
  private static void withTextAt(
      Widget list, float x, float y, PanelContext ui, ObjIntConsumer<ListItem> callback) {
    int index = list.indexAt(0, Math.max(0, y), ui.state().scrollOf(list.key));
    ListItem row = list.item(Math.min(index, list.items.size() - 1));
    if (row != null) {
      callback.accept(
          row,
          index < list.items.size()
              ? list.font.indexAt(row.text, x - Widget.PADDING)
              : row.text.length());
    }
  }

  private static int placeInText(Widget field, float x, PanelContext ui) {
    String text = field.typed();
    TextEditor editor = ui.state().editor;
    float left =
        x - Widget.PADDING + field.shiftFor(text, editor.has(field.key) ? editor.caret : 0);
    return field.secret ? text.length() : field.font.indexAt(text, left);
  }

  private static void scrollTo(Widget list, int firstRow, PanelContext ui) {
    int row = Math.clamp(firstRow, 0, list.maxScroll());
    run(list.onScroll);
    ui.state().scroll(list.key, list.fromEnd ? list.maxScroll() - row : row);
  }

  private void beginDrag(Drag what, String widgetKey, float x, float y) {
    drag = what;
    key = widgetKey;
    fromX = x;
    fromY = y;
  }

  private static void run(@Nullable Runnable callback) {
    if (callback != null) {
      callback.run();
    }
  }
}
