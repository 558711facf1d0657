package acrecall.plugin;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The world and the character as they are now. What it gives is a copy, and never changes. */
public interface View {
  /** Since the run began, by the game's clock. */
  double seconds();

  Self player();

  Optional<Entity> object(long id);

  /**
   * What is in the world, the nearest first and without the player. An empty name is any, and so
   * are 0 metres.
   */
  List<Entity> nearby(
      @OptionalInLua String name, @OptionalInLua Entity.Kind kind, @OptionalInLua double metres);

  /** Also of a vendor's ware. Appraise an object first to have all of them. */
  Optional<Details> details(long object);

  /**
   * One property of those in {@code details}, by its name in any letter case. A name that no
   * property has is an error.
   */
  Optional<Object> property(long object, String name);

  /** All that the player has, in packs or on the body. */
  List<Entity> inventory();

  /** Of a pack, or of the container that is open. */
  List<Entity> contents(long container);

  /** How many more items fit in a pack, or with 0 in all the packs together. */
  int freeSlots(@OptionalInLua long pack);

  /** The one selection, which the player shares. */
  long selected();

  /** From 0 to 1, once the server has said. */
  Optional<Double> selectedHealth();

  long openContainer();

  /** An attribute's, a skill's or a vital's maximum value, by its name in any letter case. */
  int trait(String name);

  /** The same with its base value, and how far it is trained. */
  Stat stat(String name);

  /** All that the character has, trained or not. */
  List<Stat> skills();

  /** Those that the character knows. */
  List<Spell> spells();

  /** Any spell of the data files, by its name or its number. */
  Optional<Spell> spell(String spell);

  /** The data files' spells of one family, the weakest first. */
  List<Spell> spellFamily(int family);

  /** The numbers of all the data files' spells. */
  List<Integer> spellIds();

  /** What this character needs to cast a spell, each kind once. */
  List<Component> components(int spell);

  /** The spells that are on the player. */
  List<Spell> enchantments();

  /** What examining an object has told, by label. Empty until then. */
  Map<String, String> findings(long object);

  /** Those of the vendor that is serving the player, each with its price as its value. */
  List<Entity> wares();

  /** The one that is serving the player. */
  Optional<Vendor> vendor();

  /** What that vendor pays for an item, or 0 if it does not buy it. */
  long vendorPays(long item);

  Optional<Trade> trade();

  /** Their names. */
  List<String> fellows();

  Optional<Fellowship> fellowship();

  /** Those who are online. */
  List<String> friends();

  /** The oldest that has not been answered. */
  Optional<String> question();

  /** Of the book that is open. One that has not been turned to is empty. */
  List<String> pages();

  /** The player's character. Its burden is a share of what it carries with ease. */
  record Self(
      long id,
      String name,
      int level,
      int health,
      int maxHealth,
      int stamina,
      int maxStamina,
      int mana,
      int maxMana,
      long experience,
      int coins,
      double burden,
      Actions.Mode mode,
      boolean busy,
      boolean inPortal,
      Place place) {}

  /**
   * An attribute, a vital's maximum or a skill.
   *
   * @param id its number among its kind, as properties such as {@code WeaponSkill} give it
   * @param base without spells and vitae
   */
  record Stat(int id, String name, int base, int buffed, Training training) {}

  /** How far a skill is trained. An attribute or a vital has {@code NONE}. */
  enum Training {
    NONE,
    UNTRAINED,
    TRAINED,
    SPECIALIZED
  }

  /**
   * A spell, or its enchantment on the player. Without data files only an enchantment's own figures
   * are known.
   *
   * @param seconds those left of an enchantment, and negative where it does not run out
   * @param family of the enchantments that share it, only the most powerful counts
   * @param difficulty the skill at which half of its casts succeed
   * @param duration the seconds that it lasts, or 0 if it leaves no enchantment
   * @param value an enchantment's bonus or factor; of vitae the share that is lost, such as 0.05
   * @param cooldown of a cooldown, the {@code SharedCooldown} of the items that it blocks
   * @param overridden another enchantment of its family counts in its place
   */
  record Spell(
      int id,
      String name,
      int mana,
      double seconds,
      int family,
      int power,
      School school,
      int difficulty,
      int level,
      double duration,
      boolean onSelf,
      boolean needsTarget,
      Effect effect,
      double value,
      int cooldown,
      boolean overridden,
      String description) {}

  /** The schools of magic. */
  enum School {
    NONE,
    WAR,
    LIFE,
    ITEM,
    CREATURE,
    VOID
  }

  /** What a spell or an enchantment is to its target. */
  enum Effect {
    HELPFUL,
    HARMFUL,
    VITAE,
    COOLDOWN
  }

  /** A kind of spell component, with how many a cast needs and how many the player has. */
  record Component(String name, int classId, int needed, int carried) {}

  /**
   * A vendor's terms.
   *
   * @param buys the types of item that it takes
   * @param maxValue negative for no limit
   * @param buyRate what it pays, as a share of an item's value
   * @param currency empty for pyreals
   */
  record Vendor(
      long id,
      String name,
      List<String> buys,
      int minValue,
      int maxValue,
      double buyRate,
      double sellRate,
      String currency) {}

  /** The player's fellowship, with the player among its members. */
  record Fellowship(String name, long leader, boolean open, List<Fellow> members) {}

  /** One member of a fellowship. */
  record Fellow(
      long id,
      String name,
      int level,
      int health,
      int maxHealth,
      int stamina,
      int maxStamina,
      int mana,
      int maxMana) {}

  /** A trade with another player. */
  record Trade(
      long partner,
      List<Entity> offered,
      List<Entity> asked,
      boolean accepted,
      boolean partnerAccepted) {}
}
