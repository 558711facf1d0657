package acrecall.stage.ui;

import acrecall.protocol.options.OptionId;
import acrecall.protocol.password.PasswordCommands;
import acrecall.sim.World;
import acrecall.sim.event.Event;
import acrecall.sim.session.Phase;
import acrecall.stage.draw.Colours;
import acrecall.stage.input.InputActions;
import acrecall.stage.input.InputState;
import acrecall.stage.input.PasswordPlaceholders;
import acrecall.stage.widget.FontMetrics;
import acrecall.stage.widget.ListItem;
import acrecall.stage.widget.UiCanvas;
import acrecall.stage.widget.UiColours;
import acrecall.stage.widget.Widget;
import acrecall.stage.widget.WidgetPainter;
import java.util.List;

/** Draws the UI: the markers over the world, the panels, and then what follows the pointer. */
public final class UiPainter implements WidgetPainter.Interaction {
  private static final int TIP_TICKS = Event.TICKS_PER_SECOND / 2;

  /** A pointer that has been left over the world stops naming what passes under it. */
  private static final int WORLD_TIP_END_TICKS = 5 * Event.TICKS_PER_SECOND;

  private static final int TIP_WIDTH = 280;

  private final PanelStack panelStack;
  private final UiState state;
  private final UiHost host;
  private final WidgetPainter painter = new WidgetPainter(this);
  private final FontMetrics font;
  private final TargetIndicator targetIndicator;
  private final LobbyBackdrop backdrop = new LobbyBackdrop();
  private boolean masksPasswords;

  public UiPainter(PanelStack panelStack) {
    this.panelStack = panelStack;
    state = panelStack.ui.state();
    host = panelStack.ui.host();
    font = host.uiAssets().font(FontMetrics.DEFAULT_FONT);
    targetIndicator = new TargetIndicator(font);
  }

  public void draw(UiCanvas canvas, boolean masking) {
    masksPasswords = masking;
    if (!host.world().session().phase().hasCharacter()) {
      backdrop.draw(canvas, font, topOfCentrePanel(canvas));
    }
    markWorld(canvas);
    InputState controls = host.controls();
    float x = controls.pointerX();
    float y = controls.pointerY();
    PanelWindow under = controls.isHeld(InputActions.LOOK) ? null : panelStack.windowAtPointer();
    Widget widget = under == null ? null : under.widgetAtPointer();
    int index = under == null || widget == null ? 0 : under.indexAtPointer(widget);
    painter.hover(widget, index);
    for (int i = 0; i < panelStack.shown().size(); i++) {
      PanelWindow window = panelStack.shown().get(i);
      painter.paint(canvas, window.widgets().root, window.x, window.y);
    }

    MouseGestures mouse = state.mouse;
    if (mouse.drag == MouseGestures.Drag.PAYLOAD
        && mouse.payload != null
        && mouse.payload.icon().picture() != 0) {
      canvas.icon(
          mouse.payload.icon(), x - Widget.ICON_SIZE / 2f, y - Widget.ICON_SIZE / 2f, 0xD0FFFFFF);
    } else if (state.itemToUse != 0) {
      tip(canvas, "Click what to use it on", x, y);
    } else if (under != null
        && widget != null
        && mouse.drag == MouseGestures.Drag.NONE
        && host.world().clock().tick() - mouse.movedTick >= TIP_TICKS) {
      tip(
          canvas,
          widget.tipOf(under.pointerX() - widget.x, under.pointerY() - widget.y, index),
          x,
          y);
    } else if (under == null && showsWorldTip()) {
      tip(canvas, panelStack.ui.objects().nameOf(host.objectAtPointer()), x, y);
    }
  }

  private float topOfCentrePanel(UiCanvas canvas) {
    for (int i = 0; i < panelStack.shown().size(); i++) {
      PanelWindow window = panelStack.shown().get(i);
      if (window.covers(canvas.width() / 2, canvas.height() / 2)) {
        return window.y;
      }
    }
    return canvas.height() / 3;
  }

