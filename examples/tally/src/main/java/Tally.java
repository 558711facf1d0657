import acrecall.plugin.Game;
import acrecall.plugin.GameEvent;
import acrecall.plugin.Panel;
import acrecall.plugin.Plugin;
import acrecall.plugin.View;
import java.util.List;

/** A panel with the pyreals gained since it was last reset, and the load. */
public final class Tally implements Plugin {
  private Game game;
  private int coinsAtStart;
  private boolean showsLoad;

  @Override
  public void start(Game game) {
    this.game = game;
    coinsAtStart = game.view().player().coins();
    showsLoad = Boolean.parseBoolean(game.setting("load").orElse("true"));
    game.command("tally", _ -> game.print(gain()));
    game.on(GameEvent.Clicked.class, this::click);
    // Only a panel that has changed reaches the screen and the recording.
    game.on(GameEvent.Tick.class, _ -> game.show(panel()));
  }

  private void click(GameEvent.Clicked click) {
    if (click.widget().equals("reset")) {
      coinsAtStart = game.view().player().coins();
    } else {
      showsLoad = !showsLoad;
      game.keep("load", String.valueOf(showsLoad));
    }
  }

  private String gain() {
    return "Pyreals gained: " + (game.view().player().coins() - coinsAtStart);
  }

  private Panel panel() {
    View.Self me = game.view().player();
    return new Panel(
        "tally",
        "Tally",
        List.of(
            Panel.label(gain()),
            showsLoad ? Panel.bar("Load", me.burden()) : Panel.label(""),
            Panel.checkbox("load", "Show the load", showsLoad),
            Panel.button("reset", "Reset")));
  }
}
