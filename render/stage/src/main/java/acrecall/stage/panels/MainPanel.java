package acrecall.stage.panels;

import acrecall.sim.event.Command;
import acrecall.stage.ui.Panel;
import acrecall.stage.ui.Stagehand;
import java.util.function.Function;

/** One of the panels that share a place. The action of its name opens and closes it. */
abstract class MainPanel implements Panel {
  private final String name;

  MainPanel(String name) {
    this.name = name;
  }

  @Override
  public final String name() {
    return name;
  }

  @Override
  public final boolean isShown(Stagehand ui) {
    return ui.isOpen(name);
  }

  @Override
  public final boolean close(Stagehand ui) {
    ui.open("");
    return true;
  }

  @Override
  public boolean perform(String action, Stagehand ui) {
    if (action.equals(name)) {
      ui.toggle(name);
    }
    return action.equals(name);
  }

  /** Some figures come from the server only while it is told that they are being watched. */
  final void watchWhileShown(Stagehand ui, String key, Function<Boolean, Command> watch) {
    boolean shown = isShown(ui);
    if (shown != (ui.notes().number(key) != 0)) {
      ui.notes().set(key, shown ? 1 : 0);
      if (ui.isPlaying()) {
        ui.give(watch.apply(shown));
      }
    }
  }
}
