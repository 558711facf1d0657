package acrecall.sandbox.world;

import acrecall.codec.Hex;
import acrecall.protocol.chat.SystemText;
import acrecall.protocol.chat.TextType;
import acrecall.protocol.chat.TransientText;
import acrecall.protocol.combat.CombatMode;
import acrecall.protocol.errors.ErrorNotice;
import acrecall.protocol.fellowship.Fellow;
import acrecall.protocol.login.CreateCharacter;
import acrecall.protocol.message.Message;
import acrecall.protocol.objects.PlaySound;
import acrecall.protocol.options.OptionBits;
import acrecall.protocol.options.PlayerOptions;
import acrecall.protocol.properties.Gender;
import acrecall.protocol.properties.IntUpdate;
import acrecall.protocol.properties.PropertyTable;
import acrecall.protocol.space.Position;
import acrecall.sample.SampleTables;
import acrecall.sample.ids.SampleIds;
import acrecall.sample.places.SampleLocations;
import acrecall.sandbox.rules.ServerRule;
import acrecall.sandbox.sessions.ConnectedClient;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A character that has entered the world. It persists between sessions. */
public final class ServerPlayer {
  public final ServerObject entity;
  public final CharacterSheet sheet;
  public final Set<ServerPlayer> friends = new LinkedHashSet<>();
  public final List<Integer> titles = new ArrayList<>();
  public int shownTitle;
  public PlayerOptions options;
  public Position lifestone;
  public int combatMode = CombatMode.PEACE;

  /** From entering or teleporting, until LoginComplete. */
  public @Nullable Long arrivingSinceMicros;

  public Position lastGround;
  public boolean grounded = true;
  public long lastJumpMicros;
  public @Nullable ActionChain task;
  public @Nullable ServerObject openContainer;
  public int watchedHealth;
  public int deathCount;

  /** The bits of the quest's finished steps, and whether it is abandoned. */
  public int questFlags;

  public boolean watchesFellowship;

  /** What its fellows were last told of it. */
  public @Nullable Fellow statsForFellows;

  /** It is straightening up after a pick-up or a drop until then. */
  public long stoopedUntilMicros;

  /** The vendor that has been used, and has yet to send its stock. */
  public int awaitedVendor;

  public boolean away;
  public String awayText = "";
  public final SquelchList squelches = new SquelchList();

  /** The staff's channels that the player has joined, by {@link ChannelFlag}. */
  public int channels;

  /** Whose corpses the player may loot, and until when. */
  public final Map<ServerPlayer, Long> lootConsents = new LinkedHashMap<>();

  /** Null until the character has entered in this run. */
  private @Nullable String account;

  /** When it first entered this run's world. */
  public final long createdMicros;

  /** When each object that the client has was last in view. */
  final Map<Integer, Long> known = new LinkedHashMap<>();

  final Set<Integer> forgotten = new HashSet<>();
  private final ServerWorld world;
  private @Nullable ConnectedClient session;

  ServerPlayer(ServerWorld world, ServerObject entity, CreateCharacter creation) {
    this.world = world;
    this.entity = entity;
    createdMicros = world.micros();
    entity.name = creation.name();
    entity.setup = creation.gender() == Gender.FEMALE ? SampleIds.WOMAN : SampleIds.MAN;
    lifestone =
        SampleLocations.sent(
            SampleTables.CREATION.startingAreas().get(creation.startArea()).locations().getFirst());
    entity.position = lifestone;
    lastGround = lifestone;
    sheet = new CharacterSheet(this, creation);
    options = PlayerOptions.withEmptySpellBars().build();
  }

  public int id() {
    return entity.id;
  }

  public String name() {
    return entity.name;
  }

  public boolean isOnline() {
    return session != null;
  }

  public boolean sharesAccountWith(ServerPlayer other) {
    return equals(other) || (account != null && account.equals(other.account));
  }

