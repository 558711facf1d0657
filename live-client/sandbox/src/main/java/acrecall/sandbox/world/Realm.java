package acrecall.sandbox.world;

import acrecall.protocol.message.Message;
import acrecall.protocol.space.Position;
import acrecall.sandbox.visitors.Avatar;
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

/** Every object and character, and the clock. It decides who is told of what. */
public final class Realm {
  private static final int FIRST_ID = 0x80000001;
  private static final long FORGETTING_MICROS = 25_000_000;

  private record Appointment(long micros, long order, Runnable deed) {}

  public final SplittableRandom random;

  private final Map<Integer, Figure> landscape = new LinkedHashMap<>();
  private final Map<Integer, Hero> heroes = new LinkedHashMap<>();
  private final List<Hero> online = new ArrayList<>();
  private final PriorityQueue<Appointment> agenda =
      new PriorityQueue<>(
          Comparator.comparingLong(Appointment::micros).thenComparingLong(Appointment::order));
  private int nextId = FIRST_ID;
  private long appointments;
  private long micros;

  public Realm(SplittableRandom random) {
    this.random = random;
  }

  public long micros() {
    return micros;
  }

  public long microsIn(double seconds) {
    return micros + Math.round(seconds * 1e6);
  }

  public void later(double seconds, Runnable deed) {
    agenda.add(new Appointment(microsIn(seconds), appointments++, deed));
  }

  public void advance(long now) {
    micros = now;
    while (!agenda.isEmpty() && agenda.element().micros <= now) {
      agenda.remove().deed.run();
    }
  }

  /** An object that is nowhere yet. */
  public Figure make(Weenie weenie) {
    return new Figure(nextId++, weenie);
  }

  public Figure make(Weenie weenie, int amount) {
    Figure stack = make(weenie);
    stack.amount = amount;
    return stack;
  }

  /** Puts an object into the world, and shows it to those near. */
  public Figure place(Figure figure, Position at) {
    figure.leaveHolder();
    figure.position = at;
    landscape.put(figure.id, figure);
    online.forEach(hero -> notice(hero, figure));
    return figure;
  }

  /** Takes an object out of the world, with a last word to those who know it. */
  public void lift(Figure figure, Message why) {
    tell(figure, why);
    landscape.remove(figure.id);
    online.forEach(hero -> hero.known.remove(figure.id));
  }

  public void destroy(Figure figure) {
    figure.contents.stream()
        .filter(Descriptions::isInHand)
        .forEach(item -> tell(figure, item.deletion()));
    lift(figure, figure.deletion());
  }

  /** What lies or stands in the world under an id. */
  public @Nullable Figure find(int id) {
    return landscape.get(id);
  }

  public boolean holds(Figure figure) {
    return landscape.containsKey(figure.id);
  }

  public Collection<Figure> landscape() {
    return landscape.values();
  }

  public List<Hero> online() {
    return online;
  }

  /** Any character that has ever entered. */
  public @Nullable Hero hero(int id) {
    return heroes.get(id);
  }

  public @Nullable Hero hero(String name) {
    return heroes.values().stream()
        .filter(hero -> hero.name().equalsIgnoreCase(name.strip()))
        .findFirst()
        .orElse(null);
  }

  public Hero admit(Avatar avatar, Consumer<Hero> outfitter) {
    return heroes.computeIfAbsent(
        avatar.id,
        id -> {
          Hero hero = new Hero(this, new Figure(id, Weenie.PLAYER), avatar.wish);
          outfitter.accept(hero);
          return hero;
        });
  }

  /** Sends a message about an object to everyone who knows it. */
  public void tell(Figure about, Message message) {
    for (Hero hero : online) {
      if (hero.known.containsKey(about.id)) {
        hero.send(message);
      }
    }
  }

  /**
   * Describes what has come into view. What has been out of view for 25 s is forgotten, and no
   * delete is sent.
   */
  public void look(Hero hero) {
    landscape.values().forEach(figure -> notice(hero, figure));
    hero.known
        .entrySet()
        .removeIf(
            seen -> {
              boolean forgotten = micros - seen.getValue() > FORGETTING_MICROS;
              if (forgotten) {
                hero.forgotten.add(seen.getKey());
              }
              return forgotten;
            });
  }

  private void notice(Hero hero, Figure figure) {
    if (Places.landblocksApart(hero.figure.place(), figure.place()) <= 1
        && hero.known.put(figure.id, micros) == null) {
      hero.forgotten.remove(figure.id);
      hero.send(figure.description());
      figure.contents.stream()
          .filter(Descriptions::isInHand)
          .forEach(item -> hero.send(item.description()));
    }
  }
}
