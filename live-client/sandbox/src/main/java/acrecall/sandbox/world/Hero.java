package acrecall.sandbox.world;

import acrecall.codec.Hex;
import acrecall.protocol.chat.SystemText;
import acrecall.protocol.combat.CombatMode;
import acrecall.protocol.errors.ErrorNotice;
import acrecall.protocol.login.CreateCharacter;
import acrecall.protocol.message.Message;
import acrecall.protocol.options.OptionBits;
import acrecall.protocol.options.PlayerOptions;
import acrecall.protocol.properties.Gender;
import acrecall.protocol.properties.IntUpdate;
import acrecall.protocol.properties.PropertyTable;
import acrecall.protocol.space.Position;
import acrecall.sandbox.rules.Rule;
import acrecall.sandbox.sample.SampleIds;
import acrecall.sandbox.sample.SampleLayout;
import acrecall.sandbox.sample.SampleTables;
import acrecall.sandbox.visitors.Visitor;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A character that has entered the world. It lasts between visits. */
public final class Hero {
  public final Figure figure;
  public final Sheet sheet;
  public final Set<Hero> friends = new LinkedHashSet<>();
  public final List<Integer> titles = new ArrayList<>();
  public int shownTitle;
  public PlayerOptions options;
  public Position sanctuary;
  public int combatMode = CombatMode.PEACE;

  /** From entering or teleporting, until LoginComplete. */
  public @Nullable Long arrivingSinceMicros;

  public Position lastGround;
  public boolean grounded = true;
  public long lastJumpMicros;
  public @Nullable Task task;
  public @Nullable Figure openContainer;
  public int watchedHealth;

  /** When each object that the client has was last in view. */
  final Map<Integer, Long> known = new LinkedHashMap<>();

  final Set<Integer> forgotten = new HashSet<>();
  private final Realm realm;
  private @Nullable Visitor visitor;

  Hero(Realm realm, Figure figure, CreateCharacter wish) {
    this.realm = realm;
    this.figure = figure;
    figure.name = wish.name();
    figure.setup = wish.gender() == Gender.FEMALE ? SampleIds.WOMAN : SampleIds.MAN;
    sanctuary =
        SampleLayout.sent(
            SampleTables.CREATION.startingAreas().get(wish.startArea()).locations().getFirst());
    figure.position = sanctuary;
    lastGround = sanctuary;
    sheet = new Sheet(this, wish);
    options = PlayerOptions.withEmptySpellBars().build();
  }

  public int id() {
    return figure.id;
  }

  public String name() {
    return figure.name;
  }

  public boolean isOnline() {
    return visitor != null;
  }

  public boolean has(int option) {
    return OptionBits.isOn(options, option);
  }

  public void arrive(Visitor by) {
    visitor = by;
    known.clear();
    forgotten.clear();
    realm.online().add(this);
  }

  public void depart() {
    visitor = null;
    realm.online().remove(this);
  }

  public void send(Message message) {
    if (visitor != null) {
      visitor.send(message);
    }
  }

  /** Sends to the player and to all who see them. */
  public void show(Message message) {
    realm.tell(figure, message);
  }

  public void say(String text, int type) {
    send(new SystemText(text, type));
  }

  public void error(int error) {
    send(new ErrorNotice(error));
  }

  public void broke(Rule rule, String detail) {
    if (visitor != null) {
      visitor.broke(rule, detail);
    }
  }

  public void setInt(int key, int value) {
    send(new IntUpdate.SetOwnInt(figure.stamps.next(PropertyTable.INT, key), key, value));
  }

  public boolean knows(Figure other) {
    return known.containsKey(other.id);
  }

  /** What the player carries, has open or can see under an id. */
  public @Nullable Figure find(int id) {
    if (forgotten.contains(id)) {
      broke(
          Rule.R35, "it acted on " + Hex.of(id) + ", which has been out of its view for over 25 s");
    }
    if (known.containsKey(id)) {
      return realm.find(id);
    }
    return Stream.concat(Stream.of(figure), Stream.ofNullable(openContainer))
        .flatMap(Figure::everythingInside)
        .filter(item -> item.id == id)
        .findFirst()
        .orElse(null);
  }

  public @Nullable Figure carried(int id) {
    return figure.everythingInside().filter(item -> item.id == id).findFirst().orElse(null);
  }

  public int coins() {
    return figure
        .everythingInside()
        .filter(item -> item.weenie == Weenie.COINS)
        .mapToInt(item -> item.amount)
        .sum();
  }

  /**
   * Begins something in place of whatever was under way. The client is told by {@code abort} if it
   * is cut short.
   */
  public Task begin(Task.Sort sort, Runnable abort) {
    interrupt();
    task = new Task(realm, this, sort, abort);
    return task;
  }

  public void interrupt() {
    Task cut = task;
    task = null;
    if (cut != null) {
      cut.abort.run();
    }
  }

  /**
   * Whether a new request has to be refused. One that came before the last was answered breaks a
   * rule.
   */
  public boolean isTooBusy(Rule rule, String request) {
    if (task != null && task.sort == Task.Sort.AWAITED) {
      broke(
          task.isWalking() ? Rule.R33 : rule,
          request + " came before the last request was answered");
    }
    return arrivingSinceMicros != null
        || (task != null && task.sort != Task.Sort.ATTACK && !task.isWalking());
  }
}
