package acrecall.plugin;

import java.util.List;

/**
 * All that a player can do. Each becomes commands in the recording, and succeeds only if it had its
 * effect. Walks, recalls, uses, deals, spells and moves of items take turns; the rest begin at
 * once. An amount of 0 is the whole stack, and a target of 0 the selection.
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

  /** Where a recall leads. */
  enum Destination {
    LIFESTONE,
    HOUSE,
    MANSION,
    HOMETOWN,
    MARKETPLACE,
    PK_ARENA,
    PKL_ARENA
  }

  /** So many of a vendor's ware. An amount of 0 is one. */
  record Lot(long ware, @OptionalInLua int amount) {}

  /** Aloud, whatever it begins with. */
  Action say(String text);

  Action tell(String name, String text);

  /** As if typed into the chat, so that every chat command can be given. */
  Action type(String line);

  /**
   * Finds a way to within some metres of an object, wherever it moves, opening doors. With 0 it
   * goes to within two.
   */
  Action goTo(long object, @OptionalInLua double metres);

  /**
   * Goes straight where it can. A walk that is asked for as soon as this ends goes on without a
   * stop.
   */
  Action goToPlace(Place place, @OptionalInLua double metres);

  /**
   * Stays near a leader, through portals too, and succeeds beside them once the seconds have
   * passed. 0 seconds is an hour.
   */
  Action follow(long leader, @OptionalInLua double metres, @OptionalInLua double seconds);

  /** Ends on arrival. */
  Action recall(@OptionalInLua Destination destination);

  /** Ends this plugin's walks, and any attack. */
  Action halt();

  /** Holds keys: 1 is ahead or right, -1 back or left. */
  Action steer(int forward, @OptionalInLua int sidestep, @OptionalInLua int turn);

  /** As {@code steer}, at a walk. */
  Action steerWalking(int forward, @OptionalInLua int sidestep, @OptionalInLua int turn);

  Action face(double heading);

  /** With a power from 0 to 1. */
  Action jump(double power);

  Action select(long object);

  Action use(long object);

  Action useOn(long item, @OptionalInLua long target);

  /** What a double click does: picks up, wields, puts away or uses. */
  Action activate(long object);

  /** Applies a bag of salvage to an item, whatever the odds. A failure can destroy the item. */
  Action tinker(long salvage, long item);

  /**
   * Ends when the findings have come. After a failed assessment, ACE repeats that answer for 5 s.
   */
  Action examine(long object);

  /** As {@code examine}, with no panel. It ends at once if the object has been appraised. */
  Action appraise(long object);

  Action pickUp(long item);

  /** Empties the open chest or corpse, and fails if anything is left. */
  Action takeAll();

  /** With 0, the main pack. */
  Action sortPack(@OptionalInLua long pack);

  Action put(long item, long container, @OptionalInLua int amount);

  Action drop(long item, @OptionalInLua int amount);

  Action give(long recipient, long item, @OptionalInLua int amount);

  Action merge(long from, long into, @OptionalInLua int amount);

  Action wield(long item);

  /** In a slot such as {@code Shield}, for the left hand, or {@code FingerWearLeft}. */
  Action wieldIn(long item, String slot);

  Action inscribe(long item, String text);

  Action closeContainer();

  Action buy(long ware, @OptionalInLua int amount);

  Action sell(long item);

  /** In one purchase. */
  Action buyAll(List<Lot> lots);

  /** In one sale. It fails if any is left, though the others are sold. */
  Action sellAll(List<Long> items);

  Action leaveVendor();

  Action openTrade(long partner);

  Action offer(long item);

  Action acceptTrade(boolean yes);

  Action closeTrade();

  /** Takes back all that both sides have offered. */
  Action resetTrade();

  /** Pages count from 0. */
  Action turnTo(int page);

  Action writePage(int page, String text);

  Action tearOut(int page);

  Action closeBook();

  Action payForHouse(long item);

  /** Buys the house on offer, or pays its rent, with several items. */
  Action payForHouseWith(List<Long> items);

  Action closeHouseOffer();

  /** Destroys an item for its material, with the first Ust in the packs. */
  Action salvage(long item);

  /** Together, so that they share bags. One unsuitable item refuses them all. */
  Action salvageAll(List<Long> items);

  Action answer(boolean yes);

  Action dismissPopUp();

  Action abandonContract(int contract);

  Action leaveBarber();

  Action setMode(Mode mode);

  /**
   * A single attack succeeds if it hits. With repeated attacks it succeeds when the target dies.
   */
  Action attack(@OptionalInLua long target, double power, @OptionalInLua Height height);

  /** A spell that the player knows, by its name or its number. A projectile must hit to succeed. */
  Action cast(String spell, @OptionalInLua long target);

  /** The spell of the wand or orb in hand. */
  Action castWand(@OptionalInLua long target);

  Action forgetSpell(String spell);

  /** Bars and slots count from 0. A slot of -1 takes the spell off the bar. */
  Action setSpellBar(int bar, int slot, String spell);

  /** How many of a spell component {@code /fillcomps} stocks up to. */
  Action wantComponents(int classId, int amount);

  /** An attribute, a vital or a skill, by one rank. */
  Action raise(String trait);

  Action train(String skill);

  /** By a name such as {@code AutoRepeatAttacks}. */
  Action setOption(String option, boolean on);

  Action setShortcut(int slot, long object);

  Action showTitle(int title);

  Action formFellowship(String name);

  /** Ends when they have joined. */
  Action recruit(long player);

  Action dismiss(long fellow);

  Action leaveFellowship();

  Action disbandFellowship();

  Action appointLeader(long fellow);

  /** Whether any fellow may recruit. */
  Action openFellowship(boolean open);

  /** Ends when the patron has accepted. */
  Action swear(long patron);

  Action breakAllegiance(long other);

  Action befriend(String name);

  Action unfriend(String name);

  Action joinChess(long board);

  /** Between squares such as {@code e2} and {@code e4}. */
  Action movePiece(String from, String to);

  Action offerDraw(boolean on);

  Action resignChess();

  Action logOff();
}
