package acrecall.stage;

import acrecall.codec.state.Derived;
import acrecall.codec.state.State;
import acrecall.codec.state.Tracked;
import acrecall.sim.SimOutputs;
import acrecall.sim.event.CombatCommand;
import acrecall.sim.event.Event;
import acrecall.stage.input.Input;
import acrecall.stage.input.InputActions;
import acrecall.stage.panels.ObjectActions;
import acrecall.stage.panels.Panels;
import acrecall.stage.ui.PanelContext;
import acrecall.stage.ui.PanelStack;
import acrecall.stage.ui.UiHost;
import acrecall.stage.ui.UiInputRouter;
import acrecall.stage.ui.UiPainter;
import acrecall.stage.ui.UiPanel;
import acrecall.stage.ui.UiState;
import acrecall.stage.widget.UiCanvas;
import org.jspecify.annotations.Nullable;

/**
 * The game's UI: the panels and their shared state, and the entry points for input, events and
 * drawing.
 */
@State
public final class Hud extends Tracked {
  final UiState state = new UiState();
  final Panels panels = new Panels();

  @Derived private @Nullable PanelStack panelStack;
  @Derived private @Nullable UiPainter painter;

  public Panels panels() {
    return panels;
  }

  /** Call it when the content has changed. */
  void clearCaches() {
    panelStack = null;
    painter = null;
  }

  public boolean wantsText() {
    return state.editor.hasFocus();
  }

  /** Whether what is typed now is a password, of which the host must give only placeholders. */
  public boolean wantsSecret() {
    return state.editor.isSecret();
  }

  /** The field that has the focus. Its key is empty if none has. */
  public Input.FieldState focusedField() {
    return state.editor.fieldState(panels);
  }

  /** The panels as they are on the screen now. */
  public PanelStack panelStack(UiHost host) {
    PanelStack stack = unrefreshed(host);
    stack.refresh();
    return stack;
  }

  /**
   * Gets all input first, and returns whether it consumed it. Key releases always reach the game
   * controls too.
   */
  public boolean handleInput(Input input, UiHost host) {
    boolean consumed = UiInputRouter.handle(input, unrefreshed(host));
    if (input instanceof Input.Panel content) {
      panels.showPlugin(content);
    }
    afterUpdate();
    return consumed;
  }

  /** Called with each action whose key is pressed, except the camera's and the host's. */
  void perform(String action, UiHost host) {
    PanelStack stack = panelStack(host);
    if (action.equals(InputActions.CANCEL)) {
      cancel(stack, stack.context());
    } else if (stack.context().isPlaying()) {
      for (UiPanel panel : panels.builtIn()) {
        if (panel.perform(action, stack.context())) {
          break;
        }
      }
    }
    stack.invalidate();
    afterUpdate();
  }

  /** The player has clicked on an object of the world, or with 0 on none. */
  void onWorldClick(int object, UiHost host) {
    PanelContext ui = unrefreshed(host).context();
    if (!ui.isPlaying()) {
      return;
    }
    if (state.isDoubleClick(object, host.world().clock().tick()) && object != 0) {
      ObjectActions.use(object, ui);
    } else if (object != 0 || state.itemToUse != 0) {
      ObjectActions.click(object, ui);
    }
    afterUpdate();
  }

  void onWorldRightClick(int object, UiHost host) {
    PanelContext ui = unrefreshed(host).context();
    if (ui.isPlaying() && object != 0) {
      ObjectActions.examine(object, ui);
      afterUpdate();
    }
  }

  /** Called with each event, just after the core. */
  public void onEvent(Event event, SimOutputs outputs, UiHost host) {
    unrefreshed(host).onEvent(event, outputs);
    afterUpdate();
  }

  /** This changes no state. */
  void draw(UiCanvas canvas, boolean masksPasswords, UiHost host) {
    PanelStack stack = panelStack(host);
    if (painter == null) {
      painter = new UiPainter(stack);
    }
    painter.draw(canvas, masksPasswords);
  }

  /**
   * Cancels the first of: a drag, item targeting, an attack, the last opened panel, the selection.
   */
  private void cancel(PanelStack stack, PanelContext ui) {
    if (state.cancelPointerAction()) {
      return;
    }
    if (ui.world().activity().attackTarget() != 0) {
      ui.sendCommand(new CombatCommand.StopAttacking());
    } else if (!stack.closeLastOpened() && ui.isPlaying()) {
      if (ui.selected() != 0) {
        ObjectActions.click(0, ui);
      } else {
        ui.open("options");
      }
    }
  }

  /** The change is reported here, so that no panel has to. */
  private void afterUpdate() {
    state.editor.clampCaret(panels);
    changed();
  }

  private PanelStack unrefreshed(UiHost host) {
    if (panelStack == null) {
      panelStack = new PanelStack(new PanelContext(state, panels, host));
    }
    return panelStack;
  }
}