  public boolean has(int option) {
    return OptionBits.isOn(options, option);
  }

  public void logIn(ConnectedClient by) {
    session = by;
    account = by.account().name;
    entity.playerKillerLite = false;
    lootConsents.clear();
    known.clear();
    watchesFellowship = false;
    away = false;
    watchedHealth = 0;
    forgotten.clear();
    world.online().add(this);
  }

  public void logOut() {
    session = null;
    world.online().remove(this);
  }

  public void send(Message message) {
    if (session != null) {
      session.send(message);
    }
  }

  /** Sends to the player and to all who see them. */
  public void broadcast(Message message) {
    world.broadcast(entity, message);
  }

  public void sendText(String text, int type) {
    if (!squelches.blocks(type) || type == TextType.BROADCAST) {
      send(new SystemText(text, type));
    }
  }

  public void raise(PlayerEvent event, ServerObject subject) {
    world.listener.onPlayerEvent(this, event, subject);
  }

  public void sendTransient(String text) {
    send(new TransientText(text));
  }

  public void playSound(int sound) {
    broadcast(new PlaySound(id(), sound, 1));
  }

  public void sendError(int error) {
    send(new ErrorNotice(error));
  }

  public void reportViolation(ServerRule rule, String detail) {
    if (session != null) {
      session.reportViolation(rule, detail);
    }
  }

  public void setInt(int key, int value) {
    send(new IntUpdate.SetOwnInt(entity.sequenceCounters.next(PropertyTable.INT, key), key, value));
  }

  public boolean knows(ServerObject other) {
    return known.containsKey(other.id);
  }

  /** What the player carries, has open or can see under an id. */
  public @Nullable ServerObject find(int id) {
    if (forgotten.contains(id)) {
      reportViolation(
          ServerRule.R35,
          "it acted on " + Hex.of(id) + ", which has been out of its view for over 25 s");
    }
    if (known.containsKey(id)) {
      return world.find(id);
    }
    return Stream.concat(Stream.of(entity), Stream.ofNullable(openContainer))
        .flatMap(ServerObject::everythingInside)
        .filter(item -> item.id == id)
        .findFirst()
        .orElse(null);
  }

  public @Nullable ServerObject carried(int id) {
    return entity.everythingInside().filter(item -> item.id == id).findFirst().orElse(null);
  }

  public boolean carries(ServerObject item) {
    return item.root().id == id();
  }

  public int coins() {
    return entity
        .everythingInside()
        .filter(item -> item.weenie == Weenie.COINS)
        .mapToInt(item -> item.amount)
        .sum();
  }

  /**
   * Begins something in place of whatever was under way. The client is told by {@code abort} if it
   * is cut short.
   */
  public ActionChain begin(ActionChain.Kind kind, Runnable abort) {
    interrupt();
    task = new ActionChain(world, this, kind, abort);
    return task;
  }

  public boolean isStooped() {
    return world.micros() < stoopedUntilMicros;
  }

  /** Whether a request that needs the character upright has to be refused. */
  public boolean isTooBusyOrStooped(ServerRule rule, String request) {
    if (isStooped()) {
      reportViolation(ServerRule.R34, request + " came before a pick-up or drop was over");
      return true;
    }
    return isTooBusy(rule, request);
  }

  public void interrupt() {
    ActionChain cut = task;
    task = null;
    if (cut != null) {
      cut.abort.run();
    }
  }

  /**
   * Whether a new request has to be refused. One that came before the last was answered breaks a
   * rule.
   */
  public boolean isTooBusy(ServerRule rule, String request) {
    if (task != null && task.kind == ActionChain.Kind.AWAITED) {
      reportViolation(
          task.isWalking() ? ServerRule.R33 : rule,
          request + " came before the last request was answered");
    }
    return arrivingSinceMicros != null
        || (task != null && task.kind != ActionChain.Kind.ATTACK && !task.isWalking());
  }
}
