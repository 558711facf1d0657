package acrecall.hunter;

import acrecall.plugin.Game;
import acrecall.plugin.GameEvent;
import acrecall.plugin.Panel;
import acrecall.plugin.Plugin;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The built-in hunter's command, panel and log. In a window it waits for {@code /hunt}. As a bot it
 * begins at once, prints what it does, and fails if it cannot begin or go on.
 */
public final class Hunter implements Plugin {
  /** The name under which it runs, and keeps its settings. */
  public static final String NAME = "hunter";

  private static final String PANEL = "status";

  /** As many whole words as fit a row of the panel. */
  private static final Pattern LINE = Pattern.compile("\\S.{0,27}(?=\\s|$)|\\S{28}");

  private static final int MAX_ROWS = 8;

  /** The items of a character that has just entered the world are still being described. */
  private static final double SETTLE_SECONDS = 2;

  private static final double TALLY_SECONDS = 600;

  private final boolean asBot;
  private @Nullable Hunt hunt;
  private boolean listening;
  private boolean panelOpen;
  private boolean displaced;
  private String character = "";
  private String profile = "";
  private String route = "";
  private String lastDoing = "";
  private String stoppedBecause = "";
  private double readySeconds;
  private double tallySeconds;

  private Hunter(boolean asBot) {
    this.asBot = asBot;
  }

  public static Hunter inWindow() {
    return new Hunter(false);
  }

  public static Hunter asBot() {
    return new Hunter(true);
  }

  @Override
  public void start(Game game) {
    if (asBot) {
      readySeconds = game.view().seconds() + SETTLE_SECONDS;
      listen(game);
    } else {
      game.command("hunt", line -> onCommand(game, line));
    }
  }

  /** Not before it is wanted, since listening costs each tick something. */
  private void listen(Game game) {
    if (listening) {
      return;
    }
    listening = true;
    game.on(GameEvent.Tick.class, tick -> onTick(game, tick.seconds()));
    game.on(
        GameEvent.Opened.class,
        opened -> Optional.ofNullable(hunt).ifPresent(it -> it.onOpened(opened.container())));
    game.on(
        GameEvent.Chat.class,
        chat -> Optional.ofNullable(hunt).ifPresent(it -> it.context.onChat(chat)));
    game.on(GameEvent.Died.class, _ -> onDeath(game));
    game.on(GameEvent.Arrived.class, _ -> onArrival());
    game.on(GameEvent.LoggedIn.class, login -> onLogin(game, login.name()));
    game.on(
        GameEvent.Entered.class,
        entry -> {
          try {
            game.keep(entry.widget(), entry.text().strip());
          } catch (IllegalArgumentException e) {
            game.print("The hunter cannot keep that: " + e.getMessage());
          }
          readFileNames(game);
        });
    game.on(GameEvent.Clicked.class, click -> onCommand(game, click.widget()));
  }

  private void onCommand(Game game, String line) {
    listen(game);
    readFileNames(game);
    panelOpen = true;
    switch (HuntSettings.lower(line.strip())) {
      case "" -> {}
      case "start" -> begin(game);
      case "stop" -> end(game, "you stopped it.");
      case "close" -> {
        end(game, "you stopped it.");
        panelOpen = false;
      }
      default -> game.print("Type /hunt for its panel, or /hunt start, stop or close.");
    }
  }

  private void readFileNames(Game game) {
    profile = game.setting("profile").orElse("");
    route = game.setting("route").orElse("");
  }

  private void begin(Game game) {
    if (hunt != null) {
      return;
    }
    try {
      hunt = new Hunt(game);
    } catch (IllegalArgumentException e) {
      if (asBot) {
        game.fail(String.valueOf(e.getMessage()));
      }
      stoppedBecause = String.valueOf(e.getMessage());
      game.print("The hunter cannot start: " + stoppedBecause);
      return;
    }
    character = game.view().player().name();
    tallySeconds = game.view().seconds() + TALLY_SECONDS;
    game.print("The hunt has begun.");
  }

  private void end(Game game, String because) {
    if (hunt != null) {
      hunt.stop();
      game.print("The hunt has ended, since " + because + " " + hunt.context.tally + ".");
      stoppedBecause = because;
      hunt = null;
    }
  }

  private void onDeath(Game game) {
    displaced = true;
    if (hunt != null && !hunt.onDeath()) {
      String because = "the character keeps dying with no kill.";
      end(game, because);
      if (asBot) {
        game.fail(because);
      }
    }
  }

  private void onArrival() {
    if (hunt != null && displaced) {
      hunt.onDisplaced();
    }
    displaced = false;
  }

  private void onLogin(Game game, String name) {
    readySeconds = game.view().seconds() + SETTLE_SECONDS;
    if (!name.equals(character)) {
      end(game, "another character has entered.");
    }
  }

  private void onTick(Game game, double seconds) {
    if (seconds >= readySeconds) {
      if (asBot) {
        begin(game);
      }
      if (hunt != null) {
        hunt.onTick();
        log(game, hunt, seconds);
      }
    }
    if (!asBot) {
      game.show(new Panel(PANEL, "Hunter", panelOpen ? widgets() : List.of()));
    }
  }

  private void log(Game game, Hunt running, double seconds) {
    if (asBot && !running.doing.equals(lastDoing)) {
      lastDoing = running.doing;
      game.print(running.doing + ": " + running.why);
    }
    if (asBot && seconds >= tallySeconds) {
      tallySeconds += TALLY_SECONDS;
      game.print(running.context.tally + ".");
    }
  }

  private List<Panel.Widget> widgets() {
    List<Panel.Widget> rows = new ArrayList<>();
    if (hunt == null) {
      rows.add(Panel.label("Loot profile (.utl)"));
      rows.add(Panel.textBox("profile", profile));
      rows.add(Panel.label("Route (.nav), or none"));
      rows.add(Panel.textBox("route", route));
      rows.add(Panel.button("start", "Start"));
      rows.add(Panel.button("close", "Close"));
      addWrapped(rows, stoppedBecause.isEmpty() ? "" : "Stopped: " + stoppedBecause);
    } else {
      rows.add(Panel.button("stop", "Stop"));
      addWrapped(rows, hunt.context.tally.toString());
      rows.add(Panel.bar(hunt.doing, 1));
      addWrapped(rows, "Why: " + hunt.why);
      hunt.context.warnings.values().forEach(warning -> addWrapped(rows, warning));
    }
    return rows;
  }

  private static void addWrapped(List<Panel.Widget> rows, String text) {
    LINE.matcher(text)
        .results()
        .limit(MAX_ROWS)
        .forEach(line -> rows.add(Panel.label(line.group().strip())));
  }
}
