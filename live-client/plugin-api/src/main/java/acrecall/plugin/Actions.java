package acrecall.plugin;

/**
 * All that a player can do. Each becomes commands in the recording. Walks, uses, deals, spells and
 * moves of items take turns, and end on the server's answer; the rest go at once. An amount of 0 is
 * the whole stack, and a target of 0 the selection.
 */
public interface Actions {
  /** What the player is ready to fight with. */
  enum Mode {
    PEACE,
    MELEE,
    MISSILE,
    MAGIC
  }

  /** Where an attack is aimed. */
  enum Height {
    MEDIUM,
    HIGH,
    LOW
  }

  /** Aloud, whatever it begins with. */
  Action say(String text);

  Action tell(String name, String text);

  /** As if typed into the chat, so that every chat command can be given. */
  Action type(String line);

  /**
   * Finds a way to within some metres of an object, opening doors. With 0 it goes to within two.
   */
  Action goTo(long object, double metres);

  Action goToPlace(Place place, double metres);

  /** Ends this plugin's walks, and any attack. */
  Action halt();

  /** Holds keys: 1 is ahead or right, -1 back or left. */
  Action steer(int forward, int sidestep, int turn);

  Action face(double heading);

  /** With a power from 0 to 1. */
  Action jump(double power);

  Action select(long object);

  Action use(long object);

  Action useOn(long item, long target);

  /** Ends when the findings have come. */
  Action examine(long object);

  Action pickUp(long item);

  Action put(long item, long container, int amount);

  Action drop(long item, int amount);

  Action give(long recipient, long item, int amount);

  Action merge(long from, long into, int amount);

  Action wield(long item);

  Action inscribe(long item, String text);

  Action closeContainer();

  Action buy(long ware, int amount);

  Action sell(long item);

  Action openTrade(long partner);

  Action offer(long item);

  Action acceptTrade(boolean yes);

  Action closeTrade();

  /** Pages count from 0. */
  Action turnTo(int page);

  Action writePage(int page, String text);

  Action payForHouse(long item);

  Action answer(boolean yes);

  Action setMode(Mode mode);

  /** Ends when the attack does, which with repeated attacks is when the target has died. */
  Action attack(long target, double power, Height height);

  /** A spell that the player knows, by its name or its number. */
  Action cast(String spell, long target);

  /** An attribute, a vital or a skill, by one rank. */
  Action raise(String trait);

  Action train(String skill);

  /** By a name such as {@code AutoRepeatAttacks}. */
  Action setOption(String option, boolean on);

  Action setShortcut(int slot, long object);

  Action showTitle(int title);

  Action formFellowship(String name);

  Action recruit(long player);

  Action dismiss(long fellow);

  Action leaveFellowship();

  Action swear(long patron);

  Action breakAllegiance(long other);

  Action logOff();
}
