package acrecall.sandbox.world;

import acrecall.protocol.message.Message;
import acrecall.protocol.space.Position;
import acrecall.sample.places.MineDungeon;
import acrecall.sandbox.sessions.AccountCharacter;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Holds every object and player, and the clock, and decides which clients receive each update. */
public final class ServerWorld {
  private static final int FIRST_ID = 0x80000001;
  private static final long FORGETTING_MICROS = 25_000_000;

  private record ScheduledAction(long micros, long order, Runnable action) {}

  public final SplittableRandom random;
  public Dice dice;
  public PlayerEvent.Listener listener = (_, _, _) -> {};

  private final Map<Integer, ServerObject> placed = new LinkedHashMap<>();
  private final Map<Integer, ServerPlayer> playersById = new LinkedHashMap<>();
  private final List<ServerPlayer> online = new ArrayList<>();
  private final PriorityQueue<ScheduledAction> scheduled =
      new PriorityQueue<>(
          Comparator.comparingLong(ScheduledAction::micros)
              .thenComparingLong(ScheduledAction::order));
  private int nextId = FIRST_ID;
  private long scheduledCount;
  private long micros;

  public ServerWorld(SplittableRandom random) {
    this.random = random;
    dice = (_, chance) -> chance > 0 && random.nextDouble() < chance;
  }

  public long micros() {
    return micros;
  }

  public long microsIn(double seconds) {
    return micros + Math.round(seconds * 1e6);
  }

  public void schedule(double seconds, Runnable action) {
    scheduled.add(new ScheduledAction(microsIn(seconds), scheduledCount++, action));
  }

  public void advance(long now) {
    micros = now;
    while (!scheduled.isEmpty() && scheduled.element().micros <= now) {
      scheduled.remove().action.run();
    }
  }

  /** Creates an object that is not placed yet. */
  public ServerObject create(Weenie weenie) {
    return new ServerObject(nextId++, weenie);
  }

  public ServerObject create(Weenie weenie, int amount) {
    ServerObject stack = create(weenie);
    stack.amount = amount;
    return stack;
  }

  /** Puts an object into the world, and shows it to those near. */
  public ServerObject place(ServerObject entity, Position at) {
    entity.leaveHolder();
    entity.position = at;
    placed.put(entity.id, entity);
    online.forEach(player -> describeIfInView(player, entity));
    return entity;
  }

  /** Removes an object from the world, and sends a final message to the clients that know it. */
  public void remove(ServerObject entity, Message why) {
    broadcast(entity, why);
    placed.remove(entity.id);
    online.forEach(player -> player.known.remove(entity.id));
  }

  public void destroy(ServerObject entity) {
    entity.contents.stream()
        .filter(ObjectDescriber::isInHand)
        .forEach(item -> broadcast(entity, item.deletion()));
    remove(entity, entity.deletion());
  }

  /** The object with this id, if it is placed in the world. */
  public @Nullable ServerObject find(int id) {
    return placed.get(id);
  }

  public boolean contains(ServerObject entity) {
    return placed.containsKey(entity.id);
  }

  public Collection<ServerObject> placedObjects() {
    return placed.values();
  }

  public List<ServerPlayer> online() {
    return online;
  }

  /** Finds any character that has ever entered the world. */
  public @Nullable ServerPlayer player(int id) {
    return playersById.get(id);
  }

  public @Nullable ServerPlayer player(String name) {
    return playersById.values().stream()
        .filter(player -> player.name().equalsIgnoreCase(name.strip()))
        .findFirst()
        .orElse(null);
  }

  public ServerPlayer playerFor(AccountCharacter character, Consumer<ServerPlayer> initialiser) {
    return playersById.computeIfAbsent(
        character.id,
        id -> {
          ServerPlayer player =
              new ServerPlayer(this, new ServerObject(id, Weenie.PLAYER), character.creation);
          initialiser.accept(player);
          return player;
        });
  }

  /** Sends a message about an object to everyone who knows it. */
  public void broadcast(ServerObject about, Message message) {
    for (ServerPlayer player : online) {
      if (player.known.containsKey(about.id)) {
        player.send(message);
      }
    }
  }

  /**
   * Describes what has come into view. What has been out of view for 25 s is forgotten, and no
   * delete is sent.
   */
  public void updateVisibility(ServerPlayer player) {
    placed.values().forEach(entity -> describeIfInView(player, entity));
    player
        .known
        .entrySet()
        .removeIf(
            seen -> {
              boolean forgotten = micros - seen.getValue() > FORGETTING_MICROS;
              if (forgotten) {
                player.forgotten.add(seen.getKey());
              }
              return forgotten;
            });
  }

  private void describeIfInView(ServerPlayer player, ServerObject entity) {
    if (ServerGeometry.landblocksApart(player.entity.place(), entity.place()) <= 1
        && !MineDungeon.occludes(player.entity.place().cell(), entity.place().cell())
        && player.known.put(entity.id, micros) == null) {
      player.forgotten.remove(entity.id);
      player.send(entity.description());
      entity.contents.stream()
          .filter(ObjectDescriber::isInHand)
          .forEach(item -> player.send(item.description()));
    }
  }
}
