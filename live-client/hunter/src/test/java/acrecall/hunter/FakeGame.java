package acrecall.hunter;

import acrecall.plugin.Action;
import acrecall.plugin.Actions;
import acrecall.plugin.Details;
import acrecall.plugin.Entity;
import acrecall.plugin.Game;
import acrecall.plugin.LootProfile;
import acrecall.plugin.Place;
import acrecall.plugin.View;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Consumer;

/**
 * A character with items and spells that retail has and the sandbox lacks. Every action ends at the
 * next tick, and changes nothing.
 */
final class FakeGame {
  private static final int MOST = 100;
  private static final Place HERE = new Place(1, 0, 0, 0, 0);

  final Map<Long, Entity> items = new TreeMap<>();
  final Map<Long, Details> details = new HashMap<>();
  final List<View.Spell> spells = new ArrayList<>();
  final List<Entity> monsters = new ArrayList<>();

  /** Each as its name and its first argument. */
  final List<String> actions = new ArrayList<>();

  /** By the action's name. The others succeed. */
  final Map<String, Action.Reason> failures = new HashMap<>();

  int health = MOST;
  int stamina = MOST;
  int mana = MOST;
  Actions.Mode mode = Actions.Mode.MAGIC;
  private final List<Runnable> endings = new ArrayList<>();
  private double seconds;

  final Game game =
      proxy(
          Game.class,
          (name, arguments) ->
              switch (name) {
                case "view" -> proxy(View.class, this::view);
                case "actions" -> proxy(Actions.class, this::act);
                case "setting" -> Optional.of("loot").filter(_ -> arguments[0].equals("profile"));
                case "loadProfile" -> new LootProfile(1, "loot", 0, List.of());
                case "judge" -> Optional.empty();
                default -> throw new UnsupportedOperationException(name);
              });

  static Entity entity(long id, Entity.Kind kind, int amount, boolean wielded) {
    return new Entity(
        id, "Object", kind, 1, amount, 1, 1, 0, wielded, 1, HERE, "Object", "", false);
  }

  /** An item with no type is not appraised. */
  void carry(
      long id,
      String type,
      String slot,
      boolean wielded,
      Map<String, Long> ints,
      Map<String, String> strings) {
    items.put(id, entity(id, Entity.Kind.ITEM, 1, wielded));
    details.put(
        id,
        new Details(
            id,
            !type.isEmpty(),
            List.of(type),
            List.of(),
            0,
            List.of(slot),
            List.of(),
            List.of(),
            List.of(),
            ints,
            Map.of(),
            Map.of(),
            strings,
            Map.of(),
            Map.of()));
  }

  void play(Hunt hunt, int forSeconds) {
    for (double end = seconds + forSeconds; seconds < end; seconds += 1 / 30.0) {
      List<Runnable> due = List.copyOf(endings);
      endings.clear();
      due.forEach(Runnable::run);
      hunt.onTick();
    }
  }

  private Object view(String name, Object[] arguments) {
    return switch (name) {
      case "seconds" -> seconds;
      case "player" ->
          new View.Self(
              99, "Ayla", 1, health, MOST, stamina, MOST, mana, MOST, 0, 0, 0, mode, false, false,
              HERE);
      case "inventory" -> List.copyOf(items.values());
      case "details" -> Optional.ofNullable(details.get((Long) arguments[0]));
      case "spells" -> spells;
      case "spell" ->
          spells.stream().filter(it -> arguments[0].equals(Integer.toString(it.id()))).findFirst();
      case "stat" -> new View.Stat(0, "Skill", 400, 400, View.Training.TRAINED);
      case "nearby" -> arguments[1] == Entity.Kind.MONSTER ? monsters : List.of();
      case "skills", "enchantments" -> List.of();
      case "vendor", "property" -> Optional.empty();
      case "openContainer" -> 0L;
      case "freeSlots" -> MOST;
      default -> throw new UnsupportedOperationException(name);
    };
  }

  private Action act(String name, Object[] arguments) {
    actions.add(arguments == null ? name : name + " " + arguments[0]);
    return new Action() {
      @Override
      public boolean isDone() {
        return endings.isEmpty();
      }

      @Override
      public Optional<String> failure() {
        return reason().map(Reason::name);
      }

      @Override
      public Optional<Reason> reason() {
        return Optional.ofNullable(failures.get(name));
      }

      @Override
      public void then(Consumer<Action> next) {
        endings.add(() -> next.accept(this));
      }
    };
  }

  private static <T> T proxy(Class<T> type, BiFunction<String, Object[], Object> answer) {
    return type.cast(
        Proxy.newProxyInstance(
            type.getClassLoader(),
            new Class<?>[] {type},
            (_, method, arguments) -> answer.apply(method.getName(), arguments)));
  }
}
