package acrecall.stage.ui;

import acrecall.codec.state.State;
import acrecall.codec.state.Tracked;
import acrecall.protocol.objects.SoundType;
import acrecall.protocol.options.OptionId;
import acrecall.stage.input.Controls;
import acrecall.stage.input.Keys;
import acrecall.stage.ui.Desktop.Pane;
import acrecall.stage.widget.Cargo;
import acrecall.stage.widget.Tile;
import acrecall.stage.widget.Widget;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Clicks, double clicks and drags: of cargo, panels, sliders, scroll bars and over text. */
@State
final class Mouse extends Tracked {
  private static final int DOUBLE_CLICK_TICKS = 12;
  private static final float LIFT_UNITS = 4;
  private static final int ROWS_A_NOTCH = 3;

  /** What the left button holds. */
  enum Grip {
    NOTHING,
    BUTTON,
    TILE,
    CARGO,
    PANEL,
    SLIDER,
    BAR,
    TEXT
  }

  Grip grip = Grip.NOTHING;

  /** The key of what was last pressed on, and the place in its list. */
  String key = "";

  int index;
  long pressTick = -DOUBLE_CLICK_TICKS;

  /** Where the button went down, or within a panel that is held, the point that it is held by. */
  float fromX;

  float fromY;
  @Nullable Cargo cargo;
  long movedTick;

  /** Says whether the interface took the press. */
  boolean press(int button, Desktop desktop) {
    Stagehand ui = desktop.ui;
    float x = ui.desk().controls().pointerAcross();
    float y = ui.desk().controls().pointerDown();
    Pane pane = desktop.paneAt(x, y);
    Widget widget = pane == null ? null : pane.sheet().widgetAt(x - pane.x, y - pane.y);
    if (button == Keys.MOUSE_LEFT && (widget == null || !ui.editor().has(widget.key))) {
      ui.editor().blur();
    }
    if (pane == null) {
      return false;
    }
    ui.hud().raise(pane.panel.name());
    if (widget != null
        && widget.enabled
        && (widget.role != Widget.Role.PLAIN || widget.onSpot != null)) {
      pressOn(widget, button, x - pane.x - widget.x, y - pane.y - widget.y, desktop);
    } else if (button == Keys.MOUSE_LEFT && !ui.world().character().has(OptionId.LOCK_UI)) {
      hold(Grip.PANEL, pane.panel.name() + ".", x - pane.x, y - pane.y);
    }
    return true;
  }

  /** Whether this press on something is the second of a double click. */
  boolean repeats(String what, int place, long tick) {
    boolean twice = key.equals(what) && index == place && tick - pressTick < DOUBLE_CLICK_TICKS;
    key = what;
    index = place;
    pressTick = twice ? -DOUBLE_CLICK_TICKS : tick;
    changed();
    return twice;
  }

  void move(Desktop desktop) {
    Stagehand ui = desktop.ui;
    movedTick = ui.world().clock().tick();
    changed();
    if (grip == Grip.NOTHING) {
      return;
    }
    float x = ui.desk().controls().pointerAcross();
    float y = ui.desk().controls().pointerDown();
    Pane pane = desktop.paneOf(key);
    Widget widget = desktop.widget(key);
    if (grip == Grip.TILE
        && cargo != null
        && Math.abs(x - fromX) + Math.abs(y - fromY) > LIFT_UNITS) {
      grip = Grip.CARGO;
      ui.desk().play(SoundType.UI_ICON_PICK_UP);
    } else if (grip == Grip.PANEL && pane != null) {
      List<Integer> was = desktop.offsetOf(pane);
      Controls controls = ui.desk().controls();
      int left =
          Math.clamp(
              Math.round(x - fromX),
              0,
              Math.max(0, (int) controls.unitsAcross() - pane.sheet().root.width));
      int top =
          Math.clamp(
              Math.round(y - fromY),
              0,
              Math.max(0, (int) controls.unitsDown() - pane.sheet().root.height));
      ui.notes()
          .set(
              pane.placeKey, List.of(was.getFirst() + left - pane.x, was.getLast() + top - pane.y));
    } else if (pane != null && widget != null) {
      drag(widget, x - pane.x - widget.x, y - pane.y - widget.y, ui);
    }
  }

  void release(Desktop desktop) {
    Stagehand ui = desktop.ui;
    float x = ui.desk().controls().pointerAcross();
    float y = ui.desk().controls().pointerDown();
    Pane pane = desktop.paneAt(x, y);
    Widget widget = pane == null ? null : pane.sheet().widgetAt(x - pane.x, y - pane.y);
    Grip held = grip;
    Cargo load = cargo;
    Pane moved = desktop.paneOf(key);
    letGo();
    if (held == Grip.BUTTON && widget != null && widget.key.equals(key) && widget.onClick != null) {
      ui.desk().play(SoundType.UI_BUTTON_PRESS);
      widget.onClick.run();
    } else if (held == Grip.PANEL
        && moved != null
        && !ui.notes().numbers(moved.placeKey).isEmpty()) {
      List<Integer> offset = desktop.offsetOf(moved);
      ui.desk().ask(new Favour.Change(moved.placeKey, offset.getFirst() + ", " + offset.getLast()));
    } else if (held == Grip.CARGO && load != null) {
      boolean welcome = pane == null || (widget != null && widget.onDrop != null);
      ui.desk().play(welcome ? SoundType.UI_ICON_SUCCESSFUL_DROP : SoundType.UI_ICON_INVALID_DROP);
      if (pane == null) {
        ui.dropInTheWorld(load);
      } else if (widget != null && widget.onDrop != null) {
        widget.onDrop.accept(
            load,
            widget.isList()
                ? widget.indexAt(
                    x - pane.x - widget.x, y - pane.y - widget.y, ui.notes().number(widget.key))
                : 0);
      }
    }
  }

