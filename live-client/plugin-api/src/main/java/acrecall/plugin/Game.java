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

  /**
   * Reads a Virindi Tank loot profile from this plugin's folder or the macros' folder, or from a
   * path that is the value of a setting. A file that is missing or broken is an error. Reading one
   * again keeps its id.
   */
  LootProfile loadProfile(String file);

  /** What a profile says of an item, which may be in a corpse or a vendor's ware. */
  Optional<LootVerdict> judge(long profile, long item);

  /**
   * The next bags of salvage in the player's packs that a profile would combine, or none. Those
   * that are excepted are left alone.
   */
  List<Entity> salvageToCombine(long profile, @OptionalInLua List<Long> excepted);

  /** Reads a Virindi Tank route, which is found as a loot profile is. */
  Route loadRoute(String file);

  /**
   * The first match of a regular expression in .NET's syntax. A pattern that is wrong, or takes too
   * many steps, is an error.
   */
  Optional<RegexMatch> regex(String pattern, String text);

  /** Ends this plugin as failed, with a message for the player. A bot then exits with 1. */
  void fail(String why);

  /** Ends this plugin. */
  void stop();
}
