package acrecall.plugin;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** One plugin's handle on the game. */
public interface Game {
  View view();

  Actions actions();

  /** Events are handed over in order, just after a tick. */
  <E extends GameEvent> void on(Class<E> kind, Consumer<E> listener);

  /**
   * Takes lines that the player types as {@code /verb}. The handler is given the rest of the line.
   */
  void command(String verb, Consumer<String> handler);

  /** Shows a line in the player's own chat. */
  void print(String text);

  /** Shows a panel, in place of any with its id. With no widgets it is taken away. */
  void show(Panel panel);

  Optional<String> setting(String name);

  /** Keeps a setting for this plugin's next start. */
  void keep(String name, String value);

  /** What {@code store} was last given under this key, in this run or an earlier one. */
  Optional<Object> stored(String key);

  /**
   * Keeps data of this plugin's own: text, a number, a boolean, or lists and maps of those. A map's
   * keys are text or whole numbers.
   */
  void store(String key, Object value);

  /** Removes what is stored under a key. */
  void forget(String key);

  /** In order. */
  List<String> storedKeys();

  /** Ends this plugin. */
  void stop();
}