  void letGo() {
    grip = Grip.NOTHING;
    cargo = null;
    changed();
  }

  /** Says whether the pointer was over a panel. */
  static boolean wheel(float notches, Desktop desktop) {
    Controls controls = desktop.ui.desk().controls();
    Pane pane = desktop.paneAt(controls.pointerAcross(), controls.pointerDown());
    Widget list =
        pane == null
            ? null
            : pane.sheet()
                .widgetAt(controls.pointerAcross() - pane.x, controls.pointerDown() - pane.y);
    if (list != null && list.isList()) {
      int rows =
          Math.round(Math.signum(notches)) * (list.rowHeight() >= Widget.SQUARE ? 1 : ROWS_A_NOTCH);
      scrollTo(list, list.firstRow(desktop.ui.notes().number(list.key)) - rows, desktop.ui);
    }
    return pane != null;
  }

  private void pressOn(Widget widget, int button, float x, float y, Desktop desktop) {
    Stagehand ui = desktop.ui;
    int place = widget.isList() ? widget.indexAt(x, y, ui.notes().number(widget.key)) : 0;
    Tile tile = widget.tile(place);
    if (button != Keys.MOUSE_LEFT) {
      run(tile == null || button != Keys.MOUSE_RIGHT ? null : tile.onRightClick);
      return;
    }
    boolean twice = repeats(widget.key, place, ui.world().clock().tick());
    Grip taken =
        switch (widget.role) {
          case PLAIN -> Grip.NOTHING;
          case BUTTON -> Grip.BUTTON;
          case SLIDER -> Grip.SLIDER;
          case FIELD -> Grip.TEXT;
          case ROWS, GRID ->
              widget.mostScroll() > 0 && x >= widget.width - Widget.BAR_WIDTH
                  ? Grip.BAR
                  : Grip.TILE;
        };
    hold(
        taken,
        widget.key,
        ui.desk().controls().pointerAcross(),
        ui.desk().controls().pointerDown());
    if (taken == Grip.TEXT) {
      int at = placeInText(widget, x, ui);
      ui.editor().focus(widget.key, widget.secret, ui.notes());
      if (twice && !widget.secret) {
        ui.editor().selectAll(ui.notes());
        letGo();
      } else {
        ui.editor().moveTo(at, false);
      }
    } else if (taken == Grip.TILE && tile != null) {
      pressTile(widget, tile, x, twice);
    } else if (widget.onSpot != null) {
      widget.onSpot.at(x, y);
    } else {
      drag(widget, x, y, ui);
    }
  }

  private void pressTile(Widget list, Tile tile, float x, boolean twice) {
    float fromEnd = list.width - Widget.BAR_WIDTH - x;
    cargo = tile.cargo;
    if (tile.onStep != null && fromEnd < 2 * Widget.ARROW + Widget.STEPPED_VALUE) {
      tile.onStep.accept(fromEnd < Widget.ARROW + Widget.STEPPED_VALUE / 2f ? 1 : -1);
    } else {
      run(twice && tile.onDoubleClick != null ? tile.onDoubleClick : tile.onClick);
    }
  }

  private void drag(Widget widget, float x, float y, Stagehand ui) {
    if (grip == Grip.SLIDER && widget.onSlide != null) {
      widget.onSlide.accept(Math.clamp((x - 4) / Math.max(1, widget.width - 8), 0, 1));
    } else if (grip == Grip.BAR && widget.isList()) {
      scrollTo(
          widget,
          Math.round(
              y / widget.height * (widget.mostScroll() + widget.visibleRows())
                  - widget.visibleRows() / 2f),
          ui);
    } else if (grip == Grip.TEXT && ui.editor().has(widget.key)) {
      ui.editor().moveTo(placeInText(widget, x, ui), true);
    }
  }

  private static int placeInText(Widget field, float x, Stagehand ui) {
    String text = ui.notes().text(field.key);
    float left =
        x
            - Widget.PADDING
            + field.shiftFor(text, ui.editor().has(field.key) ? ui.editor().caret : 0);
    int at = 0;
    while (at < text.length()
        && (field.secret || left > field.font.advance(text.charAt(at)) / 2f)) {
      left -= field.font.advance(text.charAt(at++));
    }
    return at;
  }

  private static void scrollTo(Widget list, int firstRow, Stagehand ui) {
    int row = Math.clamp(firstRow, 0, list.mostScroll());
    ui.notes().set(list.key, list.fromEnd ? list.mostScroll() - row : row);
  }

  private void hold(Grip what, String held, float x, float y) {
    grip = what;
    key = held;
    fromX = x;
    fromY = y;
    changed();
  }

  private static void run(@Nullable Runnable deed) {
    if (deed != null) {
      deed.run();
    }
  }
}
