package acrecall.stage.panels;

import acrecall.sim.event.Command;
import acrecall.stage.ui.PanelContext;
import acrecall.stage.ui.UiPanel;
import acrecall.stage.widget.WidgetTree;
import java.util.function.Function;

/** One of the panels that share a screen position. The input action with its name toggles it. */
abstract class SharedSlotPanel extends UiPanel {
  SharedSlotPanel(String name) {
    super(name);
  }

  @Override
  public final boolean isShown(PanelContext ui) {
    return ui.isOpen(name());
  }

  @Override
  public final boolean close(PanelContext ui) {
    ui.open("");
    return true;
  }

  @Override
  public boolean perform(String action, PanelContext ui) {
    if (action.equals(name())) {
      ui.toggle(name());
    }
    return action.equals(name());
  }

  /** Buttons that are named for the main panels that they open. */
  final void linkTo(WidgetTree widgets, PanelContext ui, String... panels) {
    for (String panel : panels) {
      widgets.at(panel).highlighted(panel.equals(name())).click(() -> ui.open(panel));
    }
  }

  /**
   * The server sends some values only while the client subscribes to them. Returns whether it does
   * now.
   */
  static boolean subscribeWhile(
      boolean wanted, boolean subscribed, PanelContext ui, Function<Boolean, Command> subscribe) {
    if (wanted != subscribed && ui.isPlaying()) {
      ui.sendCommand(subscribe.apply(wanted));
    }
    return wanted;
  }
}
