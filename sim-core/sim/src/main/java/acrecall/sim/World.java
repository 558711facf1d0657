package acrecall.sim;

import acrecall.codec.state.Derived;
import acrecall.codec.state.State;
import acrecall.codec.state.Tracked;
import acrecall.content.Content;
import acrecall.protocol.link.Link;
import acrecall.sim.activity.PlayerActionState;
import acrecall.sim.activity.ServerWaits;
import acrecall.sim.animation.MotionTableIndex;
import acrecall.sim.chat.Chat;
import acrecall.sim.chess.ChessGame;
import acrecall.sim.contracts.ContractLog;
import acrecall.sim.interaction.BarberSession;
import acrecall.sim.interaction.OpenInteractions;
import acrecall.sim.inventory.Inventory;
import acrecall.sim.math.CellTransform;
import acrecall.sim.math.CellTransformView;
import acrecall.sim.movement.Body;
import acrecall.sim.movement.DeadReckoningSystem;
import acrecall.sim.movement.DistantCreatures;
import acrecall.sim.movement.MovementManagerTable;
import acrecall.sim.movement.MovementSystem;
import acrecall.sim.movement.PhysicsWorld;
import acrecall.sim.movement.Positions;
import acrecall.sim.movement.SimulationProfile;
import acrecall.sim.objects.MissingObjects;
import acrecall.sim.objects.ObjectTable;
import acrecall.sim.properties.CharacterStats;
import acrecall.sim.properties.ObjectProperties;
import acrecall.sim.properties.PlayerSheet;
import acrecall.sim.properties.SpellCatalog;
import acrecall.sim.session.PatchState;
import acrecall.sim.session.Session;
import acrecall.sim.social.Permissions;
import acrecall.sim.social.SocialState;
import acrecall.sim.teleport.PortalSpace;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The whole state of the core, in facets. An object is an entry in {@link #objects}; the other
 * facets key their data by its id. After a log-off the world stays as it was left, until the next
 * character enters.
 */
@State(facets = true)
public final class World extends Tracked implements DeadReckoningSystem.Host {
  final SimClock clock;
  final Link link = new Link();
  final Session session = new Session();
  final PatchState patch = new PatchState();
  ObjectTable objects = new ObjectTable();
  Positions positions = new Positions();
  MovementManagerTable motion = new MovementManagerTable();
  final PortalSpace teleport = new PortalSpace();
  Inventory inventory = new Inventory();
  ObjectProperties properties = new ObjectProperties();
  PlayerSheet character = new PlayerSheet();
  final Chat chat = new Chat();
  PlayerActionState activity = new PlayerActionState();
  OpenInteractions dealings = new OpenInteractions();
  SocialState society = new SocialState();
  ServerWaits waits = new ServerWaits();
  MissingObjects missingObjects = new MissingObjects();
  Permissions permissions = new Permissions();
  ContractLog contracts = new ContractLog();
  ChessGame chess = new ChessGame();
  BarberSession barber = new BarberSession();
  DistantCreatures distant = new DistantCreatures();

  @Derived SimulationProfile profile = SimulationProfile.FULL;
  @Derived final DeadReckoningSystem deadReckoning = new DeadReckoningSystem(this);

  @Derived @Nullable Content baseContent;
  @Derived boolean lacksOverlay;
  @Derived PhysicsWorld physicsWorld = new PhysicsWorld(null);
  @Derived MovementSystem movement = new MovementSystem(physicsWorld);

  public World(SimClock clock) {
    this.clock = clock;
  }

  /** The game's data; null in a run without any. */
  public @Nullable Content content() {
    return physicsWorld.content();
  }

  /** As {@link #content}, with no server's overlay. */
  public @Nullable Content baseContent() {
    return baseContent;
  }

  public PatchState patch() {
    return patch;
  }

  /** Whether the overlay in use is not at hand, so that the data files are read without it. */
  public boolean lacksOverlay() {
    return lacksOverlay;
  }

  public PortalSpace teleport() {
    return teleport;
  }

  public SimClock clock() {
    return clock;
  }

  public Link link() {
    return link;
  }

  public Session session() {
    return session;
  }

  @Override
  public ObjectTable objects() {
    return objects;
  }

  @Override
  public Positions positions() {
    return positions;
  }

  @Override
  public DistantCreatures distant() {
    return distant;
  }

  @Override
  public MovementManagerTable motion() {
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

  public PlayerActionState activity() {
    return activity;
  }

  public OpenInteractions dealings() {
    return dealings;
  }

  public MissingObjects missingObjects() {
    return missingObjects;
  }

  public ServerWaits waits() {
    return waits;
  }

  public Permissions permissions() {
    return permissions;
  }

  public ContractLog contracts() {
    return contracts;
  }

  public ChessGame chess() {
    return chess;
  }

  public BarberSession barber() {
    return barber;
  }

  public SocialState society() {
    return society;
  }

  public InventoryQueries possessions() {
    return new InventoryQueries(this);
  }

  public CharacterStats stats() {
    return new CharacterStats(character, character.enchantments(), content());
  }

  public SpellCatalog spellCatalog() {
    return new SpellCatalog(content());
  }

  /** The player's id, or 0 before it is known. */
  @Override
  public int player() {
    return session.player();
  }

  @Override
  public long tick() {
    return clock.tick();
  }

  @Override
  public boolean isTarget(int id) {
    return activity.selected() == id || activity.attackTarget() == id;
  }

  /**
   * Where an object is now; null where it has no position of its own. Unlike {@link
   * Positions#spotOf}, it allows for how far a distant creature has gone since it was reported.
   */
  public @Nullable CellTransformView whereIs(int id) {
    CellTransformView spot = positions.spotOf(id);
    return spot == null || !distant.has(id)
        ? spot
        : deadReckoning.estimate(id, positions.require(id), (double) tick(), new CellTransform());
  }

  /** Where a body is drawn, a fraction of the way from the previous tick to the last. */
  public CellTransform drawnSpotOf(int id, Body body, float fraction, CellTransform into) {
    return distant.has(id)
        ? deadReckoning.estimate(id, body, tick() - 1 + (double) fraction, into)
        : body.spotAt(fraction, into);
  }

  public SimulationProfile profile() {
    return profile;
  }

  public DeadReckoningSystem deadReckoning() {
    return deadReckoning;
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

  @Override
  public PhysicsWorld physicsWorld() {
    return physicsWorld;
  }

  @Override
  public MovementSystem movement() {
    return movement;
  }

  public @Nullable MotionTableIndex motionTableOf(int id) {
    return physicsWorld.motionTableOf(objects.require(id));
  }

  /** False in the replay of a capture, where the captured client does the sending. */
  public boolean canSend() {
    return link.isOpen() || session.isRehearsing();
  }

  /**
   * Takes the player's own files, and the physics of an earlier state, whose caches may still
   * serve.
   */
  public void useContent(@Nullable Content base, PhysicsWorld earlier) {
    baseContent = base;
    physicsWorld = earlier;
    loadOverlay();
  }

  public void useProfile(SimulationProfile chosen) {
    profile = chosen;
  }

  /** Makes {@link #content} that of the overlay which the state names. */
  public void loadOverlay() {
    String name = patch.overlay();
    Content patched =
        baseContent == null || name.isEmpty() ? baseContent : baseContent.withOverlay(name);
    lacksOverlay = baseContent != null && patched == null;
    Content content = lacksOverlay ? baseContent : patched;
    usePhysics(
        Objects.equals(content, physicsWorld.content()) ? physicsWorld : new PhysicsWorld(content));
    if (lacksOverlay) {
      physicsWorld.report(
          "the server's overlay "
              + name
              + " is not at hand, so the data files are read without it");
    }
  }

  private void usePhysics(PhysicsWorld physics) {
    physicsWorld = physics;
    movement = new MovementSystem(physics);
  }

  /** Clears the last character's world. */
  public void reset() {
    movement.invalidateAll();
    objects = new ObjectTable();
    positions = new Positions();
    motion = new MovementManagerTable();
    inventory = new Inventory();
    properties = new ObjectProperties();
    character = new PlayerSheet();
    activity = new PlayerActionState();
    dealings = new OpenInteractions();
    society = new SocialState();
    waits = new ServerWaits();
    missingObjects = new MissingObjects();
    permissions = new Permissions();
    contracts = new ContractLog();
    chess = new ChessGame();
    barber = new BarberSession();
    distant = new DistantCreatures();
    changed();
  }

  /** Removes an object from every facet. */
  public void forget(int id) {
    movement.invalidate(id);
    objects.remove(id);
    positions.remove(id);
    motion.remove(id);
    distant.remove(id);
    inventory.remove(id);
    properties.remove(id);
    endInteractionsWith(id);
  }

  /** Closes, deselects and stops attacking an object that is gone. */
  public void endInteractionsWith(int id) {
    dealings.forget(id);
    if (activity.selected() == id) {
      activity.select(0);
    }
    if (activity.attackTarget() == id) {
      activity.attack(0);
    }
  }
}
