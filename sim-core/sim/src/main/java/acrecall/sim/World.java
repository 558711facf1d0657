package acrecall.sim;

import acrecall.codec.state.Derived;
import acrecall.codec.state.State;
import acrecall.codec.state.Tracked;
import acrecall.content.Content;
import acrecall.protocol.link.Link;
import acrecall.sim.activity.Activity;
import acrecall.sim.chat.Chat;
import acrecall.sim.dealings.Dealings;
import acrecall.sim.inventory.Inventory;
import acrecall.sim.movement.Body;
import acrecall.sim.movement.Cast;
import acrecall.sim.movement.Motions;
import acrecall.sim.movement.Positions;
import acrecall.sim.movement.Surroundings;
import acrecall.sim.objects.ObjectTable;
import acrecall.sim.properties.Grimoire;
import acrecall.sim.properties.ObjectProperties;
import acrecall.sim.properties.PlayerSheet;
import acrecall.sim.properties.Standing;
import acrecall.sim.session.Session;
import acrecall.sim.society.Society;
import acrecall.sim.teleport.PortalSpace;
import org.jspecify.annotations.Nullable;

/**
 * The whole state of the core, in facets. An object is an entry in {@link #objects}; the other
 * facets hang what they know of it on its id. After a log-off the world stays as it was left, until
 * the next character enters.
 */
@State(facets = true)
public final class World extends Tracked {
  final Clock clock;
  final Link link = new Link();
  final Session session = new Session();
  ObjectTable objects = new ObjectTable();
  Positions positions = new Positions();
  Motions motion = new Motions();
  final PortalSpace teleport = new PortalSpace();
  Inventory inventory = new Inventory();
  ObjectProperties properties = new ObjectProperties();
  PlayerSheet character = new PlayerSheet();
  final Chat chat = new Chat();
  Activity activity = new Activity();
  Dealings dealings = new Dealings();
  Society society = new Society();

  @Derived Surroundings surroundings = new Surroundings(null);
  @Derived Cast cast = new Cast(surroundings);
  @Derived final Cast.Crossings crossings = id -> Expiry.moved(this, id);

  World(Clock clock) {
    this.clock = clock;
  }

  /** The game's data; null in a run without any. */
  public @Nullable Content content() {
    return surroundings.content();
  }

  public PortalSpace teleport() {
    return teleport;
  }

  public Clock clock() {
    return clock;
  }

  public Link link() {
    return link;
  }

  public Session session() {
    return session;
  }

  public ObjectTable objects() {
    return objects;
  }

  public Positions positions() {
    return positions;
  }

  public Motions motion() {
    return motion;
  }

  public Inventory inventory() {
    return inventory;
  }

  public ObjectProperties properties() {
    return properties;
  }

  public PlayerSheet character() {
    return character;
  }

  public Chat chat() {
    return chat;
  }

  public Activity activity() {
    return activity;
  }

  public Dealings dealings() {
    return dealings;
  }

  public Society society() {
    return society;
  }

  public Possessions possessions() {
    return new Possessions(this);
  }

  public Standing standing() {
    return new Standing(character, content());
  }

  public Grimoire grimoire() {
    return new Grimoire(content());
  }

  /** The player's id, or 0 before it is known. */
  public int player() {
    return session.player();
  }

  /** Whatever the object is in, or is carried by; 0 if nothing. */
  public int holderOf(int id) {
    Inventory.Holding holding = inventory.holdingOf(id);
    Body body = positions.of(id);
    if (holding.container() != 0 || holding.wielder() != 0) {
      return holding.container() != 0 ? holding.container() : holding.wielder();
    }
    return body == null || body.parent() == null ? 0 : body.parent().object();
  }

  /** Whether messages of our own are wanted. */
  boolean isSpeaking() {
    return link.isOpen() || session.isRehearsing();
  }

  void setIn(Surroundings place) {
    surroundings = place;
    cast = new Cast(place);
  }

  /** Forgets the last character's world. */
  void reset() {
    cast.dismiss();
    objects = new ObjectTable();
    positions = new Positions();
    motion = new Motions();
    inventory = new Inventory();
    properties = new ObjectProperties();
    character = new PlayerSheet();
    activity = new Activity();
    dealings = new Dealings();
    society = new Society();
    changed();
  }

  /** Takes an object out of every facet. */
  void forget(int id) {
    cast.recast(id);
    objects.remove(id);
    positions.remove(id);
    motion.remove(id);
    inventory.remove(id);
    properties.remove(id);
    dealings.forget(id);
    if (activity.selected() == id) {
      activity.select(0);
    }
    if (activity.foe() == id) {
      activity.attack(0);
    }
  }
}