  private boolean showsWorldTip() {
    long restTicks = host.world().clock().tick() - state.mouse.movedTick;
    return panelStack.ui.isPlaying()
        && host.world().character().has(OptionId.DISPLAY3D_TOOLTIPS)
        && state.mouse.drag == MouseGestures.Drag.NONE
        && !host.controls().isHeld(InputActions.LOOK)
        && restTicks >= TIP_TICKS
        && restTicks < WORLD_TIP_END_TICKS;
  }

  @Override
  public String typedIn(Widget field) {
    if (field.typed().isEmpty()) {
      return "";
    }
    String typed = PasswordPlaceholders.forDisplay(field.typed());
    int secret = masksPasswords ? PasswordCommands.secretStart(typed) : -1;
    return secret < 0 ? typed : typed.substring(0, secret) + "*".repeat(typed.length() - secret);
  }

  @Override
  public String textOf(ListItem row) {
    return masksPasswords ? row.maskedText : row.text;
  }

  @Override
  public int caretIn(Widget field) {
    return state.editor.has(field.key) ? state.editor.caret : -1;
  }

  @Override
  public int anchor() {
    return state.editor.anchor;
  }

  @Override
  public int scrollOf(Widget list) {
    return state.scrollOf(list.key);
  }

  @Override
  public boolean isPressed(Widget widget) {
    return state.mouse.drag == MouseGestures.Drag.BUTTON && state.mouse.key.equals(widget.key);
  }

  private void markWorld(UiCanvas canvas) {
    World world = host.world();
    if (panelStack.ui.isPlaying() && world.character().has(OptionId.VIVID_TARGETING_INDICATOR)) {
      targetIndicator.draw(canvas, host);
    }
    Phase phase = world.session().phase();
    if (world.teleport().isSlow()) {
      centred(canvas, "In Portal Space - Please Wait...", canvas.width() / 2, canvas.height() / 3);
    } else if (phase == Phase.CONNECTING || phase == Phase.LEAVING) {
      centred(
          canvas,
          phase == Phase.LEAVING ? "Logging off..." : "Connecting...",
          canvas.width() / 2,
          canvas.height() / 3);
    }
    float charge = host.controls().isCharging() ? host.controls().charge(world.clock().tick()) : -1;
    List<? extends UiPanel> panels = panelStack.ui.panels().builtIn();
    for (int i = 0; i < panels.size(); i++) {
      charge = Math.max(charge, panels.get(i).chargeOverWorld(panelStack.ui));
    }
    if (charge >= 0) {
      canvas.fill(canvas.width() / 2 - 101, canvas.height() - 241, 202, 12, UiColours.SHADE);
      canvas.fill(
          canvas.width() / 2 - 100, canvas.height() - 240, 200 * charge, 10, UiColours.GOLD);
    }
  }

  private void centred(UiCanvas canvas, String text, float middle, float top) {
    WidgetPainter.outlined(canvas, font, text, middle - font.width(text) / 2f, top, UiColours.GOLD);
  }

  private void tip(UiCanvas canvas, String text, float x, float y) {
    if (text.isEmpty()) {
      return;
    }
    int width = 0;
    int height = Widget.PADDING;
    for (int from = 0; from < text.length(); from = font.lineEnd(text, from, TIP_WIDTH)) {
      width =
          Math.max(
              width,
              font.width(text, from, font.lineEnd(text, from, TIP_WIDTH)) + 2 * Widget.PADDING);
      height += font.height();
    }
    float left = (float) Math.round(Math.min(x + 12, canvas.width() - width));
    float top = (float) Math.round(y + 20 + height < canvas.height() ? y + 20 : y - height - 4);
    canvas.fill(left, top, width, height, UiColours.SHADE);
    canvas.frame(left, top, width, height, UiColours.DIM);
    for (int from = 0; from < text.length(); top += font.height()) {
      int to = font.lineEnd(text, from, TIP_WIDTH);
      canvas.text(font, text, from, to, left + Widget.PADDING, top + 2, Colours.WHITE, 0);
      from = to;
    }
  }
}
