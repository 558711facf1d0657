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
  Action goTo(long object, @OptionalInLua double metres);

  Action goToPlace(Place place, @OptionalInLua double metres);

  /** Ends this plugin's walks, and any attack. */
  Action halt();

  /** Holds keys: 1 is ahead or right, -1 back or left. */
  Action steer(int forward, @OptionalInLua int sidestep, @OptionalInLua int turn);

  Action face(double heading);

  /** With a power from 0 to 1. */
  Action jump(double power);

  Action select(long object);

  Action use(long object);

  Action useOn(long item, @OptionalInLua long target);

  /** Ends when the findings have come. */
  Action examine(long object);

  /** As {@code examine}, with no panel. It ends at once if the object has been appraised. */
  Action appraise(long object);

  Action pickUp(long item);

  Action put(long item, long container, @OptionalInLua int amount);

  Action drop(long item, @OptionalInLua int amount);

  Action give(long recipient, long item, @OptionalInLua int amount);

  Action merge(long from, long into, @OptionalInLua int amount);

  Action wield(long item);

  Action inscribe(long item, String text);

  Action closeContainer();

  Action buy(long ware, @OptionalInLua int amount);

  Action sell(long item);

  Action openTrade(long partner);

  Action offer(long item);

  Action acceptTrade(boolean yes);

  Action closeTrade();

  /** Pages count from 0. */
  Action turnTo(int page);

  Action writePage(int page, String text);

  Action payForHouse(long item);

  /** Destroys an item for its material, with the first Ust in the packs. */
  Action salvage(long item);

  Action answer(boolean yes);

  Action setMode(Mode mode);

  /** Ends when the attack does, which with repeated attacks is when the target has died. */
  Action attack(@OptionalInLua long target, double power, @OptionalInLua Height height);

  /** A spell that the player knows, by its name or its number. */
  Action cast(String spell, @OptionalInLua long target);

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
